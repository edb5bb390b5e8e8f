"""Stored statistics, worked into what the statistics screen shows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from pinochle_desktop.settings import RuleSet
from pinochle_desktop.storage.statistics import Bids, Dealt, Loss
from pinochle_engine.language import tr
from pinochle_engine.review.odds import Odds, aces_dealt, meld_dealt
from pinochle_engine.rules import VARIANTS, Rules, make_rules
from pinochle_engine.rules.meld_kinds import meld_name
from pinochle_engine.rules.options import MeldTable, Pick, Points
from pinochle_engine.rules.presets import changed_options

ENOUGH_HANDS = 20
"""Fewer say nothing about a shuffle."""

_MOST_BARS = 6
_MOST_POINTS = 30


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


def shares(dealt: Dealt) -> list[Share]:
    def share(title: str, total: int, hands: int, odds: Odds) -> Share:
        return Share(title, total / hands, odds.mean, odds.usual_range(hands))

    rules = make_rules(dealt.game)
    aces, meld = aces_dealt(rules), meld_dealt(rules)
    return [
        share(tr("Your aces"), dealt.aces, dealt.hands, aces),
        share(tr("Opponents’ aces"), dealt.opponents_aces, dealt.opponents_hands, aces),
        share(tr("Your meld"), dealt.meld, dealt.hands, meld),
        share(tr("Opponents’ meld"), dealt.opponents_meld, dealt.opponents_hands, meld),
    ]


def fairness(dealt: Dealt) -> str:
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
    return tr("Over {hands} hands, every figure is where a fair shuffle usually puts it.", hands=dealt.hands)


def _changes(rules: Rules) -> Iterator[str]:
    standard = VARIANTS[rules.game].standard.meld_values
    for option in changed_options(rules):
        title, value = tr(option.title).lower(), option.write(rules)
        if isinstance(option, Points):
            yield f"{title} {rules.show(value)}"
        elif isinstance(option, Pick):
            yield f"{title} {tr(dict(option.choices)[value])}"
        elif isinstance(option, MeldTable):
            rows = ((kind, row) for kind, row in rules.meld_values.items() if row != standard[kind])
            yield from (f"{meld_name(kind).lower()} {'/'.join(map(rules.show, row))}" for kind, row in rows)
        else:
            yield title


def rules_title(rules: Rules, named: Mapping[str, RuleSet]) -> str:
    """The player's own name for the rules, or else every way in which they differ from the standard."""
    for name, saved in named.items():
        if make_rules(saved.game, saved.rules) == rules:
            return name
    text = ", ".join(_changes(rules)) or tr("Standard")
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
