"""What each profile has learned: lessons finished, puzzles tried, and the faults found in their own hands."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.profiles import PROFILE_NAMED, find_or_add_profile, stored_name
from pinochle_desktop.storage.records import rules_in
from pinochle_desktop.storage.statistics import Filter, where
from pinochle_engine.rules import Action, Outcome, Rules, Seat, parse_action

RECENT_HANDS = 100
"""Only so many of the latest hands are graded unasked, and ranked for their costliest ideas."""
_HANDS_FOR_RATING = 1000  # as far back as its graph goes

_HANDS = "games JOIN seats USING (key) JOIN shares USING (key, seat) JOIN hands USING (key, number)"
_LATEST_FIRST = "ORDER BY turn DESC, number DESC"
_THE_HAND = "key = (SELECT key FROM games WHERE id = ?) AND number = ? AND seat = ?"


@dataclass(frozen=True)
class PlayedHand:
    """One person's part in a finished hand."""

    game_id: str
    number: int
    seat: Seat
    digest: int
    """Tells it from another playing of the same hand, after an undo."""


@dataclass(frozen=True)
class Fault:
    step: int
    """The number of the action within its hand, from 1."""
    idea: str | None
    loss: float
    costs: Mapping[str, float]
    """Of each action that was weighed, as a puzzle has them."""
    due: date | None
    """When it is next to be put to the player; None once it is learned, and for a mere slip."""
    streak: int = 0
    """How many times running it has since been answered rightly."""


@dataclass(frozen=True)
class GradedHand:
    """What a rating needs of one person's part in a hand."""

    rules: Rules
    day: date
    seat: Seat
    bidder: Seat | None
    outcome: Outcome
    decisions: int
    faults: tuple[tuple[Action | None, float], ...]
    """For each, one of the choices that were weighed, which tells the kind of decision; and its loss."""


