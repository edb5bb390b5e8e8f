"""Reads cards and actions as people type them."""

import re

from pinochle_engine.language import tr
from pinochle_engine.rules import actions
from pinochle_engine.rules.actions import Action
from pinochle_engine.rules.cards import CARDS, Card, Cards, Held, Suit

_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧,", "SHDCSHDC ", "\ufe0e\ufe0f")  # the last two make a suit an emoji
_CARDS = {str(card): card for card in CARDS} | {str(card).replace("T", "10"): card for card in CARDS}
_SUITS = {name: suit for suit in Suit for name in (suit.letter, suit.name)}
_BARE: dict[str, Action] = {
    str(kind()).upper(): kind()
    for kind in (
        actions.Pass,
        actions.Redeal,
        actions.PlayOn,
        actions.Surrender,
        actions.Moon,
        actions.Dix,
        actions.Draw,
    )
}


class NotationError(ValueError):
    """Text that is not a card, a suit or an action."""


def quoted(text: object) -> str:
    """A value for an error message: cut short, on one line, and safe to print."""
    shown = repr(text)
    return shown if len(shown) <= 40 else shown[:36] + "…"


def _words(text: str) -> list[str]:
    return text.translate(_SYMBOLS).upper().split()


def _card(word: str) -> Card:
    if word not in _CARDS:
        raise NotationError(
            tr("{word} is not a card: write a rank (A 10 K Q J 9), then a suit (S H D C)", word=quoted(word))
        )
    return _CARDS[word]


def _held(word: str) -> Held:
    name, at, place = word.partition("@")
    if at and place not in ("1", "2"):
        raise NotationError(tr("{word} is no card on the table: write @1 or @2", word=quoted(word)))
    return Held(_card(name), int(place or 0))


def parse_cards(text: str) -> Cards:
    """The cards in `text`, in its order."""
    return tuple(map(_card, _words(text)))


def parse_suit(text: str) -> Suit:
    word = " ".join(_words(text))
    if word not in _SUITS:
        raise NotationError(tr("{word} is not a suit: write S, H, D or C", word=quoted(text)))
    return _SUITS[word]


def parse_action(text: str) -> Action:
    match _words(text):
        case [word] if word in _BARE:
            return _BARE[word]
        case ["BID", amount] if re.fullmatch("[0-9]{1,9}", amount):
            return actions.Bid(int(amount))
        case ["BID", *_]:
            raise NotationError(tr("a bid needs one whole number, as in 'bid 250'"))
        case ["TRUMP", suit]:
            return actions.NameTrump(parse_suit(suit))
        case ["PLAY", card]:
            return actions.Play(*_held(card))
        case ["MELD", *cards] if cards:
            return actions.LayMeld(tuple(map(_held, cards)))
        case ["GIVE", *cards] if cards:
            return actions.Give(tuple(map(_card, cards)))
    raise NotationError(tr("this is not an action such as 'pass', 'bid 250', 'trump S' or 'play AS'"))
