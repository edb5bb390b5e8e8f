#!/usr/bin/env python3
"""Builds this system's packages into dist/. See docs/dev/building.md.

python packaging/build.py [--wheel-only | --bundle-only]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from installers import DIST, ROOT, WORK, fresh, linux, macos, output, run, windows

SYSTEMS = {"linux": linux, "darwin": macos, "win32": windows}
PYTHON = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"
SHIPPED_QT = ROOT / "packaging" / "shipped-qt.txt"


def build_wheel() -> Path:
    """Also installs it, with nothing else yet, and fails unless it holds a compiled kernel that loads."""
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", "--clear", WORK / "venv")
    for stale in (ROOT / "build").glob("lib*"):  # setuptools would carry deleted files over from here
        shutil.rmtree(stale)
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", fresh(WORK / "wheel"), ROOT)
    (wheel,) = (WORK / "wheel").iterdir()
    run(*PIP, "install", "--no-deps", "--force-reinstall", wheel)
    run(PYTHON, "-I", "-m", "pinochle_engine.ai.kernel")
    DIST.mkdir(exist_ok=True)
    return wheel.replace(DIST / wheel.name)


def freeze(wheel: Path) -> None:
    """From an environment of its own, so that the bundle holds the wheel's files and no others."""
    run(*PIP, "install", "--constraint", SHIPPED_QT, f"{wheel}[package]")
    spec, folders = ROOT / "packaging" / "pinochle.spec", ("--workpath", WORK, "--distpath", DIST)
    run(PYTHON, "-I", "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", *folders, spec)


def self_test(program: Path) -> None:
    """Nothing is packaged unless the bundle plays."""
    subprocess.run([program, "--self-test"], cwd=WORK, check=True, timeout=600)
    cli = program.with_stem("pinochle-cli")
    if not json.loads(output(cli, "bench", "--level", "easy", "--hands", "1", "--json"))["compiled"]:
        sys.exit("The bundle does not load its compiled kernel.")
    run(cli, "advise", "--level", "hard", ROOT / "tests" / "samples" / "record-1.json")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build this system's packages into dist/.")
    parser.add_argument("--wheel-only", action="store_true", help="stop after the wheel for this Python")
    parser.add_argument("--bundle-only", action="store_true", help="stop after the bundle's self-test")
    arguments = parser.parse_args()
    if (system := SYSTEMS.get(sys.platform)) is None:
        sys.exit(f"There are no packages for {sys.platform}.")
    try:
        print(wheel := build_wheel(), flush=True)
        if arguments.wheel_only:
            return
        freeze(wheel)
        system.check_bundle()
        self_test(system.PROGRAM)
        for package in [] if arguments.bundle_only else system.package():
            print(f"{package} ({package.stat().st_size / 1e6:.0f} MB)", flush=True)
    except subprocess.CalledProcessError as error:  # its text would show the arguments, passwords among them
        sys.exit(f"The build failed: {Path(error.cmd[0]).name} ended with status {error.returncode}.")


if __name__ == "__main__":
    main()
