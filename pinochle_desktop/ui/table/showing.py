"""What the table is showing at this moment, and the scene of cards as a pure function of that."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.laid_meld import laid_melds, meld_is_down
from pinochle_desktop.ui.cards.layout import Position, gave_signal, lay_out, lying_aside
from pinochle_desktop.ui.cards.spots import Look, Marks, Spot, Zone
from pinochle_desktop.ui.cards.spreads import with_spreads
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.panels.look_back import LookBack
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Cards, Phase, Play, Seat, Side
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.checks import changed
from pinochle_engine.rules.events import CardPlayed, Drew, WidowTaken
from pinochle_engine.words.seating import Seating

_PLAYABLE_RISE = 0.55
"""A card that may be played rises this share of the way that a chosen one does."""
_PILE_ANGLES = -8, 80, 11, 97, -17, 71, 4, 88
"""Tricks are stacked crosswise, and never quite straight."""


class Middle(Enum):
    """What has the middle of the table."""

    PLAY = auto()
    MELD = auto()
    PANEL = auto()


class Showing(NamedTuple):
    frame: Frame
    settings: Settings
    art: CardArt
    geometry: Geometry
    look_back: LookBack | None

    @property
    def middle(self) -> Middle:
        if self.look_back:
            return Middle.MELD if self.look_back is LookBack.MELD else Middle.PANEL
        return Middle.MELD if meld_is_down(self.frame) else Middle.PLAY

    def spots(self, marks: Marks) -> tuple[Spot, ...]:
        frame, geometry = self.frame, self.geometry
        if frame.cue in (Cue.BREAKDOWN, Cue.OVER):  # the sheet lies where they were
            return ()
        places, spots = with_spreads(geometry.places, frame, geometry), list[Spot]()
        if self.middle is Middle.PLAY:
            spots += self._piles()
        elif self.middle is Middle.MELD:
            spots += (spot for laid in laid_melds(frame, geometry) for spot in laid.spots)
        if self.middle is not Middle.PLAY:
            places = replace(places, trick=None)
        if frame.cue is Cue.WIDOW:
            turned_up = [[Spot(Zone.WIDOW, None, card)] for card in frame.table.buried or frame.table.widow]
            spots += geometry.room(geometry.centre).lay(turned_up)
        spots += _marked(frame, lay_out(_position(frame), places, self.settings.sort_order), marks)
        return tuple(spot.settled() for spot in spots)

    def signals(self, seat: Seat) -> bool:
        """Whether the seat's card in the trick on view is the agreed jack."""
        return gave_signal(self.frame.table, _position(self.frame).trick[0], seat)

    def pile_place(self, side: Side) -> QRectF:
        """Beside the side's first seat, counting from the viewer."""
        seating = Seating(self.frame.rules, self.frame.view.seat)
        return self.geometry.seats[min(map(seating.chair, self.frame.rules.seats_of(side)))].pile

    def _piles(self) -> Iterator[Spot]:
        """One back for each trick."""
        rules, tricks = self.frame.rules, self.frame.table.tricks
        gathered = tricks[:-1] if self.frame.cue is Cue.TRICK else tricks
        for side in range(rules.sides):
            place = self.pile_place(side)
            width = int(place.width() / 1.7)
            for index in range(sum(rules.side_of(trick.winner) == side for trick in gathered)):
                rise, angle = index * width * 0.012, _PILE_ANGLES[index % len(_PILE_ANGLES)]
                x, y = place.center().x() - rise / 2, place.center().y() + width * 0.08 - rise
                yield Spot(Zone.PILE, side, None, x, y, width, index, angle)


def _not_yet_taken(frame: Frame, seat: Seat) -> Cards:
    """Cards that the rules already count in this seat's hand, though they still lie turned up."""
    event = frame.event
    taking = event if frame.cue is Cue.WIDOW and isinstance(event, WidowTaken) else None
    return taking.cards if taking and taking.seat == seat else ()


def _position(frame: Frame) -> Position:
    view, table = frame.view, frame.table
    hands: list[tuple[Card | None, ...]] = [
        (None,) * (size - len(_not_yet_taken(frame, seat))) for seat, size in enumerate(table.sizes)
    ]
    if not frame.hidden:
        hands[view.seat] = without(view.cards, _not_yet_taken(frame, view.seat))
    aside = () if frame.cue is Cue.WIDOW else lying_aside(table)
    return Position(table, view.seat, hands, aside, frame.cue is Cue.TRICK, view.gave + view.buried)


def _new_cards(frame: Frame) -> Counter[Card]:
    """The widow, until the burial; cards passed, until the first lead; a card drawn, until the next play."""
    view, table = frame.view, frame.table
    if view.seat == table.bidder and table.widow and table.buried_trumps is None:
        return Counter(without(table.widow, _not_yet_taken(frame, view.seat)))
    own = [e for e in view.events if isinstance(e, CardPlayed | Drew) and e.seat == view.seat]
    if own and isinstance(own[-1], Drew) and own[-1].card:
        return Counter([own[-1].card])
    received = Counter(() if table.tricks or table.trick else view.received)
    return received - Counter(view.gave if view.seat == table.bidder else ())


def _marked(frame: Frame, spots: list[Spot], marks: Marks) -> Iterator[Spot]:
    """Cards that can be played stand out and the rest are shaded; picked and received ones are marked."""
    playing = frame.cue is Cue.DECIDE and frame.table.phase is Phase.PLAY
    lit, received = Counter(marks.lit), _new_cards(frame)
    for spot in spots:
        if spot.held is None or frame.hidden:
            yield changed(spot, held=None)
            continue
        look, rise, ribbon = Look.PLAIN, 0.0, ""
        if playing:
            look, rise = (
                (Look.PLAIN, _PLAYABLE_RISE) if Play(*spot.held) in frame.view.legal else (Look.SHADED, 0)
            )
        if spot.slot in marks.selected or lit[spot.held] > 0:
            lit[spot.held] -= 1
            look, rise = Look.LIT, 1
        if received[spot.held.card] > 0:
            received[spot.held.card] -= 1
            ribbon = tr("New")
        marked = changed(spot, look=look, ribbon=ribbon, focused=spot.slot == marks.focus)
        yield marked.raised(rise * (spot.zone is Zone.HAND))
