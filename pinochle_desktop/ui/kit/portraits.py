"""Round pictures: portraits cut from the heads of our court cards, and the medal of an achievement."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel

import pinochle_assets as assets
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt, kept_drawing
from pinochle_desktop.ui.kit.picture_cache import stamp
from pinochle_desktop.ui.kit.widgets import centred, pictured

_HEAD = QRectF(81, 17, 110, 110)
"""The part of a court card that holds the head, in the card's own units."""
_RIM = "#b9924a"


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

    return centred(pictured(art.picture(("medal", earned, gold.name()), QSizeF(size, size), draw)))


def portrait(art: CardArt, face: str, size: int, *, lit: bool = False) -> QPixmap:
    """`face` is a court card such as "QH". A `lit` one has a broad, bright rim."""
    whole = QRectF(0, 0, size, size)

    def draw_head(painter: QPainter) -> None:
        renderer = QSvgRenderer(assets.face(face).read_bytes())
        renderer.setViewBox(_HEAD)
        renderer.render(painter, whole)

    def draw(painter: QPainter) -> None:
        rim = size * (0.085 if lit else 0.04)
        disc = whole.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawEllipse(disc)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        ratio = painter.device().devicePixelRatioF()
        painter.drawImage(
            whole, kept_drawing(f"head of {stamp(assets.face(face))}", whole.size(), ratio, draw_head)
        )
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(theme.current().accent if lit else _RIM), rim))
        painter.drawEllipse(disc)

    return art.picture(("portrait", face, lit, theme.current().accent), QSizeF(size, size), draw)
