"""A regular's remark: a speech bubble on the bare felt nearest to them, or a line on a hand's sheet."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from math import hypot, inf

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent, QPolygonF, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.cards.spots import Marks
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, label, pictured, restyle, row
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


def _cards(showing: Showing) -> Iterator[QRect]:
    """The room of each hand, meld and pile, and of each card of the trick, even before it is played."""
    frame, groups = showing.frame, dict[object, QRectF]()
    spots = showing.spots(Marks())
    if frame.table.trick:
        whole = tuple(frame.table.trick[0]._replace(seat=seat) for seat in range(frame.rules.seats))
        view = changed(frame.view, table=changed(frame.table, trick=whole))
        spots += showing._replace(frame=replace(frame, view=view)).spots(Marks())
    if frame.table.trick or frame.table.tricks:
        groups = {side: showing.pile_place(side) for side in range(frame.rules.sides)}
    for spot in spots:
        turned = QTransform().rotate(spot.angle).mapRect(spot.rect.translated(-spot.rect.center()))
        group = spot.zone, spot.seat
        groups[group] = groups.get(group, QRectF()).united(turned.translated(spot.rect.center()))
    return (room.toAlignedRect() for room in groups.values())


def _distance(one: QRect, other: QRect) -> float:
    """Between their edges, with a little for being off centre."""
    across = max(one.left() - other.right(), other.left() - one.right(), 0)
    down = max(one.top() - other.bottom(), other.top() - one.bottom(), 0)
    return hypot(across, down) + (one.center() - other.center()).manhattanLength() / 8


def _places(size: QSize, near: QRect, taken: Sequence[QRect], room: QRect) -> Iterator[QRect]:
    """The free places that touch something taken, or are in line with `near`."""
    wide, high, blocked = size.width(), size.height(), QRegion()
    lefts = {near.center().x() - wide // 2, room.left(), room.right() + 1 - wide}
    tops = {near.center().y() - high // 2, room.top()}
    for rect in taken:
        blocked += rect
        lefts |= {rect.right() + 1, rect.left() - wide}
        tops |= {rect.bottom() + 1, rect.top() - high}
    lefts_in_room = sorted(left for left in lefts if room.left() <= left <= room.right() + 1 - wide)
    for top in sorted(top for top in tops if room.top() <= top <= room.bottom() + 1 - high):
        places = (QRect(left, top, wide, high) for left in lefts_in_room)
        yield from (place for place in places if not blocked.intersects(place))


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

    def keep_clear(self, showing: Showing, besides: Collection[QWidget | None]) -> None:
        """Stay put if that covers nothing, or else move. With no free place it is hidden until there is one.

        It avoids the cards, and all the table's widgets `besides` those that fill the table.
        """
        frame, geometry, table = showing.frame, showing.geometry, self.parentWidget()
        assert table is not None
        if self._unseen_since not in (None, len(frame.table.tricks)):
            self.end()
            return
        widgets = (each for each in table.children() if isinstance(each, QWidget) and each.isVisible())
        taken = [each.geometry() for each in widgets if each is not self and each not in besides]
        taken += _cards(showing)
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
                for place in _places(size.grownBy(padding), speaker, taken, room):
                    if (distance := _distance(place, speaker) + cost) < best[0]:
                        best = distance, role, place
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
