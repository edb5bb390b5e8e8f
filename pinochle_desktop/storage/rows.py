"""How a sitting becomes rows: its record, its seats, and each finished hand's result."""

import hashlib
import json
import sqlite3
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any

from pinochle_desktop.sitting import Sitting
from pinochle_engine.ai import Level
from pinochle_engine.game import Hand, parse_record
from pinochle_engine.review.odds import copy_values
from pinochle_engine.rules import Rank, Rules, Seat, Side, count_melds, make_rules, meld_points
from pinochle_engine.rules.presets import changed_options

_GAME = """
INSERT INTO games (id, game, rules, kind, seed, assisted, day, started, turn, hands, finished, winner)
VALUES (:id, :game, :rules, :kind, :seed, :assisted, :day, :started,
        (SELECT coalesce(max(turn), 0) + 1 FROM games), :hands, :finished, :winner)
ON CONFLICT (id) DO UPDATE SET
    game = :game, rules = :rules, kind = :kind, assisted = :assisted, turn = excluded.turn,
    hands = :hands, finished = :finished, winner = :winner
"""

# A profile that was renamed keeps its new name, even if the game in play still carries the old one.
_SEAT = """
INSERT INTO seats (key, seat, side, name, recorded_name, level, opponents, score)
VALUES (:key, :seat, :side, :name, :name, :level, :opponents, :score)
ON CONFLICT (key, seat) DO UPDATE SET
    name = CASE recorded_name WHEN :name THEN name ELSE :name END, recorded_name = :name,
    level = :level, opponents = :opponents, score = :score
"""

_SHARE = """
INSERT INTO shares (key, number, seat, outcome, bid, meld, counters, points,
                    dealt_aces, dealt_meld, opponents_hands, opponents_aces, opponents_meld)
VALUES (:key, :number, :seat, :outcome, :bid, :meld, :counters, :points,
        :dealt_aces, :dealt_meld, :opponents_hands, :opponents_aces, :opponents_meld)
"""


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def rules_key(rules: Rules) -> str:
    """What differs from the standard game. It stays the same when a later version adds a house rule."""
    return json.dumps({option.key: option.write(rules) for option in changed_options(rules)}, sort_keys=True)


@cache
def _standard(game: str) -> Rules:
    rules = make_rules(game)
    values = {kind: copy_values(row, rules.copies) for kind, row in rules.meld_values.items()}
    return replace(rules, meld_values=values)


def _dealt(hand: Hand, seats: list[Seat]) -> tuple[int, int]:
    """Aces and meld, at the game's standard values and with no trump, so that nobody's choice enters."""
    hands, rules = [hand.deal.cards[seat] for seat in seats], _standard(hand.rules.game)
    aces = sum(card.rank is Rank.ACE for cards in hands for card in cards)
    return aces, sum(meld_points(count_melds(cards, None, rules)) for cards in hands)


def sitting_from(record: str, names: list[str]) -> Sitting:
    """A stored record, played by people who may have been renamed since. Raises `RecordError`."""
    sitting = Sitting.from_record(parse_record(record if isinstance(record, str | bytes) else ""))
    if len(names) != len(sitting.players):
        return sitting
    players = (replace(player, name=name) for player, name in zip(sitting.players, names, strict=True))
    return replace(sitting, players=tuple(players))


def store_sitting(db: sqlite3.Connection, sitting: Sitting, today: date) -> int:
    """Bring the rows of this sitting up to date, whether it is new, longer or shorter. Gives its key."""
    game, record = sitting.game, sitting.to_record()
    db.execute(
        _GAME,
        {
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
            "winner": _winner(sitting),
        },
    )
    key: int = db.execute("SELECT key FROM games WHERE id = ?", [sitting.id]).fetchone()[0]
    db.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", [key, compact(record)])
    db.executemany(_SEAT, [{"key": key} | _seat(sitting, seat) for seat in range(game.rules.seats)])

    # A result is written once, and stands for as long as the hand's cards and actions are the same.
    digests = {n: _digest(record["hands"][n]) for n, hand in enumerate(game.hands) if hand.table.result}
    stored = dict(map(tuple, db.execute("SELECT number, digest FROM hands WHERE key = ?", [key])))
    for number, digest in stored.items():
        if digests.get(number) != digest:
            db.execute("DELETE FROM hands WHERE key = ? AND number = ?", [key, number])
    for number, digest in digests.items():
        if stored.get(number) != digest:
            hand, where = game.hands[number], {"key": key, "number": number}
            row = [key, number, digest, today.isoformat(), compact(_result(hand))]
            db.execute("INSERT INTO hands VALUES (?, ?, ?, ?, ?)", row)
            db.executemany(_SHARE, [where | _share(hand, seat) for seat in sitting.people])
    return key


def _digest(hand: dict[str, Any]) -> int:
    return int.from_bytes(hashlib.sha256(compact(hand).encode()).digest()[:7])


def _winner(sitting: Sitting) -> Side | None:
    """In a sitting that ends after so many hands, the side that is ahead."""
    scores = sitting.game.scores
    if sitting.game.winner is None and sitting.over and scores.count(max(scores)) == 1:
        return scores.index(max(scores))
    return sitting.game.winner


def _seat(sitting: Sitting, seat: Seat) -> dict[str, Any]:
    rules, player = sitting.game.rules, sitting.players[seat]
    side = rules.side_of(seat)
    against = [other.level for at, other in enumerate(sitting.players) if rules.side_of(at) != side]
    return {
        "seat": seat,
        "side": side,
        "name": player.name,
        "level": player.level,
        "opponents": next((level for level in reversed(Level) if level in against), None),
        "score": sitting.game.scores[side],
    }


def _result(hand: Hand) -> dict[str, Any]:
    table, result = hand.table, hand.table.result
    assert result is not None
    return {
        "bidder": table.bidder,
        "bid": table.bid,
        "trump": None if table.trump is None else table.trump.letter,
        "meld": result.melds and [meld_points(melds) for melds in result.melds],
        "counters": table.counters,
        "outcome": result.outcome,
        "points": result.points,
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
