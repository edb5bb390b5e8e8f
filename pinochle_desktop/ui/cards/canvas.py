"""Shows a scene of cards on the felt, and reports what the pointer does with them."""

import random

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QMouseEvent, QPainter, QPen, QRadialGradient, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from pinochle_desktop.ui.cards.scene import CardScene
from pinochle_desktop.ui.cards.spots import Look, Spot
from pinochle_desktop.ui.cards.sprites import Sprite
from pinochle_desktop.ui.kit.widgets import own_viewport

_WEAVE_SIZE = 128
_DRAGGED_Z = 2000
_THROW = 0.45
"""A card dragged up by this share of its width has been played."""


def _weave() -> QBrush:
    noise = random.Random(0).randbytes(_WEAVE_SIZE**2)
    return QBrush(QImage(noise, _WEAVE_SIZE, _WEAVE_SIZE, QImage.Format.Format_Grayscale8).copy())


class CardCanvas(QGraphicsView):
    """Reports clicks and drags on the viewer's own cards, while `taking_cards` is set."""

    pressed = Signal()
    """A press anywhere else."""
    picked = Signal(Spot)
    thrown = Signal(Spot)
    """A card was dragged out of the hand and let go."""
    dropped = Signal()
    """A drag came to nothing."""
    pointed = Signal(object)

    def __init__(self, scene: CardScene, parent: QWidget) -> None:
        super().__init__(scene, parent)
        self.cards = scene
        scene.ratio = self.devicePixelRatioF()
        self.taking_cards = False
        self._colours = "#000000", "#000000"
        self._ring = QRectF()
        self._grip: tuple[Sprite, QPointF] | None = None
        self._dragging = False
        self._pointed: Spot | None = None
        own_viewport(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)

    def fill(self, rect: QRect) -> None:
        self.setGeometry(rect)
        self.cards.setSceneRect(rect)

    def set_colours(self, colours: tuple[str, str]) -> None:
        if colours != self._colours:
            self._colours = colours
            self.resetCachedContent()
            self.viewport().update()

    def set_ring(self, ring: QRectF) -> None:
        """A line worked into the cloth, round the place where cards are played."""
        if ring != self._ring:
            self._ring = ring
            self.resetCachedContent()
            self.viewport().update()

    def let_go(self) -> None:
        """Forget any press: a move must begin and end in the same turn."""
        self._grip, self._dragging = None, False

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        whole = QRectF(self.rect())
        light = QRadialGradient(QPointF(whole.width() / 2, whole.height() * 0.42), whole.width() * 0.68)
        light.setColorAt(0, QColor(self._colours[0]))
        light.setColorAt(1, QColor(self._colours[1]))
        painter.fillRect(rect, light)
        painter.setOpacity(0.028)
        painter.fillRect(rect, _weave())
        painter.setOpacity(1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(255, 255, 255, 5))
        for inset, strength in ((0, 34), (6, 18)) if self._ring.isValid() else ():
            ring = self._ring.adjusted(inset, inset, -inset, -inset)
            painter.setPen(QPen(QColor(245, 214, 140, strength), 1.5))
            painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2)

    def _own_card_at(self, point: QPointF) -> Sprite | None:
        under = (sprite for sprite in self.cards.sprites if sprite.spot.rect.contains(point))
        top = max(under, key=lambda sprite: sprite.spot.z, default=None)
        return top if top and top.spot.held else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        sprite = self._own_card_at(event.position()) if self.taking_cards else None
        self._grip, self._dragging = (sprite, event.position()) if sprite else None, False
        if not sprite:
            self.pressed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            self._point_at(self._own_card_at(event.position()))
            return
        sprite, start = self._grip
        offset = event.position() - start
        if not self._dragging and offset.manhattanLength() > QApplication.startDragDistance():
            self._dragging = True
            self.cards.finish()
        if self._dragging:
            sprite.setZValue(_DRAGGED_Z)
            sprite.setPos(QPointF(sprite.spot.x, sprite.spot.y) + offset)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None or event.button() != Qt.MouseButton.LeftButton:
            return
        (sprite, start), dragged = self._grip, self._dragging
        self.let_go()
        spot, offset = sprite.spot, event.position() - start
        if offset.manhattanLength() < spot.width * 0.3:  # an unsteady click is still a click
            self.picked.emit(spot)
        elif -offset.y() > spot.width * _THROW:
            self.thrown.emit(spot)
        if dragged:
            self.dropped.emit()

    def _point_at(self, sprite: Sprite | None) -> None:
        spot = sprite.spot if sprite else None
        open_to_play = spot is not None and self.taking_cards and spot.look is not Look.SHADED
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if open_to_play else Qt.CursorShape.ArrowCursor
        )
        if spot != self._pointed:
            self._pointed = spot
            self.pointed.emit(spot)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowBlocked and self._grip:  # a dialog will swallow the release
            self.let_go()
            self.dropped.emit()
        elif event.type() is QEvent.Type.DevicePixelRatioChange:
            self.cards.use_ratio(self.devicePixelRatioF())
            self.resetCachedContent()
        return super().event(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
