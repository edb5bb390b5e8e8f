"""Suits, ranks and cards. Identical cards have no identity."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from pinochle_engine.language import later, tr

Seat = int
Side = int

_SUIT_NAMES = later("spades"), later("hearts"), later("diamonds"), later("clubs")
_RANK_NAMES = later("ace"), later("ten"), later("king"), later("queen"), later("jack"), later("nine")


class Suit(IntEnum):
    SPADES, HEARTS, DIAMONDS, CLUBS = range(4)

    @property
    def letter(self) -> str:
        return "SHDC"[self]

    @property
    def spoken(self) -> str:
        return tr(_SUIT_NAMES[self])


class Rank(IntEnum):
    """High to low: the smaller number is the higher card."""

    ACE, TEN, KING, QUEEN, JACK, NINE = range(6)

    @property
    def letter(self) -> str:
        return "ATKQJ9"[self]

    @property
    def spoken(self) -> str:
        return tr(_RANK_NAMES[self])


class Card(NamedTuple):
    """Cards sort as the record writes them: by suit, then high to low."""

    suit: Suit
    rank: Rank

    def __str__(self) -> str:
        return self.rank.letter + self.suit.letter

    def __repr__(self) -> str:
        return str(self)

    @property
    def code(self) -> int:
        """The card's place in `CARDS`."""
        return self.suit * 6 + self.rank

    @property
    def spoken(self) -> str:
        return tr("{rank} of {suit}", rank=self.rank.spoken, suit=self.suit.spoken)


class Held(NamedTuple):
    """A card and where its owner has it: place 0 is the hand, 1 and 2 the copies on the table."""

    card: Card
    place: int = 0

    def __str__(self) -> str:
        return f"{self.card}@{self.place}" if self.place else str(self.card)


Cards = tuple[Card, ...]

CARDS: Cards = tuple(Card(suit, rank) for suit in Suit for rank in Rank)


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """`cards` less one copy of each card in `gone` that is among them."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def joined(cards: Iterable[Card], more: Iterable[Card]) -> Cards:
    return tuple(sorted([*cards, *more]))


def written(cards: Iterable[Card | Held]) -> str:
    return " ".join(map(str, cards))
