"""The sides' scores, hand by hand."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.charts import Chart, faded, round_ticks
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_engine.language import tr
from pinochle_engine.view import Table

_DASHES = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
_MOST_DOTS = 30


class ScoreGraph(Chart):
    """Each side has a colour and a dash of its own, and its name at the end of its line."""

    def __init__(self, hands: Sequence[Table], sides: Sequence[str]) -> None:
        self._rules, self._sides = hands[0].rules, sides
        self._scores = [hands[0].scores_before, *(table.scores for table in hands)]
        told = (
            f"{name}: {', '.join(self._rules.show(scores[side]) for scores in self._scores)}."
            for side, name in enumerate(sides)
        )
        super().__init__(tr("The score, hand by hand"), " ".join(told), 110)
        values = [score for scores in self._scores for score in scores]
        self._ticks = round_ticks(min(0, *values), max(10, *values))

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(self._rules.show(int(tick))) for tick in self._ticks)
        right = max(map(metrics.horizontalAdvance, self._sides))
        line = metrics.height()
        return QRectF(self.rect()).adjusted(left + scaled(10), line / 2, -right - scaled(16), -line * 1.4)

    def _at(self, hand: int, score: float) -> QPointF:
        area, low, high = self._area(), self._ticks[0], self._ticks[-1]
        x = area.left() + area.width() * hand / (len(self._scores) - 1)
        return QPointF(x, area.bottom() - area.height() * (score - low) / (high - low))

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        area, last, line = self._area(), len(self._scores) - 1, self.fontMetrics().height()
        for tick in self._ticks:
            painter.setPen(faded(colours.border, 0.9 if tick == 0 else 0.35))
            painter.drawLine(self._at(0, tick), self._at(last, tick))
            self.write(
                painter,
                self._rules.show(int(tick)),
                area.left() / 2 - 2,
                self._at(0, tick).y(),
                colours.muted,
            )
        every = max(1, round(last * scaled(40) / area.width() + 0.5))
        for hand in range(every, last + 1, every):
            self.write(painter, str(hand), self._at(hand, 0).x(), self.height() - line / 2, colours.muted)
        free = 0.0
        for side in sorted(range(len(self._sides)), key=lambda side: -self._scores[-1][side]):
            colour = (colours.focus, colours.bad, colours.good)[side]
            points = [self._at(hand, scores[side]) for hand, scores in enumerate(self._scores)]
            painter.setPen(QPen(QColor(colour), 2.5, _DASHES[side]))
            painter.drawPolyline(QPolygonF(points))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            for point in points[1:] if last <= _MOST_DOTS else points[-1:]:
                painter.drawEllipse(point, 3.5, 3.5)
            y = max(points[-1].y(), free + line / 2)  # names of close scores stand one under another
            wide = self.fontMetrics().horizontalAdvance(self._sides[side])
            self.write(painter, self._sides[side], area.right() + scaled(10) + wide / 2, y, colour)
            free = y + line / 2
