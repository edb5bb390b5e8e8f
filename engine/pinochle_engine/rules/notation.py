"""Reads cards and actions as a record spells them, or as people type them."""

import re
from functools import lru_cache

from pinochle_engine.language import tr
from pinochle_engine.rules import actions
from pinochle_engine.rules.actions import Action
from pinochle_engine.rules.cards import CARDS, Cards
from pinochle_engine.rules.checks import quoted
from pinochle_engine.rules.typed_cards import NotationError, parse_suit, typed_cards

__all__ = ["NotationError", "parse_action", "parse_cards", "parse_suit"]

_AS_WRITTEN = {str(card): card for card in CARDS}
_BARE: dict[str, Action] = {
    str(kind()): kind()
    for kind in (
        actions.Pass,
        actions.PassWithHelp,
        actions.Redeal,
        actions.PlayOn,
        actions.Surrender,
        actions.Moon,
        actions.Dix,
        actions.Draw,
    )
}


def parse_cards(text: str) -> Cards:
    """The cards in `text`, in its order."""
    if isinstance(text, str) and all(word in _AS_WRITTEN for word in text.split()):  # quick, for long saves
        return tuple(_AS_WRITTEN[word] for word in text.split())
    return tuple(held.card for held in typed_cards(text))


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
        case "play" if len(cards := typed_cards(rest, places=True)) == 1:
            return actions.Play(*cards[0])
        case "meld" if cards := typed_cards(rest, places=True):
            return actions.LayMeld(cards)
        case "give" if given := parse_cards(rest):
            return actions.Give(given)
        case "bury" if buried := parse_cards(rest):
            return actions.Bury(buried)
    raise NotationError(
        tr("{text} is not an action such as 'pass', 'bid 250', 'trump S' or 'play AS'", text=quoted(text))
    )
