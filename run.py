#!/usr/bin/env python3
"""Sets Pinochle up in .venv, the first time and after an update, and starts it.

    python run.py [ARGUMENTS]           play; the arguments go to pinochle-desktop
    python run.py --test [ARGUMENTS]    run the tests, with no screen; the arguments go to pytest

On Linux it offers to install any system package that is missing; --yes agrees beforehand.
"""

# Only the standard library, and no syntax that Python 3.6 lacks: an old Python must reach its message.

import hashlib
import os
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
PYTHON_HEADER = Path(sysconfig.get_path("include"), "Python.h")
BUILD_INPUTS = "pyproject.toml", "setup.py", "packaging/kernel.py", "engine/**/kernel/*.py"
"""The install is editable, so other files take effect as they are."""


def call(*command: object, quiet: bool = False) -> int:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call([str(part) for part in command], stdout=output, stderr=output)
    except OSError:
        return 127


def fingerprint() -> str:
    """It changes when the set-up should be done again, as it should once missing headers have come."""
    digest = hashlib.sha256(bytes(ROOT) + bytes(PYTHON_HEADER.exists()))
    for path in sorted(path for pattern in BUILD_INPUTS for path in ROOT.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def complete_python(consent: bool) -> None:
    """Linux distributions keep parts of Python in packages of their own. Only the venv module is a must."""
    from pinochle_desktop.startup.linux import advice, packages

    present = {packages.VENV: bool(find_spec("ensurepip")), packages.HEADERS: PYTHON_HEADER.exists()}
    missing = [part for part in present if not present[part]]
    if missing and not advice.offer(missing, consent=consent) and packages.VENV in missing:
        sys.exit(1)


def is_set_up(extras: str) -> bool:
    stamp, wanted = STAMP.read_text(errors="replace") if STAMP.exists() else "", fingerprint()
    return stamp in (wanted + extras, wanted + "[test]") and call(PYTHON, "-c", "", quiet=True) == 0


def set_up(extras: str, consent: bool) -> None:
    """The stamp is written last, so a set-up that was cut short is done again."""
    if is_set_up(extras) and (PYTHON_HEADER.exists() or not consent):
        return
    if sys.platform == "linux":
        complete_python(consent)
    print("Setting Pinochle up. This needs the internet and takes a few minutes, once.", flush=True)
    if call(PYTHON, "-m", "pip", "--version", quiet=True) and call(
        sys.executable, "-m", "venv", "--clear", VENV
    ):
        sys.exit(f"{VENV} could not be made. Move Pinochle to a folder that you can write in.")
    pip = PYTHON, "-m", "pip", "install", "--disable-pip-version-check"
    if call(*pip, "--editable", f"{ROOT}{extras}"):
        sys.exit(
            "The set-up failed, as told above. Check the internet connection and try again.\n"
            "It also needs a 64-bit Python that PySide6 supports and, on Windows, a folder with a short path."
        )
    call(PYTHON, "-m", "pinochle_engine.ai.kernel")  # says why, if the kernel could not be compiled
    STAMP.write_text(fingerprint() + extras)


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST:
        sys.exit(
            f"Pinochle needs Python {OLDEST[0]}.{OLDEST[1]} or newer, and this is {sys.version.split()[0]}.\n"
            "Run this with a newer one, which you can get from https://www.python.org/downloads/."
        )
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    testing, consent = "--test" in arguments, ["--yes"] * ("--yes" in arguments)
    passed_on = [argument for argument in arguments if argument not in ("--test", "--yes")]
    set_up("[test]" if testing else "", bool(consent))
    if testing:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.chdir(ROOT)
    check = sys.platform == "linux" and (testing or consent)
    if check and call(PYTHON, "-m", "pinochle_desktop.startup.linux", *consent):
        return 1
    return call(PYTHON, "-m", "pytest" if testing else "pinochle_desktop", *passed_on)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
