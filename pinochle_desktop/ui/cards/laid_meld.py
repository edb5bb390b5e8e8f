"""Meld as it is laid on the felt before its owner: in its groups, each over its name and points.

All seats' cards are of one size. Where whole cards would be too small to read, only their corners are shown.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.spots import Spot, Zone
from pinochle_desktop.ui.kit.art import ASPECT, TILE_ASPECT
from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import Cards, MeldKind, Phase, Seat, meld_points
from pinochle_engine.words.seating import Chair, Seating

_LARGEST = 0.85
"""A melded card's size at most, against a card in the hand."""
_SMALLEST_WHOLE, _TALLEST_CORNER = 52, 66
"""At scale 1: the least width of a whole card, and the greatest height of a corner."""
_LETTER = 0.54
"""The width allowed for a letter, as a share of the type's size."""
_LEAST_LETTER = 6.8
"""In pixels. The smallest type cannot shrink to fit, so it is allowed more."""
_SHORT_NAMES = {
    MeldKind.ACES: later("Aces"),
    MeldKind.KINGS: later("Kings"),
    MeldKind.QUEENS: later("Queens"),
    MeldKind.JACKS: later("Jacks"),
    MeldKind.ROYAL_MARRIAGE: later("Royal"),
}


class Group(NamedTuple):
    cards: Cards
    wordings: tuple[str, ...]
    """Its caption, in full and for less room."""


class LaidGroup(NamedTuple):
    group: Group
    picture: QRectF
    caption: QRectF


@dataclass(frozen=True)
class LaidMeld:
    seat: Seat
    area: QRectF
    total: QRectF
    """For the seat's points, or for the reason that it has none."""
    groups: tuple[LaidGroup, ...]
    spots: tuple[Spot, ...]
    """Empty if the groups are shown by their corners."""


def meld_is_down(frame: Frame) -> bool:
    """Whether the meld lies on the felt at this moment of its own accord."""
    weighing_surrender = frame.table.phase is Phase.SURRENDER and frame.cue in (
        Cue.DECIDE,
        Cue.THINKING,
        Cue.CURTAIN,
    )
    return frame.cue is Cue.MELD or weighing_surrender


def why_no_points(frame: Frame, seat: Seat) -> tuple[str, ...]:
    """In full and for less room; nothing for a seat whose meld counts."""
    if seat in frame.table.withheld:
        least = frame.rules.show(frame.rules.min_meld)
        return (
            tr("Defenders with under {least} show only aces.", least=least),
            tr("Under {least}", least=least),
        )
    return () if frame.table.melds[seat] else (tr("No meld"),)


def _groups(frame: Frame, seat: Seat) -> list[Group]:
    """The largest first. A card lies in every group that it serves, and the plain marriages are one group."""
    melds = frame.table.melds[seat]
    marriages = tuple(meld for meld in melds if meld.kind is MeldKind.MARRIAGE)
    alike = [(meld,) for meld in melds if meld not in marriages] + [marriages] * bool(marriages)
    groups = []
    for each in sorted(alike, key=meld_points, reverse=True):
        first, copies = each[0], sum(meld.copies for meld in each)
        name = tr(plural("{count} marriage", "{count} marriages"), count=copies) if each[1:] else first.name
        short = tr(_SHORT_NAMES[first.kind]) if first.kind in _SHORT_NAMES and copies == 1 else name
        points = frame.rules.show(meld_points(each))
        cards = tuple(card for meld in each for card in meld.cards)
        groups.append(Group(cards, (f"{name}: {points}", f"{short}: {points}")))
    return groups


class _Size(NamedTuple):
    """Of the cards and captions, in pixels."""

    card: int
    step: float
    high: int
    type: float
    gap: float
    whole: bool

    @property
    def line(self) -> int:
        return round(self.type * 1.25)

    def across(self, cards: Cards) -> float:
        return self.card + (len(cards) - 1) * self.step


