"""Backing up everything and restoring it: the settings and the database together in one zip file."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfile, copyfileobj
from tempfile import TemporaryDirectory

from pinochle_desktop.storage import dbfile, preferences
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.disk import replacing, unused_path
from pinochle_desktop.storage.files import not_saved, unusable
from pinochle_desktop.storage.preferences import SettingsFile
from pinochle_desktop.storage.profiles import all_profiles
from pinochle_desktop.storage.troubles import Damaged, FromNewerVersion, StorageError, cause
from pinochle_engine.language import tr

_MAX_BYTES = {dbfile.NAME: 2_000_000_000, preferences.NAME: 50_000_000}
"""Unpacked. A hundred games take about a megabyte."""


@dataclass(frozen=True)
class Contents:
    games: int
    people: tuple[str, ...]


def _contents(db: sqlite3.Connection) -> Contents:
    games = db.execute("SELECT count(*) FROM games").fetchone()[0]
    return Contents(games, tuple(profile.name for profile in all_profiles(db)))


class Archives:
    """Each method raises `StorageError`, and changes nothing, if it fails."""

    def __init__(self, folder: Path, database: Database, settings: SettingsFile) -> None:
        self._folder, self._database, self._settings = folder, database, settings

    def present_contents(self) -> Contents:
        return self._database.read(_contents)

    def write(self, path: Path) -> None:
        """This works while the data folder cannot be written, too, and then holds what waits to be saved."""
        from zipfile import ZIP_DEFLATED, ZipFile  # not needed at launch

        try:
            with TemporaryDirectory() as unpacked, replacing(path) as scratch:
                games = Path(unpacked, dbfile.NAME)
                self._database.copy_to(games)
                with ZipFile(scratch, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                    archive.write(games, dbfile.NAME)
                    archive.writestr(preferences.NAME, self._settings.content())
        except (OSError, sqlite3.Error) as error:
            raise not_saved(path, error) from None

    def contents(self, path: Path) -> Contents:
        with _opened(path) as (db, _):
            return _contents(db)

    def restore(self, path: Path) -> Path:
        """Put the backup in place of all present data. Gives the backup of that data, which is made first."""
        with _opened(path) as (db, settings):
            self._database.require_file()
            before = unused_path(self._folder / "backups", "before-restoring.zip")
            self.write(before)
            self._database.replace_with(db)
        if settings is not None:
            self._settings.replace_with(settings)
        return before


@contextmanager
def _opened(path: Path) -> Iterator[tuple[sqlite3.Connection, preferences.Stored | None]]:
    """A checked and upgraded copy of what a backup holds. A database from `backups/` has no settings."""
    try:
        with TemporaryDirectory() as unpacked:
            games, settings = Path(unpacked, dbfile.NAME), Path(unpacked, preferences.NAME)
            if path.suffix == games.suffix:
                copyfile(path, games)
            else:
                _unpack(path, Path(unpacked))
            with dbfile.upgraded(games) as db:
                yield db, preferences.read(settings) if settings.exists() else None
    except Damaged:
        raise unusable(path, tr("it is not a Pinochle backup, or it is damaged")) from None
    except FromNewerVersion:
        raise unusable(path, tr("it is from a newer version of Pinochle")) from None
    except (OSError, sqlite3.Error) as error:
        text = tr("“{name}” cannot be restored, because {why}.", name=path.name, why=cause(error))
        raise StorageError(text) from None


def _unpack(path: Path, folder: Path) -> None:
    from zipfile import BadZipFile, ZipFile  # not needed at launch

    try:
        with ZipFile(path) as archive:
            for name, limit in _MAX_BYTES.items():
                if archive.getinfo(name).file_size > limit:
                    raise Damaged
                with archive.open(name) as packed, (folder / name).open("wb") as file:
                    copyfileobj(packed, file)
    except (BadZipFile, KeyError, EOFError, ValueError, RuntimeError, zlib.error):
        raise Damaged from None
