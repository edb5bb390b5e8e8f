"""What the regulars say: whether anybody speaks at a moment, who, and which line."""

import hashlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pinochle_engine.ai.levels import Computer, Regular
from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.ai.remarks.lines import LINES
from pinochle_engine.ai.remarks.moments import Moment, causes
from pinochle_engine.language import tr
from pinochle_engine.rules import Seat, parse_cards
from pinochle_engine.rules.events import Event
from pinochle_engine.view import Table

_USUAL_CHANCE = 14
_CHANCES = {
    Moment.HELLO: 60,
    Moment.PASSED: 4,
    Moment.OUTBID_THEM: 4,
    Moment.STUCK: 30,
    Moment.NAMED_TRUMP: 10,
    Moment.ANOTHERS_FINE_MELD: 8,
    Moment.PINOCHLE: 10,
    Moment.LED_TRUMP: 5,
    Moment.LED_ACE: 5,
    Moment.WON_WITH_OWN_CARD: 25,
    Moment.FED_BY_PARTNER: 5,
    Moment.LAST_TRICK: 8,
    Moment.MADE: 30,
    Moment.WENT_SET: 50,
    Moment.PARTNER_MADE: 25,
    Moment.PARTNER_WENT_SET: 50,
    Moment.THEY_WENT_SET: 25,
    Moment.BETTER_HAND: 40,
    Moment.WORSE_HAND: 40,
    Moment.WON: 100,
    Moment.LOST: 100,
}
"""In percent, how often a regular speaks up when given the cause. The commoner the cause, the more seldom."""


class Remark(NamedTuple):
    seat: Seat
    moment: Moment
    line: int
    """The line's `line_number`."""
    words: str


def _digest(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(" ".join(map(str, parts)).encode()).digest()[:4])


def line_number(line: str) -> int:
    """What a line is remembered by. It stays the same in every language, and when other lines are added."""
    return _digest(line)


def remark(
    table: Table,
    event: Event,
    players: Sequence[Computer | None],
    names: Sequence[str],
    seed: str,
    said: Collection[int] = (),
    heard_lately: Collection[int] = (),
) -> Remark | None:
    """What somebody says, if anything, now that `event` has left the table so. It follows from these alone.

    `players` and `names` are by seat; a seat with an empty name is never addressed by it. `seed` tells one
    game from another. No line in `said` is chosen, and one in `heard_lately` only for want of another.
    """
    now = seed, table.hands_before, len(table.calls), len(table.tricks)
    found = []
    for seat, regular in enumerate(players):
        if not isinstance(regular, Regular):
            continue
        (own_card,) = parse_cards(REGULARS[regular].portrait)
        for moment, about in causes(table, event, seat, own_card):
            if _digest(*now, seat, moment.name) % 100 >= _CHANCES.get(moment, _USUAL_CHANCE):
                continue
            name, suit = (
                "" if about is None else names[about],
                "" if table.trump is None else table.trump.spoken,
            )
            for line in LINES[regular].get(moment, ()):
                if (number := line_number(line)) not in said and (name or "{name}" not in line):
                    found.append(Remark(seat, moment, number, tr(line, name=name, suit=suit)))
    return min(found, key=lambda each: (each.line in heard_lately, _digest(*now, each.line)), default=None)
