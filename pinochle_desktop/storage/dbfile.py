"""The database as a file: checking, creating, upgrading, backing up and restoring it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pinochle_desktop.storage import schema
from pinochle_desktop.storage.disk import Copies, copy_whole, replacing
from pinochle_desktop.storage.troubles import Damaged, FromNewerVersion, Notices, is_damage
from pinochle_engine.language import tr

NAME = "games.sqlite3"
_CHECKED_WHOLE = 4_000_000
"""Checking a larger file would slow the launch. A backup finds its damage, or the query that meets it."""
_PATIENCE = 0.25


def _connect(target: str | Path, *, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(target, timeout=_PATIENCE, isolation_level=None, check_same_thread=False, uri=uri)
    db.row_factory = sqlite3.Row
    db.text_factory = lambda raw: raw.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _read_only(path: Path, how: str = "immutable=1") -> closing[sqlite3.Connection]:
    # A share's name must stay in the path: SQLite refuses a URI that names a host.
    address = path.absolute().as_uri().removeprefix("file://")
    return closing(_connect(f"file://{'' if address.startswith('/') else '//'}{address}?{how}", uri=True))


def _sound_throughout(db: sqlite3.Connection) -> bool:
    return (
        db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
        and db.execute("PRAGMA foreign_key_check").fetchone() is None
        and schema.has_its_types(db)
    )


def _check(db: sqlite3.Connection, *, whole: bool) -> None:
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
        except Damaged:
            self.replace()
            return self._open()

    def _open(self) -> sqlite3.Connection:
        size = self.path.stat().st_size
        if not size or not self.path.is_file():  # SQLite would take an empty file for a new database
            raise Damaged
        with _kept_if_well(_connect(self.path)) as db:
            _check(db, whole=size < _CHECKED_WHOLE)
            if schema.version_of(db) < len(schema.MIGRATIONS):
                self.keep(db, self.copies.of_version(schema.version_of(db)))
                schema.migrate(db)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync does not outlast a power cut
            return db

    def replace(self) -> None:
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
        what = (
            tr(
                "The file with your games and statistics was damaged, and was set aside as {path}.",
                path=aside,
            )
            if aside
            else tr("The file with your games and statistics was missing.")
        )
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

    def _sound_backups(self) -> Iterator[Path]:
        for backup in self.copies.backups():
            try:
                with _read_only(backup) as db:
                    _check(db, whole=True)
            except (Damaged, FromNewerVersion, sqlite3.Error):
                continue
            yield backup

    def old_records(self, game_id: str) -> Iterator[str]:
        """One game's record from each backup that has it, the latest first."""
        query = "SELECT record FROM records JOIN games USING (key) WHERE id = ?"
        for backup in self._sound_backups():
            with _read_only(backup) as db:
                rows = db.execute(query, [game_id]).fetchall()
            yield from (row["record"] for row in rows)

    def in_memory(self) -> sqlite3.Connection:
        """A copy of the best that can still be read, to play on with while nothing can be written."""
        # Reading the journal takes a little room on the disk; failing that, the file is read without it.
        sources = [(self.path, "mode=ro"), (self.path, "immutable=1")]
        for path, how in sources + [(backup, "immutable=1") for backup in self.copies.backups()]:
            with suppress(Damaged, FromNewerVersion, sqlite3.Error), _read_only(path, how) as source:
                _check(source, whole=True)
                with _kept_if_well(_connect(":memory:")) as db:
                    source.backup(db)
                    schema.migrate(db)
                    return db
        return blank()

    def back_up(self) -> None:
        """Make today's backup, on any thread. Damage is raised instead of copied."""
        with closing(_connect(self.path)) as db, self.copies.new_backup() as scratch:
            _check(db, whole=True)
            _copy_rows(db, scratch)

    def keep(self, db: sqlite3.Connection, path: Path) -> Path:
        """Make a backup that is never rotated away."""
        with replacing(path) as scratch:
            _copy_rows(db, scratch)
        return path


def _copy_rows(db: sqlite3.Connection, path: Path) -> None:
    db.execute("VACUUM INTO CAST(? AS TEXT)", [bytes(path.absolute())])  # a path need not be valid Unicode


@contextmanager
def _kept_if_well(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def blank() -> sqlite3.Connection:
    db = _connect(":memory:")
    schema.migrate(db)
    return db