def _sizes(geometry: Geometry) -> list[_Size]:
    """From the most to the least wanted. Whole cards have few sizes, since each must be drawn and kept."""
    scale, sizes = geometry.scale, []
    for wide in reversed(
        range(int(_SMALLEST_WHOLE * scale), int(geometry.card_width * _LARGEST), round(8 * scale))
    ):
        step = wide * (geometry.index(wide).wide + 0.02)
        sizes.append(_Size(wide, step, round(wide * ASPECT), 14 * scale, 12 * scale, True))
    for high in range(int(_TALLEST_CORNER * scale), 9, -1):
        wide, letters = int(high / TILE_ASPECT), min(max(high * 0.36, 11), 14 * scale)
        sizes.append(_Size(wide, wide, high, letters, letters * 0.8, False))
    return sizes


class _Cell(NamedTuple):
    """A group, or with None the seat's total, and the widths that it needs and would like."""

    group: Group | None
    least: float
    wanted: float


class _Block:
    """One seat's total and groups at one size, to be set in rows like words."""

    def __init__(self, frame: Frame, seat: Seat, groups: list[Group], size: _Size, scale: float) -> None:
        self.seat, self.size, self.margin = seat, size, size.gap / 3
        letter = max(size.type * _LETTER, _LEAST_LETTER)
        if why := why_no_points(frame, seat):  # its full wording may take two lines
            least = (len(why[-1]) + 2) * letter
            self.cells = [_Cell(None, least, max(len(why[0]) * letter * 0.7, least))]
        else:
            chip = (12 * len(frame.rules.show(meld_points(frame.table.melds[seat]))) + 16) * scale
            self.cells = [_Cell(None, chip, chip)]
        for group in groups:
            full, short = (max(len(each) * letter, size.across(group.cards)) for each in group.wordings)
            self.cells.append(_Cell(group, short, full))
        self.row_height = size.high + size.line if groups else 2 * size.line
        self.rows = [self.cells]

    def _width(self, row: Sequence[_Cell]) -> float:
        return sum(cell.least + self.size.gap for cell in row) - self.size.gap + 2 * self.margin

    @property
    def width(self) -> float:
        return max(map(self._width, self.rows))

    @property
    def height(self) -> float:
        return len(self.rows) * (self.row_height + self.margin) + self.margin / 2

    def wrap(self, width: float) -> None:
        self.rows = [self.cells[:2]]  # the total never stands alone
        for cell in self.cells[2:]:
            if self._width([*self.rows[-1], cell]) > width:
                self.rows.append([])
            self.rows[-1].append(cell)

    def narrow_to(self, rows: int) -> None:
        """Be as narrow as so many rows allow."""
        self.wrap(width := self._width(self.cells))
        best = self.rows
        while rows > 1 and len(self.rows) <= rows and self.width <= width:
            best = self.rows
            self.wrap(width := self.width - 1)
        self.rows = best

    def widths(self, room: float) -> list[list[float]]:
        """By row. A caption gets the room for its full wording wherever that can be spared."""
        widths = []
        for row in self.rows:
            spare = room - self._width(row)
            widths.append([cell.least for cell in row])
            for at, cell in enumerate(row):
                if (more := cell.wanted - cell.least) <= spare:
                    widths[-1][at], spare = cell.wanted, spare - more
        return widths

    def lay(self, room: QRectF, centre: float) -> LaidMeld:
        """At the top of `room`, and as near to `centre` as that allows."""
        size, widths = self.size, self.widths(room.width())
        wide = max(sum(row) + (len(row) - 1) * size.gap for row in widths) + 2 * self.margin
        left = max(min(centre - wide / 2, room.right() - wide), room.left())
        area, total, groups = QRectF(left, room.top(), wide, self.height), QRectF(), []
        for number, (cells, row) in enumerate(zip(self.rows, widths, strict=True)):
            top = area.top() + self.margin + number * (self.row_height + self.margin)
            lefts = accumulate((each + size.gap for each in row), initial=left + self.margin)
            for (group, _, _), x, width in zip(cells, lefts, row, strict=False):
                if group is None:
                    total = QRectF(x, top, width, self.row_height - self.margin)
                    continue
                across = size.across(group.cards)
                picture = QRectF(x + (width - across) / 2, top, across, size.high)
                caption = QRectF(x - self.margin / 2, picture.bottom(), width + self.margin, size.line)
                groups.append(LaidGroup(group, picture, caption))
        return LaidMeld(self.seat, area, total, tuple(groups), tuple(self._spots(groups)))

    def _spots(self, groups: Sequence[LaidGroup]) -> Iterator[Spot]:
        size = self.size
        for group, picture, _ in groups if size.whole else ():
            for at, card in enumerate(group.cards):
                x = picture.left() + size.card / 2 + at * size.step
                yield Spot(Zone.MELD, self.seat, card, x, picture.center().y(), size.card, at)


