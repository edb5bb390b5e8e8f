#!/usr/bin/env python3
"""Builds this system's packages into dist/. See docs/building.md.

python packaging/build.py [--bundle-only]
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from installers import DIST, ROOT, WORK, linux, macos, run, windows

SYSTEMS = {"linux": linux, "darwin": macos, "win32": windows}
PYTHON = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
KERNEL_CHECK = "import sys; from pinochle_engine.ai import compiled; sys.exit(not compiled())"


def install() -> None:
    """Into an environment of its own, so that the bundle holds the wheel's files and no others."""
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", "--clear", WORK / "venv")
    for stale in (ROOT / "build").glob("lib*"):  # setuptools would carry deleted files over from here
        shutil.rmtree(stale)
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = macos.OLDEST_SYSTEM  # for the kernel's compiler
    run(PYTHON, "-m", "pip", "install", "--quiet", f"{ROOT}[package]")
    if subprocess.run([PYTHON, "-I", "-c", KERNEL_CHECK]).returncode:
        sys.exit("The computer players' kernel was not compiled. Install a C compiler and build again.")


def freeze() -> None:
    spec, folders = ROOT / "packaging" / "pinochle.spec", ("--workpath", WORK, "--distpath", DIST)
    run(PYTHON, "-I", "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", *folders, spec)


def self_test(program: Path) -> None:
    """Nothing is packaged unless the bundle plays."""
    subprocess.run([program, "--self-test"], cwd=WORK, check=True, timeout=600)
    cli = program.with_stem("pinochle-cli")
    run(cli, "advise", "--level", "hard", ROOT / "tests" / "samples" / "record-1.json")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build this system's packages into dist/.")
    parser.add_argument("--bundle-only", action="store_true", help="stop after the bundle's self-test")
    arguments = parser.parse_args()
    if (system := SYSTEMS.get(sys.platform)) is None:
        sys.exit(f"There are no packages for {sys.platform}.")
    try:
        install()
        freeze()
        system.check_bundle()
        self_test(system.PROGRAM)
        for package in [] if arguments.bundle_only else system.package():
            print(f"{package} ({package.stat().st_size / 1e6:.0f} MB)", flush=True)
    except subprocess.CalledProcessError as error:  # its text would show the arguments, passwords among them
        sys.exit(f"The build failed: {Path(error.cmd[0]).name} ended with status {error.returncode}.")


if __name__ == "__main__":
    main()
