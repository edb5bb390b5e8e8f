"""The settings file."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pinochle_desktop.settings import Settings
from pinochle_desktop.storage.disk import Copies, read_at_most, write_whole
from pinochle_desktop.storage.troubles import Damaged, FromNewerVersion, Notices
from pinochle_engine.language import tr

NAME = "settings.json"
FORMAT = 1
MAX_BYTES = 1_000_000
_DEPTH = 3
"""Settings, then a game's rules, then one rule."""


def _read(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise Damaged
    content = read_at_most(path, MAX_BYTES)
    try:
        data = json.loads(content) if len(content) <= MAX_BYTES else None
    except (ValueError, RecursionError):
        raise Damaged from None
    if not isinstance(data, dict):
        raise Damaged
    version = data.pop("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise FromNewerVersion
    return data


def _valid(data: dict[str, Any]) -> bool:
    try:
        Settings.model_validate(data)
    except ValidationError:
        return False
    return True


def _sound_part(data: dict[str, Any], fits: Callable[[dict[str, Any]], bool], depth: int) -> dict[str, Any]:
    """`data` less each entry that does not fit; a list of names loses only its bad names."""
    if fits(data):
        return data
    kept: dict[str, Any] = {}
    for key, value in data.items():

        def fits_here(part: object, key: str = key) -> bool:
            return fits(kept | {key: part})

        if isinstance(value, dict) and depth > 1:
            value = _sound_part(value, fits_here, depth - 1)
        elif isinstance(value, list) and not fits_here(value):
            value = [item if isinstance(item, str) else "" for item in value]
        if fits_here(value):
            kept[key] = value
    return kept


class SettingsFile:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self.settings = Settings()
        self._path = folder / NAME
        self._copies = Copies(self._path)
        self._notices = notices
        self._foreign: dict[str, Any] = {}
        """Settings of a later version, kept for when it runs again."""
        self._loaded = self._unsaved = self._refused = False
        self.flush()

    def save(self, settings: Settings) -> None:
        self._unsaved |= settings != self.settings
        self.settings = settings
        self.flush()

    def flush(self) -> bool:
        """Write the settings if they wait for it. Tells whether none wait now."""
        try:
            if not self._loaded:
                self._load()
            if self._unsaved and not self._refused:
                self._write()
        except OSError as error:
            self._notices.cannot_save(error)
        return not self._unsaved

    def _load(self) -> None:
        """Nothing is written until this has succeeded, so a file that could not be read is never lost."""
        try:
            data = _read(self._path) if self._path.exists() else {}
        except FromNewerVersion:
            self._refused = True
            text = tr(
                "Your settings were saved by a newer version of Pinochle, and have been left untouched in "
                "{path}. This version uses its standard settings, and will not save changes to them.",
                path=self._path,
            )
            self._notices.tell(text)
        except Damaged:
            self._restore()
        else:
            if bad := self._adopt(data):
                text = tr(
                    "These settings could not be read, and are back at their standard values: {names}. "
                    "All the others were kept.",
                    names=", ".join(key.replace("_", " ") for key in bad),
                )
                self._notices.tell(text)
                write_whole(self._copies.place_aside(), self._path.read_bytes())
                self._unsaved = True
        self._loaded = True

    def _adopt(self, data: dict[str, Any]) -> list[str]:
        """Take what is sound in `data`, under any changes made meanwhile. Gives the keys of the rest."""
        sound = _sound_part(data, _valid, _DEPTH)
        self._foreign = {key: value for key, value in data.items() if key not in Settings.model_fields}
        self.settings = Settings.model_validate(sound | self.settings.model_dump(exclude_defaults=True))
        return [key for key in data if key in Settings.model_fields and sound.get(key, ...) != data[key]]

    def _restore(self) -> None:
        remedy = tr("There was no backup, so the standard settings are in use.")
        for backup in self._copies.backups():
            with suppress(Damaged, FromNewerVersion, OSError):
                self._adopt(_read(backup))
                remedy = tr("Its backup of {day} has been restored.", day=Copies.day_of(backup))
                break
        aside = self._copies.place_aside()
        self._path.rename(aside)
        self._unsaved = True
        what = tr("The file with your settings was damaged, and was set aside as {path}.", path=aside)
        self._notices.tell(f"{what} {remedy}")

    def _write(self) -> None:
        data = {"format": FORMAT} | self.settings.model_dump(mode="json") | self._foreign
        content = json.dumps(data, indent=2, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._path, content)
        self._unsaved = False
        with suppress(OSError), self._copies.new_backup() as scratch:
            scratch.write_bytes(content)
