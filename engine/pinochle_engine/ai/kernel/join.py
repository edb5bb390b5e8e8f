"""Joins the kernel's modules into the one pure-mode source that Cython compiles.

One unit lets the C compiler inline across modules and fold the constants, which Cython's usual
extension for each module prevents.

On the way, what every function would otherwise repeat is written in: an `int`,
or a local without an annotation, is 64 bits wide on every platform; a C function releases the GIL and raises
nothing; an integer constant becomes its value. Code that would then mean something else than it does in
Python is refused, and each joined line ends with the file and line that it came from, for Cython's errors.

The build runs this file before the package is installed, so it imports only the standard library.
"""

import ast
import hashlib
import runpy
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

# Each after those that it imports.
MODULES = (
    "bits", "chances", "shape", "holdings", "play", "network", "card_sense", "styles", "solver",
    "convention_table", "terms", "melds", "settlement", "hands", "exchanges", "own_hand", "auction",
    "promises", "bidding", "reading", "knowledge", "evidence", "sampler", "totals", "contract", "simulation",
    "stock", "stock_sense", "stock_simulation", "journal",
)  # fmt: skip
SOURCES = tuple(Path(__file__).with_name(f"{name}.py") for name in MODULES)
INPUTS = Path(__file__).with_name("inputs.py")
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "cpow": True,
    "auto_pickle": False,
    "binding": False,
}
_PACKAGE = "pinochle_engine.ai.kernel"


def digest() -> str:
    """Names the sources, so that a build made from other ones is never used."""
    texts = (path.read_text(encoding="utf-8") for path in (*SOURCES, INPUTS, Path(__file__)))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def _typed_modules(sources: Iterable[Path]) -> dict[str, ast.Module]:
    """Each module as Cython is to see it. Raises `SyntaxError` for what cannot be translated."""
    trees = {path: ast.parse(path.read_text(encoding="utf-8"), path) for path in sources}
    numbers = {name: value for name, value in runpy.run_path(str(INPUTS)).items() if type(value) is int}
    typist, changers = _Typist(numbers), _changers(trees.values())
    defined, arrays = set(numbers), _arrays(trees.values())
    for path, tree in trees.items():
        _check(path, tree, defined, changers, arrays)
        typist.visit(tree)
    return {path.stem: tree for path, tree in trees.items()}


def joined(sources: Iterable[Path]) -> str:
    """The source of the compiled module, from `SOURCES` and any modules that the trainer adds."""
    parts = ["import cython", f"DIGEST = {digest()!r}"]
    for name, tree in _typed_modules(sources).items():
        lines = (text := ast.unparse(tree)).splitlines()
        for before, after in zip(_statements(tree), _statements(ast.parse(text)), strict=True):
            if not isinstance(getattr(after, "value", None), ast.Constant):  # a docstring may span lines
                lines[after.lineno - 1] += f"  # {name}.py:{before.lineno}"
        parts.append("\n".join(lines))
    return "\n\n".join(parts) + "\n"


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _decorated(node: ast.FunctionDef, *names: str) -> bool:
    return any(ast.unparse(decorator) in names for decorator in node.decorator_list)


def _is_joined(node: ast.ImportFrom) -> bool:
    return bool(node.level) or (node.module or "").startswith(_PACKAGE)


def _called(tree: ast.AST) -> set[str]:
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {ast.unparse(function).rpartition(".")[2] for function in calls}


def _changers(trees: Iterable[ast.Module]) -> set[str]:
    """The names of the functions that change a field or an array, or call one that does."""
    functions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    calls = [(function.name, _called(function)) for function in functions]
    found = {
        function.name
        for function in functions
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store)
    }
    while more := {name for name, called in calls if called & found} - found:
        found |= more
    return found


