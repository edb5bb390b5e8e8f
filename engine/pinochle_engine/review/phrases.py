"""Sentences whose names are filled in when they are shown.

They speak to the seat that decides, as “you”, whoever that is.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import (
    Action,
    Bid,
    Card,
    Cards,
    Meld,
    MeldKind,
    Melds,
    NameTrump,
    Play,
    Rank,
    Rules,
    Seat,
    Suit,
)
from pinochle_engine.rules import actions as act
from pinochle_engine.view import View
from pinochle_engine.words.names import Names, compass_names

_PLURALS = later("aces"), later("tens"), later("kings"), later("queens"), later("jacks"), later("nines")
_OTHERWISE: dict[Action, str] = {
    act.Pass(): later("if you pass"),
    act.Surrender(): later("if you surrender"),
    act.PlayOn(): later("if you play on"),
    act.Draw(): later("if you just draw"),
    act.Moon(): later("if you shoot the moon"),
}


class Who(NamedTuple):
    seat: Seat


class Choice(NamedTuple):
    """One of the two actions that a claim compares, and what a sentence calls it."""

    action: Action
    words: object


@dataclass(frozen=True)
class Phrase:
    """Its values may be cards, suits, ranks, a `Who`, a `Choice`, other phrases, or text."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def text(self, names: Names) -> str:
        return tr(self.template, **{key: _spoken(value, names) for key, value in self.values.items()})


def _spoken(value: object, names: Names) -> object:
    if isinstance(value, Phrase):
        return value.text(names)
    if isinstance(value, Choice):
        return _spoken(value.words, names)
    if isinstance(value, Who):
        return names[value.seat]
    return value.spoken if isinstance(value, Card | Suit | Rank) else value


def phrase(template: str, /, **values: object) -> Phrase:
    return Phrase(template, values)


_TWO_SENTENCES = later("{first} {second}")


def sentences(first: Phrase, second: Phrase | None) -> Phrase:
    return phrase(_TWO_SENTENCES, first=first, second=second) if second else first


def separately(words: Phrase) -> list[Phrase]:
    """Undoes `sentences`."""
    if words.template != _TWO_SENTENCES:
        return [words]
    return [part for half in words.values.values() if isinstance(half, Phrase) for part in separately(half)]


def listed(items: Sequence[object], last: str = later("{first} and {second}")) -> object:
    """“A, B and C”."""
    if len(items) == 1:
        return items[0]
    template = last if len(items) == 2 else later("{first}, {second}")
    return phrase(template, first=items[0], second=listed(items[1:], last))


def any_of(items: Sequence[object]) -> object:
    return listed(items, later("{first} or {second}"))


def several(card: Card) -> Phrase:
    """“tens of hearts”."""
    return phrase(later("{rank} of {suit}"), rank=phrase(_PLURALS[card.rank]), suit=card.suit)


def cards_phrase(cards: Cards) -> object:
    """“the ace of clubs and 2 tens of hearts”."""
    return listed(
        [
            phrase(plural("the {card}", "{count} {cards}"), count=count, card=card, cards=several(card))
            for card, count in Counter(cards).items()
        ]
    )


def meld_phrase(meld: Meld) -> Phrase:
    """“the run”, “a marriage in clubs”."""
    if meld.kind is MeldKind.MARRIAGE:
        return phrase(later("a marriage in {suit}"), suit=meld.cards[0].suit)
    if meld.kind in (MeldKind.RUN, MeldKind.ROYAL_MARRIAGE, MeldKind.DIX) and meld.copies == 1:
        return phrase(later("the {meld}"), meld=meld.name.lower())
    one = meld.kind in (MeldKind.PINOCHLE, MeldKind.RUN)
    return phrase(later("a {meld}") if one else later("{meld}"), meld=meld.name.lower())


def best_gained(melds: Melds, others: Melds) -> Phrase:
    """The richest of `melds` that is not among `others`."""
    return meld_phrase(max((meld for meld in melds if meld not in others), key=lambda meld: meld.points))


def otherwise(view: View, action: Action) -> Phrase:
    """“if you pass”: the choice that another is measured against."""
    match action:
        case Play(card):
            return phrase(
                later("if you play the {card}") if view.table.trick else later("if you lead the {card}"),
                card=card,
            )
        case Bid(amount):
            return phrase(later("if you bid {bid}"), bid=view.rules.show(amount))
        case NameTrump(suit):
            return phrase(later("with {suit} as trump"), suit=suit)
    return phrase(_OTHERWISE.get(action, later("the other way")))


def names_for(seat: Seat, names: Names, rules: Rules) -> Names:
    """While “you” is the seat that decides, a player who is called “You” goes by a compass point."""
    return [
        compass if other != seat and name.casefold() == tr("You").casefold() else name
        for other, (name, compass) in enumerate(zip(names, compass_names(rules), strict=True))
    ]
