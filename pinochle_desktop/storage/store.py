"""The player's data folder."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage.achievements import Achievements
from pinochle_desktop.storage.archive import Archives
from pinochle_desktop.storage.daily_results import DailyResults
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.history import History
from pinochle_desktop.storage.learning import Learning
from pinochle_desktop.storage.nights import Nights
from pinochle_desktop.storage.people import People
from pinochle_desktop.storage.preferences import SettingsFile
from pinochle_desktop.storage.profiles import REAL_GAME
from pinochle_desktop.storage.records import present_names, sitting_from, stored_record
from pinochle_desktop.storage.remarks import Remarks
from pinochle_desktop.storage.rows import Version, put_on_table
from pinochle_desktop.storage.saves import Saves
from pinochle_desktop.storage.statistics import Statistics
from pinochle_desktop.storage.troubles import Notices
from pinochle_engine.game import RecordError

if TYPE_CHECKING:
    from pinochle_desktop.storage.pads import Pads

_ON_THE_TABLE = "SELECT id FROM resume JOIN games USING (key)"

# An unfinished game is given up once an ordinary game that was begun after it has been played to its end.
_GAME_TO_RETURN_TO = f"""
SELECT id FROM games
WHERE {REAL_GAME} AND NOT finished AND key NOT IN (SELECT key FROM resume)
    AND key > (SELECT coalesce(max(key), 0) FROM games WHERE kind = 'regular' AND finished)
ORDER BY turn DESC LIMIT 1
"""


class Store:
    """Bad files, a full disk and a read-only folder never raise: `notify` gets a sentence for the player.

    `notify` is called on the thread whose call met the trouble, and may be called before `Store()` returns.
    """

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.folder = folder = Path(os.path.realpath(folder))
        """Where the files really are, past any link or redirection."""
        self._saved: Version | None = None
        self._notices = Notices(folder, notify)
        self._settings = SettingsFile(folder, self._notices)
        self._database = Database(folder, self._notices)
        self.history = History(self._database)
        self.saves = Saves(self._database)
        self.statistics = Statistics(self._database)
        self.remarks = Remarks(self._database)
        self.achievements = Achievements(self._database)
        self.learning = Learning(self._database)
        self.daily = DailyResults(self._database, self.history)
        self.nights = Nights(self._database)
        self.people = People(self._database, self._settings)
        self.backups = Archives(folder, self._database, self._settings)

    @cached_property
    def pads(self) -> "Pads":
        from pinochle_desktop.storage.pads import Pads  # not needed at launch

        return Pads(self._database)

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)
        self._database.flush()

    def autosave(self, sitting: Sitting) -> None:
        """Store the sitting as it stands, in place of its earlier states, and make it the one to resume."""
        today, before, version = date.today(), self._saved, Version(sitting)
        within_a_hand = (
            before is not None and before.sitting.id == sitting.id and sitting.game.table.result is None
        )
        self._database.write(
            lambda db: put_on_table(db, version, today, before), replaces=sitting.id, settle=not within_a_hand
        )
        self._saved, self._database.file.on_table = version, sitting
        self._settings.flush()
        if sitting.over:
            self._database.back_up_soon()

    def current(self) -> Sitting | None:
        """The sitting that was saved last, finished or not."""

        def work(db: sqlite3.Connection) -> Sitting | None:
            row = db.execute(_ON_THE_TABLE).fetchone()
            stored = stored_record(db, row["id"]) if row else None
            return sitting_from(*stored) if stored else None

        with suppress(RecordError):
            return self._database.read(work)
        self._database.mend()
        with suppress(RecordError):
            return self._database.read(work)
        return None

    def game_to_return_to(self) -> str | None:
        """The id of the unfinished real game that was last played, other than the one on the table."""
        row = self._database.row(_GAME_TO_RETURN_TO)
        return None if row is None else str(row["id"])

    def names_on_table(self) -> tuple[str, ...] | None:
        """What the players of the game on the table are called, now that a profile may have been renamed."""
        row = self._database.row(_ON_THE_TABLE)
        return None if row is None else tuple(self._database.read(lambda db: present_names(db, row["id"])))

    def profiles(self) -> list[str]:
        """The names of the people who have played games of their own here, the latest first."""
        return [profile.name for profile in self.people.all()]

    def flush(self) -> bool:
        """Try again to write what waits. False means that closing now would lose something."""
        return all([self._settings.flush(), self._database.flush()])

    def back_up(self) -> None:
        """Leave the folder as `close` does, and stay open."""
        self.flush()
        self._database.back_up_now()

    def close(self) -> None:
        """Write what waits, if that is possible, and make a backup."""
        self._settings.flush()
        self._database.close()
