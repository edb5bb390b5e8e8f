"""The settings file."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pinochle_desktop.mending import sound_part
from pinochle_desktop.settings import Settings
from pinochle_desktop.storage.disk import Copies, write_whole
from pinochle_desktop.storage.troubles import Damaged, FromNewerVersion, Notices
from pinochle_engine.language import later, tr

NAME = "settings.json"
FORMAT = 2
_PERSONAL = "names", "people", "rule_sets", "rules"


@dataclass(frozen=True)
class Stored:
    """A settings file's content, in the present format but not yet checked."""

    values: dict[str, Any]
    revision: int = 0
    """Rises with each write. Format 1 had none."""


def read(path: Path) -> Stored:
    """Raises `Damaged`, `FromNewerVersion` or `OSError`."""
    if not path.is_file():
        raise Damaged
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        raise Damaged from None
    if not isinstance(data, dict):
        raise Damaged
    version, revision = data.pop("format", FORMAT), data.pop("revision", 0)
    if isinstance(version, int) and version > FORMAT:
        raise FromNewerVersion
    if "guests" in data:  # format 1's word
        data.setdefault("people", data.pop("guests"))
    return Stored(data, max(revision, 0) if isinstance(revision, int) else 0)


def _personal_entries(stored: Stored) -> int:
    """How many names, rule sets and house rules it holds: what would be a labour to enter again."""
    values = [stored.values.get(key) for key in _PERSONAL]
    return sum(len(list(filter(None, value))) for value in values if isinstance(value, list | dict))


def _is_untouched(stored: Stored) -> bool:
    """Whether it is as a first launch leaves it, once a game has been chosen and the window closed."""
    standard = {key: value for key, value in Settings().written().items() if key not in ("window", "game")}
    return all(stored.values.get(key, value) == value for key, value in standard.items())


class SettingsFile:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self.settings = Settings()
        self._path = folder / NAME
        self._copies = Copies(self._path)
        self._notices = notices
        self._foreign: dict[str, Any] = {}
        """Settings of a later version, kept for when it runs again."""
        self._revision = 0
        self._loaded = self._unsaved = self._refused = False
        self.flush()

    def save(self, settings: Settings) -> None:
        self._unsaved |= settings != self.settings
        self.settings = settings
        self.flush()

    def replace_with(self, stored: Stored) -> None:
        """Take the settings of a backup. The window stays where it is: this may be another screen."""
        self.settings = Settings(window=self.settings.window)
        self._adopt(stored.values | {"window": ""})
        self._unsaved = True
        self.flush()

    def content(self) -> bytes:
        data = {"format": FORMAT, "revision": self._revision} | self.settings.written()
        text = json.dumps(data | self._foreign, indent=2, ensure_ascii=False)
        return text.encode(errors="backslashreplace") + b"\n"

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
            stored = read(self._path) if self._path.exists() else None
        except FromNewerVersion:
            self._refused = True
            text = tr(
                "Your settings were saved by a newer version of Pinochle, and have been left untouched in "
                "{path}. This version uses its standard settings, and will not save changes to them.",
                path=self._path,
            )
            self._notices.tell(text)
        except Damaged:
            self._restore(later("The file with your settings was damaged, and was set aside as {path}."))
        else:
            self._take(stored)
        self._revision = max([self._revision, *map(Copies.revision_of, self._copies.backups())])
        self._loaded = True

    def _take(self, stored: Stored | None) -> None:
        if stored is None:
            if self._best_backup():
                self._restore(later("The file with your settings was missing."))
        elif self._is_behind(stored):
            self._restore(
                later(
                    "The file with your settings had lost your latest changes, and was set aside as {path}."
                )
            )
        else:
            self._revision = stored.revision
            if bad := self._adopt(stored.values):
                text = tr(
                    "These settings could not be read, and are back at their standard values: {names}. "
                    "All the others were kept.",
                    names=", ".join(key.replace("_", " ") for key in bad),
                )
                self._notices.tell(text)
                write_whole(self._copies.place_aside(), self._path.read_bytes())
                self._unsaved = True

    def _is_behind(self, stored: Stored) -> bool:
        if not (best := self._best_backup()):
            return False
        _, backup = best
        if stored.revision or backup.revision:
            return backup.revision > stored.revision
        # Format 1 has no revisions, and its release began afresh without a word when the file was missing.
        return _personal_entries(backup) > 0 and _is_untouched(stored)

    def _best_backup(self) -> tuple[Path, Stored] | None:
        """The highest revision; among those of format 1, the one that holds most."""
        found = []
        for path in self._copies.backups():
            with suppress(Damaged, FromNewerVersion, OSError):
                found.append((path, read(path)))
        return max(found, key=lambda pair: (pair[1].revision, _personal_entries(pair[1])), default=None)

    def _adopt(self, data: dict[str, Any]) -> list[str]:
        """Take what is sound in `data`, under any changes made meanwhile. Gives the keys of the rest."""
        self._foreign = {key: value for key, value in data.items() if key not in Settings.model_fields}
        changes = self.settings.model_dump(exclude_defaults=True)
        self.settings, refused = sound_part(Settings, data | changes)
        return refused

    def _restore(self, what_happened: str) -> None:
        remedy = tr("There was no backup, so the standard settings are in use.")
        if best := self._best_backup():
            path, backup = best
            self._adopt(backup.values)
            remedy = tr("Its backup of {day} has been restored.", day=Copies.day_of(path))
        aside = self._path.rename(self._copies.place_aside()) if self._path.exists() else None
        self._unsaved = True
        self._notices.tell(f"{tr(what_happened, path=aside)} {remedy}")

    def _write(self) -> None:
        self._revision += 1
        content = self.content()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._path, content)
        self._unsaved = False
        with suppress(OSError):
            copy = self._copies.next_place()
            write_whole(copy, content)
            self._copies.add(self._revision, copy)
