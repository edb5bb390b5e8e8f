"""The order of the cards in a hand."""

from itertools import pairwise, permutations

from pinochle_engine.rules import Cards, Seat, Suit
from pinochle_engine.view import Table

_RED = Suit.HEARTS, Suit.DIAMONDS
SUIT_ORDER = Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS


def arranged(cards: Cards, order: str, trump: Suit | None, gone: Cards = ()) -> Cards:
    """By suit, with red and black in turn wherever the suits allow it.

    The suits already `gone` from this hand keep their places, so that no card jumps in mid-hand.
    """
    held = [suit for suit in SUIT_ORDER if any(card.suit == suit for card in cards + gone)]
    first = trump if order == "trump_first" and trump in held else None

    def faults(suits: tuple[Suit, ...]) -> tuple[bool, int]:
        clashes = sum((left in _RED) == (right in _RED) for left, right in pairwise(suits))
        return first is not None and suits[0] != first, clashes

    suits = min(permutations(held), key=faults)
    direction = -1 if order == "ascending" else 1
    return tuple(sorted(cards, key=lambda card: (suits.index(card.suit), direction * card.rank)))


def gone_from(table: Table, seat: Seat) -> Cards:
    """The cards that this seat has played or laid on the table."""
    plays = (*(play for trick in table.tricks for play in trick.plays), *table.trick)
    return (*(card for by, card in plays if by == seat), *(laid.card for laid in table.spreads[seat]))
