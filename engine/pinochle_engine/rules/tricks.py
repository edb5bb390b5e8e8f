"""Who takes a trick, and which cards may be played to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from pinochle_engine.rules.cards import Card, Cards, Seat, Suit


class Played(NamedTuple):
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Trick:
    """A finished trick. `points` are its cards'; `bonus` is for being the last."""

    plays: tuple[Played, ...]
    winner: Seat
    points: int
    bonus: int = 0

    @property
    def winning_card(self) -> Card:
        return self.plays[(self.winner - self.plays[0].seat) % len(self.plays)].card


class Duty(StrEnum):
    """What the rules ask of the player whose turn it is."""

    LEAD = auto()
    FOLLOW = auto()
    BEAT = auto()
    TRUMP = auto()
    OVERTRUMP = auto()
    ANYTHING = auto()


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Of identical cards, the first played is the higher."""
    return card.rank < best.rank if card.suit == best.suit else card.suit == trump


def winning(plays: Sequence[Played], trump: Suit) -> Played:
    """The highest trump, else the highest card of the suit led."""
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def playable(
    hand: Cards,
    plays: Sequence[Played],
    trump: Suit,
    *,
    beat_only_in_trump: bool = False,
    never_beat: bool = False,
) -> tuple[Cards, Duty]:
    """Follow suit, else trump; either way, take over the trick if you can."""
    if not plays:
        return hand, Duty.LEAD
    led, best = plays[0].card.suit, winning(plays, trump).card
    if following := tuple(card for card in hand if card.suit == led):
        higher = tuple(card for card in following if beats(card, best, trump))
        if higher and not never_beat and (led == trump or not beat_only_in_trump):
            return higher, Duty.BEAT
        return following, Duty.FOLLOW
    if trumps := tuple(card for card in hand if card.suit == trump):
        higher = tuple(card for card in trumps if beats(card, best, trump))
        if higher and best.suit == trump and not never_beat:
            return higher, Duty.OVERTRUMP
        return trumps, Duty.TRUMP
    return hand, Duty.ANYTHING
