"""Where the data folder is.

Python from the Microsoft Store redirects what it writes under %LOCALAPPDATA% into a private folder, which
Windows deletes when that Python is reset or removed ("Redirection of local data, registry, and temporary
paths" in Python's manual). The home folder is not redirected, so under that Python the data lives there.
"""

import shutil
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

_NAME = "pinochle-desktop"
_PRIVATE_COPIES = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{_NAME}/games.sqlite3"


def default_folder() -> Path:
    usual = platformdirs.user_data_path(_NAME, appauthor=False)
    return windows_folder(usual, Path.home() / "Saved Games" / _NAME) if sys.platform == "win32" else usual


def windows_folder(usual: Path, safe: Path) -> Path:
    """`safe`, with the data copied there, if `usual` is or was redirected. Once made, it is always used."""
    with suppress(OSError):  # the copy is tried again at the next launch
        if safe.is_dir():
            return safe
        source = usual if _is_redirected(usual) else None
        if not (usual / "games.sqlite3").exists():  # another Python may have left the games in its own folder
            left = sorted(usual.parent.glob(_PRIVATE_COPIES), key=lambda path: path.stat().st_size)
            source = left[-1].parent if left else source
        if source:
            scratch = safe.with_name(f"{safe.name}.part")
            shutil.rmtree(scratch, ignore_errors=True)
            shutil.copytree(source, scratch, ignore=shutil.ignore_patterns("*.lock", "*-shm"))
            return scratch.rename(safe)
    return usual


def _is_redirected(folder: Path) -> bool:
    """Only new files are redirected, and only an existing file has a real path to ask for."""
    folder.mkdir(parents=True, exist_ok=True)
    probe = folder / ".probe"
    probe.touch()
    try:
        return "LocalCache" in probe.resolve().parts
    finally:
        probe.unlink()
