"""Suits, ranks and cards. Identical cards have no identity."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, NamedTuple, Self

from pinochle_engine.language import later, tr
from pinochle_engine.rules.checks import as_whole, is_list, quoted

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


def as_suit(value: object, error: type[ValueError] = ValueError) -> Suit:
    # A rank is a whole number too, so only a plain one may stand for a suit.
    if not isinstance(value, int) or type(value) not in (Suit, int) or value not in list(Suit):
        raise error(tr("{value} is not a Suit; parse_suit reads one from text", value=quoted(value)))
    return Suit(value)


def _as_rank(value: object) -> Rank:
    if not isinstance(value, int) or type(value) not in (Rank, int) or value not in list(Rank):
        raise ValueError(tr("{value} is not a Rank", value=quoted(value)))
    return Rank(value)


class _CardFields(NamedTuple):
    suit: Suit
    rank: Rank


class Card(_CardFields):
    """Cards sort as the record writes them: by suit, then high to low."""

    __slots__ = ()

    def __new__(cls, suit: Suit, rank: Rank) -> Self:
        if type(suit) is not Suit or type(rank) is not Rank:
            suit, rank = as_suit(suit), _as_rank(rank)
        return tuple.__new__(cls, (suit, rank))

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


def as_card(value: object, error: type[ValueError] = ValueError) -> Card:
    if not isinstance(value, Card):
        raise error(tr("{value} is not a Card; parse_cards reads them from text", value=quoted(value)))
    return value


def as_place(value: object, error: type[ValueError] = ValueError) -> int:
    if not 0 <= (place := as_whole(value, error)) <= 2:
        raise error(tr("a card’s place is 0 in the hand, or 1 or 2 on the table, not {place}", place=place))
    return place


class _HeldFields(NamedTuple):
    card: Card
    place: int = 0


class Held(_HeldFields):
    """A card and where its owner has it: place 0 is the hand, 1 and 2 the copies on the table."""

    __slots__ = ()

    def __new__(cls, card: Card, place: int = 0) -> Self:
        if type(card) is not Card or type(place) is not int or not 0 <= place <= 2:
            card, place = as_card(card), as_place(place)
        return tuple.__new__(cls, (card, place))

    def __str__(self) -> str:
        return f"{self.card}@{self.place}" if self.place else str(self.card)


Cards = tuple[Card, ...]

CARDS: Cards = tuple(Card(suit, rank) for suit in Suit for rank in Rank)


def as_cards(values: Any, error: type[ValueError] = ValueError) -> Cards:
    if not is_list(values) or isinstance(values, Card):
        raise error(tr("{value} is not a list of cards; parse_cards reads one", value=quoted(values)))
    return tuple([as_card(value, error) for value in values])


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
