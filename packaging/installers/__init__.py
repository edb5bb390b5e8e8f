"""The steps of a build. Each system's module has `PROGRAM`, `check_bundle()` and `package()`."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "package"
DIST = ROOT / "dist"
ICONS = ROOT / "assets" / "pinochle_assets" / "icons"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME: str = _PROJECT["name"]
VERSION: str = _PROJECT["version"]
SUMMARY: str = _PROJECT["description"]
TITLE = "Pinochle"
PUBLISHER = "Pinochle Desktop"
BUNDLE = DIST / NAME


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def tool(name: str, remedy: str, *usual_places: Path) -> str:
    """The path of a program that the build needs."""
    found = shutil.which(name) or next((str(path) for path in usual_places if path.exists()), None)
    return found or sys.exit(f"The build needs {name}. {remedy}")


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def size_of(folder: Path) -> int:
    """In bytes. A link counts as a link."""
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
