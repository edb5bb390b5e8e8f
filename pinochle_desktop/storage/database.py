"""The database as the rest of storage sees it: reading and writing go on whatever the disk does."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pinochle_desktop.storage.dbfile import DatabaseFile, blank
from pinochle_desktop.storage.schema import transaction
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


class Database:
    """While the file cannot be written, a copy in memory stands in for it, and the writes wait their turn.

    The waiting writes are later done again on the file; the copy is never written over it, because it may
    have been made when the file could not be read. Any thread may call.
    """

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.file = DatabaseFile(folder, notices)
        self.obstacle: str | None = None
        """Why the file cannot be written, while it cannot."""
        self._notices = notices
        self._lock = threading.RLock()
        self._waiting: list[tuple[str | None, Work[object]]] = []
        self._refused = self._damaged = self._changed = self._closed = False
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

        def whole(db: sqlite3.Connection) -> T:
            with transaction(db):
                return work(db)

        with self._lock:
            result = self._attempt(whole)
            self._changed = True
            if self.obstacle and not self._refused:
                if replaces and self._waiting and self._waiting[-1][0] == replaces:
                    self._waiting.pop()
                self._waiting.append((replaces, work))
                self.flush()
            return result

    def flush(self) -> bool:
        """Try the waiting writes again. Tells whether all that was written is now in the file."""
        with self._lock:
            if not self._waiting or self._refused:
                return not (self._refused and self._changed)
            db = None
            try:
                db = self._open_file()
                with transaction(db):
                    for _, work in self._waiting:
                        work(db)
            except FromNewerVersion:
                self._refuse()
            except _FAULTS as error:
                self._damaged |= is_damage(error)
            else:
                db, self._db = self._db, db
                self._waiting.clear()
                self.obstacle = None
            finally:
                if db:
                    db.close()
            return not self._waiting

    def keep_copy(self, occasion: str) -> Path:
        """A backup that is never rotated away. Raises `StorageError`."""
        with self._lock:
            self.flush()
            why = self.obstacle
            if not why:
                try:
                    return self.file.keep(self._db, self.file.copies.keepsake(occasion))
                except _FAULTS as error:
                    why = cause(error)
            raise StorageError(tr("Nothing was changed: no backup could be made, because {why}.", why=why))

    def back_up_soon(self) -> None:
        """Make today's backup on another thread."""
        with self._lock:
            if self._changed and not self.obstacle and not (self._backup and self._backup.is_alive()):
                self._changed = False
                self._backup = threading.Thread(target=self._back_up, name="backup")
                self._backup.start()

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self.flush()
            self._wait_for_backup()
            if self._changed and not self.obstacle:
                self._back_up()
            self._closed = True
            self._db.close()

    def _back_up(self) -> None:
        try:
            self.file.back_up()
        except FromNewerVersion:
            pass
        except _FAULTS as error:  # an older backup remains; a full disk is reported when play meets it
            self._damaged |= is_damage(error)
            self._changed = True

    def _wait_for_backup(self) -> None:
        if self._backup:
            self._backup.join()

    def _attempt(self, work: Work[T]) -> T:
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
        except FromNewerVersion:
            self._refuse()
            return blank()
        except _FAULTS as error:
            return self._stand_in(error)

    def _stand_in(self, error: Exception) -> sqlite3.Connection:
        db = self.file.in_memory()
        self.obstacle = cause(error)
        self._notices.cannot_save(error)
        return db

    def _refuse(self) -> None:
        self._refused = True
        self.obstacle = tr("your games are kept by a newer version of Pinochle")
        self._notices.tell(
            tr(
                "Your games and statistics were saved by a newer version of Pinochle, and have been left "
                "untouched in {path}. You can play, but no game will be saved until you install "
                "that version.",
                path=self.file.path,
            )
        )
