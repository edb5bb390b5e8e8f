"""A card on the felt: a plain pixmap item with its shadow and marks baked in, which is what keeps it fast."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from pinochle_desktop.ui.cards.spots import Look, Spot, Zone
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import ASPECT, CORNER, CardArt

_SHADE = QColor(20, 30, 28, 64)
_SHADOW_RINGS = 5


def _margin(width: int) -> int:
    return 2 * round(width * 0.03) + 2  # even, so that the card stays on whole pixels at 150%


def _shadow(spot: Spot) -> int:
    """The opacity of one ring. Cards that lie close on each other would add up to black."""
    if spot.card is None:
        return 1 if spot.zone is Zone.STOCK else 7
    return 15


def _pill(painter: QPainter, rect: QRectF, text: str, ground: str, ink: str) -> None:
    font = QFont(painter.font())
    font.setBold(True)
    font.setPixelSize(max(6, round(rect.height() * 0.72)))
    painter.setFont(font)
    if (needed := painter.fontMetrics().horizontalAdvance(text)) > rect.width() * 0.9:
        font.setPixelSize(max(6, int(font.pixelSize() * rect.width() * 0.9 / needed)))
        painter.setFont(font)
    painter.setPen(QPen(QColor(ink), 1))
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(rect, rect.height() * 0.3, rect.height() * 0.3)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


def _draw(painter: QPainter, spot: Spot, face: QPixmap) -> None:
    colours, w, margin = theme.current(), spot.width, _margin(spot.width)
    card, corner = QRectF(margin, margin, w, round(w * ASPECT)), w * CORNER
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, _shadow(spot)))
    for ring in range(1, _SHADOW_RINGS + 1):
        grow = margin * 0.7 * ring / _SHADOW_RINGS
        shadow = card.adjusted(-grow, -grow, grow, grow).translated(0, margin * 0.25)
        painter.drawRoundedRect(shadow, corner + grow, corner + grow)
    painter.drawPixmap(card.topLeft(), face)
    if spot.look is Look.SHADED:
        painter.setBrush(_SHADE)
        painter.drawRoundedRect(card, corner, corner)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if spot.look is Look.LIT:
        painter.setPen(QPen(QColor(colours.accent), margin * 0.7))
        painter.drawRoundedRect(card.adjusted(-1, -1, 1, 1), corner, corner)
    if spot.focused:
        for colour, thickness in (("#ffffff", 0.9), (theme.LIGHT.focus, 0.55)):
            painter.setPen(QPen(QColor(colour), margin * thickness))
            painter.drawRoundedRect(card.adjusted(-2, -2, 2, 2), corner, corner)
    if spot.ribbon:
        in_hand = spot.zone is Zone.HAND
        place = (
            QRectF(0.02 * w, 0.72 * w, 0.33 * w, 0.15 * w)
            if in_hand
            else QRectF(0.06 * w, 1.1 * w, 0.62 * w, 0.24 * w)
        )
        _pill(painter, place.translated(card.topLeft()), spot.ribbon, colours.accent, colours.on_accent)
    for index, letter in enumerate(reversed(spot.tags)):
        place = QRectF(0.04 * w, (1.14 - 0.22 * index) * w, 0.25 * w, 0.21 * w)
        _pill(painter, place.translated(card.topLeft()), letter, colours.plate, colours.on_plate)


class Sprite(QGraphicsPixmapItem):
    """`spot` is what it shows; its position, scale and angle may be on their way there."""

    def __init__(self, spot: Spot) -> None:
        super().__init__()
        self.spot = spot
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)

    def take_picture(self, spot: Spot, art: CardArt, ratio: float) -> None:
        """Take the spot's picture, keeping the present place and size on the screen."""
        shown_width = self.scale() * self.spot.width
        self.spot = spot
        margin = _margin(spot.width)
        size = QSizeF(spot.width + 2 * margin, round(spot.width * ASPECT) + 2 * margin)
        key = (
            "sprite",
            spot.zone,
            spot.card,
            spot.look,
            spot.ribbon,
            spot.tags,
            spot.focused,
            theme.current().accent,
        )
        self.setPixmap(
            art.picture(key, size, lambda p: _draw(p, spot, art.card(spot.card, spot.width, ratio)), ratio)
        )
        self.setOffset(-size.width() / 2, -size.height() / 2)
        self.setScale(shown_width / spot.width)

    def settle(self) -> None:
        spot = self.spot
        self.setPos(spot.x, spot.y)
        self.setScale(1)
        self.setRotation(spot.angle)
        self.setZValue(spot.z)
        self.setOpacity(1)

    @property
    def settled(self) -> bool:
        spot = self.spot
        pose = self.pos(), self.scale(), self.rotation(), self.zValue(), self.opacity()
        return pose == (QPointF(spot.x, spot.y), 1, spot.angle, spot.z, 1)
