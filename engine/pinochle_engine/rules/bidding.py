"""The amounts that can be bid."""

from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from pinochle_engine.rules.cards import Cards, Rank, Seat
from pinochle_engine.rules.ruleset import Rules

NINES_FOR_REDEAL = 5


class Call(NamedTuple):
    """A bid, or with no amount a pass."""

    seat: Seat
    amount: int | None


@cache
def _ladder(minimum: int, steps: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
    amounts: list[int] = []
    low = minimum
    for high, step in steps:
        amounts += [amount for amount in range(low, high + 1) if amount % step == 0]
        low = high + 1
    return tuple(amounts)


def bids_above(rules: Rules, high_bid: int | None) -> tuple[int, ...]:
    """The amounts still open, lowest first."""
    ladder = _ladder(rules.min_bid, rules.bid_steps)
    return ladder[bisect_right(ladder, high_bid or 0) :]


def one_under_minimum(rules: Rules) -> int:
    """What a stuck dealer may bid under the rule "Stuck one under"."""
    return rules.min_bid - rules.bid_step


def earns_redeal(cards: Cards, rules: Rules) -> bool:
    """Whether a house rule lets this hand ask for a new deal."""
    ranks = [card.rank for card in cards]
    has_five_nines = ranks.count(Rank.NINE) >= NINES_FOR_REDEAL
    return Rank.ACE not in ranks and (rules.no_aces or (rules.five_nines and has_five_nines))
