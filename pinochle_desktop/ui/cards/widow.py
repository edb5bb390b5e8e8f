"""Where the widow lies: face down during the auction, turned up in the middle, and buried afterwards."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.spots import Spot, Zone
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.rules import Card, Cards, Seat
from pinochle_engine.rules.events import WidowTaken
from pinochle_engine.view import Table

_CLOSEST, _APART = 0.3, 1.1
"""From one card to the next, in card widths: in the pile at its tightest, and turned up for all to see."""
_PILE_HEIGHT = 0.8
"""The pile's share of its place; the caption has the rest."""


def lying_aside(table: Table) -> Sequence[Card | None]:
    """The cards that belong to nobody's hand: None while they are face down."""
    in_bidders_hand = table.widow and table.buried_trumps is None
    return () if in_bidders_hand else table.buried or (None,) * table.rules.widow


def not_yet_taken(frame: Frame, seat: Seat) -> Cards:
    """Cards that the rules already count in this seat's hand, though they still lie turned up."""
    event = frame.event
    return (
        event.cards if frame.cue is Cue.WIDOW and isinstance(event, WidowTaken) and event.seat == seat else ()
    )


def widow_spots(frame: Frame, geometry: Geometry) -> Iterator[Spot]:
    table = frame.table
    if frame.cue is Cue.WIDOW:
        cards, room = table.buried or table.widow, geometry.centre
        width = min(geometry.card_width, room.height() * 0.85 / ASPECT, room.width() / len(cards) / _APART)
        yield from row_of(cards, room, round(width), _APART)
    elif frame.cue not in (Cue.BREAKDOWN, Cue.OVER) and (pile := lying_aside(table)):
        room = QRectF(geometry.widow)
        room.setHeight(room.height() * _PILE_HEIGHT)
        width = min(room.height() / ASPECT, room.width() / (1 + _CLOSEST * (len(pile) - 1)))
        yield from row_of(pile, room, round(width), min((room.width() / width - 1) / (len(pile) - 1), 0.6))


def row_of(cards: Sequence[Card | None], room: QRectF, width: int, step: float) -> Iterator[Spot]:
    """The widow's cards, centred in `room` and `step` card widths apart."""
    for index, card in enumerate(cards):
        x = room.center().x() + (index - (len(cards) - 1) / 2) * step * width
        yield Spot(Zone.WIDOW, None, card, x, room.center().y(), width, index)
