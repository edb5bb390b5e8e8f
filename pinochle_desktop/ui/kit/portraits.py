"""Round portraits, cut from the heads of our court cards."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

import pinochle_assets as assets
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt, kept_drawing
from pinochle_desktop.ui.kit.picture_cache import stamp

_HEAD = QRectF(81, 17, 110, 110)
"""The part of a court card that holds the head, in the card's own units."""
_RIM = "#b9924a"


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
