"""What the kernel would cost as Cython's manual has it: one extension for each module, each with a .pxd.

The modules are written from the kernel's own source, with every local typed. In the first build, constants
are typed variables of their modules, which is all that a source that also runs uncompiled can have without a
translator. The others add what would need a second copy in the .pxd files: the constants' values, and the
small functions of bits.py. Needs Cython, setuptools and GCC or clang.
"""

import argparse
import ast
import importlib
import json
import runpy
import subprocess
import sys
import time
import types
from pathlib import Path

ROOT = Path(__file__).parents[1]
JOIN = runpy.run_path(str(ROOT / "engine/pinochle_engine/ai/kernel/join.py"))
_SETUP = """
from Cython.Build import cythonize
from setuptools import Extension, setup
modules = [Extension("*", ["*.pyx"], extra_compile_args=["-O3", "-g0"])]
setup(ext_modules=cythonize(modules, compiler_directives={directives}, quiet=True), py_modules=[])
"""
_BUILDS = {
    "separate": (False, False),
    "with constants copied": (True, False),
    "with constants and bits.py copied": (True, True),
}
_TURNS = 6  # the builds are measured in turn, and each one's best counts
_C_TYPES = {"longlong": "long long", "sint": "int", "sshort": "short", "float": "double"}


def _c_type(node: ast.expr) -> str:
    name, bracket, size = ast.unparse(node).removeprefix("cython.").partition("[")
    return _C_TYPES.get(name, name) + bracket + size


def _indented(text: str) -> str:
    return "".join(f"    {line}\n" for line in text.splitlines())


def _function(node: ast.FunctionDef, owner: str = "") -> tuple[str, str]:
    """Its declaration, which is empty for a Python function, and its definition."""
    marks = {ast.unparse(getattr(mark, "func", mark)): mark for mark in node.decorator_list}
    if "cython.nogil" not in marks or node.returns is None:
        return "", ast.unparse(node) + "\n"
    arguments = ", ".join(
        f"{_c_type(a.annotation) if a.annotation else owner} {a.arg}" for a in node.args.args
    )
    kind = "cdef" if "cython.cfunc" in marks else "cpdef"
    head = f"{kind} {_c_type(node.returns)} {node.name}({arguments}) noexcept nogil"
    typed = [f"cdef long long {word.arg}" for word in getattr(marks.get("cython.locals"), "keywords", [])]
    return f"{head}\n", f"{head}:\n" + _indented("\n".join([*typed, *map(ast.unparse, node.body)]))


class _Unfolder(ast.NodeTransformer):
    """Gives the C functions their constants back by name."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.returns:
            node.body = [_Speller().visit(line) for line in node.body]
        return node


class _Speller(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        spelled: ast.AST = vars(node).get("spelled", node)
        return spelled


def _module(tree: ast.Module, *, folded: bool, inline: bool) -> tuple[str, str]:
    """The .pxd and the .pyx. If `inline`, the C functions are defined in the .pxd."""
    pxd = pyx = ""
    for node in (tree if folded else _Unfolder().visit(tree)).body:
        match node:
            case ast.FunctionDef():
                declared, defined = _function(node)
                if inline and declared.startswith("cdef"):
                    declared, defined = defined.replace("cdef", "cdef inline", 1), ""
                pxd, pyx = pxd + declared, pyx + defined
            case ast.ClassDef():
                head = f"@cython.final\ncdef class {node.name}:\n"
                pxd, pyx = pxd + head, pyx + head + "    pass\n"
                for line in node.body:
                    match line:
                        case ast.FunctionDef():
                            declared, defined = _function(line, node.name)
                            pxd, pyx = pxd + _indented(declared), pyx + _indented(defined)
                        case ast.Assign([ast.Name(name)], ast.Call(args=[kind])):
                            pxd += f"    cdef public {_c_type(kind)} {name}\n"
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(attr="declare"), [kind, values])):
                pxd += f"cdef {_c_type(kind)} {name}\n"
                pyx += f"{name}[:] = {ast.unparse(values)}\n"
            case ast.Assign([ast.Name(name)], ast.Constant(int(value))) if not folded:
                pxd += f"cdef long long {name}\n"
                pyx += f"{name} = {value}\nglobals()['{name}'] = {value}\n"
            case _:
                pyx += ast.unparse(node) + "\n"
    return pxd, pyx


def build(folder: Path, *, folded: bool, inline: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    imports, python_imports = "cimport cython\n", ""
    trees = JOIN["typed_modules"]()
    numbers = (each for each in runpy.run_path(str(JOIN["INPUTS"])).items() if type(each[1]) is int)
    trees["bits"].body += ast.parse("".join(f"{name} = {value}\n" for name, value in numbers)).body
    for name, tree in trees.items():
        pxd, pyx = _module(tree, folded=folded, inline=inline and name == "bits")
        (folder / f"apart_{name}.pxd").write_text(imports + pxd, encoding="utf-8")
        (folder / f"apart_{name}.pyx").write_text(imports + python_imports + pyx, encoding="utf-8")
        imports += f"from apart_{name} cimport *\n"
        checks = [each.name for each in tree.body if isinstance(each, ast.FunctionDef) and not each.returns]
        python_imports += "".join(f"from apart_{name} import {check}\n" for check in checks)
    setup = _SETUP.format(directives=JOIN["DIRECTIVES"])
    subprocess.run([sys.executable, "-c", setup, "-q", "build_ext", "--inplace"], cwd=folder, check=True)


def measure(folder: str) -> None:
    """Prints the quick and the network play-outs a second, of the build in `folder` or the joined one."""
    if folder:
        sys.path.insert(0, folder)
        kernel = types.ModuleType("pinochle_engine.ai.kernel._compiled")
        for name in JOIN["typed_modules"]():
            vars(kernel).update(vars(importlib.import_module(f"apart_{name}")))
        vars(kernel)["DIGEST"] = JOIN["digest"]()
        sys.modules["pinochle_engine.ai.kernel._compiled"] = kernel
    from pinochle_engine.arena.speed import play_outs_a_second

    time.perf_counter = time.process_time  # so that other work on the machine counts for less
    print([max(play_outs_a_second(quick=quick) for _ in range(2)) for quick in (True, False)])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.separate_modules", description=__doc__)
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    if (folder := parser.parse_args().measure) is not None:
        measure(folder)
        return
    builds = {"joined": ""}
    for title, (folded, inline) in _BUILDS.items():
        builds[title] = str(ROOT / "build" / f"separate-{folded:d}{inline:d}")
        build(Path(builds[title]), folded=folded, inline=inline)
    command = [sys.executable, "-m", "benchmarks.separate_modules", "--measure"]
    speeds = dict.fromkeys(builds, (0.0, 0.0))
    for title in [*builds] * _TURNS:
        quick, network = json.loads(subprocess.check_output([*command, builds[title]], cwd=ROOT))
        speeds[title] = max(speeds[title][0], quick), max(speeds[title][1], network)
    print(f"{'Play-outs, as a share of the joined build':44}{'quick':>8}{'network':>9}")
    for title, (quick, network) in speeds.items():
        print(f"  {title:42}{quick / speeds['joined'][0]:8.2f}{network / speeds['joined'][1]:9.2f}")


if __name__ == "__main__":
    main()
