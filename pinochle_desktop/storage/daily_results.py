"""The results of the daily deals: this computer's profiles, the computer players, and friends."""

import sqlite3
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.history import History
from pinochle_desktop.storage.profiles import PROFILE_NAMED, find_or_add_profile, shown_name, stored_name

_RESULTS = """
    SELECT day, game, source, coalesce(profiles.name, daily.name), score, code, verified, reason
    FROM daily LEFT JOIN profiles ON profiles.id = profile
"""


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
    """The note on a friend's result that is not verified."""
    ranked: bool = True
    """False once a new check has shown it to be false. This is not stored."""


def _result(row: sqlite3.Row) -> DailyResult:
    day, game, source, name, score, code, verified, reason = row
    return DailyResult(
        date.fromisoformat(day), game, Source(source), shown_name(name), score, code, bool(verified), reason
    )


def _add(db: sqlite3.Connection, result: DailyResult) -> bool:
    profile = find_or_add_profile(db, result.name) if result.source is Source.PROFILE else None
    values = vars(result) | {"day": result.day.isoformat(), "profile": profile}
    known_by = {Source.PROFILE: "profile", Source.COMPUTER: "name", Source.FRIEND: "code"}[result.source]
    same = f"day = :day AND game = :game AND source = :source AND {known_by} = :{known_by}"
    if db.execute(f"SELECT 1 FROM daily WHERE {same}", values).fetchone():
        query = f"UPDATE daily SET verified = 1, reason = '' WHERE {same} AND :verified AND NOT verified"
    else:
        query = """
            INSERT INTO daily
            VALUES (NULL, :day, :game, :source, :profile, :name, :score, :code, :verified, :reason)
        """
    return db.execute(query, values).rowcount > 0


class DailyResults:
    def __init__(self, database: Database, history: History) -> None:
        self._database = database
        self._history = history

    def add(self, result: DailyResult) -> bool:
        """False if it is there already. A profile or a level has one result for the deals: its first.

        A friend's result is known by its code, not by the name. One that was unverified can become verified.
        """
        return self._database.write(lambda db: _add(db, result))

    def remove_friend(self, result: DailyResult) -> None:
        query = "DELETE FROM daily WHERE source = ? AND code = ?"
        self._database.change(query, Source.FRIEND, result.code)

    def results(self, day: date, game: str) -> list[DailyResult]:
        """The best first."""
        query = f"{_RESULTS} WHERE day = ? AND game = ? ORDER BY score DESC, daily.id"
        return self._database.listed(query, [day.isoformat(), game], _result)

    def sitting(self, day: date, game: str, profile: str) -> Sitting | None:
        """The profile's first attempt, finished or not. Raises `StorageError` if it cannot be read."""
        game_id = self.attempt(day, game, profile)
        return None if game_id is None else self._history.load(game_id)

    def attempt(self, day: date, game: str, profile: str) -> str | None:
        query = f"""
            SELECT id FROM games JOIN seats USING (key)
            WHERE day = ? AND game = ? AND kind = ? AND profile = {PROFILE_NAMED} ORDER BY key LIMIT 1
        """
        values = [day.isoformat(), game, Kind.DAILY, stored_name(profile)]
        row = self._database.row(query, *values)
        return None if row is None else str(row["id"])

    def medium_version(self, game_id: str) -> int | None:
        """The version of Medium in a stored attempt; None if the program was updated in the middle of it."""
        query = "SELECT max(medium_version) FROM games WHERE id = ?"
        version: int | None = self._database.row(query, game_id)[0]
        return version

    def days(self, profile: str) -> list[date]:
        """The days for which the profile has a result, in order."""
        query = f"SELECT DISTINCT day FROM daily WHERE profile = {PROFILE_NAMED} ORDER BY day"
        return self._database.listed(query, [stored_name(profile)], lambda row: date.fromisoformat(row[0]))
