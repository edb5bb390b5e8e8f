"""A rating from graded decisions alone, so that the cards do not decide it. See docs/dev/rating.md."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import log2, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from pinochle_engine.ai import Regular
from pinochle_engine.language import later, tr
from pinochle_engine.review.hand_review import Skill
from pinochle_engine.review.verdict import Grade, Mark
from pinochle_engine.rules import Action, Bid, Outcome, Pass, Rules, Seat
from pinochle_engine.view import Table

LADDER_FILE = Path(__file__).with_name("ladder.json")
"""What `benchmarks/ratings.py` measured of the regulars."""

FLAWLESS, CLUB_AVERAGE, LOWEST = 2000, 1500, 100
LEAST_HANDS = 10
"""A player is shown no rating from fewer."""
LATEST_HANDS = 100
"""A player's rating is of so many at most, so that it follows them as they improve."""
WHOLE_GAME = "all"
"""Stands beside the skills, for all of them together."""

_ONE_DEMERIT = 0.02  # of the counters: 5 points of 250, the least slip
_NINE_IN_TEN = 1.645  # standard errors
_CLUB_HANDS = 10  # in a margin, the club's unevenness counts as so many of the player's own hands
_TITLES = {
    1850: later("Master"),
    1700: later("Expert"),
    1550: later("Strong player"),
    1350: later("Club player"),
    1150: later("Social player"),
    LOWEST: later("Beginner"),
}

Demerits = Mapping[str, float]
"""One seat's in one hand: for `WHOLE_GAME`, and for each skill that the hand called on."""


def demerits(
    rules: Rules, seat: Seat, bidder: Seat | None, outcome: Outcome, faults: Iterable[tuple[bool, float]]
) -> Demerits:
    """Each fault is whether it was a call, and its loss.

    A loss counts by its logarithm, since in a plain sum a few lost contracts would drown all else.
    """
    found: dict[str, float] = {Skill.BIDDING: 0} if rules.has_auction else {}
    if bidder is None:
        at_cards = Skill.PLAY
    else:
        at_cards = Skill.AS_BIDDER if rules.side_of(bidder) == rules.side_of(seat) else Skill.DEFENCE
    if outcome is not Outcome.SURRENDERED or at_cards is Skill.AS_BIDDER:
        found[at_cards] = 0
    for is_a_call, loss in faults:
        skill = Skill.BIDDING if is_a_call else at_cards
        found[skill] = found.get(skill, 0) + log2(1 + max(loss, 0) / (_ONE_DEMERIT * rules.total_counters))
    return {WHOLE_GAME: sum(found.values()), **found}


def is_call(action: Action) -> bool:
    return isinstance(action, Bid | Pass)


def is_rated(outcome: Outcome, decisions: int) -> bool:
    return decisions > 0 and outcome is not Outcome.REDEALT


def demerits_in(table: Table, seat: Seat, grades: Iterable[Grade]) -> Demerits | None:
    """From a finished hand and the seat's grades in it. None if the hand is not rated."""
    assert table.result is not None
    costs = [(is_call(each.action), each.loss) for each in grades if each.mark is not Mark.FORCED]
    if not is_rated(table.result.outcome, len(costs)):
        return None
    return demerits(table.rules, seat, table.bidder, table.result.outcome, costs)


class Rating(NamedTuple):
    value: int
    margin: int
    """The rating of the long run lies this near about nine times in ten."""
    hands: int


class Yardstick(NamedTuple):
    """How the regulars do at one skill, or at the whole game."""

    root: float
    """The mean, over the regulars, of the root of their demerits a hand."""
    unevenness: float
    """The variance of a hand's demerits over their mean."""

    @classmethod
    def of(cls, players: Sequence[Sequence[float]]) -> "Yardstick":
        """From each regular's demerits, hand by hand."""
        players = [each for each in players if each]
        scatter, total = sum(map(_scatter, players)), sum(map(sum, players))
        if not total:
            raise ValueError("the regulars made no fault to measure by")
        return cls(fmean(sqrt(fmean(each)) for each in players), scatter / total)

    def rate(self, hands: Sequence[float]) -> Rating:
        """Faults come singly and by chance, so the root of their mean is about as sure at any strength."""
        scale, lent = (FLAWLESS - CLUB_AVERAGE) / self.root, _CLUB_HANDS * self.root**2
        unevenness = (_scatter(hands) + lent * self.unevenness) / (sum(hands) + lent)
        margin = _NINE_IN_TEN * scale * sqrt(unevenness / len(hands)) / 2
        return Rating(max(round(FLAWLESS - scale * sqrt(fmean(hands))), LOWEST), round(margin), len(hands))


def _scatter(hands: Sequence[float]) -> float:
    """Their variance, times their number."""
    mean = fmean(hands)
    return sum((each - mean) ** 2 for each in hands) * len(hands) / max(len(hands) - 1, 1)


@dataclass(frozen=True)
class Ladder:
    """One game's scale, and the regulars on it."""

    yardsticks: Mapping[str, Yardstick]
    regulars: Mapping[Regular, Rating]

    @property
    def skills(self) -> list[Skill]:
        """Those that are rated apart: none in a game without an auction."""
        return [skill for skill in Skill if skill in self.yardsticks and skill is not Skill.PLAY]

    def rate(self, hands: Iterable[Demerits], skill: str = WHOLE_GAME) -> Rating | None:
        """None if no hand called on the skill."""
        tested = [hand[skill] for hand in hands if skill in hand]
        return self.yardsticks[skill].rate(tested) if tested else None

    def nearest(self, rating: Rating) -> Regular:
        return min(self.regulars, key=lambda regular: abs(self.regulars[regular].value - rating.value))


@cache
def ladder(game: str) -> Ladder:
    measured = json.loads(LADDER_FILE.read_text(encoding="utf-8"))[game]
    return Ladder(
        {skill: Yardstick(*figures) for skill, figures in measured["yardsticks"].items()},
        {regular: Rating(*measured["regulars"][regular]) for regular in Regular},
    )


def title(rating: Rating) -> str:
    return tr(next(name for least, name in _TITLES.items() if rating.value >= least))


def next_title(rating: Rating) -> tuple[str, int] | None:
    """With the rating at which it begins; None at the top."""
    least = min((least for least in _TITLES if least > rating.value), default=None)
    return None if least is None else (tr(_TITLES[least]), least)
