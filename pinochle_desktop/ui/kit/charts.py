"""Charts, painted in the theme's colours. Each says in its accessible description what it shows."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_engine.language import tr
from pinochle_engine.view import Table

_CENTRE = Qt.AlignmentFlag.AlignCenter
_DASHES = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
_MOST_DOTS = 30


def faded(colour: str, alpha: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(alpha)
    return made


def round_ticks(low: float, high: float) -> list[float]:
    """A few round numbers that span the range."""
    span = (high - low) or 1
    unit = 10.0 ** floor(log10(span / 3))
    step = next(unit * size for size in (1, 2, 5, 10) if span / (unit * size) <= 3)
    first = floor(low / step)
    return [step * count for count in range(first, max(ceil(high / step), first + 1) + 1)]


class Chart(QWidget):
    def __init__(self, name: str, description: str, height: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.setProperty("role", "small")
        self.setMinimumSize(scaled(160), scaled(height))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, theme.current())

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        raise NotImplementedError

    def write(self, painter: QPainter, text: str, x: float, y: float, colour: str) -> None:
        """Text centred on a point, but kept inside the chart."""
        wide, high = self.fontMetrics().horizontalAdvance(text) + 2, self.fontMetrics().height()
        painter.setPen(QColor(colour))
        painter.drawText(
            QRectF(min(max(x - wide / 2, 0), self.width() - wide), y - high / 2, wide, high), _CENTRE, text
        )


class Meter(Chart):
    """A share of a whole."""

    def __init__(self, name: str, share: float) -> None:
        super().__init__(name, "", 16)
        self._share = share

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        track = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.good))
        painter.drawRoundedRect(QRectF(1, 1, track.width() * self._share, track.height()), 3, 3)
        painter.setPen(QColor(colours.border))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(track, 3, 3)


class Bars(Chart):
    """For each label, successes in solid with failures hatched on top."""

    def __init__(self, name: str, bars: Sequence[tuple[str, int, int]]) -> None:
        super().__init__(name, "; ".join(f"{text}: {good}/{good + bad}" for text, good, bad in bars), 130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._bars = bars

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        line = self.fontMetrics().height()
        ground, room = self.height() - line - 2, self.width() / len(self._bars)
        unit = (ground - line) / max(good + bad for _, good, bad in self._bars)
        wide = min(room * 0.66, scaled(56))
        for index, (text, good, bad) in enumerate(self._bars):
            x = (index + 0.5) * room
            top = ground - (good + bad) * unit
            for count, y, colour, style in (
                (bad, top, colours.bad, Qt.BrushStyle.BDiagPattern),
                (good, ground - good * unit, colours.good, Qt.BrushStyle.SolidPattern),
            ):
                if count:
                    painter.setPen(QColor(colour))
                    painter.setBrush(QBrush(QColor(colour), style))
                    painter.drawRect(QRectF(x - wide / 2, y, wide, count * unit))
            self.write(painter, f"{good}/{good + bad}", x, top - line / 2, colours.text)
            self.write(painter, text, x, ground + line / 2 + 2, colours.muted)
        painter.setPen(QColor(colours.border))
        painter.drawLine(QPointF(0, ground), QPointF(self.width(), ground))


class Gauge(Chart):
    """A figure against the band in which chance usually puts it."""

    def __init__(self, name: str, value: float, usual: tuple[float, float], mean: float) -> None:
        super().__init__(name, "", 22)
        self._value, self._usual, self._mean = value, usual, mean

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        reach = max(2 * (self._usual[1] - self._mean), 1.1 * abs(self._value - self._mean)) or 1
        high, middle = self.height(), self.height() / 2

        def x_of(value: float) -> float:
            return self.width() / 2 + (value - self._mean) / reach * (self.width() - high) / 2

        painter.setPen(QColor(colours.border))
        painter.drawLine(QPointF(0, middle), QPointF(self.width(), middle))
        painter.setPen(QColor(colours.good))
        painter.setBrush(faded(colours.good, 0.25))
        low, top = map(x_of, self._usual)
        painter.drawRoundedRect(QRectF(low, high * 0.2, top - low, high * 0.6), 3, 3)
        painter.drawLine(QPointF(x_of(self._mean), 1), QPointF(x_of(self._mean), high - 1))
        painter.setPen(QPen(QColor(colours.base), 1.5))
        painter.setBrush(QColor(colours.text))
        painter.drawEllipse(QPointF(x_of(self._value), middle), high * 0.3, high * 0.3)


class Graph(Chart):
    """The axes of a chart of lines: places from 0 to `_length` along it, and values up it."""

    def __init__(self, name: str, description: str, height: int) -> None:
        super().__init__(name, description, height)
        self._length = 1
        self._ticks: Sequence[float] = (0, 1)
        self._text: Callable[[float], str] = str
        """How a value is written."""
        self._labels: Sequence[tuple[int, str]] = ()
        """What is written under some of the places."""

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(self._text(tick)) for tick in self._ticks) + scaled(10)
        return QRectF(self.rect()).adjusted(
            left, metrics.height() / 2, -scaled(10), -metrics.height() - scaled(6)
        )

    def _at(self, place: float, value: float) -> QPointF:
        area, low, high = self._area(), self._ticks[0], self._ticks[-1]
        y = area.bottom() - area.height() * (value - low) / (high - low)
        return QPointF(area.left() + area.width() * place / self._length, y)

    def _draw_axes(self, painter: QPainter, colours: theme.Theme) -> None:
        area, line = self._area(), self.fontMetrics().height()
        for tick in self._ticks:
            painter.setPen(faded(colours.border, 0.9 if tick == 0 else 0.4))
            painter.drawLine(self._at(0, tick), self._at(self._length, tick))
            self.write(
                painter, self._text(tick), (area.left() - scaled(6)) / 2, self._at(0, tick).y(), colours.muted
            )
        free = -1.0  # where the last label ended: one that would run into it is left out
        for place, text in self._labels:
            wide = self.fontMetrics().horizontalAdvance(text)
            x = min(self._at(place, 0).x(), self.width() - wide / 2)
            if x - wide / 2 > free:
                self.write(painter, text, x, self.height() - line / 2, colours.muted)
                free = x + wide / 2 + scaled(10)


class Line(Graph):
    """One line of values, some of them flagged. A click tells the place where it fell."""

    picked = Signal(int)

    def __init__(self, name: str, height: int) -> None:
        super().__init__(name, "", height)
        self._points: Sequence[tuple[int, float]] = ()
        self._flagged: Sequence[int] = ()
        self._place: int | None = None

    def plot(
        self,
        points: Sequence[tuple[int, float]],
        length: int,
        ticks: Sequence[float],
        text: Callable[[float], str],
        labels: Sequence[tuple[int, str]],
        flagged: Sequence[int] = (),
    ) -> None:
        self._points, self._length, self._ticks, self._text = points, max(length, 1), ticks, text
        self._labels, self._flagged = labels, flagged
        self.setAccessibleDescription(", ".join(text(value) for _, value in points))
        self.update()

    def point_at(self, place: int) -> None:
        self._place = place
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        self._draw_axes(painter, colours)
        if self._place is not None:
            x = self._at(self._place, 0).x()
            painter.setPen(QPen(QColor(colours.text), 2))
            painter.drawLine(QPointF(x, 0), QPointF(x, self._area().bottom() + 3))
        if not self._points:
            return
        spots = [self._at(*point) for point in self._points]
        ground = self._at(0, 0).y()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colours.focus, 0.14))
        painter.drawPolygon(
            QPolygonF([QPointF(spots[0].x(), ground), *spots, QPointF(spots[-1].x(), ground)])
        )
        painter.setPen(QPen(QColor(colours.focus), 2))
        painter.drawPolyline(QPolygonF(spots))
        for (place, _), spot in zip(self._points, spots, strict=True):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.bad if place in self._flagged else colours.focus))
            if place in self._flagged:
                corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
                painter.drawPolygon(QPolygonF([spot + QPointF(*corner) * scaled(8) for corner in corners]))
            else:
                painter.drawEllipse(spot, 3, 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        place = round((event.position().x() - area.left()) / area.width() * self._length)
        self.picked.emit(min(max(place, 0), self._length))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class ScoreGraph(Graph):
    """The scores, hand by hand. Each side has a colour, a dash, and its name at the end of its line."""

    def __init__(self, hands: Sequence[Table], sides: Sequence[str]) -> None:
        rules, self._sides = hands[0].rules, sides
        self._scores = [hands[0].scores_before, *(table.scores for table in hands)]
        told = (
            f"{name}: {', '.join(rules.show(scores[side]) for scores in self._scores)}."
            for side, name in enumerate(sides)
        )
        super().__init__(tr("The score, hand by hand"), " ".join(told), 110)
        values = [score for scores in self._scores for score in scores]
        self._length, self._ticks = len(hands), round_ticks(min(0, *values), max(10, *values))
        self._text = lambda score: rules.show(int(score))
        self._labels = [(hand, str(hand)) for hand in range(1, len(hands) + 1)]

    def _area(self) -> QRectF:
        names = max(map(self.fontMetrics().horizontalAdvance, self._sides))
        return super()._area().adjusted(0, 0, -names - scaled(6), 0)

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        self._draw_axes(painter, colours)
        area, line = self._area(), self.fontMetrics().height()
        free = 0.0
        for side in sorted(range(len(self._sides)), key=lambda side: -self._scores[-1][side]):
            colour = (colours.focus, colours.bad, colours.good)[side]
            points = [self._at(hand, scores[side]) for hand, scores in enumerate(self._scores)]
            painter.setPen(QPen(QColor(colour), 2.5, _DASHES[side]))
            painter.drawPolyline(QPolygonF(points))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            for point in points[1:] if self._length <= _MOST_DOTS else points[-1:]:
                painter.drawEllipse(point, 3.5, 3.5)
            y = max(points[-1].y(), free + line / 2)  # names of close scores stand one under another
            wide = self.fontMetrics().horizontalAdvance(self._sides[side])
            self.write(painter, self._sides[side], area.right() + scaled(10) + wide / 2, y, colour)
            free = y + line / 2
