"""What happens in a hand. Everything that anyone knows, they learn from these."""

from dataclasses import dataclass, replace
from typing import Self

from pinochle_engine.rules.cards import Card, Cards, Held, Seat, Suit
from pinochle_engine.rules.melds import Meld, Melds
from pinochle_engine.rules.ruleset import Phase
from pinochle_engine.rules.scoring import HandResult, Verdict
from pinochle_engine.rules.tricks import Trick


@dataclass(frozen=True)
class Event:
    def seen_by(self, seat: Seat | None) -> Self:
        """The event with all left out that this seat may not see. None is an onlooker."""
        return self


@dataclass(frozen=True)
class Dealt(Event):
    seat: Seat
    cards: Cards

    def seen_by(self, seat: Seat | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: Seat
    phase: Phase


@dataclass(frozen=True)
class Called(Event):
    seat: Seat
    amount: int | None
    with_help: bool = False


@dataclass(frozen=True)
class RedealAsked(Event):
    """A player shows a hand that a house rule lets them throw in: five nines, or no aces."""

    seat: Seat


@dataclass(frozen=True)
class WidowTaken(Event):
    """The widow is turned up for all to see, and joins the bidder's hand."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class TrumpNamed(Event):
    seat: Seat
    suit: Suit


@dataclass(frozen=True)
class CardsBuried(Event):
    """The others, a partner among them, learn only how many of the cards are trumps."""

    seat: Seat
    trumps: int
    cards: Cards

    def seen_by(self, seat: Seat | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


@dataclass(frozen=True)
class BuriedCounted(Event):
    """After the last trick the buried cards are turned up, and count for the bidder."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class CardsPassed(Event):
    giver: Seat
    taker: Seat
    count: int
    cards: Cards

    def seen_by(self, seat: Seat | None) -> Self:
        return self if seat in (self.giver, self.taker) else replace(self, cards=())


@dataclass(frozen=True)
class MeldShown(Event):
    """Each seat's melds on view. The seats in `withheld` have too little, and show only aces around."""

    melds: tuple[Melds, ...]
    withheld: frozenset[Seat]


@dataclass(frozen=True)
class PlayedOn(Event):
    seat: Seat


@dataclass(frozen=True)
class Surrendered(Event):
    """`why` tells a surrender by choice from one that the rules force."""

    seat: Seat
    why: Verdict


@dataclass(frozen=True)
class MoonDeclared(Event):
    seat: Seat


@dataclass(frozen=True)
class CardPlayed(Event):
    seat: Seat
    held: Held


@dataclass(frozen=True)
class TrickWon(Event):
    trick: Trick


@dataclass(frozen=True)
class TrumpTurned(Event):
    """`dix` is what the dealer earns by turning up a nine."""

    card: Card
    dix: Meld | None


@dataclass(frozen=True)
class MeldLaid(Event):
    seat: Seat
    cards: tuple[Held, ...]
    meld: Meld


@dataclass(frozen=True)
class DixDeclared(Event):
    """`taken` is the turned card that the dix replaces; with none, the dix is laid on the table."""

    seat: Seat
    meld: Meld
    taken: Card | None


@dataclass(frozen=True)
class Drew(Event):
    seat: Seat
    card: Card | None
    face_up: bool

    def seen_by(self, seat: Seat | None) -> Self:
        return self if self.face_up or seat == self.seat else replace(self, card=None)


@dataclass(frozen=True)
class PickedUp(Event):
    """The stock is gone, and a player takes the table cards back in hand."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class HandEnded(Event):
    result: HandResult
