"""Joins the kernel's modules into the one pure-mode source that Cython compiles.

One unit lets the C compiler inline across modules. On the way, what every function would otherwise repeat
is written in: an `int`, or a local without an annotation, is 64 bits wide on every platform; a C function
releases the GIL and raises nothing; an integer constant becomes its value. setup.py runs this file before
the package is installed, so it imports only the standard library.
"""

import ast
import hashlib
from collections.abc import Iterable
from pathlib import Path

MODULES = (
    "bits", "table", "policy", "quick", "solver", "deal", "terms", "hands", "auction", "sampler", "search",
    "stock", "stock_policy", "stock_search",
)  # fmt: skip
SOURCES = tuple(Path(__file__).with_name(f"{name}.py") for name in MODULES)
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "cpow": True,
    "auto_pickle": False,
    "binding": False,
}


def digest() -> str:
    """Names the sources, so that a build made from other ones is never used."""
    texts = (path.read_text(encoding="utf-8") for path in (*SOURCES, Path(__file__)))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def joined(extra: Iterable[Path] = ()) -> str:
    """The source of the compiled module; the trainer adds modules of its own."""
    typist = _Typist()
    parts = ["import cython", f"DIGEST = {digest()!r}"]
    for path in (*SOURCES, *extra):
        parts.append(ast.unparse(typist.visit(ast.parse(path.read_text(encoding="utf-8")))))
    return "\n\n".join(parts) + "\n"


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _decorated(node: ast.FunctionDef | ast.ClassDef, *names: str) -> bool:
    return any(ast.unparse(decorator) in names for decorator in node.decorator_list)


class _Typist(ast.NodeTransformer):
    def __init__(self) -> None:
        self.constants: dict[str, int] = {}

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.level or "kernel" in (node.module or "") else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        node.value = self.visit(node.value)
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant() | ast.UnaryOp()) if name.isupper():
                self.constants[name] = ast.literal_eval(node.value)
                return node
        node.targets = [self.visit(target) for target in node.targets]
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(self.constants[node.id]) if node.id in self.constants else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.BinOp(ast.Constant(int(value)), ast.LShift()):  # in C, a literal has only 32 bits
                node.left = _expression(f"cython.cast(cython.longlong, {value})")
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """Cython would hold a reference to `self.part` in `self.part.count += 1`, and that needs the GIL."""
        self.generic_visit(node)
        value = ast.BinOp(_expression(ast.unparse(node.target)), node.op, node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        node.decorator_list.insert(0, _expression("cython.final"))
        for index, line in enumerate(node.body):
            match line:
                case ast.AnnAssign(ast.Name(name), kind):
                    pass
                case ast.Assign([ast.Name(name)], ast.Call(args=[kind])):
                    pass
                case _:
                    continue
            declared = f"{name} = cython.declare({ast.unparse(self._c_type(kind))}, visibility='public')"
            node.body[index] = ast.parse(declared).body[0]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        for argument in node.args.args:
            argument.annotation = argument.annotation and self._c_type(argument.annotation)
        if not _decorated(node, "cython.cfunc", "cython.ccall"):
            return node
        node.returns = node.returns and self._c_type(node.returns)
        inside = list(ast.walk(node))
        names = {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        names -= {ast.unparse(n.target) for n in inside if isinstance(n, ast.AnnAssign)}
        names -= {argument.arg for argument in node.args.args}
        declared = ", ".join(f"{name}=cython.longlong" for name in sorted(names))
        added = ["cython.nogil", "cython.exceptval(check=False)"]
        if names:
            added.append(f"cython.locals({declared})")
        if _decorated(node, "cython.cfunc"):
            added.append("cython.inline")
        node.decorator_list += map(_expression, added)
        return node

    @staticmethod
    def _c_type(annotation: ast.expr) -> ast.expr:
        kinds = {"int": "cython.longlong", "bool": "cython.bint", "None": "cython.void"}
        name = ast.unparse(annotation).strip("'")
        return _expression(kinds.get(name, name))
