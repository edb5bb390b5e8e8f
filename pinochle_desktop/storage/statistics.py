"""Statistics, as queries over the stored results. Points of different games are never added together."""

import sqlite3
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Any

from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.files import export_table
from pinochle_desktop.storage.profiles import PROFILE_NAMED, REAL_GAME, shown_name, stored_name
from pinochle_desktop.storage.records import rules_in, rules_key
from pinochle_desktop.storage.schema import marks
from pinochle_engine.ai import Level, Regular
from pinochle_engine.rules import Rules

_PEOPLE = "games JOIN seats USING (key)"
_SHARES = f"{_PEOPLE} JOIN shares USING (key, seat)"

_EXPORTED = {
    "profile": "(SELECT name FROM profiles WHERE profiles.id = profile)",
    "started": "replace(substr(started, 1, 19), 'T', ' ')",
    "game": "game",
    "house_rules": "nullif(rules, '{}')",
    "kind": "kind",
    "opponents": "coalesce(opponents, 'people')",
    "assisted": "assisted",
    "deal_number": "seed",
    "game_won": "CASE WHEN finished THEN winner IS side END",
    "hand": "number + 1",
    "outcome": "outcome",
    "own_bid": "bid",
    "own_meld": "meld",
    "side_counters": "counters",
    "side_points": "points",
    "aces_dealt": "dealt_aces",
    "meld_dealt": "dealt_meld",
    "loss": "round(loss, 2)",
    "decisions": "decisions",
    "game_drawn": "CASE WHEN finished THEN winner IS NULL END",
}


@dataclass(frozen=True)
class Filter:
    """None lets everything through."""

    profile: str | None = None
    game: str | None = None
    level: Level | None = None
    """The strongest computer on the other side."""
    assisted: bool | None = None
    rules: Rules | None = None


@dataclass(frozen=True)
class Wins:
    game: str
    level: Level | None
    """None against people."""
    games: int
    wins: int
    draws: int = 0


@dataclass(frozen=True)
class Tally:
    """Finished games, by how they ended for the person."""

    won: int = 0
    lost: int = 0
    drawn: int = 0


@dataclass(frozen=True)
class Meetings:
    """A person's games at one table with a regular."""

    as_partners: Tally = Tally()
    as_opponents: Tally = Tally()


@dataclass(frozen=True)
class Bids:
    """The person's own contracts of one size."""

    game: str
    bid: int
    made: int
    set: int
    surrendered: int


@dataclass(frozen=True)
class Averages:
    game: str
    hands: int
    meld: float
    """The person's own, in hands that had a trump."""
    counters: float
    """Their side's, in hands that were played."""


@dataclass(frozen=True)
class Loss:
    """The reviewed hands that were played on one day."""

    game: str
    day: date
    loss: float
    decisions: int


@dataclass(frozen=True)
class CardsReceived:
    """Totals over the cards as they were dealt. Meld is at the standard values, with no trump."""

    game: str
    hands: int
    aces: int
    meld: int
    opponents_hands: int
    """One for each opponent in each deal."""
    opponents_aces: int
    opponents_meld: int
    by_rules: tuple[tuple[Rules, int], ...] = field(default=(), compare=False)
    """The hands under each rule set. A widow makes hands smaller, and so changes what chance predicts."""


# After a merge one person may have two seats in a game. One of them stands for the game.
_OWN_SEAT = """seats.seat = (
    SELECT seat FROM seats AS own WHERE own.key = seats.key AND own.profile = seats.profile
    ORDER BY own.counted DESC, own.seat LIMIT 1)"""


def where(chosen: Filter) -> tuple[str, list[Any]]:
    """The filter as tests on `games JOIN seats`, with their values."""
    wanted: list[tuple[str, object]] = [
        ("game", chosen.game),
        ("opponents", chosen.level),
        ("assisted", chosen.assisted),
    ]
    if chosen.rules is not None:
        wanted += [("game", chosen.rules.game), ("rules", rules_key(chosen.rules))]
    wanted = [(column, value) for column, value in wanted if value is not None]
    tests = [(f"{column} = ?", value) for column, value in wanted]
    if chosen.profile is not None:
        tests.append((f"profile = {PROFILE_NAMED}", stored_name(chosen.profile)))
    counted = f"profile IS NOT NULL AND {REAL_GAME}"
    return " AND ".join([counted, *(test for test, _ in tests), _OWN_SEAT]), [value for _, value in tests]


