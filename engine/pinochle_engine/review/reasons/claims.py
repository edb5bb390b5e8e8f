"""A claim is an idea, the teacher's words for it, and something countable that must then go differently."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt
from statistics import fmean

from pinochle_engine.ai.play_outs import PlayOut, Trial
from pinochle_engine.review.grading import SURE
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.phrases import Phrase

BEFORE_PLAY = -1
_LEAST_CHANCE, _LEAST_COUNT = 0.03, 0.06  # a smaller difference would not show in the figures

# How well a claim explains, for the same difference in points.
TO_THE_POINT = 3.0
"""It says what the two choices are for."""
PLAIN = 1.0
SIDE_EFFECT = 0.25
LAST_RESORT = 0.05
"""These name something that follows, but hardly how."""

Events = Iterable[tuple[int, float]]
"""What is counted in one play-out: each amount with the index of its trick, or BEFORE_PLAY."""


class Unit(Enum):
    CHANCE = auto()
    """It happens or not."""
    COUNT = auto()
    POINTS = auto()


@dataclass(frozen=True)
class Measure:
    clause: Phrase
    """A sentence without its end, and with the field `{amount}` still open."""
    unit: Unit
    events: Callable[[PlayOut], Events]
    worth: float = 1
    """Roughly, in counters, of one unit; negative for something to be avoided."""

    def of(self, play_out: PlayOut) -> float:
        total = sum([amount for _, amount in self.events(play_out)])
        return min(total, 1) if self.unit is Unit.CHANCE else total


@dataclass(frozen=True)
class Claim:
    idea: Idea
    advice: Phrase
    measure: Measure
    aptness: float = PLAIN


@dataclass(frozen=True)
class Finding:
    """A claim with what the play-outs make of it."""

    claim: Claim
    better: float
    worse: float
    """The measure's average after each choice."""
    gains: tuple[float, ...]
    """On each deal, by how much the measure favours the better choice."""

    @property
    def holds(self) -> bool:
        gain, count = fmean(self.gains), len(self.gains)
        error = sqrt(fmean([(each - gain) ** 2 for each in self.gains]) / max(count - 1, 1))
        least = _LEAST_CHANCE if self.claim.measure.unit is Unit.CHANCE else _LEAST_COUNT
        return gain >= least and gain > SURE * error

    @property
    def weight(self) -> float:
        return (self.better - self.worse) * self.claim.measure.worth * self.claim.aptness


def tested(claim: Claim, trials: Sequence[Trial]) -> Finding:
    better, worse = ([claim.measure.of(trial.play_outs[line]) for trial in trials] for line in (0, 1))
    sign = 1 if claim.measure.worth > 0 else -1
    gains = tuple(sign * (one - other) for one, other in zip(better, worse, strict=True))
    return Finding(claim, fmean(better), fmean(worse), gains)


def strongest(claims: Iterable[Claim], trials: Sequence[Trial]) -> Finding | None:
    """Of the claims that the play-outs bear out, the one that explains most."""
    findings = (tested(claim, trials) for claim in claims)
    return max((each for each in findings if each.holds), key=lambda each: each.weight, default=None)
