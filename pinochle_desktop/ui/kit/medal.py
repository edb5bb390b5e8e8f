"""The star that marks a trump, and the medal of an achievement."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QLabel

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt


def star(middle: QPointF, radius: float) -> QPolygonF:
    turns = ((pi * point / 5, radius * (0.45 if point % 2 else 1)) for point in range(10))
    return QPolygonF([middle + QPointF(sin(turn), -cos(turn)) * far for turn, far in turns])


def medal(art: CardArt, size: int, *, earned: bool = True) -> QLabel:
    """Solid gold, or only an outline while it is still to be earned."""
    gold, disc = QColor(theme.current().accent), QRectF(2, 2, size - 4, size - 4)

    def draw(painter: QPainter) -> None:
        painter.setPen(QPen(gold.darker(150) if earned else QColor(255, 255, 255, 110), size / 20))
        painter.setBrush(gold if earned else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(disc)
        painter.setBrush(gold.darker(260) if earned else Qt.BrushStyle.NoBrush)
        painter.drawPolygon(star(disc.center(), size * 0.3))

    made = QLabel()
    made.setPixmap(art.picture(("medal", earned, gold.name()), QSizeF(size, size), draw))
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made
