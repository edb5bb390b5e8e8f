"""The sides' scores, hand by hand."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.charts import Graph, round_ticks
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_engine.language import tr
from pinochle_engine.view import Table

_DASHES = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
_MOST_DOTS = 30


class ScoreGraph(Graph):
    """Each side has a colour and a dash of its own, and its name at the end of its line."""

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