class Statistics:
    """Wins come from finished games; all else from finished hands, also those of a game that was left."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def _rows(self, chosen: Filter, select: str, rest: str) -> list[sqlite3.Row]:
        tests, values = where(chosen)
        query = f"SELECT {select} WHERE {tests} AND {rest}"
        return self._database.read(lambda db: db.execute(query, values).fetchall())

    def wins(self, chosen: Filter) -> list[Wins]:
        select = f"game, opponents, count(*), sum(winner IS side), sum(winner IS NULL) FROM {_PEOPLE}"
        rows = self._rows(chosen, select, "finished AND counted GROUP BY game, opponents")
        order = [*Level, None]
        found = self._database.readable(rows, lambda row: Wins(row[0], row[1] and Level(row[1]), *row[2:]))
        return sorted(found, key=lambda row: (row.game, order.index(row.level)))

    def meetings(self, chosen: Filter) -> dict[Regular, Meetings]:
        """For every regular, met or not."""
        tests, values = where(chosen)
        query = f"""
            SELECT other.level, other.side = own.side,
                sum(winner IS own.side), count(winner) - sum(winner IS own.side), sum(winner IS NULL)
            FROM (SELECT key, side, winner FROM {_PEOPLE} WHERE {tests} AND finished AND counted) AS own
            JOIN seats AS other USING (key) WHERE other.level IN ({marks(Regular)}) GROUP BY 1, 2
        """
        rows = self._database.read(lambda db: db.execute(query, [*values, *Regular]).fetchall())
        tallies = {(regular, bool(partners)): Tally(*counts) for regular, partners, *counts in rows}
        return {
            regular: Meetings(tallies.get((regular, True), Tally()), tallies.get((regular, False), Tally()))
            for regular in Regular
        }

    def bids(self, chosen: Filter) -> list[Bids]:
        select = "game, bid, sum(outcome = 'made'), sum(outcome = 'set'), sum(outcome = 'surrendered')"
        select += f" FROM {_SHARES}"
        rest = "shares.counted AND bid IS NOT NULL AND outcome != 'redealt' GROUP BY 1, 2 ORDER BY 1, 2"
        return [Bids(*row) for row in self._rows(chosen, select, rest)]

    def averages(self, chosen: Filter) -> list[Averages]:
        select = f"game, count(*), coalesce(avg(meld), 0.0), coalesce(avg(counters), 0.0) FROM {_SHARES}"
        rest = "shares.counted AND outcome != 'redealt' GROUP BY 1 ORDER BY 1"
        return [Averages(*row) for row in self._rows(chosen, select, rest)]

    def losses(self, chosen: Filter) -> list[Loss]:
        select = f"""
            game, hands.day, sum(loss), sum(decisions)
            FROM {_SHARES} JOIN reviews USING (key, seat, number) JOIN hands USING (key, number)
        """
        rows = self._rows(chosen, select, "shares.counted AND decisions > 0 GROUP BY 1, 2 ORDER BY 1, 2")
        return self._database.readable(rows, lambda row: Loss(row[0], date.fromisoformat(row[1]), *row[2:]))

    def dealt(self, chosen: Filter) -> list[CardsReceived]:
        select = f"""
            game, rules, count(*), sum(dealt_aces), sum(dealt_meld),
            sum(opponents_hands), sum(opponents_aces), sum(opponents_meld) FROM {_SHARES}
        """
        rows = self._rows(chosen, select, "shares.counted GROUP BY 1, 2 ORDER BY 1")
        parts = self._database.readable(rows, lambda row: (rules_in(row), row[2:]))
        found = []
        for game, group in groupby(parts, key=lambda part: part[0].game):
            rule_sets, totals = zip(*group, strict=True)
            hands, aces, meld, their_hands, their_aces, their_meld = map(sum, zip(*totals, strict=True))
            by_rules = tuple(zip(rule_sets, (total[0] for total in totals), strict=True))
            found.append(
                CardsReceived(game, hands, aces, meld, their_hands, their_aces, their_meld, by_rules)
            )
        return found

    def rule_sets(self, chosen: Filter) -> list[Rules]:
        """The rules that have been played by, the most used first."""
        rest = "counted GROUP BY 1, 2 ORDER BY count(*) DESC, 1, 2"
        rows = self._rows(chosen, f"game, rules FROM {_PEOPLE}", rest)
        return self._database.readable(rows, rules_in)

    def export_csv(self, path: Path, chosen: Filter) -> None:
        """One line for each person and finished hand. Raises `StorageError`."""
        select = f"{', '.join(_EXPORTED.values())} FROM {_SHARES} LEFT JOIN reviews USING (key, seat, number)"
        rows = self._rows(chosen, select, "shares.counted ORDER BY key, number, seat")
        export_table(path, list(_EXPORTED), ([shown_name(name), *rest] for name, *rest in rows))

    def reset(self, profile: str | None = None) -> Path:
        """Start counting afresh, for one profile or all. The history keeps its games.

        Gives the backup that was made first. Raises `StorageError`, and changes nothing, if none can be.
        """
        whose, names = ("profile", []) if profile is None else (PROFILE_NAMED, [stored_name(profile)])
        theirs = f"(key, seat) IN (SELECT key, seat FROM seats WHERE profile = {whose})"

        def work(db: sqlite3.Connection) -> None:
            db.execute(f"UPDATE shares SET counted = 0 WHERE {theirs}", names)
            finished = "key IN (SELECT key FROM games WHERE finished)"
            db.execute(f"UPDATE seats SET counted = 0 WHERE {theirs} AND {finished}", names)

        return self._database.write_after_backup("before-reset", work)
