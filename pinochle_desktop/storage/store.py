"""The player's data folder."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

import platformdirs

from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage.daily_results import Daily, Source
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.disk import write_whole
from pinochle_desktop.storage.history import History, stored_record
from pinochle_desktop.storage.preferences import SettingsFile
from pinochle_desktop.storage.reviews import Reviews
from pinochle_desktop.storage.rows import sitting_from, store_sitting
from pinochle_desktop.storage.saves import Saves, rename_in_saves
from pinochle_desktop.storage.statistics import Statistics
from pinochle_desktop.storage.troubles import Notices, StorageError
from pinochle_engine.game import RecordError
from pinochle_engine.language import tr
from pinochle_engine.words.names import tidy_name


def default_folder() -> Path:
    return platformdirs.user_data_path("pinochle-desktop", appauthor=False)


class Store:
    """Bad files, a full disk and a read-only folder never raise: `notify` gets a sentence for the player.

    `notify` is called on the thread whose call met the trouble, and may be called before `Store()` returns.
    """

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.folder = folder
        self._notices = Notices(folder, notify)
        self._settings = SettingsFile(folder, self._notices)
        self._database = Database(folder, self._notices)
        self.history = History(self._database)
        self.saves = Saves(self._database)
        self.statistics = Statistics(self._database)
        self.reviews = Reviews(self._database)
        self.daily = Daily(self._database, self.history)

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)
        self._database.flush()

    def autosave(self, sitting: Sitting) -> None:
        """Store the sitting as it stands, in place of its earlier states, and make it the one to resume."""
        today = date.today()

        def work(db: sqlite3.Connection) -> None:
            db.execute("INSERT OR REPLACE INTO resume VALUES (1, ?)", [store_sitting(db, sitting, today)])

        self._database.write(work, replaces=sitting.id)
        self._settings.flush()
        if sitting.over:
            self._database.back_up_soon()

    def current(self) -> Sitting | None:
        """The sitting that was saved last, finished or not."""

        def work(db: sqlite3.Connection) -> tuple[str, tuple[str, list[str]] | None]:
            row = db.execute("SELECT id FROM resume JOIN games USING (key)").fetchone()
            return ("", None) if row is None else (row["id"], stored_record(db, row["id"]))

        game_id, stored = self._database.read(work)
        if stored is None:
            return None
        try:
            return sitting_from(*stored)
        except RecordError as error:
            return self._rescue(game_id, *stored, why=str(error).rstrip("."))

    def _rescue(self, game_id: str, record: str, names: list[str], why: str) -> Sitting | None:
        """Set an unreadable record aside, and go back to the game's latest backup."""
        file, said = self._database.file, [tr("The game in progress could not be read: {why}.", why=why)]
        with suppress(OSError):
            aside = file.copies.place_aside("game.json")
            write_whole(aside, record if isinstance(record, bytes) else str(record).encode())
            said.append(tr("It was set aside as {path}.", path=aside))
        sitting = None
        for old in file.old_records(game_id):
            with suppress(RecordError):
                sitting = sitting_from(old, names)
                break
        if sitting:
            self.autosave(sitting)
            said.append(tr("It goes on from its latest backup."))
        else:
            self._database.write(lambda db: db.execute("DELETE FROM resume"))
            said.append(tr("Your other games and your statistics are unharmed."))
        self._notices.tell(" ".join(said))
        return sitting

    def profiles(self) -> list[str]:
        """The people who have played games of their own here, the latest first."""
        query = """
            SELECT name FROM games JOIN seats USING (key) WHERE level IS NULL AND kind IN ('regular', 'daily')
            GROUP BY name ORDER BY max(turn) DESC, min(seat)
        """
        return [row["name"] for row in self._database.read(lambda db: db.execute(query).fetchall())]

    def rename_profile(self, old: str, new: str) -> None:
        """History, statistics, saves and daily results follow. A name that is in use joins the two."""
        if not (new := tidy_name(new)):
            raise StorageError(tr("A player needs a name."))

        def work(db: sqlite3.Connection) -> None:
            db.execute("UPDATE seats SET name = ? WHERE name = ? AND level IS NULL", [new, old])
            query = "UPDATE OR IGNORE daily SET name = ? WHERE name = ? AND source = ?"
            db.execute(query, [new, old, Source.PROFILE])
            rename_in_saves(db, old, new)

        self._database.write(work)

    def flush(self) -> bool:
        """Try again to write what waits. False means that closing now would lose something."""
        return all([self._settings.flush(), self._database.flush()])

    def close(self) -> None:
        """Write what waits, if that is possible, and make today's backup."""
        self._settings.flush()
        self._database.close()
