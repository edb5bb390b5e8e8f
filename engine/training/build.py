"""Compiles the kernel together with the trainer's own inner loops, and puts that in the kernel's place."""

import importlib.machinery
import importlib.util
import os
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = [Path(__file__).parent / "loops" / f"{name}.py" for name in ("dealer", "learner", "fitters")]
# The last three flags let a power of one half be a square root, which vectorises.
FLAGS = "-mcpu=native", "-fno-math-errno", "-ffinite-math-only", "-fno-signed-zeros"


def load_trainers_kernel() -> None:
    """Needs Cython and ziglang. With PINOCHLE_INTERPRETED set, nothing is compiled."""
    if os.environ.get("PINOCHLE_INTERPRETED"):
        return
    build = runpy.run_path(str(ROOT / "packaging" / "kernel.py"))
    library = build["compiled"](build["this_python"](), SOURCES, FLAGS)
    loader = importlib.machinery.ExtensionFileLoader(build["MODULE"], str(library))
    spec = importlib.util.spec_from_loader(loader.name, loader)
    assert spec
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    loader.exec_module(sys.modules[spec.name])
