"""A card on the felt: a plain pixmap item with its shadow and marks baked in, which is what keeps it fast."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from pinochle_desktop.ui.cards.spots import Look, Spot, Zone
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import ASPECT, CORNER, CardArt, IndexStyle
from pinochle_desktop.ui.kit.portraits import star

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


def _mark_trump(painter: QPainter, card: QRectF, index: IndexStyle) -> None:
    """A golden top edge, and a star under the index for those who cannot tell the colour."""
    accent, w = QColor(theme.current().accent), card.width()
    painter.save()
    painter.setClipRect(QRectF(card.left(), card.top(), w, w * 0.036))
    painter.setBrush(accent.darker(108))
    painter.drawRoundedRect(card, w * CORNER, w * CORNER)
    painter.restore()
    middle = card.topLeft() + QPointF(index.wide / 2 - 0.005, index.deep + 0.11) * w
    painter.setPen(QPen(QColor("#ffffff"), max(1, w * 0.012)))
    painter.setBrush(QColor(theme.current().plate))
    painter.drawEllipse(middle, w * 0.09, w * 0.09)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(accent)
    painter.drawPolygon(star(middle, w * 0.078))


def _draw_words(painter: QPainter, card: QRectF, spot: Spot, index: IndexStyle) -> None:
    colours, w = theme.current(), spot.width

    def pill(place: QRectF, text: str, *, bright: bool) -> None:
        inks = (colours.accent, colours.on_accent) if bright else (colours.plate, colours.on_plate)
        _pill(painter, QRectF(card.topLeft() + place.topLeft() * w, place.size() * w), text, *inks)

    if spot.ribbon and spot.zone is not Zone.TRICK:
        top = index.deep + (0.23 if spot.trump else 0.05)
        pill(QRectF(0.02, top, max(index.wide, 0.33) - 0.02, 0.15), spot.ribbon, bright=True)
    elif spot.ribbon:  # beside the index
        pill(QRectF(index.wide + 0.06, 0.07, 0.89 - index.wide, 0.24), spot.ribbon, bright=True)
    if spot.note:
        wide = min(0.16 * len(spot.note) + 0.14, 0.9)
        pill(QRectF(0.05, 1.07, wide, 0.28), spot.note, bright=False)
    for place, letter in enumerate(reversed(spot.tags)):
        pill(QRectF(0.04, 1.14 - 0.22 * place, 0.25, 0.21), letter, bright=False)


def _draw(painter: QPainter, spot: Spot, face: QPixmap, index: IndexStyle) -> None:
    colours, w, margin = theme.current(), spot.width, _margin(spot.width)
    card, corner = QRectF(margin, margin, w, round(w * ASPECT)), w * CORNER
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, _shadow(spot)))
    for ring in range(1, _SHADOW_RINGS + 1):
        grow = margin * 0.7 * ring / _SHADOW_RINGS
        shadow = card.adjusted(-grow, -grow, grow, grow).translated(0, margin * 0.25)
        painter.drawRoundedRect(shadow, corner + grow, corner + grow)
    painter.drawPixmap(card.topLeft(), face)
    if spot.trump:
        _mark_trump(painter, card, index)
    if spot.look is Look.SHADED:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_SHADE)
        painter.drawRoundedRect(card, corner, corner)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if spot.look is Look.LIT:
        painter.setPen(QPen(QColor(colours.accent), margin * 0.7))
        painter.drawRoundedRect(card.adjusted(-1, -1, 1, 1), corner, corner)
    if spot.focused:  # round the part that shows, or it would seem to take in the cards that lie on it
        in_view = QRectF(
            card.topLeft(), QSizeF(spot.strip - margin * 0.4 if 0 < spot.strip < w else w, card.height())
        )
        for colour, thickness in (("#ffffff", 0.9), (theme.LIGHT.focus, 0.55)):
            painter.setPen(QPen(QColor(colour), margin * thickness))
            painter.drawRoundedRect(in_view.adjusted(-2, -2, 0, 2), corner, corner)
    _draw_words(painter, card, spot, index)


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
        marks = spot.look, spot.ribbon, spot.note, spot.tags, spot.trump, spot.focused and (spot.strip, True)

        def draw(painter: QPainter) -> None:
            _draw(painter, spot, art.card(spot.card, spot.width, ratio), art.index(spot.width))

        picture = art.picture((spot.zone, spot.card, marks, theme.current().accent), size, draw, ratio)
        if picture.cacheKey() != self.pixmap().cacheKey():  # or every card would be painted at every move
            self.setPixmap(picture)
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
