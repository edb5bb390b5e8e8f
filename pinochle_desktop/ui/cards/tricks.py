"""The trick in the middle, and the piles in which tricks gather."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.spots import Look, Spot, Zone
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules import Side
from pinochle_engine.words.names import short_name
from pinochle_engine.words.seating import Chair, Seating

_CROSS_SHARE = 0.7
"""Four cards lie in a cross if they can then be this share of the size of those in the hand."""
_APART = 1.1
"""From a card of a trick to the one beside it, in card widths."""
_PILE_ANGLES = -8, 80, 11, 97, -17, 71, 4, 88
"""Tricks are stacked crosswise, and never quite straight."""


def _places(
    geometry: Geometry, chairs: tuple[Chair, ...]
) -> tuple[int, dict[Chair, tuple[float, float]], bool]:
    """The cards' width, each chair's offset, and whether the offsets alone tell who played which."""
    room, four = geometry.trick, len(chairs) == len(Chair)
    tall = room.height() / ASPECT
    in_row = min(geometry.card_width, tall * 0.76, room.width() / (len(chairs) * _APART))
    in_cross = min(geometry.card_width, tall * 0.495, room.width() / (3 * _APART))
    cross = four and in_cross >= geometry.card_width * _CROSS_SHARE
    width = int(in_cross if cross else in_row)
    drop, step = min((tall - width) / 2, width * 0.52) * ASPECT, _APART * width
    if cross:
        offsets = (0.0, drop), (-step, 0.0), (0.0, -drop), (step, 0.0)
    elif Chair.TOP not in chairs:
        offsets = (0, drop), (-step, -drop), (0, 0), (step, -drop)
    else:
        offsets = (-step / 2, drop), (-1.5 * step, 0), (step / 2, -drop), (1.5 * step, 0)
    return width, dict(zip(Chair, offsets, strict=True)), cross or not four


def trick_spots(frame: Frame, geometry: Geometry) -> Iterator[Spot]:
    table, centre = frame.table, geometry.trick.center()
    finished = table.tricks[-1] if frame.cue is Cue.TRICK else None
    seating = Seating(frame.rules, frame.view.seat)
    width, offsets, plain_to_see = _places(geometry, seating.chairs)
    x = geometry.middle.center().x() if frame.rules.has_stock and not table.stock else centre.x()
    for index, (seat, card) in enumerate(finished.plays if finished else table.trick):
        dx, dy = offsets[seating.chair(seat)]
        owner = "" if plain_to_see else isolated(short_name(frame.names[seat]))
        spot = Spot(Zone.TRICK, seat, card, x + dx, centre.y() + dy, width, index, owner=owner)
        wins = finished and seat == finished.winner
        yield replace(spot, look=Look.LIT, ribbon=tr("Wins"), z=frame.rules.seats) if wins else spot


def pile_place(frame: Frame, geometry: Geometry, side: Side) -> QRectF:
    """Beside the side's first seat, counting from the viewer."""
    seating = Seating(frame.rules, frame.view.seat)
    return geometry.seats[min(map(seating.chair, frame.rules.seats_of(side)))].pile


def pile_spots(frame: Frame, geometry: Geometry) -> Iterator[Spot]:
    """One back for each trick."""
    table = frame.table
    gathered = table.tricks[:-1] if frame.cue is Cue.TRICK else table.tricks
    for side in range(frame.rules.sides):
        place = pile_place(frame, geometry, side)
        width = int(place.width() / 1.7)
        for index in range(sum(frame.rules.side_of(trick.winner) == side for trick in gathered)):
            rise, angle = index * width * 0.012, _PILE_ANGLES[index % len(_PILE_ANGLES)]
            x, y = place.center().x() - rise / 2, place.center().y() + width * 0.08 - rise
            yield Spot(Zone.PILE, side, None, x, y, width, index, angle)
