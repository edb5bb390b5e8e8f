"""The database as the rest of storage sees it: reading and writing go on whatever the disk does."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from pinochle_desktop.storage.dbfile import DatabaseFile, blank, check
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

    Whatever meets damage, be it a query or a backup, has the file mended, and is then done again.
    """

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.file = DatabaseFile(folder, notices)
        self.obstacle: str | None = None
        """Why the file cannot be written, while the stand-in is in use."""
        self._notices = notices
        self._lock = threading.RLock()
        self._waiting: list[tuple[str | None, Work[object]]] = []
        self._damaged = self._needs_backup = self._closed = False
        self._securing = threading.Lock()
        """Held during a checkpoint or a backup. Its holder never waits for `_lock`."""
        self._worker: threading.Thread | None = None
        self._worker_is_due = self._backup_is_due = False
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

    def row(self, query: str, *values: object) -> Any:
        """The first row of a query, or None."""
        return self.read(lambda db: db.execute(query, values).fetchone())

    def change(self, statement: str, *values: object) -> None:
        self.write(lambda db: db.execute(statement, values))

    def listed(self, query: str, values: Sequence[object], convert: Callable[[sqlite3.Row], T]) -> list[T]:
        return self.readable(self.read(lambda db: db.execute(query, values).fetchall()), convert)

    def write(self, work: Work[T], replaces: str | None = None, *, settle: bool = True) -> T:
        """Do `work` in one transaction. Of writes in a row with the same `replaces`, the last will do.

        Every write outlasts a crash. With `settle`, it and all before it soon outlast a power cut too.
        """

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
            if settle:
                self._secure_soon()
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

    def write_after_backup(self, occasion: str, work: Work[object]) -> Path:
        """For a change that cannot be undone. Gives a backup from before it, which is never rotated away.

        Raises `StorageError`, and changes nothing, if none can be made.
        """
        with self._lock:
            self.read(check)
            self.require_file()
            try:
                backup = self.file.keep(self._db, self.file.copies.lasting_place(occasion))
            except _FAULTS as error:
                raise _no_backup(cause(error)) from None
        self.write(work)
        self.back_up_now()
        return backup

    def copy_to(self, path: Path) -> None:
        with self._lock:
            self.read(check)
            self.file.keep(self._db, path)

    def replace_with(self, source: sqlite3.Connection) -> None:
        """Take over all of `source`, in one transaction, as a revision later than any before it."""
        with self._lock:
            with self._securing:
                raise_revision(source, above=revision_of(self._db))
                source.backup(self._db, progress=_stop_if_busy)
            self.file.on_table, self._needs_backup = None, True
            self.back_up_now()

    def mend(self) -> None:
        """Put what can be rescued in place of the file. While that cannot be done, the stand-in has it."""
        with self._lock, self._securing:
            if not self.obstacle and not self._closed:
                with suppress(sqlite3.Error):
                    self._db.close()
                self._damaged = self._needs_backup = True
                self._db = self._open()

    def back_up_now(self) -> None:
        """Unless nothing was written since the last backup."""
        self._backup_is_due = True
        self._secure()

    def back_up_soon(self) -> None:
        """Make a backup on another thread."""
        self._backup_is_due = True
        self._secure_soon()

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self.flush()
            self.back_up_now()
            with self._securing:
                self._closed = True
                self._db.close()
        self.wait()

    def wait(self) -> None:
        """Until what was begun on another thread is done."""
        if self._worker:
            self._worker.join()

    def _secure_soon(self) -> None:
        with self._lock:
            if not self._worker_is_due and not self.obstacle:
                self._worker_is_due = True
                self._worker = threading.Thread(target=self._secure, name="backup")
                self._worker.start()

    def _secure(self) -> None:
        """Make a checkpoint, and any backup that is due. A damaged file is mended first."""
        for _ in range(2):
            with self._securing:
                self._worker_is_due = False
                self._checkpoint_and_back_up()
            if self.obstacle or not self._damaged:
                return
            with self._lock:
                if self._damaged:  # a query may have met the damage too, and had it mended
                    self.mend()
                self._backup_is_due = True

    def _checkpoint_and_back_up(self) -> None:
        if self.obstacle or self._closed or self._damaged:
            return
        backing_up = False
        if self._backup_is_due:
            backing_up, self._backup_is_due, self._needs_backup = self._needs_backup, False, False
        try:
            self.file.checkpoint()
            if backing_up:
                self.file.back_up()
        except _OBSTACLES as error:
            self._needs_backup = True
            self._damaged = is_damage(error)
            if backing_up and not self._damaged:  # the next write tells of a failed checkpoint
                self._notices.cannot_back_up(error)

    def _attempt(self, work: Work[T]) -> T:
        """Do `work` on the file; failing that on the mended file; failing that on the stand-in."""
        if self._closed:
            raise StorageError(tr("Pinochle is closing."))
        for _ in range(2):
            if self.obstacle:
                break
            try:
                return work(self._db)
            except _FAULTS as error:
                if is_damage(error):
                    self.mend()
                elif is_machine_fault(error):
                    with self._securing:
                        with suppress(sqlite3.Error):
                            self._db.close()
                        self._db = self._stand_in(error)
                else:
                    raise
        return work(self._db)

    def _open_file(self) -> sqlite3.Connection:
        if self._damaged:
            self.file.mend()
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
