"""A regular's remark: a speech bubble on the bare felt nearest to them, or a line on a hand's sheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from math import inf

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent, QPolygonF, QRegion
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.cards.spots import Marks
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, label, pictured, restyle, row
from pinochle_desktop.ui.table.free_felt import under_cards, under_widgets
from pinochle_desktop.ui.table.plates import PAPER, paint_bubble
from pinochle_desktop.ui.table.showing import Showing
from pinochle_engine.rules import Seat
from pinochle_engine.rules.checks import changed
from pinochle_engine.words.seating import Seating

_MS_TO_NOTICE, _MS_A_LETTER = 3000, 80
_WIDTHS = 300, 230, 180, 140, 110, 85
"""At scale 1, the widths at which the words may wrap."""
_SMALL_TYPE_COST = 60
"""At scale 1, how much nearer to the speaker a bubble must get to be worth a smaller type."""


def remark_line(showing: Showing, seat: Seat, words: str) -> QWidget:
    """For the sheet, which covers the seats."""
    face = showing.settings.faces(showing.frame.rules, showing.frame.players)[seat]
    picture = pictured(portrait(showing.art, face, round(34 * showing.geometry.scale)))
    line = boxed(row(picture, Stretched(label(words, wrap=True))))
    line.setObjectName("remark")
    return line


def _cards(showing: Showing) -> list[QRect]:
    """With the room of the piles, and of each card of the trick even before it is played."""
    frame = showing.frame
    if 0 < len(frame.table.trick) < frame.rules.seats:
        whole = tuple(frame.table.trick[0]._replace(seat=seat) for seat in range(frame.rules.seats))
        view = changed(frame.view, table=changed(frame.table, trick=whole))
        showing = showing._replace(frame=replace(frame, view=view))
    sides = range(frame.rules.sides) if frame.table.trick or frame.table.tricks else ()
    return [
        *(showing.pile_place(side).toAlignedRect() for side in sides),
        *under_cards(showing.spots(Marks())),
    ]


def _nearest_place(
    size: QSize, speaker: QRect, taken: Sequence[QRect], room: QRect, within: float
) -> tuple[float, QRect | None]:
    """The free place nearest to `speaker`, if one is nearer than `within`, and its distance."""
    blocked, found = reduce(QRegion.united, taken, QRegion()), None
    across = _starts(size.width(), [(r.x(), r.x() + r.width()) for r in (speaker, room, *taken)])
    down = _starts(size.height(), [(r.y(), r.y() + r.height()) for r in (speaker, room, *taken)])
    for dy, top in down:
        for dx, left in across:
            if dx + dy >= within:
                break
            if not blocked.intersects(place := QRect(left, top, size.width(), size.height())):
                within, found = dx + dy, place
    return within, found


def _starts(length: int, spans: Sequence[tuple[int, int]]) -> list[tuple[float, int]]:
    """Along one axis, where a bubble might start and how far from the speaker that is, the nearest first.

    `spans` are the speaker's, the room's, and those of what is taken. Being off centre counts a little.
    """
    (low, high), (first, last), *taken = spans
    centred = (low + high - length) // 2
    starts = {centred, first, last - length, *(at for start, end in taken for at in (start - length, end))}
    in_room = (at for at in starts if first <= at <= last - length)
    return sorted((max(at - high, low - at - length, 0) + abs(at - centred) / 8, at) for at in in_room)


class RemarkBubble(QWidget):
    """It holds nothing up, and goes by itself. Its edge leaves room all round for the tail."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setObjectName("remark")
        self.words = label("", wrap=True)
        self.words.setProperty("bubble", True)
        self.words.setParent(self)
        self.seat = 0
        self._unseen_since: int | None = None
        """While it still waits for a free place: the tricks that had been played when it was said."""
        self._speaker, self._tail = QRect(), 0
        self._time = QTimer(self, singleShot=True)
        self._time.timeout.connect(self.end)
        self.hide()

    @property
    def lasts(self) -> bool:
        return self._unseen_since is not None or self._time.isActive()

    def begin(self, seat: Seat, words: str, tricks: int) -> None:
        """It shows once it has a place, unless another trick is over by then."""
        self.end()
        self.seat, self._unseen_since = seat, tricks
        self.words.setText(words)

    def end(self) -> None:
        self._unseen_since = None
        self._time.stop()
        self.hide()

    def keep_clear(self, showing: Showing) -> None:
        """Stay put if that covers nothing, or else move. It is hidden while there is no free place."""
        frame, geometry, table = showing.frame, showing.geometry, self.parentWidget()
        assert table is not None
        if self._unseen_since not in (None, len(frame.table.tricks)):
            self.end()
            return
        taken = under_widgets(table, besides=[self]) + _cards(showing)
        if self.isVisible() and not any(map(self.geometry().intersects, taken)):
            return
        scale, room = geometry.scale, table.rect()
        room.setBottom(round(geometry.middle.bottom()) + geometry.gap)
        chair = Seating(frame.rules, frame.view.seat).chair(self.seat)
        speaker = self._speaker = geometry.seats[chair].plate.toRect()
        self._tail = round(7 * scale)
        padding = QMargins(*[round(pixels * scale) + self._tail for pixels in (9, 4, 9, 4)])
        taken = [rect for rect in taken if rect.intersects(room)]
        best: tuple[float, str, QRect | None] = inf, "", None
        for role, cost in ("body", 0), ("small", _SMALL_TYPE_COST * scale):
            if cost >= best[0]:
                break
            restyle(self.words, "role", role)
            for size in self._sizes(scale):
                distance, place = _nearest_place(size.grownBy(padding), speaker, taken, room, best[0] - cost)
                if place:
                    best = distance + cost, role, place
        _, role, nearest = best
        if nearest:
            restyle(self.words, "role", role)
            self.setGeometry(nearest)
            self.words.setGeometry(self.rect().marginsRemoved(padding))
            self.update()
        if nearest and self._unseen_since is not None:
            self._unseen_since = None
            self._time.start(_MS_TO_NOTICE + _MS_A_LETTER * len(self.words.text()))
        self.setVisible(nearest is not None)

    def _sizes(self, scale: float) -> list[QSize]:
        """The shapes that the words can take."""
        self.words.ensurePolished()
        metrics, text = self.words.fontMetrics(), self.words.text()
        rooms = (QRect(0, 0, round(width * scale), 0) for width in _WIDTHS)
        widths = {metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).width() + 2 for room in rooms}
        return [QSize(width, self.words.heightForWidth(width)) for width in sorted(widths, reverse=True)]

    def paintEvent(self, event: QPaintEvent) -> None:
        tail, target = self._tail, self._speaker.translated(-self.pos())
        body = QRectF(self.rect()).adjusted(tail, tail, -tail, -tail)
        inner, aim = body.adjusted(2 * tail, 2 * tail, -2 * tail, -2 * tail), target.center()
        x, y = min(max(aim.x(), inner.left()), inner.right()), min(max(aim.y(), inner.top()), inner.bottom())
        if target.bottom() < body.top() or target.top() > body.bottom():
            base, tip = (body.top() + 1, 0.0) if aim.y() < y else (body.bottom() - 1, body.bottom() + tail)
            corners = (x - tail, base), (x, tip), (x + tail, base)
        else:
            base, tip = (body.left() + 1, 0.0) if aim.x() < x else (body.right() - 1, body.right() + tail)
            corners = (base, y - tail), (tip, y), (base, y + tail)
        paint_bubble(self, body, 1.5 * tail, QPolygonF([QPointF(*corner) for corner in corners]), PAPER)