_Rooms = list[tuple[_Block, QRectF, float]]
"""For each seat: its meld, its room, and the point across the table that it lies nearest to."""


def _shared_out(blocks: dict[Chair, _Block], geometry: Geometry, side_rows: int) -> tuple[bool, _Rooms]:
    """Whether all the meld fits with so many rows under the left and right seats, and where it then lies.

    The other two seats have what is left between those; or the top one has the width above them.
    """
    gap, below = geometry.gap, geometry.seats[Chair.LEFT].shown
    middle = geometry.middle.adjusted(0, -gap / 2, 0, gap / 2)
    left, right, own, top = (blocks.get(each) for each in (Chair.LEFT, Chair.RIGHT, Chair.BOTTOM, Chair.TOP))
    assert left and right and own
    for side in left, right:
        side.narrow_to(side_rows)
    west, east = (max(side.width, below.width()) + 2 * gap for side in (left, right))
    between = middle.adjusted(west, 0, -east, 0)
    own.wrap(between.width())
    inner, above = [own], QRectF(geometry.centre.left(), middle.top(), geometry.centre.width(), 0)
    if top:
        top.wrap(above.width())
        if top.width > above.width() or middle.top() + top.height + gap / 2 > below.top():
            top.wrap(between.width())
            inner, above = [own, top], between
    for block in inner:
        block.narrow_to(len(block.rows))  # which evens out its rows
    spare = between.width() - max(block.width for block in inner)
    fits = (
        spare >= 0
        and max(left.height, right.height) <= below.height()
        and own.height + (top.height + gap / 2 if top else 0) <= middle.height()
    )
    share = max(spare, 0) / 3
    between.adjust(share, 0, -share, 0)
    return fits, [
        (left, QRectF(middle.left(), below.top(), west - 2 * gap + share, 0), middle.left()),
        (right, QRectF(between.right() + 2 * gap, below.top(), east - 2 * gap + share, 0), middle.right()),
        (own, between.translated(0, middle.height() - own.height), middle.center().x()),
        *([(top, above, geometry.seats[Chair.TOP].plate.center().x())] if top else []),
    ]


def laid_melds(frame: Frame, geometry: Geometry) -> list[LaidMeld]:
    """By seat, in a game with an auction."""
    chairs = Seating(frame.rules, frame.view.seat).chairs
    groups = [_groups(frame, seat) for seat in range(len(chairs))]

    def attempt(size: _Size) -> tuple[bool, _Rooms]:
        blocks = {
            chair: _Block(frame, seat, groups[seat], size, geometry.scale)
            for seat, chair in enumerate(chairs)
        }
        for side_rows in 1, 2, 3:
            fits, rooms = _shared_out(blocks, geometry, side_rows)
            if fits:
                break
        return fits, rooms

    def first_fitting(sizes: list[_Size]) -> list[_Size]:
        if not (sizes and attempt(sizes[-1])[0]):
            return []
        return sizes[bisect_left(sizes, True, key=lambda size: attempt(size)[0]) :][:1]

    sizes = _sizes(geometry)
    whole, corners = ([size for size in sizes if size.whole is kind] for kind in (True, False))
    (size,) = first_fitting(whole) or first_fitting(corners) or corners[-1:]
    laid = (block.lay(room, centre) for block, room, centre in attempt(size)[1])
    return sorted(laid, key=lambda each: each.seat)
