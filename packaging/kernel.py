#!/usr/bin/env python3
"""Compiles the computers' kernel with Cython and Zig, in the same way on every system.

setup.py calls it at install. Run by hand, it compiles for a Windows Python from any other system:

    python packaging/kernel.py FOLDER_OF_THAT_PYTHON

What was compiled is kept in build/kernel/, where an install by that Python then finds it.
"""

import hashlib
import os
import platform
import runpy
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build" / "kernel"
MODULE = "pinochle_engine.ai.kernel._compiled"
JOIN = runpy.run_path(str(ROOT / "engine/pinochle_engine/ai/kernel/join.py"))

# Integers wrap and a multiplication is never fused with an addition, so every processor gives the same sums.
_ARITHMETIC = "-fwrapv", "-ffp-contract=off"
FLAGS = "-shared", "-s", "-w", "-O3", "-DNDEBUG", "-fno-stack-protector", "-fomit-frame-pointer", *_ARITHMETIC


class BuildFailed(Exception):
    """Its text says why, for the person who is installing."""


class Target(NamedTuple):
    """A Python to compile for."""

    system: str
    """As Zig names it. Without one, Zig would use instructions that only this very processor has."""
    version: str
    headers: Path
    flags: tuple[str, ...]


def wheel_tag() -> str:
    """The systems on which a kernel runs that is compiled for this Python."""
    tags = {"linux": "manylinux_2_28", "darwin": "macosx_12_0"}
    return f"{tags[sys.platform]}_{platform.machine()}" if sys.platform in tags else sysconfig.get_platform()


def windows_python(home: Path, machine: str = "x86_64") -> Target:
    if (library := next(home.glob("libs/python3??.lib"), None)) is None:
        raise BuildFailed(f"Python’s library for linking is not in {home / 'libs'}.")
    # Python 3.11's headers know that Windows has 64 bits only if the compiler is Microsoft's.
    return Target(f"{machine}-windows-gnu", library.stem, home / "include", ("-DMS_WIN64=", str(library)))


def this_python() -> Target:
    if sys.platform == "win32":
        # Not the processor's kind: Windows on ARM also runs a Python for Intel.
        return windows_python(Path(sys.base_prefix), "aarch64" if wheel_tag() == "win-arm64" else "x86_64")
    machine, headers = platform.machine(), Path(sysconfig.get_path("include"))
    version = sysconfig.get_config_var("SOABI")
    if sys.platform == "darwin":
        system = f"{machine.replace('arm64', 'aarch64')}-macos.12.0"
        return Target(system, version, headers, ("-undefined", "dynamic_lookup"))
    # Debian keeps a part of pyconfig.h in a folder beside Python's headers.
    flags = "-fPIC", "-idirafter", str(headers.parent)
    return Target(f"{machine}-linux-gnu.2.28", version, headers, flags)


def compiled(target: Target, more_sources: Sequence[Path] = (), more_flags: Sequence[str] = ()) -> Path:
    """The kernel as a library for `target`. The trainer adds sources and flags. Raises `BuildFailed`."""
    inputs = (path.read_text("utf-8") for path in (Path(__file__), *more_sources))
    key = hashlib.sha256("".join([JOIN["digest"](), *inputs, *more_flags]).encode()).hexdigest()[:12]
    folder = WORK / f"{target.system}-{target.version}-{key}"
    if (library := folder / "kernel").exists():
        return library
    if not (target.headers / "Python.h").exists():
        raise BuildFailed(f"Python’s headers are not in {target.headers}. Linux has them in python3-dev.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "_compiled.py").write_text(JOIN["joined"]([*JOIN["SOURCES"], *more_sources]), "utf-8")
    directives = ",".join(f"{name}={value}" for name, value in JOIN["DIRECTIVES"].items())
    _run(folder, "cython", "--module-name", MODULE, "--directive", directives, "_compiled.py")
    options = "-target", target.system, "-I", str(target.headers), *FLAGS, *more_flags
    _run(folder, "ziglang", "cc", *options, "-o", "_compiled.part", "_compiled.c", *target.flags)
    return (folder / "_compiled.part").replace(library)


def _run(folder: Path, tool: str, *arguments: str) -> None:
    caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(WORK / "zig"))
    command = [sys.executable, "-m", tool, *arguments]
    done = subprocess.run(command, cwd=folder, env=os.environ | caches, capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()[-1500:]
        raise BuildFailed(f"The compiler ({tool}) ended with status {done.returncode}. {said}".strip())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        print(compiled(windows_python(Path(sys.argv[1]).resolve())))
    except BuildFailed as error:
        sys.exit(str(error))
