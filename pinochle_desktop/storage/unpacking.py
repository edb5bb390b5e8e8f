"""Finds a backup in whatever the player points at, and copies it into a scratch data folder.

People unzip a backup, zip it again with a folder around it, or bring the whole of an old data folder.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatch
from functools import partial
from io import FileIO
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from typing import IO
from zipfile import BadZipFile, ZipFile

from pinochle_desktop.storage import dbfile, preferences
from pinochle_desktop.storage.files import unusable
from pinochle_desktop.storage.troubles import Damaged
from pinochle_engine.language import tr

_MAX_BYTES = 4_000_000_000
"""Of all that is unpacked. A hundred games take about a megabyte."""
_BESIDE_THE_GAMES = (
    preferences.NAME,
    f"backups/*.{dbfile.NAME}",
    f"backups/*.{preferences.NAME}",
    "faces/*.*",
    "faces/*/*.*",
)
_BAD_ZIP = BadZipFile, EOFError, ValueError, RuntimeError, zlib.error

_Files = dict[PurePosixPath, Callable[[], IO[bytes]]]


def unpack(path: Path, folder: Path) -> None:
    """Raises `Damaged`, `OSError`, or `StorageError` if it is unclear which games are meant."""
    if path.is_dir() or path.name == preferences.NAME:
        path = (path if path.is_dir() else path.parent) / dbfile.NAME
    path = path.with_name(path.name.removesuffix("-wal").removesuffix("-shm"))
    if path.suffix == ".sqlite3":
        path.stat()
        found = [path, Path(f"{path}-wal")]
        found += [file for pattern in _BESIDE_THE_GAMES for file in path.parent.glob(pattern)]
        files: _Files = {
            PurePosixPath(file.relative_to(path.parent).as_posix()): partial(FileIO, file)
            for file in found
            if file.is_file()
        }
        _copy(files, PurePosixPath(path.name), folder)
    else:
        try:
            with ZipFile(path) as archive:
                _unzip(archive, path, folder)
        except _BAD_ZIP:
            raise Damaged from None


def _unzip(archive: ZipFile, path: Path, folder: Path, *, is_inner: bool = False) -> None:
    files: _Files = {}
    for member in archive.infolist():
        name = PurePosixPath(member.filename.replace("\\", "/"))  # as Windows PowerShell writes them
        if not member.is_dir() and not name.name.startswith("._"):  # macOS adds such a twin to each file
            files[name] = partial(archive.open, member)
    if sum(member.file_size for member in archive.infolist()) > _MAX_BYTES:
        raise unusable(path, tr("it holds more than {size} GB", size=_MAX_BYTES // 10**9))
    for pattern in dbfile.NAME, "*.sqlite3", "*.zip":
        if found := [name for name in files if fnmatch(name.name, pattern)]:
            break
    else:
        raise Damaged
    depth = min(len(name.parts) for name in found)
    chosen, *others = (name for name in found if len(name.parts) == depth)
    if others:
        raise unusable(path, tr("it holds several backups. Unzip it, and choose the one that you want"))
    if chosen.suffix != ".zip":
        _copy(files, chosen, folder)
    elif is_inner:
        raise Damaged
    else:
        with files[chosen]() as packed, ZipFile(packed) as inner:
            _unzip(inner, path, folder, is_inner=True)


def _copy(files: _Files, games: PurePosixPath, folder: Path) -> None:
    def copy(name: PurePosixPath, to: Path) -> None:
        to.parent.mkdir(parents=True, exist_ok=True)
        with files[name]() as source, to.open("wb") as file:
            copyfileobj(source, file)

    copy(games, folder / dbfile.NAME)
    if (journal := games.with_name(f"{games.name}-wal")) in files:
        copy(journal, folder / f"{dbfile.NAME}-wal")
    for name in files:
        if name.is_relative_to(games.parent) and _is_wanted(inside := name.relative_to(games.parent)):
            with suppress(*_BAD_ZIP):  # the games can do without it
                copy(name, folder / inside)


def _is_wanted(name: PurePosixPath) -> bool:
    """No such name leads out of the folder, on any system."""
    stays_inside = not name.is_absolute() and ".." not in name.parts and ":" not in str(name)
    return stays_inside and any(fnmatch(str(name), pattern) for pattern in _BESIDE_THE_GAMES)
