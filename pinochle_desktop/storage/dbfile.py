"""The database as a file: checking, creating, upgrading, backing up and restoring it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pinochle_desktop.storage import first_format, schema
from pinochle_desktop.storage.disk import Copies, copy_whole, replacing
from pinochle_desktop.storage.records import record_text
from pinochle_desktop.storage.troubles import Damaged, FromNewerVersion, Notices, is_damage
from pinochle_engine.language import tr

NAME = "games.sqlite3"
_CHECKED_WHOLE = 4_000_000
"""Checking a larger file would slow the launch. A backup finds its damage, or the query that meets it."""
_PATIENCE = 0.25
"""Seconds to wait for another program to let go of the file."""
_WITHOUT_JOURNAL = "immutable=1"


class _BehindItsBackup(Damaged):
    """The file is sound, but a backup has got further: the journal was lost, say."""


def _connect(target: str | Path, *, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(target, timeout=_PATIENCE, isolation_level=None, check_same_thread=False, uri=uri)
    db.row_factory = sqlite3.Row
    db.text_factory = lambda raw: raw.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _read_only(path: Path, how: str = _WITHOUT_JOURNAL) -> closing[sqlite3.Connection]:
    # A share's name must stay in the path: SQLite refuses a URI that names a host.
    address = path.absolute().as_uri().removeprefix("file://")
    return closing(_connect(f"file://{'' if address.startswith('/') else '//'}{address}?{how}", uri=True))


def _sound_throughout(db: sqlite3.Connection) -> bool:
    return (
        db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
        and db.execute("PRAGMA foreign_key_check").fetchone() is None
        and schema.has_its_types(db)
    )


def _check(db: sqlite3.Connection, *, whole: bool) -> int:
    """Gives the format's version. Raises `Damaged` or `FromNewerVersion`."""
    try:
        version = schema.version_of(db)
        if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID or version < 1:
            raise Damaged
        if version > len(schema.MIGRATIONS):
            raise FromNewerVersion
        if not schema.has_its_tables(db):
            raise Damaged
        if whole and not _sound_throughout(db):
            raise Damaged
        return version
    except UnicodeDecodeError:  # SQLite's own complaint quoted the garbage
        raise Damaged from None
    except sqlite3.Error as error:
        if is_damage(error) or error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise Damaged from error
        raise


class DatabaseFile:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self.path = folder / NAME
        self.copies = Copies(self.path)
        self._notices = notices

    def open(self) -> sqlite3.Connection:
        """A sound, up-to-date database. Raises `FromNewerVersion`, or what the machine refused."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self.replace()
        try:
            return self._open()
        except Damaged as damage:
            self.replace(behind=isinstance(damage, _BehindItsBackup))
            return self._open()

    def _open(self) -> sqlite3.Connection:
        size = self.path.stat().st_size
        if not size or not self.path.is_file():  # SQLite would take an empty file for a new database
            raise Damaged
        with _closed_on_error(_connect(self.path)) as db:
            version = _check(db, whole=size < _CHECKED_WHOLE)
            if next(self._sound_backups(above=schema.revision_of(db)), None):
                raise _BehindItsBackup
            if version < len(schema.MIGRATIONS):
                self.keep(db, self.copies.of_version(version))
                if version == 1:
                    self._mend_first_format(db)
                schema.migrate(db)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync does not outlast a power cut
            return db

    def _mend_first_format(self, db: sqlite3.Connection) -> None:
        turn, recovered = first_format.last_turn(db), False
        with schema.transaction(db):
            for path in self._sound_backups():
                with _read_only(path) as backup:
                    recovered |= schema.version_of(backup) == 1 and first_format.recover(db, backup, turn)
        if recovered:
            self._notices.tell(tr("Some of your play was missing, and has been restored from a backup."))

    def replace(self, *, behind: bool = False) -> None:
        """Set the file aside, if there is one, and put the latest sound backup or a new file in its place."""
        aside = self._set_aside()
        backup = next(self._sound_backups(), None)
        if backup:
            copy_whole(backup, self.path)
        else:
            with replacing(self.path) as scratch, closing(_connect(scratch)) as db:
                db.execute("PRAGMA journal_mode = MEMORY")
                schema.migrate(db)
        if not aside and not backup:
            return
        if behind:
            what = tr(
                "The file with your games and statistics had lost some play, and was set aside as {path}.",
                path=aside,
            )
        elif aside:
            what = tr(
                "The file with your games and statistics was damaged, and was set aside as {path}.",
                path=aside,
            )
        else:
            what = tr("The file with your games and statistics was missing.")
        remedy = (
            tr("Its backup of {day} has been restored.", day=Copies.day_of(backup))
            if backup
            else tr("There was no backup, so a new one has been started.")
        )
        self._notices.tell(f"{what} {remedy}")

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
                    _check(db, whole=True)
                    is_later = above is None or schema.revision_of(db) > above
                if is_later:
                    yield backup

    def old_records(self, game_id: str) -> Iterator[str]:
        """One game's record from each backup that has it, the latest first."""
        for backup in self._sound_backups():
            with closing(_in_memory(backup)) as db:
                row = db.execute("SELECT key FROM games WHERE id = ?", [game_id]).fetchone()
                if row:
                    yield record_text(db, row["key"])

    def in_memory(self) -> sqlite3.Connection:
        """A copy of the best that can still be read, to play on with while nothing can be written."""
        # Reading the journal takes a little room on the disk; failing that, the file is read without it.
        sources = [(self.path, "mode=ro"), (self.path, _WITHOUT_JOURNAL)]
        for path, how in sources + [(backup, _WITHOUT_JOURNAL) for backup in self._backups()]:
            with suppress(Damaged, FromNewerVersion, sqlite3.Error):
                return _in_memory(path, how)
        return blank()

    def back_up(self) -> None:
        """Make a backup, on any thread. Damage is raised instead of copied."""
        with closing(_connect(self.path)) as db:
            _check(db, whole=True)
            copy = self.keep(db, self.copies.next_place())
        with _read_only(copy) as db:  # play may have gone on meanwhile, so the copy itself is asked
            revision = schema.revision_of(db)
        self.copies.add(revision, copy)

    def keep(self, db: sqlite3.Connection, path: Path) -> Path:
        """Write a whole copy of `db` to `path`."""
        with replacing(path) as scratch:
            _copy_rows(db, scratch)
        return path


def _in_memory(path: Path, how: str = _WITHOUT_JOURNAL) -> sqlite3.Connection:
    with _read_only(path, how) as source, _closed_on_error(_connect(":memory:")) as db:
        _check(source, whole=True)
        source.backup(db)
        schema.migrate(db)
        return db


@contextmanager
def upgraded(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens a spare copy of a database, checked throughout and brought up to date in place."""
    with closing(_connect(path)) as db:
        _check(db, whole=True)
        schema.migrate(db)
        yield db


def _copy_rows(db: sqlite3.Connection, path: Path) -> None:
    db.execute("VACUUM INTO CAST(? AS TEXT)", [bytes(path.absolute())])  # a path need not be valid Unicode


@contextmanager
def _closed_on_error(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def blank() -> sqlite3.Connection:
    db = _connect(":memory:")
    schema.migrate(db)
    return db
