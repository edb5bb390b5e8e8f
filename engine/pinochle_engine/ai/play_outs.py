"""What one choice led to on one sampled deal, written out for the coach."""

from dataclasses import dataclass
from typing import NamedTuple

from pinochle_engine.rules import Action, Cards, Meld, Seat, Side, Suit
from pinochle_engine.rules.scoring import margin
from pinochle_engine.rules.tricks import Trick


class Turn(NamedTuple):
    seat: Seat
    action: Action


class Melded(NamedTuple):
    """A meld laid while a stock lasts."""

    after: int
    """The index of the trick that earned it among a play-out's tricks, or -1 if that was already over."""
    seat: Seat
    meld: Meld


class Contract(NamedTuple):
    bidder: Seat
    bid: int
    trump: Suit | None
    """None if the bidder could name no suit."""
    made: bool


@dataclass(frozen=True)
class PlayOut:
    turns: tuple[Turn, ...]
    """The choice and all that followed, but for a later `Draw` or `PlayOn`."""
    tricks: tuple[Trick, ...]
    """From the trick in progress on."""
    points: tuple[int, ...]
    """By side: what the whole hand scores."""
    counters: tuple[int, ...]
    """By side, for the whole hand."""
    winner: Side | None
    """Of the game, if this hand ends it."""
    contract: Contract | None = None
    melds: tuple[int, ...] = ()
    """By seat, where the choice came before the meld."""
    melded: tuple[Melded, ...] = ()

    def margin(self, side: Side) -> float:
        return margin(self.points, side)


@dataclass(frozen=True)
class Trial:
    """A deal that fits all that the seat has seen, and each choice played out on it."""

    hands: tuple[Cards, ...]
    """By seat, at the choice, without the cards on the table."""
    aside: Cards
    """The stock from its top down to the turned card, or the widow, or the buried cards."""
    play_outs: tuple[PlayOut, ...]
