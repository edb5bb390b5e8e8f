"""Backing up everything and restoring it: the database, the settings and the card faces in one zip file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from shutil import copyfile
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from pinochle_desktop.storage import dbfile, preferences
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.disk import Copies, replacing, unused_path
from pinochle_desktop.storage.files import MAX_FACE_BYTES, face_files, not_saved, unusable
from pinochle_desktop.storage.preferences import SettingsFile
from pinochle_desktop.storage.profiles import all_profiles
from pinochle_desktop.storage.troubles import Damaged, FromNewerVersion, Notices, StorageError, cause
from pinochle_engine.language import tr


@dataclass(frozen=True)
class Contents:
    games: int
    people: tuple[str, ...]
    has_settings: bool = True
    faces: int = 0
    """How many of the player's own card faces."""
    damage: str = ""
    """If the games are damaged: what can be rescued of them, in sentences for the player."""


@dataclass(frozen=True)
class _Backup:
    db: sqlite3.Connection
    damage: str
    settings: preferences.Stored | None
    faces: list[Path]


def _contents(db: sqlite3.Connection) -> Contents:
    games = db.execute("SELECT count(*) FROM games").fetchone()[0]
    return Contents(games, tuple(profile.name for profile in all_profiles(db)))


class Archives:
    """Each method raises `StorageError`, and changes nothing, if it fails."""

    def __init__(self, folder: Path, database: Database, settings: SettingsFile) -> None:
        self._folder, self._database, self._settings = folder, database, settings

    def present_contents(self) -> Contents:
        return replace(self._database.read(_contents), faces=len(self._present_faces()))

    def _present_faces(self) -> list[Path]:
        folder = self._settings.settings.face_folder
        return _faces_in(Path(folder)) if folder else []

    def write(self, path: Path) -> None:
        """It needs room on no disk but that of `path`, and holds what waits to be saved too."""
        try:
            with replacing(path) as scratch, TemporaryDirectory(prefix=".", dir=path.parent) as beside:
                self._database.copy_to(games := Path(beside, dbfile.NAME))
                with ZipFile(scratch, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                    archive.write(games, dbfile.NAME)
                    archive.writestr(preferences.NAME, self._settings.content())
                    for face in self._present_faces():
                        archive.write(face, f"faces/{face.name}")
        except (OSError, sqlite3.Error) as error:
            raise not_saved(path, error) from None

    def contents(self, path: Path) -> Contents:
        with _opened(path) as backup:
            return replace(
                _contents(backup.db),
                has_settings=backup.settings is not None,
                faces=len(backup.faces),
                damage=backup.damage,
            )

    def restore(self, path: Path) -> Path:
        """Put the backup in place of all present data. Gives the backup of that data, which is made first."""
        with _opened(path) as backup:
            self._database.require_file()
            before = unused_path(self._folder / "backups", "before-restoring.zip")
            self.write(before)
            face_folder = self._keep_faces(backup.faces)
            self._database.replace_with(backup.db)
        if backup.settings is not None:
            self._settings.replace_with(backup.settings)
        if face_folder:
            self._settings.save(self._settings.settings.changed(face_folder=str(face_folder)))
        return before

    def _keep_faces(self, files: list[Path]) -> Path | None:
        if not files:
            return None
        folder = unused_path(self._folder / "faces", "restored")
        folder.mkdir()
        for file in files:
            copyfile(file, folder / file.name)
        return folder


@contextmanager
def _opened(path: Path) -> Iterator[_Backup]:
    """A checked and upgraded copy of what a backup holds."""
    from pinochle_desktop.storage.unpacking import unpack  # not needed at launch

    try:
        with TemporaryDirectory() as scratch:
            unpack(path, folder := Path(scratch))
            db, damage = dbfile.DatabaseFile(folder, Notices(folder, lambda _: None)).open_spare()
            with closing(db):
                settings = _settings_in(folder)
                # A data folder has the faces of each earlier restore in a folder of their own.
                in_use = PureWindowsPath(str(settings.values.get("face_folder"))).name if settings else ""
                found = _faces_in(folder / "faces") or _faces_in(folder / "faces" / in_use)
                yield _Backup(db, damage, settings, found)
    except Damaged:
        raise unusable(path, tr("it is not a Pinochle backup, or it is damaged")) from None
    except FromNewerVersion:
        raise unusable(path, tr("it is from a newer version of Pinochle")) from None
    except (OSError, sqlite3.Error) as error:
        text = tr("“{name}” cannot be restored, because {why}.", name=path.name, why=cause(error))
        raise StorageError(text) from None


def _settings_in(folder: Path) -> preferences.Stored | None:
    path = folder / preferences.NAME
    for file in path, *Copies(path).backups():
        with suppress(Damaged, FromNewerVersion):
            if "names" in (stored := preferences.read(file)).values:  # other programs use that file name too
                return stored
    return None


def _faces_in(folder: Path) -> list[Path]:
    with suppress(OSError):  # the table says so at each launch, and shows our own faces
        files = face_files(folder).values()
        return [file for file in files if file.is_file() and file.stat().st_size <= MAX_FACE_BYTES]
    return []
