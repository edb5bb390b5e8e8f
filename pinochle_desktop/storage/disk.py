"""Writing a file so that a crash leaves the old one or the new one, and keeping copies of it."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from itertools import count
from pathlib import Path

KEPT_BACKUPS = 5
_BACKUP = re.compile(r"(?:(?P<revision>[0-9]+)-)?(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})\.")
_PAUSES = 0.01, 0.04, 0.15
"""Seconds between tries at moving a file."""


def _move_over(source: Path, path: Path) -> None:
    """On Windows a virus scanner or an indexer holds a fresh file for a moment, and the move is refused."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(path)
            return
        time.sleep(pause)
    source.replace(path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a scratch file to write, which takes the place of `path` only once it is whole and on disk."""
    scratch = path.parent / f".{path.name[:50]}.part"
    try:
        scratch.unlink(missing_ok=True)
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        _move_over(scratch, path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)


def unused_path(folder: Path, name: str) -> Path:
    """A place in `folder` for `name`, stamped with the time, that no file has yet."""
    folder.mkdir(parents=True, exist_ok=True)
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    paths = (folder / (f"{stamp}-{number}-{name}" if number else f"{stamp}-{name}") for number in count())
    return next(path for path in paths if not path.exists())


def _parts(backup: Path) -> re.Match[str]:
    parts = _BACKUP.match(backup.name)
    assert parts
    return parts


class Copies:
    """The backups of one file, one for each of the last days on which it changed, and its damaged copies.

    A backup's name begins with the file's revision, which only grows and alone decides their order. The date
    after it is for people to read. Backups of format 1 have only the date.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._backups = path.parent / "backups"

    def backups(self) -> list[Path]:
        """The highest revision first, and those with none last."""
        found = (path for path in self._backups.glob(f"*.{self._path.name}") if _BACKUP.match(path.name))
        return sorted(found, key=lambda path: (self.revision_of(path), path.name), reverse=True)

    @staticmethod
    def revision_of(backup: Path) -> int:
        """0 for a backup of format 1."""
        return int(_parts(backup)["revision"] or 0)

    @staticmethod
    def day_of(backup: Path) -> str:
        return _parts(backup)["day"]

    def add(self, revision: int, copy: Path) -> None:
        """Move `copy` among the backups. It displaces only those that it has outgrown."""
        today = date.today().isoformat()
        new = self._backups / f"{revision:08}-{today}.{self._path.name}"
        _move_over(copy, new)
        outgrown = [path for path in self.backups() if self.revision_of(path) < revision]
        earlier_days = [path for path in outgrown if self.day_of(path) != today or not self.revision_of(path)]
        for old in set(outgrown) - set(earlier_days[: KEPT_BACKUPS - 1]):
            old.unlink()

    def next_place(self) -> Path:
        """Where to write a copy before it is added."""
        self._backups.mkdir(exist_ok=True)
        return self._backups / f".next-{self._path.name}"

    def lasting_place(self, occasion: str) -> Path:
        """A place for a backup that is never rotated away."""
        return unused_path(self._backups, f"{occasion}-{self._path.name}")

    def of_version(self, version: int) -> Path:
        """The place for the file as it was before an upgrade."""
        self._backups.mkdir(exist_ok=True)
        return self._backups / f"version-{version}-{self._path.name}"

    def place_aside(self, name: str | None = None) -> Path:
        return unused_path(self._path.parent / "damaged", name or self._path.name)
