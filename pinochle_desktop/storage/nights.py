"""Club nights, what each table has played in them or in a day's deals, and friends' results for them."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.profiles import PROFILE_NAMED, find_or_add_profile, shown_name, stored_name
from pinochle_desktop.storage.records import compact
from pinochle_engine.ai import Regular

OWN_TABLE = ""
"""Stands for the person among the hosts of tables, and in a night's totals."""
_NIGHTS = "SELECT nights.*, name FROM nights JOIN profiles ON profiles.id = profile"


@dataclass(frozen=True)
class StoredNight:
    id: str
    profile: str
    number: str
    day: date
    season: int | None = None
    """From 1. This and the rest are None until the night is finished."""
    place: int | None = None
    totals: Mapping[Regular | None, int] | None = None
    season_place: int | None = None
    """Only the night that ends a season has one."""


@dataclass(frozen=True)
class Honours:
    """Counted over a profile's finished nights."""

    nights: int
    wins: int
    duplicate_wins: int
    top_threes: int
    games_won: int
    """In how many of the four games a night was won."""
    season_places: Mapping[int, int]
    """By finished season."""


def _night(row: sqlite3.Row) -> StoredNight:
    totals = row["totals"] and {
        Regular(who) if who else None: int(total) for who, total in json.loads(row["totals"]).items()
    }
    day, name = date.fromisoformat(row["day"]), shown_name(row["name"])
    return StoredNight(
        row["id"], name, row["number"], day, row["season"], row["place"], totals, row["season_place"]
    )


class Nights:
    """Sheets are kept as the text that they are given in. Only `honours` grows with the years."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def _listed(self, rest: str, *values: object) -> list[StoredNight]:
        return self._database.listed(f"{_NIGHTS} WHERE {rest}", values, _night)

    def add(self, night: StoredNight, game: str, *, duplicate: bool) -> None:
        query = """
            INSERT OR IGNORE INTO nights (profile, id, number, game, duplicate, day) VALUES (?, ?, ?, ?, ?, ?)
        """
        values = [night.id, night.number, game, duplicate, night.day.isoformat()]
        self._database.write(lambda db: db.execute(query, [find_or_add_profile(db, night.profile), *values]))

    def with_id(self, night_id: str) -> StoredNight | None:
        return next(iter(self._listed("nights.id = ?", night_id)), None)

    def with_number(self, profile: str, number: str) -> StoredNight | None:
        found = self._listed(f"profile = {PROFILE_NAMED} AND number = ?", stored_name(profile), number)
        return next(iter(found), None)

    def latest(self, profile: str) -> StoredNight | None:
        """The one begun last."""
        newest = f"nights.rowid = (SELECT max(rowid) FROM nights WHERE profile = {PROFILE_NAMED})"
        return next(iter(self._listed(newest, stored_name(profile))), None)

    def of_season(self, profile: str, season: int | None) -> list[StoredNight]:
        """In the order of their beginning. With no season, the unfinished ones."""
        rest = f"profile = {PROFILE_NAMED} AND season IS ? ORDER BY nights.rowid"
        return self._listed(rest, stored_name(profile), season)

    def open_season(self, profile: str) -> int:
        """The one that the next finished night will be part of."""
        query = f"""
            SELECT season + count(season_place) FROM nights WHERE profile = {PROFILE_NAMED}
            AND season NOT NULL GROUP BY season ORDER BY season DESC LIMIT 1
        """
        row = self._database.row(query, stored_name(profile))
        return int(row[0]) if row else 1

    def finish(self, night: StoredNight) -> None:
        """A night is finished once."""
        assert night.totals is not None
        totals = compact({who or OWN_TABLE: total for who, total in night.totals.items()})
        query = """
            UPDATE nights SET season = ?, place = ?, totals = ?, season_place = ?
            WHERE id = ? AND season IS NULL
        """
        self._database.change(query, night.season, night.place, totals, night.season_place, night.id)
        self._database.back_up_soon()

    def honours(self, profile: str) -> Honours:
        own, name = f"FROM nights WHERE profile = {PROFILE_NAMED}", stored_name(profile)
        query = f"""
            SELECT count(place), total(place = 1), total(place = 1 AND duplicate), total(place <= 3),
                count(DISTINCT CASE place WHEN 1 THEN game END) {own}
        """
        nights, wins, duplicate_wins, top_threes, games_won = map(int, self._database.row(query, name))
        query = f"SELECT season, season_place {own} AND season_place NOT NULL"
        seasons = self._database.listed(query, [name], lambda row: (int(row[0]), int(row[1])))
        return Honours(nights, wins, duplicate_wins, top_threes, games_won, dict(seasons))

    def sheets(self, event: str, round_: int) -> dict[str, str]:
        """By the table's host."""
        query = "SELECT host, sheet FROM sheets WHERE event = ? AND round = ?"
        return dict(self._database.listed(query, [event, round_], lambda row: (row[0], row[1])))

    def keep_sheet(self, event: str, round_: int, host: str, sheet: str, game_id: str | None = None) -> None:
        self._database.change(
            "REPLACE INTO sheets VALUES (?, ?, ?, ?, ?)", event, round_, host, sheet, game_id
        )

    def game_id(self, night_id: str, round_: int) -> str | None:
        """The person's own game in that round, once it is begun."""
        query = "SELECT max(game_id) FROM sheets WHERE event = ? AND round = ? AND host = ?"
        found: str | None = self._database.row(query, night_id, round_, OWN_TABLE)[0]
        return found

    def friends(self, number: str) -> list[tuple[str, str, str]]:
        """Each result's code, name and sheets."""
        query = "SELECT code, name, sheets FROM night_friends WHERE number = ? ORDER BY rowid"
        return self._database.listed(query, [number], lambda row: (row[0], row[1], row[2]))

    def add_friend(self, number: str, code: str, name: str, sheets: str) -> None:
        self._database.change(
            "INSERT OR IGNORE INTO night_friends VALUES (?, ?, ?, ?)", number, code, name, sheets
        )

    def remove_friend(self, code: str) -> None:
        self._database.change("DELETE FROM night_friends WHERE code = ?", code)
