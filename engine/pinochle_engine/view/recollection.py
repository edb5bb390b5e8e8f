"""What a player remembers of a hand that was played with real cards. `game/fitting.py` supplies the rest."""

from dataclasses import dataclass
from typing import NamedTuple

from pinochle_engine.language import plural, tr
from pinochle_engine.rules import Action, Card, Cards, Moon, Play, Rules, Seat, Suit, Surrender


class RecollectionError(ValueError):
    """Something that cannot have happened. Its text is a sentence that says why."""

    def __init__(self, entry: str, why: str) -> None:
        super().__init__(why)
        self.entry = entry
        """The field of the `Recollection` that is at fault; for a seat's cards, as `cards_of` names it."""


def cards_of(seat: Seat) -> str:
    return f"cards {seat}"


def check_count(entry: str, cards: Cards, most: int) -> None:
    if len(cards) > most:
        text = plural(
            "That is {count} card, and there is room for {most}.",
            "That is {count} cards, and there is room for {most}.",
        )
        raise RecollectionError(entry, tr(text, count=len(cards), most=most))


class Move(NamedTuple):
    action: Action | None
    """None for a card that is forgotten. No card has a place: it may have come from the hand or the table."""
    seat: Seat | None = None
    drawn: Card | None = None
    """With a `Draw`, the card that seat 0 drew."""

    @property
    def is_a_card(self) -> bool:
        return isinstance(self.action, Play | None)


@dataclass(frozen=True, kw_only=True)
class Recollection:
    """Any list of cards may be short, or empty. Calls and plays begin at the beginning, and stop anywhere."""

    rules: Rules
    names: tuple[str, ...]
    dealer: Seat
    cards: tuple[Cards, ...]
    """By seat, as dealt."""
    widow: Cards = ()
    turned: Card | None = None
    calls: tuple[Move, ...] = ()
    """Where a call names its seat, those whose turn came first have passed."""
    bidder: Seat | None = None
    bid: int | None = None
    trump: Suit | None = None
    passed: Cards = ()
    """To the bidder."""
    returned: Cards = ()
    buried: Cards = ()
    declared: Moon | Surrender | None = None
    plays: tuple[Move, ...] = ()
    """With a stock, any melds, dixes and draws are among them."""
