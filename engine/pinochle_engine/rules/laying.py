"""Melds that are laid one at a time and stay on the table, as in the two-handed game."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from pinochle_engine.rules.cards import Card, Cards, Held, Rank, Suit
from pinochle_engine.rules.meld_kinds import SEQUENCES, MeldKind
from pinochle_engine.rules.melds import Meld, patterns
from pinochle_engine.rules.ruleset import Rules


@dataclass(frozen=True)
class Laid:
    """A card on the table, and the melds that it has served in."""

    card: Card
    served: frozenset[MeldKind]

    def is_free_for(self, kind: MeldKind) -> bool:
        return not self.served & (SEQUENCES if kind in SEQUENCES else {kind})


Spread = tuple[Laid, ...]
"""One player's cards on the table, in the order laid."""


def places(spread: Spread) -> dict[Held, Laid]:
    """The table cards by their names in the record, in the order laid."""
    named: dict[Held, Laid] = {}
    for laid in spread:
        named[Held(laid.card, 2 if Held(laid.card, 1) in named else 1)] = laid
    return named


def possible_melds(hand: Cards, spread: Spread, trump: Suit, rules: Rules) -> dict[tuple[Held, ...], Meld]:
    """Every meld that could be laid, by the cards that make it. Something must come from the hand."""
    table = places(spread)
    found = {}
    for kind, pattern in patterns(trump):
        if kind is MeldKind.DIX:
            continue
        for copies in range(1, len(rules.meld_values[kind]) + 1):
            for chosen in _ways(pattern, copies, hand, table):
                if all(held.place for held in chosen):
                    continue
                spent = [table[held] for held in chosen if held.place and not table[held].is_free_for(kind)]
                points = _worth(kind, copies, spent, rules)
                if points is not None:
                    found[chosen] = Meld(kind, copies, tuple(held.card for held in chosen), points)
    return found


def _ways(pattern: Cards, copies: int, hand: Cards, table: dict[Held, Laid]) -> Iterator[tuple[Held, ...]]:
    sources = [
        [Held(card)] * hand.count(card) + [held for held in table if held.card == card] for card in pattern
    ]
    for picks in product(*(dict.fromkeys(combinations(source, copies)) for source in sources)):
        yield tuple(sorted(held for pick in picks for held in pick))


def _worth(kind: MeldKind, copies: int, spent: list[Laid], rules: Rules) -> int | None:
    """Cards that have served in this kind can serve again only as a pair that grows into the big meld."""
    full = rules.meld_values[kind][copies - 1]
    if not spent:
        return full
    ranks = sorted(laid.card.rank for laid in spent)
    if kind is MeldKind.RUN and ranks == [Rank.KING, Rank.QUEEN]:
        if any(MeldKind.RUN in laid.served for laid in spent):
            return None
        return max(0, full - rules.meld_values[MeldKind.ROYAL_MARRIAGE][0])
    if kind is MeldKind.PINOCHLE and copies == 2 and ranks == [Rank.QUEEN, Rank.JACK]:
        return max(0, full - rules.meld_values[kind][0])
    return None


def after_laying(spread: Spread, chosen: tuple[Held, ...], kind: MeldKind) -> Spread:
    """The table cards once `chosen` have been melded: those from the hand come down last."""
    marked = [
        Laid(laid.card, laid.served | {kind}) if held in chosen else laid
        for held, laid in places(spread).items()
    ]
    return (*marked, *(Laid(held.card, frozenset({kind})) for held in chosen if not held.place))


def dix_meld(trump: Suit, rules: Rules) -> Meld:
    return Meld(MeldKind.DIX, 1, (Card(trump, Rank.NINE),), rules.meld_values[MeldKind.DIX][0])
