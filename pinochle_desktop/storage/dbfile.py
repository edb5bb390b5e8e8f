"""The database as a file: checking, creating, upgrading, backing up and mending it."""

import errno
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage import first_format, schema
from pinochle_desktop.storage.disk import Copies, replacing
from pinochle_desktop.storage.rows import Version, put_on_table
from pinochle_desktop.storage.troubles import Damaged, FromNewerVersion, Notices, is_damage
from pinochle_engine.language import tr

NAME = "games.sqlite3"
_MOST_BYTES_CHECKED = 4_000_000
"""Checking a larger file would slow the launch. A backup finds its damage, or the query that meets it."""
_WAIT_SECONDS = 0.25
"""How long to wait for another program to let go of the file."""
_WITHOUT_JOURNAL = "immutable=1"


class _Rescue(NamedTuple):
    """A sound database in memory, with all that the file and its backup still hold."""

    db: sqlite3.Connection
    outcome: str
    """For the player: what was done, and what is lost."""


def _connect(target: str | Path, *, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(
        target, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )
    db.row_factory = sqlite3.Row
    db.text_factory = lambda raw: raw.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA temp_store = MEMORY")  # reading must work on a full disk too
    return db


def _read_only(path: Path, how: str = _WITHOUT_JOURNAL) -> closing[sqlite3.Connection]:
    # A share's name must stay in the path: SQLite refuses a URI that names a host.
    address = path.absolute().as_uri().removeprefix("file://")
    return closing(_connect(f"file://{'' if address.startswith('/') else '//'}{address}?{how}", uri=True))


@contextmanager
def _complaints_as_damage() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:  # SQLite's own complaint quoted the garbage
        raise Damaged from None
    except sqlite3.Error as error:
        if is_damage(error) or error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise Damaged from error
        raise


@_complaints_as_damage()
def _version(db: sqlite3.Connection) -> int:
    """The format's version. Raises `Damaged` or `FromNewerVersion`."""
    version = schema.version_of(db)
    if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID or version < 1:
        raise Damaged
    if version > len(schema.MIGRATIONS):
        raise FromNewerVersion
    return version


@_complaints_as_damage()
def check(db: sqlite3.Connection, *, whole: bool = True) -> int:
    """Gives the format's version. Raises `Damaged` or `FromNewerVersion`."""
    version = _version(db)
    if not schema.has_its_tables(db):
        raise Damaged
    if whole and not (
        db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
        and db.execute("PRAGMA foreign_key_check").fetchone() is None
        and schema.has_sound_rows(db)
    ):
        raise Damaged
    return version


class DatabaseFile:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self.path = folder / NAME
        self.copies = Copies(self.path)
        self.on_table: Sitting | None = None
        """The game being played, which a mending stores again."""
        self._notices = notices

    def open(self) -> sqlite3.Connection:
        """A sound, up-to-date database. Raises `FromNewerVersion`, or what the machine refused."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return self._open()
        except Damaged:
            self.mend()
            return self._open()

    def _connect(self) -> sqlite3.Connection:
        if not self._has_content():  # SQLite would make a new database of it
            raise Damaged
        with _closed_on_error(_connect(self.path)) as db:
            db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync does not outlast a power cut
            return db

    def _has_content(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size > 0

    def _open(self, *, whole: bool = False) -> sqlite3.Connection:
        with _closed_on_error(self._connect()) as db:
            version = _version(db)
            is_old = version < len(schema.MIGRATIONS)
            check(db, whole=whole or is_old or self.path.stat().st_size < _MOST_BYTES_CHECKED)
            if self._is_behind(db):
                raise Damaged
            if is_old:
                self.keep(db, self.copies.of_version(version))
                self._upgrade(db)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            return db

    @_complaints_as_damage()
    def _is_behind(self, db: sqlite3.Connection) -> bool:
        """Whether a backup has got further: the journal was lost, say."""
        return any(self._sound_backups(above=schema.revision_of(db)))

    def _upgrade(self, db: sqlite3.Connection) -> None:
        if schema.version_of(db) == 1:
            turn, recovered = first_format.last_turn(db), False
            with schema.transaction(db):
                for path in self._sound_backups():
                    with _read_only(path) as old:
                        recovered |= schema.version_of(old) == 1 and first_format.recover(db, old, turn)
            if recovered:
                self._notices.tell(tr("Some of your play was missing, and has been restored from a backup."))
        schema.migrate(db)

    def mend(self) -> None:
        """Put all that can be rescued in place of a damaged or missing file, and tell the player."""
        is_first_launch = not self.path.exists() and not self.copies.backups()
        with replacing(self.path) as scratch:
            # While the folder refuses, this is tried at every move, and must fail before the long work.
            scratch.touch()
            if self._has_content() and shutil.disk_usage(scratch).free < self.path.stat().st_size:
                raise OSError(errno.ENOSPC, "")
            rescue = self._rescue()
            with closing(rescue.db) as db:
                self.keep(db, scratch)  # on the disk before the damaged file leaves its place
            aside = self._set_aside()
        if aside:
            what = tr("The file with your games and statistics was damaged.")
            where = tr("The damaged file is kept as {path}.", path=aside)
            self._notices.tell(f"{what}\n\n{rescue.outcome}\n\n{where}")
        elif not is_first_launch:
            self._notices.tell(
                f"{tr('The file with your games and statistics was missing.')} {rescue.outcome}"
            )

    def open_spare(self) -> tuple[sqlite3.Connection, str]:
        """Opens a copy of a data folder, checked throughout. If it was damaged, also says what is lost.

        Raises `Damaged` if nothing at all can be read.
        """
        with suppress(Damaged):
            return self._open(whole=True), ""
        return self._rescue(may_start_empty=False)

    def _rescue(self, *, may_start_empty: bool = True) -> _Rescue:
        backup = next(self._sound_backups(), None)
        try:
            rescue = self._salvage(backup)
        except Damaged:
            if not (backup or may_start_empty):
                raise
            rescue = self._fall_back(backup)
        schema.raise_revision(rescue.db, above=max(map(Copies.revision_of, self.copies.backups()), default=0))
        return rescue

    def _salvage(self, backup: Path | None) -> _Rescue:
        """Raises `Damaged` if SQLite can reach nothing in the file that is later than the backup."""
        from pinochle_desktop.storage.salvage import Salvage  # not needed at launch

        if not self._has_content():
            raise Damaged
        with ExitStack() as stack, _complaints_as_damage():
            damaged = stack.enter_context(self._read_with_journal())
            damaged.execute("PRAGMA writable_schema = ON")  # SQLite then bears with a file that is cut short
            damaged.execute("PRAGMA cell_size_check = ON")
            version = _version(damaged)
            older = stack.enter_context(closing(_in_memory(backup) if backup else blank(version)))
            is_behind = version < schema.version_of(older)
            with suppress(Damaged):  # the revision may be out of reach
                is_behind |= self._is_behind(damaged)
            if is_behind:
                raise Damaged
            schema.migrate(older, version)
            with _closed_on_error(blank(version)) as db:
                salvage = Salvage(db, self.on_table)
                salvage.run(damaged, older)
                check(db)
        return _Rescue(db, salvage.outcome(Copies.day_of(backup) if backup else None))

    def _fall_back(self, backup: Path | None) -> _Rescue:
        db = _in_memory(backup) if backup else blank()
        self._upgrade(db)
        said = [
            tr(
                "Its backup of {day} has been restored. Anything played or saved after that backup is lost.",
                day=Copies.day_of(backup),
            )
            if backup
            else tr("There was no backup, so its games and statistics are lost, and a new file is begun.")
        ]
        if self.on_table:
            with schema.transaction(db):
                put_on_table(db, Version(self.on_table), date.today())
            said.append(tr("The game on the table is safe."))
        return _Rescue(db, " ".join(said))

    def _read_with_journal(self) -> closing[sqlite3.Connection]:
        return _read_only(self.path, "mode=ro" if Path(f"{self.path}-wal").exists() else _WITHOUT_JOURNAL)

    def _set_aside(self) -> Path | None:
        """Journals go too, and first: replayed into another file, they would ruin it."""
        found = self.path.exists()
        ends = [end for end in ("-wal", "-shm", "-journal", "") if Path(f"{self.path}{end}").exists()]
        if not ends:
            return None
        aside = self.copies.place_aside()
        for end in ends:
            Path(f"{self.path}{end}").rename(f"{aside}{end}")
        return aside if found else None

    def _backups(self) -> list[Path]:
        """The fullest first. Those of format 1 have no revision in their names, and are opened to find it."""

        def rank(backup: Path) -> tuple[int, int, int]:
            if revision := Copies.revision_of(backup):
                return revision, 0, 0
            with suppress(sqlite3.Error, UnicodeDecodeError), _read_only(backup) as db:
                return 0, schema.revision_of(db), first_format.other_changes(db)
            return 0, 0, 0

        return sorted(self.copies.backups(), key=rank, reverse=True)

    def _sound_backups(self, above: int | None = None) -> Iterator[Path]:
        """The fullest first; with `above`, only those whose names give a higher revision."""
        if above is None:
            backups = self._backups()
        else:
            backups = [path for path in self.copies.backups() if Copies.revision_of(path) > above]
        for backup in backups:
            with suppress(Damaged, FromNewerVersion, sqlite3.Error):
                with _read_only(backup) as db:
                    check(db)
                    is_later = above is None or schema.revision_of(db) > above
                if is_later:
                    yield backup

    def in_memory(self) -> sqlite3.Connection:
        """A copy of the best that can still be read, to play on with while nothing can be written."""
        attempts: tuple[Callable[[], sqlite3.Connection], ...] = (
            lambda: _in_memory(self.path, "mode=ro"),
            lambda: _in_memory(self.path),  # reading the journal takes a little room on the disk
            lambda: self._rescue().db,
            lambda: self._fall_back(next(self._sound_backups(), None)).db,
        )
        for attempt in attempts:
            with suppress(Damaged, FromNewerVersion, OSError, sqlite3.Error):
                schema.migrate(db := attempt())
                return db
        return blank()

    def checkpoint(self) -> None:
        """Move the journal's writes into the file itself, and onto the disk. Play goes on meanwhile."""
        with closing(self._connect()) as db:
            for _ in range(3):  # a query that is under way holds the latest writes back
                busy, written, moved = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                if not busy and moved == written:
                    return
                time.sleep(_WAIT_SECONDS)

    def back_up(self) -> None:
        """Make a backup, on any thread. Damage is raised instead of copied."""
        with closing(self._connect()) as db:
            check(db)
            copy = self.keep(db, self.copies.next_place())
        with _read_only(copy) as db:  # play may have gone on meanwhile, so the copy itself is asked
            revision = schema.revision_of(db)
        self.copies.add(revision, copy)

    def keep(self, db: sqlite3.Connection, path: Path) -> Path:
        """Write a whole copy of `db` to `path`."""
        with replacing(path) as scratch:  # given as bytes, since a path need not be valid Unicode
            db.execute("VACUUM INTO CAST(? AS TEXT)", [bytes(scratch.absolute())])
        return path


def _in_memory(path: Path, how: str = _WITHOUT_JOURNAL) -> sqlite3.Connection:
    with _read_only(path, how) as source, _closed_on_error(_connect(":memory:")) as db:
        check(source)
        source.backup(db)
        return db


@contextmanager
def _closed_on_error(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def blank(version: int | None = None) -> sqlite3.Connection:
    db = _connect(":memory:")
    schema.migrate(db, version)
    return db
