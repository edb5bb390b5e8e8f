"""The database as the rest of storage sees it: reading and writing go on whatever the disk does."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TypeVar

from pinochle_desktop.storage.dbfile import DatabaseFile, blank
from pinochle_desktop.storage.schema import raise_revision, revision_of, transaction
from pinochle_desktop.storage.troubles import (
    Damaged,
    FromNewerVersion,
    Notices,
    StorageError,
    cause,
    is_damage,
    is_machine_fault,
)
from pinochle_engine.language import tr

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
_FAULTS = Damaged, OSError, sqlite3.Error
_OBSTACLES = Damaged, OSError, sqlite3.Error, FromNewerVersion


class Database:
    """While the file cannot be written, a stand-in in memory takes its place, and the writes are remembered.

    After each write the file is tried again, and once it answers the remembered writes are done on it. The
    stand-in is never copied over it, because the stand-in is empty if the file could not even be read. A file
    from a newer version is one more such obstacle. Any thread may call.
    """

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.file = DatabaseFile(folder, notices)
        self.obstacle: str | None = None
        """Why the file cannot be written, while the stand-in is in use."""
        self._notices = notices
        self._lock = threading.RLock()
        self._waiting: list[tuple[str | None, Work[object]]] = []
        self._damaged = self._needs_backup = self._closed = False
        self._backup: threading.Thread | None = None
        self._db = self._open()

    def read(self, work: Work[T]) -> T:
        with self._lock:
            return self._attempt(work)

    def readable(self, rows: Iterable[sqlite3.Row], convert: Callable[[sqlite3.Row], T]) -> list[T]:
        """The rows, converted. One that makes no sense is left out, and must not hide the others."""
        converted = []
        for row in rows:
            try:
                converted.append(convert(row))
            except (ValueError, TypeError, AttributeError):
                text = tr(
                    "An entry in {path} cannot be read, and is left out. The rest is unharmed.",
                    path=self.file.path,
                )
                self._notices.tell(text)
        return converted

    def listed(self, query: str, values: Sequence[object], convert: Callable[[sqlite3.Row], T]) -> list[T]:
        return self.readable(self.read(lambda db: db.execute(query, values).fetchall()), convert)

    def write(self, work: Work[T], replaces: str | None = None) -> T:
        """Do `work` in one transaction. Of writes in a row with the same `replaces`, the last will do."""

        def counted(db: sqlite3.Connection) -> T:
            raise_revision(db)
            return work(db)

        def whole(db: sqlite3.Connection) -> T:
            with transaction(db):
                return counted(db)

        with self._lock:
            result = self._attempt(whole)
            self._needs_backup = True
            if self.obstacle:
                if replaces and self._waiting and self._waiting[-1][0] == replaces:
                    self._waiting.pop()
                self._waiting.append((replaces, counted))
                self.flush()
            return result

    def flush(self) -> bool:
        """Try the waiting writes again. Tells whether all that was written is now in the file."""
        with self._lock:
            if self._waiting:
                self._return_to_file()
            return not self._waiting

    def require_file(self) -> None:
        """Raises `StorageError` while the stand-in is in use: for changes too grave to be left waiting."""
        with self._lock:
            if self.obstacle and not self._closed:
                self._return_to_file()
            if self.obstacle:
                raise _no_backup(self.obstacle)

    def keep_copy(self, occasion: str) -> Path:
        """A backup that is never rotated away. Raises `StorageError`."""
        with self._lock:
            self.require_file()
            try:
                return self.file.keep(self._db, self.file.copies.keepsake(occasion))
            except _FAULTS as error:
                raise _no_backup(cause(error)) from None

    def copy_to(self, path: Path) -> None:
        with self._lock:
            self.file.keep(self._db, path)

    def replace_with(self, source: sqlite3.Connection) -> None:
        """Take over all of `source`, in one transaction, as a revision later than any before it."""
        with self._lock:
            self._wait_for_backup()
            raise_revision(source, above=revision_of(self._db))
            source.backup(self._db, progress=_stop_if_busy)
            self.back_up_now()

    def back_up_now(self) -> None:
        """After a change that the player asked for, so that no older backup can ever bring the past back."""
        with self._lock:
            self._wait_for_backup()
            if not self.obstacle:
                self._needs_backup = False
                self._back_up()

    def back_up_soon(self) -> None:
        """Make a backup on another thread."""
        with self._lock:
            if self._needs_backup and not self.obstacle and not (self._backup and self._backup.is_alive()):
                self._needs_backup = False
                self._backup = threading.Thread(target=self._back_up, name="backup")
                self._backup.start()

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self.flush()
            self._wait_for_backup()
            if self._needs_backup:
                self.back_up_now()
            self._closed = True
            self._db.close()

    def _back_up(self) -> None:
        try:
            self.file.back_up()
        except FromNewerVersion:
            pass
        except _FAULTS as error:  # an older backup remains; a full disk is reported when play meets it
            self._damaged |= is_damage(error)
            self._needs_backup = True

    def _wait_for_backup(self) -> None:
        if self._backup:
            self._backup.join()

    def _attempt(self, work: Work[T]) -> T:
        """Do `work` on the file; failing that on its restored backup; failing that on the stand-in."""
        if self._closed:
            raise StorageError(tr("Pinochle is closing."))
        for _ in range(2):
            if self.obstacle:
                break
            try:
                if self._damaged:
                    raise Damaged
                return work(self._db)
            except _FAULTS as error:
                if not is_damage(error) and not is_machine_fault(error):
                    raise
                self._wait_for_backup()
                with suppress(sqlite3.Error):
                    self._db.close()
                self._damaged |= is_damage(error)
                self._db = self._open() if self._damaged else self._stand_in(error)
        return work(self._db)

    def _open_file(self) -> sqlite3.Connection:
        if self._damaged:
            self.file.replace()
            self._damaged = False
        return self.file.open()

    def _open(self) -> sqlite3.Connection:
        try:
            return self._open_file()
        except _OBSTACLES as error:
            return self._stand_in(error)

    def _stand_in(self, error: Exception) -> sqlite3.Connection:
        if isinstance(error, FromNewerVersion):
            self.obstacle = tr("your games are kept by a newer version of Pinochle")
            text = tr(
                "Your games and statistics were saved by a newer version of Pinochle, and have been left "
                "untouched in {path}. You can play, but no game will be saved until you install "
                "that version.",
                path=self.file.path,
            )
            self._notices.tell(text)
            return blank()
        self.obstacle = cause(error)
        self._notices.cannot_save(error)
        return self.file.in_memory()

    def _return_to_file(self) -> None:
        with ExitStack() as unless_it_works:
            try:
                db = unless_it_works.enter_context(closing(self._open_file()))
                with transaction(db):
                    for _, work in self._waiting:
                        work(db)
            except _OBSTACLES as error:
                self._damaged |= is_damage(error)
                return
            unless_it_works.pop_all()
        self._db.close()
        self._db, self.obstacle, self._waiting = db, None, []


def _no_backup(why: str) -> StorageError:
    return StorageError(tr("Nothing was changed: no backup could be made, because {why}.", why=why))


def _stop_if_busy(status: int, remaining: int, total: int) -> None:
    """Python's `backup` would otherwise wait for ever on a file that another program holds."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise OSError(tr("another program is using the file"))
