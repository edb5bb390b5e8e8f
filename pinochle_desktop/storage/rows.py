"""How a sitting becomes rows: its record, its seats, and each finished hand's result."""

import hashlib
import sqlite3
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from typing import Any

from pinochle_desktop.sitting import Kind, Sitting, fresh_id
from pinochle_desktop.storage.profiles import find_or_add_profile, find_profile
from pinochle_desktop.storage.records import compact, rules_key
from pinochle_engine.ai import MEDIUM_VERSION, Level
from pinochle_engine.ai.regulars import level_of
from pinochle_engine.game import Game, Hand, write_record
from pinochle_engine.game.record import summary_of
from pinochle_engine.rules import Rank, Rules, Seat, make_rules, meld_points
from pinochle_engine.rules.melds import melds_at_once
from pinochle_engine.rules.scoring import sole_leader

_GAME = """
INSERT INTO games (key, id, game, rules, kind, seed, assisted, day, started, turn, hands, finished, winner,
                   by_agreement, medium_version)
VALUES (:key, :id, :game, :rules, :kind, :seed, :assisted, :day, :started,
        (SELECT coalesce(max(turn), 0) + 1 FROM games), :hands, :finished, :winner,
        :by_agreement, :medium_version)
ON CONFLICT (id) DO UPDATE SET
    game = :game, rules = :rules, kind = :kind, assisted = :assisted, turn = excluded.turn,
    hands = :hands, finished = :finished, winner = :winner, by_agreement = :by_agreement,
    medium_version = CASE WHEN finished OR medium_version = :medium_version THEN medium_version END
"""

# A seat keeps the profile that it was first stored with, whatever name the game in play still carries.
_SEAT = """
INSERT INTO seats (key, seat, side, profile, name, level, opponents, score)
VALUES (:key, :seat, :side, :profile, :name, :level, :opponents, :score)
ON CONFLICT (key, seat) DO UPDATE SET name = :name, level = :level, opponents = :opponents, score = :score
"""

_SHARE = """
REPLACE INTO shares (key, number, seat, outcome, bid, meld, counters, points,
                     dealt_aces, dealt_meld, opponents_hands, opponents_aces, opponents_meld, counted)
VALUES (:key, :number, :seat, :outcome, :bid, :meld, :counters, :points,
        :dealt_aces, :dealt_meld, :opponents_hands, :opponents_aces, :opponents_meld,
        coalesce((SELECT counted FROM shares WHERE key = :key AND seat = :seat AND number = :number), 1))
"""


@dataclass(frozen=True)
class Version:
    """One state of a sitting. Its stamp is stored with it, so that the next state can tell what is there."""

    sitting: Sitting
    stamp: str = field(default_factory=fresh_id)


@cache
def _standard(game: str) -> Rules:
    """The standard rules, with a value for each number of copies of a meld that a hand can hold."""
    from pinochle_engine.review.odds import copy_values  # not needed at launch

    rules = make_rules(game)
    values = {kind: copy_values(row, rules.copies) for kind, row in rules.meld_values.items()}
    return replace(rules, meld_values=values)


def _dealt(hand: Hand, seats: list[Seat]) -> tuple[int, int]:
    """Aces and meld, at the game's standard values and with no trump, so that nobody's choice enters."""
    hands, rules = [hand.deal.cards[seat] for seat in seats], _standard(hand.rules.game)
    aces = sum(card.rank is Rank.ACE for cards in hands for card in cards)
    return aces, sum(meld_points(melds_at_once(cards, None, rules)) for cards in hands)


def put_on_table(
    db: sqlite3.Connection, version: Version, today: date, before: Version | None = None
) -> None:
    """Store a sitting, and make it the one to resume."""
    db.execute("INSERT OR REPLACE INTO resume VALUES (1, ?)", [store_sitting(db, version, today, before)])


