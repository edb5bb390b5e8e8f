"""Where the cards and captions of a review's board go, as a pure function of the step and the size."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from pinochle_desktop.ui.cards.spots import Look, Spot, Zone
from pinochle_desktop.ui.cards.widow import row_of
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_desktop.ui.review.shown import Faces, Shown
from pinochle_engine.language import tr
from pinochle_engine.rules import Held, Seat
from pinochle_engine.words.seating import Chair, Seating

# From one card to the next, in card widths: faces with room to spare, faces at their closest, backs,
# and from the last card of a hand to the first of its melds on the table.
_ROOMY, _TIGHT, _BACKS, _APART = 0.55, 0.38, 0.14, 1.5
# In card heights: from one row of a hand to the next, and how far an advised card stands out.
_ROW, _LIFT = 0.54, 0.12
_MOST_ROWS = 4
_OTHERS = 0.86
"""The size of the other seats' cards against the reviewing seat's."""
_TOWARD = {Chair.BOTTOM: (0, 1), Chair.LEFT: (-1, 0), Chair.TOP: (0, -1), Chair.RIGHT: (1, 0)}


def _strides(cards: Faces, face: float) -> list[float]:
    """From each card to the next, in card widths."""
    return [
        _APART if after and after.place and not (card and card.place) else face if card else _BACKS
        for card, after in pairwise(cards)
    ]


class BoardLayout:
    """`line` is the height of a caption."""

    def __init__(self, shown: Shown, whole: QRectF, line: int, sort_order: str) -> None:
        self._shown, self._line, self._table = shown, line, shown.step.table
        rules = self._table.rules
        self._seating = Seating(rules, shown.seat)
        self._area = area = whole.adjusted(12, 3, -12, -3)
        heights = 1 + _OTHERS + (1.4 if rules.has_stock else 1.85)  # the bottom hand, the top one, the trick
        self._width = width = int(min((area.height() - 2 * line) / heights / ASPECT, area.width() / 9.5))
        above, below = line + width * ASPECT * _OTHERS, line + width * ASPECT * (1 + _LIFT / 2)
        self._middle = area.adjusted(0, above, 0, -below)
        self.captions: list[tuple[QRectF, tuple[str, ...]]] = []
        """Each with its wordings, the fullest first."""
        spots = [s for seat in range(rules.seats) for s in self._hand(seat, shown.faces(seat, sort_order))]
        spots += [*self._trick(), *self._stock(), *self._widow()]
        self.spots = [replace(spot, z=z).on_whole_pixels() for z, spot in enumerate(spots)]

    def _hand(self, seat: Seat, cards: Faces) -> Iterator[Spot]:
        """One row at the top or bottom; several at the side."""
        area, middle, line, chair = self._area, self._middle, self._line, self._seating.chair(seat)
        width = self._width if chair is Chair.BOTTOM else round(self._width * _OTHERS)
        high, rows, rise = width * ASPECT, 1, 0.0
        if chair in (Chair.LEFT, Chair.RIGHT):
            room = area.width() / 2 - 1.75 * self._width
            rows, width = self._side_rows(cards, room, width)
            high = width * ASPECT
            rise = high * _ROW
            top = middle.center().y() - (high + rise * (rows - 1) - line) / 2
            box = QRectF(area.left() if chair is Chair.LEFT else area.right() - room, top, room, high)
        else:
            top = area.top() + line if chair is Chair.TOP else area.bottom() - line - high
            box = QRectF(area.left(), top, area.width(), high)
            if chair is Chair.TOP and self._table.rules.widow:
                box.setLeft(self._widow_place().right() + width / 2)
                box.setRight(area.right() - width / 2)
        caption_top = box.bottom() if chair is Chair.BOTTOM else box.top() - line
        self.captions.append(
            (
                QRectF(box.left(), caption_top, box.width(), line),
                (self._shown.caption(seat), self._shown.caption(seat, short=True)),
            )
        )
        advised, each = (
            list(self._shown.advised if seat == self._shown.adviser else ()),
            ceil(len(cards) / rows),
        )
        for row in range(rows):
            place = box.translated(0, row * rise)
            yield from self._row(seat, cards[row * each : (row + 1) * each], place, width, advised)

    def _side_rows(self, cards: Faces, room: float, widest: int) -> tuple[int, int]:
        """The number of rows and the card width with which every rank and suit shows, as large as may be."""

        def width_with(rows: int) -> int:
            each = ceil(len(cards) / rows)
            longest = max(sum(_strides(cards[row * each : (row + 1) * each], _TIGHT)) for row in range(rows))
            high = (self._middle.height() - self._line) / (1 + _ROW * (rows - 1))
            return int(min(widest, room / (1 + longest), high / ASPECT))

        rows = max(range(1, _MOST_ROWS + 1), key=width_with)
        return rows, width_with(rows)

    def _row(self, seat: Seat, cards: Faces, box: QRectF, width: int, advised: list[Held]) -> Iterator[Spot]:
        """Cards centred in the box. Each that it lights is taken from `advised`."""
        strides = _strides(cards, _ROOMY)
        unit = min(width, (box.width() - width) / (sum(strides) or 1))
        first = box.center().x() - unit * sum(strides) / 2
        for held, offset in zip(cards, accumulate(strides, initial=0), strict=False):
            own = held if seat == self._shown.seat else None
            x, y = first + offset * unit, box.center().y()
            spot = Spot(Zone.HAND, seat, held and held.card, x, y, width, 0, held=own)
            if held in advised:
                advised.remove(held)
                from_caption = -1 if self._seating.chair(seat) is Chair.BOTTOM else 1
                spot = replace(spot, y=y + from_caption * width * ASPECT * _LIFT, look=Look.LIT)
            yield spot

    def _trick(self) -> Iterator[Spot]:
        """From the top down, so that no card covers another's index."""
        (plays, winner), width, centre = self._shown.trick, self._width, self._middle.center()
        for seat, card in sorted(plays, key=lambda play: _TOWARD[self._seating.chair(play.seat)][1]):
            across, down = _TOWARD[self._seating.chair(seat)]
            x, y = (down / 2, down / 4) if self._table.rules.has_stock else (across, down)
            at = centre + QPointF(x * width * 1.1, y * width * ASPECT * 0.32)
            yield Spot(
                Zone.TRICK,
                seat,
                card,
                at.x(),
                at.y(),
                width,
                0,
                look=Look.LIT if seat == winner else Look.PLAIN,
            )

    def _stock(self) -> Iterator[Spot]:
        if self._table.turned:
            width, centre = self._width, self._middle.center()
            x, y = centre.x() - 3.9 * width, centre.y()
            yield Spot(Zone.STOCK, None, self._table.turned, x, y, width, 0)
            yield Spot(Zone.STOCK, None, None, x + 0.6 * width, y, width, 0)
            place = QRectF(x + 1.1 * width, y - self._line / 2, 1.7 * width, self._line)
            self.captions.append((place, (tr("{count} left", count=self._table.stock),)))

    def _widow_place(self) -> QRectF:
        """In the top chair's place, or if somebody sits there, in the corner beside it."""
        width = self._width * _OTHERS
        wide = width * (1 + _ROOMY * (self._table.rules.widow - 1))
        place = QRectF(self._area.left(), self._area.top() + self._line, wide, width * ASPECT)
        if Chair.TOP not in self._seating.chairs:
            place.moveLeft(self._area.center().x() - wide / 2)
        return place

    def _widow(self) -> Iterator[Spot]:
        caption, cards = self._shown.widow
        if cards:
            place = self._widow_place()
            self.captions.append(
                (QRectF(place.left(), self._area.top(), place.width(), self._line), (caption,))
            )
            yield from row_of(cards, place, round(self._width * _OTHERS), _ROOMY)
