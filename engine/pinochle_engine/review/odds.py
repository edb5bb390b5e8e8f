"""What a fair shuffle deals, worked out exactly, to set beside what was dealt."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb, sqrt

from pinochle_engine.rules import Card, Rank, Rules, Suit
from pinochle_engine.rules.melds import patterns

USUAL = 2.58
"""Standard deviations from the mean within which 99 results in 100 fall."""


@dataclass(frozen=True)
class Odds:
    """A figure of one dealt hand."""

    mean: float
    deviation: float

    def usual_range(self, hands: int) -> tuple[float, float]:
        """Where the average over this many hands falls about 99 times in 100."""
        reach = USUAL * self.deviation / sqrt(hands)
        return max(0.0, self.mean - reach), self.mean + reach


def aces_dealt(rules: Rules) -> Odds:
    pack, size = len(rules.pack), rules.hand_size
    share = sum(card.rank is Rank.ACE for card in rules.pack) / pack
    return Odds(size * share, sqrt(size * share * (1 - share) * (pack - size) / (pack - 1)))


def meld_dealt(rules: Rules) -> Odds:
    """The meld of a hand before there is a trump, so that nobody's choice enters into it."""
    steps: list[tuple[Counter[Card], int]] = []
    for kind, pattern in patterns(None):
        row = copy_values(rules.meld_values[kind], rules.copies)
        steps += [(Counter(pattern * (n + 1)), row[n] - (row[n - 1] if n else 0)) for n in range(len(row))]
    mean = sum(gain * chance_of(cards, rules) for cards, gain in steps)
    square = sum(
        gain * more * chance_of(cards | others, rules) for cards, gain in steps for others, more in steps
    )
    return Odds(float(mean), sqrt(square - mean * mean))


def copy_values(row: tuple[int, ...], copies: int) -> tuple[int, ...]:
    """A row of the meld table for every number of copies: where it stops short, each copy scores alone."""
    return (*row, *(row[0] * count for count in range(len(row) + 1, copies + 1)))


def chance_of(cards: Counter[Card], rules: Rules) -> Fraction:
    """The chance that a hand is dealt at least these cards."""
    pack = len(rules.ranks) * len(Suit) * rules.copies
    return _chance(tuple(sorted(cards.values())), rules.copies, pack, rules.hand_size)


@cache
def _chance(needs: tuple[int, ...], copies: int, pack: int, size: int) -> Fraction:
    ways = Counter({0: 1})  # by the number of cards taken so far
    for need in needs:
        grown: Counter[int] = Counter()
        for taken, count in ways.items():
            for more in range(need, copies + 1):
                grown[taken + more] += count * comb(copies, more)
        ways = grown
    rest = pack - copies * len(needs)
    hands = sum(count * comb(rest, size - taken) for taken, count in ways.items() if taken <= size)
    return Fraction(hands, comb(pack, size))