def store_sitting(
    db: sqlite3.Connection,
    version: Version,
    today: date,
    before: Version | None = None,
    *,
    mending: int | None = None,
) -> int:
    """Bring the rows of a sitting up to date, whether it is new, longer or shorter. Gives its key.

    If the rows are those of `before`, the hands that the two have in common are not written again.
    `mending` is the key of a sitting of which any row may be missing.
    """
    sitting, game = version.sitting, version.sitting.game
    query = "SELECT stamp FROM games LEFT JOIN records USING (key) WHERE id = ?"
    stored = db.execute(query, [sitting.id]).fetchone()
    db.execute(
        _GAME,
        {
            "key": None if stored else mending,
            "id": sitting.id,
            "game": game.rules.game,
            "rules": rules_key(game.rules),
            "kind": sitting.kind,
            "seed": str(sitting.seed),
            "assisted": sitting.assisted,
            "day": sitting.day and sitting.day.isoformat(),
            "started": sitting.started.isoformat(),
            "hands": len(game.hands),
            "finished": sitting.over,
            "winner": sole_leader(game.scores) if sitting.over and game.winner is None else game.winner,
            "by_agreement": game.ended_by_agreement,
            "medium_version": MEDIUM_VERSION if sitting.kind is Kind.DAILY else None,
        },
    )
    key: int = db.execute("SELECT key FROM games WHERE id = ?", [sitting.id]).fetchone()[0]
    head = replace(sitting, game=replace(game, hands=game.hands[:1])).to_record()
    del head["hands"]
    db.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", [key, compact(head), version.stamp])
    seated = {row["seat"] for row in db.execute("SELECT seat FROM seats WHERE key = ?", [key])}
    for seat in range(game.rules.seats):
        profile = None if seat in seated else _profile(db, sitting, seat)
        db.execute(_SEAT, {"key": key, "profile": profile} | _seat(sitting, seat))
    known = before.sitting.game.hands if before and stored and stored["stamp"] == before.stamp else ()
    _store_hands(db, key, sitting, _first_change(known, game.hands), today, mending=mending is not None)
    return key


def _profile(db: sqlite3.Connection, sitting: Sitting, seat: Seat) -> int | None:
    """Practice makes no new profile: an opened record may hold anybody's names."""
    player = sitting.players[seat]
    if player.level:
        return None
    return (find_or_add_profile if sitting.counts else find_profile)(db, player.name)


def _first_change(known: tuple[Hand, ...], hands: tuple[Hand, ...]) -> int:
    """The first hand to write; at the latest, the last one. An unchanged hand is the very same object."""
    pairs = enumerate(zip(known, hands, strict=False))
    return next((number for number, (old, new) in pairs if old is not new), min(len(known), len(hands) - 1))


def _store_hands(
    db: sqlite3.Connection, key: int, sitting: Sitting, first: int, today: date, *, mending: bool
) -> None:
    hands = sitting.game.hands
    records = dict(enumerate(map(compact, write_record(Game(hands[first:]))["hands"]), first))
    db.execute("DELETE FROM record_hands WHERE key = ? AND number >= ?", [key, first])
    rows = [(key, number, record) for number, record in records.items()]
    db.executemany("INSERT INTO record_hands VALUES (?, ?, ?)", rows)

    # A result is written once, and stands for as long as the hand's cards and actions are the same.
    digests = {number: digest_of(record) for number, record in records.items() if hands[number].table.result}
    query = "SELECT number, digest FROM hands WHERE key = ? AND number >= ?"
    stored = dict(map(tuple, db.execute(query, [key, first])))
    for number, digest in stored.items():
        if digests.get(number) != digest:
            db.execute("DELETE FROM hands WHERE key = ? AND number = ?", [key, number])
    for number, digest in digests.items():
        if mending or stored.get(number) != digest:
            hand, where = hands[number], {"key": key, "number": number}
            row = [key, number, digest, today.isoformat(), compact(summary_of(hand))]
            db.execute("INSERT OR IGNORE INTO hands VALUES (?, ?, ?, ?, ?)", row)
            db.executemany(_SHARE, [where | _share(hand, seat) for seat in sitting.people])


def digest_of(hand_record: str) -> int:
    """Seven bytes of a hash, which fit SQLite's signed integer."""
    return int.from_bytes(hashlib.sha256(hand_record.encode()).digest()[:7])


def _seat(sitting: Sitting, seat: Seat) -> dict[str, Any]:
    rules, player = sitting.game.rules, sitting.players[seat]
    side = rules.side_of(seat)
    others = (other.level for at, other in enumerate(sitting.players) if rules.side_of(at) != side)
    against = [level_of(computer) for computer in others if computer]
    return {
        "seat": seat,
        "side": side,
        "name": player.name,
        "level": player.level,
        "opponents": next((level for level in reversed(Level) if level in against), None),
        "score": sitting.game.scores[side],
    }


def _share(hand: Hand, seat: Seat) -> dict[str, Any]:
    """One person's part in a finished hand."""
    table, result = hand.table, hand.table.result
    assert result is not None
    side = hand.rules.side_of(seat)
    opponents = [other for other in range(hand.rules.seats) if hand.rules.side_of(other) != side]
    own, theirs = _dealt(hand, [seat]), _dealt(hand, opponents)
    return {
        "seat": seat,
        "outcome": result.outcome,
        "bid": table.bid if table.bidder == seat else None,
        "meld": None if result.melds is None else meld_points(result.melds[seat]),
        "counters": table.counters[side] if table.tricks else None,
        "points": result.points[side],
        "dealt_aces": own[0],
        "dealt_meld": own[1],
        "opponents_hands": len(opponents),
        "opponents_aces": theirs[0],
        "opponents_meld": theirs[1],
    }
