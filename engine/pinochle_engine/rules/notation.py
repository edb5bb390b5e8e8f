"""Reads cards and actions as a record spells them, or as people type them.

Cards may be typed as `AS 10S`, `♠A`, `♠ A 10 K`, `KS-QS` or `ace and ten of spades`.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import groupby
from typing import get_args

from pinochle_engine.language import later, tr
from pinochle_engine.rules import actions
from pinochle_engine.rules.actions import Action
from pinochle_engine.rules.cards import CARDS, Card, Cards, Held, Rank, Suit
from pinochle_engine.rules.checks import quoted

_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧❤X", "SHDCSHDCHT", "\ufe0e\ufe0f")  # the last two make a suit an emoji
_RANK_LETTERS = {rank.letter: rank for rank in Rank}
_SUIT_LETTERS = {suit.letter: suit for suit in Suit}
_NAMES: dict[str, Rank | Suit] = {
    **{rank.name: rank for rank in Rank},
    **{name: suit for suit in Suit for name in (suit.name, suit.name.removesuffix("S"))},
}
_FILLERS = "OF", "AND", "THE"
_WORD = re.compile(r"[^\s,;:./|&+()\-\u2010–—−]+")
_RANK, _SUIT = "[ATKQJ9]", "[SHDC]"
_LETTERS = re.compile(f"({_RANK}{_SUIT})+|({_SUIT}{_RANK})+|{_RANK}+{_SUIT}?|{_SUIT}{_RANK}*")
"""What may be run together with suits as letters. Any order would read the word JACKS as three cards."""
_AS_WRITTEN = {str(card): card for card in CARDS}
_BARE: dict[str, Action] = {
    str(kind()): kind() for kind in (*get_args(Action), actions.PassWithHelp) if not fields(kind)
}
"""The actions that are a single word."""


class NotationError(ValueError):
    """Text that is not a card, a suit or an action."""


@dataclass(frozen=True)
class _Sign:
    """One rank or one suit, with the word in which it was typed."""

    meaning: Rank | Suit
    word: re.Match[str]
    place: int = 0


def _signs_in(word: re.Match[str], *, places: bool) -> list[_Sign]:
    typed, at, place = word[0].partition("@") if places else (word[0], "", "")
    if at and place not in ("1", "2"):
        raise NotationError(tr("{word} is no card on the table: write @1 or @2", word=quoted(word[0])))
    typed = unicodedata.normalize("NFKC", typed).upper()
    if typed in _NAMES:
        return [_Sign(_NAMES[typed], word, int(place or 0))]
    letters = typed.translate(_SYMBOLS).replace("10", "T")
    meanings = _RANK_LETTERS | _SUIT_LETTERS
    symbols_only = not re.search(_SUIT, typed) and re.fullmatch(f"({_RANK}|{_SUIT})+", letters)
    if not (symbols_only or _LETTERS.fullmatch(letters)):
        text = later("{word} is not a card: write a rank (A 10 K Q J 9) and a suit (S H D C)")
        raise NotationError(tr(text, word=quoted(word[0])))
    return [_Sign(meanings[letter], word, int(place or 0)) for letter in letters]


def _signs(text: str, *, places: bool = False) -> list[_Sign]:
    if not isinstance(text, str):
        raise NotationError(tr("cards must be given as text, not as {value}", value=quoted(text)))
    words = (word for word in _WORD.finditer(text) if word[0].upper() not in _FILLERS)
    return [sign for word in words for sign in _signs_in(word, places=places)]


def _as_typed(signs: list[_Sign]) -> str:
    first, last = signs[0].word, signs[-1].word
    return quoted(first.string[first.start() : last.end()])


def _is_suit(sign: _Sign) -> bool:
    return isinstance(sign.meaning, Suit)


def _groups(signs: list[_Sign]) -> list[list[_Sign]]:
    """Each suit with its ranks, which all follow it or all go before it, as the text begins."""
    words = [list(word) for _, word in groupby(signs, lambda sign: sign.word)]
    if all(sorted(map(_is_suit, word)) == [False, True] for word in words):
        return words
    suit_first = _is_suit(signs[0])
    groups: list[list[_Sign]] = []
    for sign in signs:
        if not groups or _is_suit(sign if suit_first else groups[-1][-1]):
            groups.append([])
        groups[-1].append(sign)
    return groups


def _cards_of(group: list[_Sign], *, among_whole_cards: bool) -> Iterator[Held]:
    ranks = [sign for sign in group if not _is_suit(sign)]
    suit = next(filter(_is_suit, group), None)
    if (
        suit
        and not ranks
        and len(suit.word[0].translate(_SYMBOLS)) > 1
        and suit.word[0].upper() not in _NAMES
    ):
        text = later("{words} has its suit on the other side from the cards before it: keep to one order")
        raise NotationError(tr(text, words=_as_typed(group)))
    if suit is None or not ranks:
        text = later("{words} has no rank") if suit else later("{words} has no suit")
        raise NotationError(tr(text, words=_as_typed(group)))
    # In "AS K QH" the king may belong to either suit, and in "a king of spades" there may be no ace.
    half_joined = suit is group[-1] and ranks[0].word is not suit.word is ranks[-1].word
    article = ranks[0].word[0].upper() == "A" and ranks[1:] and ranks[1].word[0].upper() in _NAMES
    if (half_joined and among_whole_cards) or article:
        text = later("{words} can be read in two ways: give each card its own rank and suit")
        raise NotationError(tr(text, words=_as_typed(group)))
    for rank in ranks:
        yield Held(Card(Suit(suit.meaning), Rank(rank.meaning)), rank.place or suit.place)


def _typed_cards(text: str, *, places: bool = False) -> tuple[Held, ...]:
    """The cards in `text`, in its order. With `places`, a card may end in @1 or @2."""
    groups = _groups(_signs(text, places=places))
    whole = any(len(group) == 2 and group[0].word is group[1].word for group in groups)
    return tuple(card for group in groups for card in _cards_of(group, among_whole_cards=whole))


def parse_suit(text: str) -> Suit:
    try:
        signs = _signs(text)
    except NotationError:
        signs = []
    if len(signs) != 1 or not _is_suit(signs[0]):
        raise NotationError(tr("{word} is not a suit: write S, H, D or C", word=quoted(text)))
    return Suit(signs[0].meaning)


def parse_cards(text: str) -> Cards:
    """The cards in `text`, in its order."""
    if isinstance(text, str) and all(word in _AS_WRITTEN for word in text.split()):  # quick, for long saves
        return tuple(_AS_WRITTEN[word] for word in text.split())
    return tuple(held.card for held in _typed_cards(text))


def parse_action(text: str) -> Action:
    if not isinstance(text, str):
        raise NotationError(tr("an action must be given as text, not as {value}", value=quoted(text)))
    return _action(text)


@lru_cache(maxsize=256)  # a long record repeats the same few dozen actions
def _action(text: str) -> Action:
    verb, *words = text.replace(",", " ").split() or [""]
    rest = " ".join(words)
    if bare := _BARE.get("_".join([verb, *words]).lower()):
        return bare
    match verb.lower():
        case "bid" if re.fullmatch("[0-9]{1,9}", rest):
            return actions.Bid(int(rest))
        case "bid":
            raise NotationError(tr("a bid needs one whole number, as in 'bid 250'"))
        case "trump" if rest:
            return actions.NameTrump(parse_suit(rest))
        case "play" if len(cards := _typed_cards(rest, places=True)) == 1:
            return actions.Play(*cards[0])
        case "meld" if cards := _typed_cards(rest, places=True):
            return actions.LayMeld(cards)
        case "give" if given := parse_cards(rest):
            return actions.Give(given)
        case "bury" if buried := parse_cards(rest):
            return actions.Bury(buried)
    raise NotationError(
        tr("{text} is not an action such as 'pass', 'bid 250', 'trump S' or 'play AS'", text=quoted(text))
    )
