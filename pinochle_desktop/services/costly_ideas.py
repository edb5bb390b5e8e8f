"""The ideas that cost a player most, and whether each is costing less than it did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance

from pinochle_engine.tactics.ideas import Idea

IDEAS_NAMED = 3
HANDS_FOR_A_TREND = 20
_STANDARD_ERRORS_FOR_A_TREND = 1.5  # chance alone then shows a trend about one time in seven


class Trend(Enum):
    TOO_EARLY = auto()
    IMPROVING = auto()
    LEVEL = auto()
    WORSENING = auto()


@dataclass(frozen=True)
class CostlyIdea:
    """Losses are in points a hand."""

    idea: Idea
    loss: float
    trend: Trend
    earlier: float
    lately: float
    """In the later half of the hands, as `earlier` is in the other."""


def idea_named(name: str | None) -> Idea | None:
    """None for a fault that had no idea, or one that a later release has added."""
    return next((idea for idea in Idea if idea == name), None)


def costliest(hands: Sequence[Mapping[str, float]]) -> list[CostlyIdea]:
    """`hands` are the latest first, each with what the ideas cost in it."""
    found = (
        _over_time(idea, [hand.get(idea, 0) for hand in hands])
        for idea in Idea
        if any(idea in hand for hand in hands)
    )
    return sorted(found, key=lambda each: -each.loss)[:IDEAS_NAMED]


def _over_time(idea: Idea, losses: Sequence[float]) -> CostlyIdea:
    average = fmean(losses)
    if len(losses) < HANDS_FOR_A_TREND:
        return CostlyIdea(idea, average, Trend.TOO_EARLY, average, average)
    lately, earlier = losses[: len(losses) // 2], losses[len(losses) // 2 :]
    change = fmean(lately) - fmean(earlier)
    error = sqrt(variance(lately) / len(lately) + variance(earlier) / len(earlier))
    trend = Trend.IMPROVING if change < 0 else Trend.WORSENING
    if abs(change) <= _STANDARD_ERRORS_FOR_A_TREND * error:
        trend = Trend.LEVEL
    return CostlyIdea(idea, average, trend, fmean(earlier), fmean(lately))
