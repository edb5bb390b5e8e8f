"""Checks on the values that a program passes in, which type annotations alone would let through."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

from pinochle_engine.language import tr
from pinochle_engine.rules.cards import CARDS, Card, Cards, Suit

_CARDS = {card: card for card in CARDS}
_LONGEST_QUOTE = 40


def quoted(text: object) -> str:
    """A value for an error message: cut short, on one line, and safe to print."""
    shown = repr(text)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[: _LONGEST_QUOTE - 4] + "…"


def as_whole(value: object, error: type[ValueError] = ValueError) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise error(tr("{value} is not a whole number", value=quoted(value)))
    return value.__index__()


def as_seat(value: object, seats: int) -> int:
    if as_whole(value) not in range(seats):
        raise ValueError(tr("this game has the seats 0 to {last}, not {seat}", last=seats - 1, seat=value))
    return as_whole(value)


def as_suit(value: object, error: type[ValueError] = ValueError) -> Suit:
    # A rank is a whole number too, so only a plain one may stand for a suit.
    if not isinstance(value, int) or type(value) not in (Suit, int) or value not in list(Suit):
        raise error(tr("{value} is not a Suit; parse_suit reads one from text", value=quoted(value)))
    return Suit(value)


def as_card(value: Any, error: type[ValueError] = ValueError) -> Card:
    try:
        if isinstance(value, Card) and type(value.suit) in (Suit, int):
            return _CARDS[value]
    except (KeyError, TypeError):
        pass
    shown = tuple(value) if isinstance(value, Card) else value
    raise error(tr("{value} is not a Card; parse_cards reads them from text", value=quoted(shown)))


def as_cards(values: object, error: type[ValueError] = ValueError) -> Cards:
    if not isinstance(values, Iterable) or isinstance(values, str | Card):
        raise error(tr("{value} is not a list of cards; parse_cards reads one", value=quoted(values)))
    return tuple([as_card(value, error) for value in values])
