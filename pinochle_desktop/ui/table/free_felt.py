"""What is taken and what is bare on the table, for whatever must lie there and cover nothing."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.cards.spots import Spot


def under_widgets(table: QWidget, besides: Collection[QWidget]) -> list[QRect]:
    """Those that fill the table, as the felt itself does, are left out."""
    widgets = (each for each in table.children() if isinstance(each, QWidget) and not each.isWindow())
    places = (each.geometry() for each in widgets if not each.isHidden() and each not in besides)
    return [place for place in places if place != table.rect()]


def under_cards(spots: Iterable[Spot]) -> list[QRect]:
    """The room of each hand, meld and pile, and of each card of the trick."""
    groups = dict[object, QRectF]()
    for spot in spots:
        rect = spot.rect
        if spot.angle:
            turn = QTransform().translate(spot.x, spot.y).rotate(spot.angle).translate(-spot.x, -spot.y)
            rect = turn.mapRect(rect)
        group = spot.zone, spot.seat
        groups[group] = groups.get(group, QRectF()).united(rect)
    return [room.toAlignedRect() for room in groups.values()]


def bare_places(room: QRect, taken: Iterable[QRect], least: int) -> list[QRect]:
    """Every bare rectangle in `room` that cannot be made larger, and is `least` or more each way."""
    places = [room]
    for rect in taken:
        kept = [place for place in places if not place.intersects(rect)]
        parts = [
            part
            for place in places
            if place.intersects(rect)
            for part in (
                place.adjusted(0, 0, rect.left() - 1 - place.right(), 0),
                place.adjusted(rect.right() + 1 - place.left(), 0, 0, 0),
                place.adjusted(0, 0, 0, rect.top() - 1 - place.bottom()),
                place.adjusted(0, rect.bottom() + 1 - place.top(), 0, 0),
            )
            if min(part.width(), part.height()) >= least
        ]
        for part in sorted(parts, key=lambda part: -part.width() * part.height()):
            if not any(place.contains(part) for place in kept):
                kept.append(part)
        places = kept
    return places
