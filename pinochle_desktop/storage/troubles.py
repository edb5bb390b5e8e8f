"""What can go wrong with the player's files, and how the player is told."""

import errno
import sqlite3
from collections.abc import Callable
from pathlib import Path

from pinochle_engine.language import tr

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_MACHINE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class StorageError(Exception):
    """A request that could not be carried out. Its text is for the player."""


class Damaged(Exception):
    """A file does not hold what it should."""


class FromNewerVersion(Exception):
    """A file was written by a later version, and must be left alone."""


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    return isinstance(error, Damaged) or _code(error) in _DAMAGE


def is_machine_fault(error: Exception) -> bool:
    """The disk or the system refused: neither the file's content nor this program is at fault."""
    return isinstance(error, OSError) or _code(error) in _MACHINE


def cause(error: Exception) -> str:
    """Why the machine refused, as the end of a sentence."""
    number, code = getattr(error, "errno", None), _code(error)
    if number in (errno.ENOSPC, errno.EDQUOT) or code == sqlite3.SQLITE_FULL:
        return tr("the disk is full")
    if number == errno.EROFS or code == sqlite3.SQLITE_READONLY:
        return tr("the folder is read-only")
    if isinstance(error, PermissionError) or code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return tr("the system does not allow it")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return tr("another program is using the file")
    if code == sqlite3.SQLITE_IOERR:
        return tr("the disk is full or does not answer")
    if isinstance(error, FileNotFoundError):
        return tr("there is no such file or folder")
    if isinstance(error, IsADirectoryError):
        return tr("that is a folder, not a file")
    if isinstance(error, NotADirectoryError | FileExistsError):
        return tr("a file stands where a folder should be")
    return str(getattr(error, "strerror", None) or error)


class Notices:
    """Tells the player of each trouble once."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._notify = notify
        self._told: set[str] = set()

    def tell(self, text: str, topic: str | None = None) -> None:
        if (topic or text) not in self._told:
            self._told.add(topic or text)
            self._notify(text)

    def cannot_save(self, error: Exception) -> None:
        text = tr(
            "Nothing can be saved in {folder} just now, because {cause}. You can play on: "
            "everything will be saved as soon as that is put right, while Pinochle is still open.",
            folder=self._folder,
            cause=cause(error),
        )
        self.tell(text, topic="cannot save")

    def cannot_back_up(self, error: Exception) -> None:
        text = tr(
            "No backup could be made in {folder}, because {cause}. Nothing is lost. To be safe, choose "
            "Game › Back Up Everything, and keep that file on a memory stick or another disk.",
            folder=self._folder / "backups",
            cause=cause(error),
        )
        self.tell(text, topic="cannot back up")
