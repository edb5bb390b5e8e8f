"""The results of the daily deals: this computer's profiles, the computer players, and friends."""

import sqlite3
from dataclasses import astuple, dataclass
from datetime import date
from enum import StrEnum, auto

from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.history import History


class Source(StrEnum):
    PROFILE = auto()
    COMPUTER = auto()
    FRIEND = auto()


@dataclass(frozen=True)
class DailyResult:
    day: date
    game: str
    source: Source
    name: str
    score: int
    code: str = ""
    verified: bool = True
    reason: str = ""
    """Why it could not be verified."""


def _result(row: sqlite3.Row) -> DailyResult:
    day, game, source, name, score, code, verified, reason = row
    return DailyResult(
        date.fromisoformat(day), game, Source(source), name, score, code, bool(verified), reason
    )


class Daily:
    def __init__(self, database: Database, history: History) -> None:
        self._database = database
        self._history = history

    def add(self, result: DailyResult) -> bool:
        """False if that name already has a result for the day and game: the first attempt counts.

        Only a verified result can take the place of another, and only of an unverified one.
        """
        query = """
            INSERT INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (day, game, source, name) DO UPDATE
            SET score = excluded.score, code = excluded.code, verified = 1, reason = ''
            WHERE excluded.verified AND NOT verified
        """
        values = [result.day.isoformat(), *astuple(result)[1:]]
        return self._database.write(lambda db: db.execute(query, values).rowcount > 0)

    def results(self, day: date, game: str) -> list[DailyResult]:
        """The best first."""
        query = "SELECT * FROM daily WHERE day = ? AND game = ? ORDER BY score DESC, rowid"
        return self._database.listed(query, [day.isoformat(), game], _result)

    def of_profile(self, profile: str) -> list[DailyResult]:
        """The profile's own results, in the order of their days."""
        query = "SELECT * FROM daily WHERE source = ? AND name = ? ORDER BY day, game"
        return self._database.listed(query, [Source.PROFILE, profile], _result)

    def sitting(self, day: date, game: str, profile: str) -> Sitting | None:
        """The profile's first attempt, finished or not. Raises `StorageError` if it cannot be read."""
        query = """
            SELECT id FROM games JOIN seats USING (key)
            WHERE day = ? AND game = ? AND kind = ? AND level IS NULL AND name = ? ORDER BY key LIMIT 1
        """
        values = [day.isoformat(), game, Kind.DAILY, profile]
        row = self._database.read(lambda db: db.execute(query, values).fetchone())
        return None if row is None else self._history.load(row["id"])

    def days(self, profile: str, game: str | None = None) -> list[date]:
        """The days for which the profile has a result, in order."""
        return sorted({result.day for result in self.of_profile(profile) if game in (None, result.game)})
