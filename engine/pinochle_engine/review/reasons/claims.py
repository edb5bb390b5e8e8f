"""A claim is an idea, the teacher's words for it, and something countable that must then go differently."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import sqrt
from statistics import fmean

from pinochle_engine.ai.play_outs import PlayOut, Trial
from pinochle_engine.review.phrases import Phrase, sentences
from pinochle_engine.review.verdict import SURE
from pinochle_engine.tactics.ideas import Idea

BEFORE_PLAY = -1
_LEAST_CHANCE, _LEAST_COUNT = 0.03, 0.06  # a smaller difference would not show in the figures
_FAIR_SHARE = 0.3  # of the whole gain: a claim that accounts for less may be a side effect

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
    measures: tuple[Measure, ...]
    """Any one of them can bear it out. The most direct is first."""
    promise: Measure | None = None
    """What the words say will happen after the better choice, which an example must show."""
    is_quoted: bool = True
    """Whether the figures give the measure that bore it out, and not just the gain as a whole."""

    def unquoted(self) -> "Claim":
        return replace(self, is_quoted=False)

    def promising(self, promise: Measure) -> "Claim":
        return replace(self, promise=promise)

    def followed_by(self, more: Phrase | None) -> "Claim":
        return replace(self, advice=sentences(self.advice, more))


@dataclass(frozen=True)
class Finding:
    """A claim with what the play-outs make of one of its measures."""

    claim: Claim
    measure: Measure
    better: float
    worse: float
    """The measure's average after each choice."""
    gains: tuple[float, ...]
    """On each deal, by how much the measure favours the better choice."""

    @property
    def holds(self) -> bool:
        gain, count = fmean(self.gains), len(self.gains)
        error = sqrt(fmean([(each - gain) ** 2 for each in self.gains]) / max(count - 1, 1))
        least = _LEAST_CHANCE if self.measure.unit is Unit.CHANCE else _LEAST_COUNT
        return gain >= least and gain > SURE * error

    @property
    def weight(self) -> float:
        """Roughly, the counters that it accounts for."""
        return (self.better - self.worse) * self.measure.worth


def tested(claim: Claim, measure: Measure, trials: Sequence[Trial]) -> Finding:
    better, worse = ([measure.of(trial.play_outs[line]) for trial in trials] for line in (0, 1))
    sign = 1 if measure.worth > 0 else -1
    gains = tuple(sign * (one - other) for one, other in zip(better, worse, strict=True))
    return Finding(claim, measure, fmean(better), fmean(worse), gains)


def main_point(claims: Iterable[Claim], trials: Sequence[Trial], gain: float = 0) -> Finding | None:
    """Of the claims that hold, the first that accounts for a fair share of `gain`; else the weightiest.

    Claims come in the order in which a good player would think of them.
    """
    slight = []
    for claim in claims:
        for measure in claim.measures:
            if (finding := tested(claim, measure, trials)).holds:
                if finding.weight >= _FAIR_SHARE * gain:
                    return finding
                slight.append(finding)
    return max(slight, key=lambda each: each.weight, default=None)
