"""Meld as it is laid on the felt before its owner: each card once, and all seats' cards of one size."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.rows import Room, row_width
from pinochle_desktop.ui.cards.spots import Spot, Zone
from pinochle_engine.rules import Card, Melds, Phase, Seat
from pinochle_engine.rules.cards import without
from pinochle_engine.words.seating import Chair, Seating

_SIDE_SHARES = 0.3, 0.26, 0.34, 0.22, 0.38, 0.42
"""The widths tried for the left and right seats' meld, as shares of the table's, the best-looking first."""
_LARGEST = 0.85
"""A melded card's size at most, against a card in the hand."""


@dataclass(frozen=True)
class LaidMeld:
    seat: Seat
    chair: Chair
    caption: QRectF
    spots: tuple[Spot, ...]


def meld_is_down(frame: Frame) -> bool:
    """Whether the meld lies on the felt at this moment of its own accord."""
    weighing_surrender = frame.table.phase is Phase.SURRENDER and frame.cue in (
        Cue.DECIDE,
        Cue.THINKING,
        Cue.CURTAIN,
    )
    return frame.cue is Cue.MELD or weighing_surrender


def largest_first(melds: Melds) -> Melds:
    return tuple(sorted(melds, key=lambda meld: -meld.points))


def _groups(seat: Seat, melds: Melds) -> list[list[Spot]]:
    """Each meld's cards, less those that already lie in a larger one."""
    groups: list[list[Card]] = []
    for meld in largest_first(melds):
        if more := without(meld.cards, [card for group in groups for card in group]):
            groups.append(list(more))
    return [[Spot(Zone.MELD, seat, card) for card in group] for group in groups]


def _areas(geometry: Geometry, chairs: tuple[Chair, ...], side_share: float) -> dict[Chair, QRectF]:
    middle, gap = geometry.middle, geometry.gap
    side = max(middle.width() * side_share, geometry.seats[Chair.LEFT].plate.width())
    left = QRectF(geometry.seats[Chair.LEFT].shown)
    left.setWidth(side)
    centre = middle.adjusted(side + 2 * gap, 0, -side - 2 * gap, 0)
    half = (centre.height() + gap / 2) / 2 if Chair.TOP in chairs else 0
    return {
        Chair.LEFT: left,
        Chair.RIGHT: left.translated(middle.width() - side, 0),
        Chair.TOP: centre.adjusted(0, -gap / 2, 0, -half),
        Chair.BOTTOM: centre.adjusted(0, half, 0, gap / 2),
    }


def _room(area: QRectF, chair: Chair, geometry: Geometry) -> Room:
    """The area less its caption. The cards lie toward their owner."""
    caption = (42 if area.height() > 150 * geometry.scale else 24) * geometry.scale
    across, down = {Chair.LEFT: 0, Chair.RIGHT: 1}.get(chair, 0.5), chair is Chair.BOTTOM
    return Room(
        area.adjusted(0, caption, 0, 0), geometry.card_width * _LARGEST, geometry.index, across, down, 0
    )


def laid_melds(frame: Frame, geometry: Geometry) -> list[LaidMeld]:
    chairs = Seating(frame.rules, frame.view.seat).chairs
    groups = [_groups(seat, melds) for seat, melds in enumerate(frame.table.melds)]

    def width(areas: dict[Chair, QRectF]) -> int:
        rooms = (_room(areas[chair], chair, geometry) for chair in chairs)
        return min(room.width_for(sum(map(len, own))) for room, own in zip(rooms, groups, strict=True))

    areas = max((_areas(geometry, chairs, share) for share in _SIDE_SHARES), key=width)
    laid, widest = [], width(areas)
    for seat, chair in enumerate(chairs):
        caption, room = QRectF(areas[chair]), _room(areas[chair], chair, geometry)
        needed = widest * row_width(sum(map(len, groups[seat])), geometry.index(widest))
        spare = max(room.rect.width() - needed, 0) * 0.4  # felt that parts one seat's meld from the next
        rect = room.rect.adjusted(spare * room.across, 0, spare * (room.across - 1), 0)
        spots = replace(room, rect=rect, widest=widest).lay(groups[seat])
        caption.setBottom(room.rect.top())
        if chair is Chair.BOTTOM:
            caption.moveBottom(spots[0].rect.top() if spots else room.rect.bottom())
        laid.append(LaidMeld(seat, chair, caption, tuple(spots)))
    return laid