class Learning:
    """Faults belong to a seat in a hand, so they follow its profile, and go when an undo cuts the hand."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def lessons_finished(self, profile: str, game: str) -> set[str]:
        query = f"SELECT lesson FROM lessons WHERE profile = {PROFILE_NAMED} AND game = ?"
        return set(self._database.listed(query, [stored_name(profile), game], lambda row: str(row[0])))

    def finish_lesson(self, profile: str, game: str, lesson: str) -> None:
        query = "INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)"
        self._database.write(lambda db: db.execute(query, [find_or_add_profile(db, profile), game, lesson]))

    def puzzles_tried(self, profile: str) -> dict[str, tuple[date, bool]]:
        """By puzzle: the day of the latest attempt, and whether its first try was right."""
        query = f"SELECT puzzle, day, solved FROM puzzles WHERE profile = {PROFILE_NAMED}"
        rows = self._database.listed(
            query, [stored_name(profile)], lambda row: (row[0], (date.fromisoformat(row[1]), bool(row[2])))
        )
        return dict(rows)

    def note_puzzle(self, profile: str, puzzle: str, day: date, *, solved: bool) -> None:
        """Only a day's first attempt counts, since a second one knows the answer."""
        query = """
            INSERT INTO puzzles VALUES (?, ?, ?, ?)
            ON CONFLICT (profile, puzzle) DO UPDATE
            SET day = excluded.day, solved = excluded.solved WHERE day != excluded.day
        """
        values = [puzzle, day.isoformat(), solved]
        self._database.write(lambda db: db.execute(query, [find_or_add_profile(db, profile), *values]))

    def ungraded(self, chosen: Filter) -> list[PlayedHand]:
        """Of the recent hands, the latest first. A daily attempt's wait until it is over."""
        tests, values = where(chosen)
        query = f"""
            SELECT id, number, seat, digest FROM (
                SELECT key, id, number, seat, digest, turn FROM {_HANDS}
                WHERE {tests} AND shares.counted AND (finished OR kind != 'daily')
                {_LATEST_FIRST} LIMIT {RECENT_HANDS}
            ) WHERE (key, seat, number) NOT IN (SELECT key, seat, number FROM graded) {_LATEST_FIRST}
        """
        return self._database.listed(query, values, lambda row: PlayedHand(*row))

    def keep_grades(self, hand: PlayedHand, faults: Sequence[Fault], decisions: int) -> None:
        """Does nothing if the hand has been undone or graded meanwhile. A review that is there stands."""

        def work(db: sqlite3.Connection) -> None:
            query = "SELECT key FROM games JOIN hands USING (key) WHERE id = ? AND number = ? AND digest = ?"
            if (found := db.execute(query, [hand.game_id, hand.number, hand.digest]).fetchone()) is None:
                return
            place = [found["key"], hand.seat, hand.number]
            if not db.execute("INSERT OR IGNORE INTO graded VALUES (?, ?, ?)", place).rowcount:
                return
            loss = sum(fault.loss for fault in faults)
            db.execute("INSERT OR IGNORE INTO reviews VALUES (?, ?, ?, ?, ?)", [*place, loss, decisions])
            for fault in faults:
                due = fault.due and fault.due.isoformat()
                values = [fault.step, fault.idea, fault.loss, json.dumps(fault.costs), due, fault.streak]
                db.execute("INSERT INTO faults VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", [*place, *values])

        self._database.write(work)

    def keep_review(self, game_id: str, number: int, seat: Seat, loss: float, decisions: int) -> None:
        """What a person's decisions cost, in points. Does nothing unless the hand is stored and finished."""
        query = """
            INSERT OR REPLACE INTO reviews (key, number, seat, loss, decisions)
            SELECT key, number, ?, ?, ? FROM games JOIN hands USING (key) WHERE id = ? AND number = ?
        """
        self._database.change(query, seat, loss, decisions, game_id, number)

    def review_of(self, game_id: str, number: int, seat: Seat) -> tuple[float, int] | None:
        """The loss and the number of decisions. A review goes when an undo cuts its hand."""
        query = f"SELECT loss, decisions FROM reviews WHERE {_THE_HAND}"
        row = self._database.row(query, game_id, number, seat)
        return None if row is None else (row["loss"], row["decisions"])

    def losses_by_idea(self, chosen: Filter) -> list[dict[str, float]]:
        """For each of the recent graded hands, the latest first: what each idea cost in it."""
        tests, values = where(chosen)
        query = f"""
            SELECT key, seat, number, idea, sum(loss) FROM (
                SELECT key, seat, number, turn FROM {_HANDS} JOIN graded USING (key, seat, number)
                WHERE {tests} AND shares.counted {_LATEST_FIRST} LIMIT {RECENT_HANDS}
            ) LEFT JOIN faults USING (key, seat, number) GROUP BY 1, 2, 3, 4 {_LATEST_FIRST}
        """
        hands: dict[tuple[object, ...], dict[str, float]] = {}
        for *hand, idea, loss in self._database.listed(query, values, tuple):
            hands.setdefault(tuple(hand), {}).update({idea: loss} if idea else {})
        return list(hands.values())

    def hands_for_rating(self, profile: str, game: str) -> list[GradedHand]:
        """The graded hands of real, unassisted games, the earliest first."""
        tests, values = where(Filter(profile, game, assisted=False))
        query = f"""
            SELECT game, rules, hands.day, seat, result, outcome, decisions, (
                SELECT json_group_array(json_array(costs, loss)) FROM faults
                WHERE (faults.key, faults.seat, faults.number) = (graded.key, graded.seat, graded.number)
            ) AS faults
            FROM {_HANDS} JOIN graded USING (key, seat, number) JOIN reviews USING (key, seat, number)
            WHERE {tests} AND shares.counted
            ORDER BY hands.day DESC, turn DESC, number DESC LIMIT {_HANDS_FOR_RATING}
        """
        rule_sets: dict[str, Rules] = {}

        def read(row: sqlite3.Row) -> GradedHand:
            if row["rules"] not in rule_sets:
                rule_sets[row["rules"]] = rules_in(row)
            rules, bidder = rule_sets[row["rules"]], json.loads(row["result"])["bidder"]
            faults = tuple(
                (next(map(parse_action, json.loads(costs)), None), float(loss))
                for costs, loss in json.loads(row["faults"])
            )
            day, outcome = date.fromisoformat(row["day"]), Outcome(row["outcome"])
            return GradedHand(rules, day, row["seat"], bidder, outcome, row["decisions"], faults)

        return self._database.listed(query, values, read)[::-1]

    def unlearned(self, profile: str, game: str) -> list[tuple[PlayedHand, Fault]]:
        """The mistakes that are still to come back: the first due first, and of those the costliest."""
        tests, values = where(Filter(profile, game))
        query = f"""
            SELECT id, number, seat, digest, step, idea, loss, costs, due, streak
            FROM {_HANDS} JOIN faults USING (key, seat, number)
            WHERE {tests} AND due IS NOT NULL ORDER BY due, loss DESC
        """

        def read(row: sqlite3.Row) -> tuple[PlayedHand, Fault]:
            costs, due = dict(json.loads(row["costs"])), date.fromisoformat(row["due"])
            return PlayedHand(*row[:4]), Fault(
                row["step"], row["idea"], row["loss"], costs, due, row["streak"]
            )

        return self._database.listed(query, values, read)

    def reschedule(self, hand: PlayedHand, step: int, due: date | None, streak: int) -> None:
        query = f"UPDATE faults SET due = ?, streak = ? WHERE {_THE_HAND} AND step = ?"
        values = [due and due.isoformat(), streak, hand.game_id, hand.number, hand.seat, step]
        self._database.change(query, *values)
