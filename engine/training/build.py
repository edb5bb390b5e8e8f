"""Compiles the kernel together with the trainer's own inner loops, and puts that in the kernel's place."""

import importlib.machinery
import importlib.util
import os
import runpy
import subprocess
import sys
from pathlib import Path

ENGINE = Path(__file__).parents[1]
FOLDER = ENGINE.parent / "build" / "training"
MODULES = "dealer", "learner", "fitters"

# Without fused multiply-adds, a seed gives the same weights whichever vector instructions a machine has.
# The last three flags let a power of one half be a square root, which vectorises.
_SETUP = """
from Cython.Build import cythonize
from setuptools import Extension, setup
flags = ["-O3", "-g0", "-march=native", "-ffp-contract=off"]
flags += ["-fno-math-errno", "-ffinite-math-only", "-fno-signed-zeros"]
trainer = Extension("_compiled", ["_compiled.py"], extra_compile_args=flags)
setup(ext_modules=cythonize([trainer], compiler_directives={directives}, quiet=True), py_modules=[])
"""


def load_trainers_kernel() -> None:
    """Needs Cython, setuptools and GCC or clang. With PINOCHLE_INTERPRETED set, nothing is compiled."""
    if os.environ.get("PINOCHLE_INTERPRETED"):
        return
    join = runpy.run_path(str(ENGINE / "pinochle_engine/ai/kernel/join.py"))
    source = FOLDER / "_compiled.py"
    text = join["joined"](Path(__file__).parent / "loops" / f"{name}.py" for name in MODULES)
    FOLDER.mkdir(parents=True, exist_ok=True)
    if not source.exists() or source.read_text(encoding="utf-8") != text:
        source.write_text(text, encoding="utf-8")
    setup = _SETUP.format(directives=join["DIRECTIVES"])
    subprocess.run([sys.executable, "-c", setup, "-q", "build_ext", "--inplace"], cwd=FOLDER, check=True)
    library = FOLDER / f"_compiled{importlib.machinery.EXTENSION_SUFFIXES[0]}"
    spec = importlib.util.spec_from_file_location("pinochle_engine.ai.kernel._compiled", library)
    assert spec and spec.loader
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
