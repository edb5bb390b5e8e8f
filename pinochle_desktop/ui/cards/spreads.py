"""Where the melded cards lie in a game with a stock.

The viewer's share the hand's row, and gain the room that the hand loses. The other seat's have the corner.
"""

from dataclasses import replace

from PySide6.QtCore import QRectF

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.layout import Places
from pinochle_desktop.ui.cards.rows import Room, row_width
from pinochle_engine.words.seating import Chair, Seating

_ONE_ROW = 0.58
"""The share of the corner's height that the other seat's cards take, while one row holds them."""


def title_height(area: QRectF, geometry: Geometry) -> float:
    """What an area of melded cards leaves to its title: nothing where the cards need it."""
    return 22 * geometry.scale if area.height() > 100 * geometry.scale else 0


def _room(area: QRectF, geometry: Geometry) -> Room:
    inset = 6 * geometry.scale
    inside = area.adjusted(inset, title_height(area, geometry) or inset / 2, -inset, -inset / 2)
    return replace(geometry.room(inside), rise=0)


def spread_areas(frame: Frame, geometry: Geometry) -> dict[Chair, QRectF]:
    """For each chair that has cards on the table."""
    table, corner, gap = frame.table, geometry.corner, geometry.gap
    chairs = Seating(frame.rules, frame.view.seat).chairs
    counts = {chair: len(spread) for chair, spread in zip(chairs, table.spreads, strict=True) if spread}
    if not counts:
        return {}
    if frame.cue is Cue.CURTAIN:  # it lies over the hand's row
        upper = corner.adjusted(0, 0, 0, -(corner.height() + gap) / 2)
        areas = {Chair.TOP: upper, Chair.BOTTOM: upper.translated(0, upper.height() + gap)}
    else:
        upper = corner.adjusted(0, 0, 0, corner.height() * (_ONE_ROW - 1))
        room, index = _room(upper, geometry), geometry.index(geometry.card_width)
        crowded = room.width_for(counts.get(Chair.TOP, 1)) < room.width_for(1)
        held, laid = (
            row_width(count, index) for count in (table.sizes[frame.view.seat], counts.get(Chair.BOTTOM, 0))
        )
        own = geometry.hand.adjusted(geometry.hand.width() * held / (held + laid), 0, 0, gap / 2)
        areas = {Chair.TOP: corner if crowded else upper, Chair.BOTTOM: own}
    return {chair: areas[chair] for chair in counts}


def with_spreads(places: Places, frame: Frame, geometry: Geometry) -> Places:
    areas, hand = spread_areas(frame, geometry), QRectF(geometry.hand)
    if Chair.BOTTOM in areas and areas[Chair.BOTTOM].intersects(hand):
        hand.setRight(areas[Chair.BOTTOM].left() - geometry.gap)
    return replace(
        places,
        hands={**places.hands, Chair.BOTTOM: replace(places.hands[Chair.BOTTOM], rect=hand)},
        spreads={chair: _room(area, geometry) for chair, area in areas.items()},
    )
