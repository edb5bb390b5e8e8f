"""Meld as it is laid on the felt before its owner: each card once, and all seats' cards of one size."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.rows import across
from pinochle_desktop.ui.cards.spots import Spot, Zone
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_desktop.ui.kit.index_style import BIG
from pinochle_engine.rules import Card, Melds, Phase, Seat
from pinochle_engine.rules.cards import without
from pinochle_engine.words.seating import Chair, Seating

_MELD_GAP, _WIDEST_STEP = 0.3, 0.5
"""In card widths: the extra room between two melds where there is any, and from card to card at most."""
_SIDE_SHARES = 0.22, 0.26, 0.3, 0.34, 0.38, 0.42
"""The widths tried for the left and right seats' meld, as shares of the table's."""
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


def _groups(melds: Melds) -> list[list[Card]]:
    """Each meld's cards, less those that already lie in a larger one."""
    groups: list[list[Card]] = []
    for meld in largest_first(melds):
        if more := without(meld.cards, [card for group in groups for card in group]):
            groups.append(list(more))
    return groups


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


def _caption_height(area: QRectF, scale: float) -> float:
    return (42 if area.height() > 150 * scale else 24) * scale


def _fit(count: int, area: QRectF, geometry: Geometry) -> tuple[float, int]:
    """The widest that so many cards can be with every index in view, and in how many rows."""
    index, high = max(geometry.index, BIG), area.height() - _caption_height(area, geometry.scale)

    def width(rows: int) -> float:
        in_row = ceil(count / rows)
        wide = area.width() / (1 + max(in_row - 1, 0) * index.wide)
        return min(wide, high / (ASPECT + (rows - 1) * index.deep), geometry.card_width * _LARGEST)

    return (width(1), 1) if width(1) >= width(2) else (width(2), 2)


def _laid(
    seat: Seat, chair: Chair, groups: list[list[Card]], area: QRectF, width: int, geometry: Geometry
) -> LaidMeld:
    index = max(geometry.index, BIG)
    cards = [(card, at == len(group) - 1) for group in groups for at, card in enumerate(group)]
    rows = 1 if width * (1 + (len(cards) - 1) * index.wide) <= area.width() + 1 else 2
    caption = QRectF(area.left(), area.top(), area.width(), _caption_height(area, geometry.scale))
    high = width * (ASPECT + (rows - 1) * index.deep) * bool(cards)
    if chair is Chair.BOTTOM:
        caption.moveBottom(area.bottom() - high)
    spots: list[Spot] = []
    in_row = ceil(len(cards) / rows)
    for row in range(rows * bool(cards)):
        part = cards[row * in_row : (row + 1) * in_row]
        ends = [ends_meld for _, ends_meld in part[:-1]]
        spare = area.width() / width - 1 - len(ends) * index.wide
        gap = min(max(spare / max(sum(ends), 1), 0), _MELD_GAP)
        xs = across([gap * end for end in ends], area, width, max(_WIDEST_STEP, index.wide))
        slack = xs[0] - width / 2 - area.left()
        shift = {Chair.LEFT: -slack, Chair.RIGHT: slack}.get(chair, 0)
        y = caption.bottom() + width * (ASPECT / 2 + row * index.deep)
        for (card, _), x in zip(part, xs, strict=True):
            spots.append(Spot(Zone.MELD, seat, card, x + shift, y, width, len(spots)))
    return LaidMeld(seat, chair, caption, tuple(spots))


def laid_melds(frame: Frame, geometry: Geometry) -> list[LaidMeld]:
    chairs = Seating(frame.rules, frame.view.seat).chairs
    groups = [_groups(melds) for melds in frame.table.melds]
    counts = [sum(map(len, own)) for own in groups]

    def width(areas: dict[Chair, QRectF]) -> float:
        return min(
            _fit(count, areas[chair], geometry)[0] for count, chair in zip(counts, chairs, strict=True)
        )

    # Of equally good shares, the one nearest to a third comes first, and so is the one that `max` gives.
    shares = sorted(_SIDE_SHARES, key=lambda share: abs(share - 0.3))
    areas = max((_areas(geometry, chairs, share) for share in shares), key=width)
    return [
        _laid(seat, chair, groups[seat], areas[chair], int(width(areas)), geometry)
        for seat, chair in enumerate(chairs)
    ]
