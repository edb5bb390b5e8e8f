"""Stored statistics, worked into what the statistics screen shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance

from pinochle_desktop.settings import RuleSet
from pinochle_desktop.storage.statistics import Bids, CardsReceived, Loss
from pinochle_engine.language import plural, tr
from pinochle_engine.review.odds import Odds, aces_dealt, meld_dealt
from pinochle_engine.rules import VARIANTS, Rules, make_rules
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.words.rule_summary import rule_changes

IDEAS_NAMED = 3
HANDS_FOR_A_TREND = 20
_STANDARD_ERRORS_FOR_A_TREND = 1.5  # chance alone then shows a trend about one time in seven
ENOUGH_HANDS = 20
"""Fewer say nothing about a shuffle."""

_MOST_BARS = 6
_MOST_POINTS = 30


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


@dataclass(frozen=True)
class Share:
    """An average a hand, beside what chance predicts."""

    title: str
    average: float
    mean: float
    usual: tuple[float, float]

    @property
    def is_usual(self) -> bool:
        return self.usual[0] <= self.average <= self.usual[1]


def _odds(dealt: CardsReceived, odds_under: Callable[[Rules], Odds]) -> Odds:
    """For hands of whatever sizes were dealt, at the game's standard meld values."""
    standard = VARIANTS[dealt.game].standard
    parts = [
        (odds_under(replace(rules, meld_values=standard.meld_values)), hands / dealt.hands)
        for rules, hands in dealt.by_rules or [(standard, dealt.hands)]
    ]
    variance = sum(odds.deviation**2 * weight for odds, weight in parts)
    return Odds(sum(odds.mean * weight for odds, weight in parts), sqrt(variance))


def shares(dealt: CardsReceived, *, small_scores: bool = False) -> list[Share]:
    def share(title: str, total: int, hands: int, odds: Odds, unit: int = 1) -> Share:
        low, high = odds.usual_range(hands)
        return Share(title, total / hands / unit, odds.mean / unit, (low / unit, high / unit))

    aces, meld, point = _odds(dealt, aces_dealt), _odds(dealt, meld_dealt), 10 if small_scores else 1
    return [
        share(tr("Your aces"), dealt.aces, dealt.hands, aces),
        share(tr("Opponents’ aces"), dealt.opponents_aces, dealt.opponents_hands, aces),
        share(tr("Your meld"), dealt.meld, dealt.hands, meld, point),
        share(tr("Opponents’ meld"), dealt.opponents_meld, dealt.opponents_hands, meld, point),
    ]


def fairness(dealt: CardsReceived) -> str:
    if dealt.hands < ENOUGH_HANDS:
        return tr(
            "Hands so far: {hands}. It takes about {enough} to tell anything.",
            hands=dealt.hands,
            enough=ENOUGH_HANDS,
        )
    if odd := [share.title for share in shares(dealt) if not share.is_usual]:
        return tr(
            "Outside the usual range over {hands} hands: {figures}. A fair shuffle does that to each figure "
            "about one time in a hundred.",
            hands=dealt.hands,
            figures=", ".join(odd),
        )
    text = plural(
        "Over {count} hand, every figure is where a fair shuffle usually puts it.",
        "Over {count} hands, every figure is where a fair shuffle usually puts it.",
    )
    return tr(text, count=dealt.hands)


def rules_title(rules: Rules, named: Mapping[str, RuleSet]) -> str:
    """The player's own name for the rules, or else every way in which they differ from the standard."""
    for name, saved in named.items():
        if make_rules(saved.game, saved.rules) == rules:
            return name
    text = ", ".join(rule_changes(rules)) or tr("Standard")
    return text[0].upper() + text[1:]


def bid_bars(bids: Sequence[Bids], rules: Rules) -> list[tuple[str, int, int]]:
    """Label, made and lost for each size of bid. Many sizes are put into even bands, the last one open."""
    if not bids:
        return []
    step, low = rules.bid_steps[0][1], bids[0].bid
    band = step if len(bids) <= _MOST_BARS else step * (2 if step > 1 else 5)
    groups: dict[int, list[Bids]] = {}
    for each in bids:
        place = (each.bid - low) // band
        groups.setdefault(place if band == step else min(place, _MOST_BARS - 1), []).append(each)
    bars = []
    for place, group in groups.items():
        first, last = rules.show(group[0].bid), rules.show(group[-1].bid)
        text = first if first == last else f"{first}+" if place == _MOST_BARS - 1 else f"{first}–{last}"
        bars.append((text, sum(b.made for b in group), sum(b.set + b.surrendered for b in group)))
    return bars


def loss_series(losses: Sequence[Loss]) -> list[tuple[date, float]]:
    """The average loss a decision by day; a long series is thinned by pooling neighbouring days."""
    size = -(-len(losses) // _MOST_POINTS) or 1
    pools = (losses[at : at + size] for at in range(0, len(losses), size))
    return [
        (pool[-1].day, sum(day.loss for day in pool) / sum(day.decisions for day in pool)) for pool in pools
    ]