def _arrays(trees: Iterable[ast.Module]) -> set[str]:
    """The names of the fields that are an array in every class that has them."""
    classes = (node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    lines = [line for each in classes for line in each.body]
    arrays = {ast.unparse(line.targets[0]) for line in lines if isinstance(line, ast.Assign)}
    return arrays - {ast.unparse(line.target) for line in lines if isinstance(line, ast.AnnAssign)}


def _check(path: Path, tree: ast.Module, defined: set[str], changers: set[str], arrays: set[str]) -> None:
    """`defined` is the top-level names so far, and gains this module's."""

    def refuse(node: ast.stmt | ast.expr | ast.arg, why: str) -> NoReturn:
        raise SyntaxError(f"the kernel cannot be joined: {why}", (str(path), node.lineno, None, None))

    for line in tree.body:
        targets = [node for target in getattr(line, "targets", []) for node in ast.walk(target)]
        names = [node.id for node in targets if isinstance(node, ast.Name)]
        for name in [line.name] if isinstance(line, ast.FunctionDef | ast.ClassDef) else names:
            if name in defined:
                refuse(line, f"{name} is defined twice, and the modules share one namespace")
            defined.add(name)
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module, aliases) if _is_joined(node):
                whole_modules = module in (None, _PACKAGE) and [each.name for each in aliases] != ["cython"]
                if whole_modules or any(each.asname for each in aliases):
                    refuse(node, "import each name of the kernel by itself, and under its own name")
            case ast.AugAssign(target) if _called(target):
                refuse(node, "this target would be worked out twice: put its call in a local first")
            case ast.Assign(value=ast.Attribute(attr=field)) if field in arrays:
                refuse(node, "C would copy this array, and Python share it: say list(...)")
            case ast.Subscript(slice=ast.UnaryOp(ast.USub())):
                refuse(node, "an index does not count from the end")
            case ast.BinOp() | ast.Compare() | ast.Call():
                operands = [*ast.iter_child_nodes(node)]
                if sum(bool(_called(operand) & changers) for operand in operands) > 1:
                    refuse(node, "C may make these two calls in either order: put the first in a local")
            case ast.FunctionDef():
                for inner in ast.walk(node):
                    stored = isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Store)
                    if isinstance(inner, ast.Name) and stored and inner.id.isupper():
                        refuse(inner, f"{inner.id} is named as a constant, and cannot be set in a function")
                    if isinstance(inner, ast.arg) and inner.arg.isupper():
                        refuse(inner, f"{inner.arg} is named as a constant, and cannot be an argument")


class _Typist(ast.NodeTransformer):
    def __init__(self, constants: dict[str, int]) -> None:
        self.constants = constants

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if _is_joined(node) else node

    def _value(self, node: ast.expr) -> int | None:
        """Of an expression that is made only of integer constants."""
        names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
        value = eval(ast.unparse(node), dict(self.constants)) if names <= self.constants.keys() else None
        return value if type(value) is int else None

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node.targets:
            case [ast.Name(name)] if name.isupper() and (value := self._value(node.value)) is not None:
                self.constants[name], node.value = value, ast.Constant(value)
                return node
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._folded(node) or node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        if folded := self._folded(node):
            return folded
        self.generic_visit(node)
        if isinstance(node.op, ast.LShift):  # in C, a literal or a truth value has only 32 bits
            node.left = ast.Call(_expression("cython.cast"), [_expression("cython.longlong"), node.left], [])
        return node

    def _folded(self, node: ast.expr) -> ast.expr | None:
        value = self._value(node)
        return None if value is None else ast.Constant(value)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """Cython would hold a reference to `self.part` in `self.part.count += 1`, and that needs the GIL."""
        value = ast.BinOp(_expression(ast.unparse(node.target)), node.op, node.value)
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], value), node))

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
            node.body[index] = ast.copy_location(ast.parse(declared).body[0], line)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        for argument in node.args.args:
            argument.annotation = argument.annotation and self._c_type(argument.annotation)
        if not _decorated(node, "cython.cfunc", "cython.ccall"):
            node.returns = None  # Cython makes no use of it
            return node
        node.returns = node.returns and self._c_type(node.returns)
        inside = list(ast.walk(node))
        names = {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        names -= {ast.unparse(n.target) for n in inside if isinstance(n, ast.AnnAssign)}
        names -= {
            ast.unparse(n.targets[0]) for n in inside if isinstance(n, ast.Assign) and "declare" in _called(n)
        }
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
