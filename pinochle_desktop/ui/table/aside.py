"""A note beside the cards, such as a hint. It moves nothing, and covers neither hand, trick nor panel."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.kit.widgets import boxed, column, scrolled
from pinochle_desktop.ui.table.panel_host import fitted
from pinochle_engine.language import tr

_WIDEST = 430


class Aside:
    def __init__(self, table: QWidget) -> None:
        self._table = table
        self.area: QScrollArea | None = None

    def put(self, content: QWidget | None) -> None:
        if self.area:
            self.area.hide()
            self.area.deleteLater()
        self.area = None
        if content:
            self.area = scrolled(
                content if content.property("surface") else boxed(column(content, margin=10), "panel")
            )
            self.area.setParent(self._table)
            self.area.setAccessibleName(tr("Hint"))
            self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def place(self, geometry: Geometry, kept_clear: list[QRectF], *, stock: bool) -> None:
        """At the left, as wide as `kept_clear` allows. A long note reaches up over the score."""
        if self.area is None:
            return
        middle, gap = geometry.middle, geometry.gap
        right = min([middle.left() + _WIDEST * geometry.scale, *(place.left() - gap for place in kept_clear)])
        room = QRectF(middle.left(), gap, right - middle.left(), middle.bottom() - gap)
        if stock:  # over the other player's melds, since the turned trump lies at the left
            room = QRectF(
                geometry.spreads[1].left(),
                gap,
                geometry.spreads[1].width(),
                geometry.spreads[1].bottom() - gap,
            )
        self.area.show()
        place = fitted(self.area, room, room.width())
        place.moveBottom(min(middle.top() + place.height(), room.bottom()))
        self.area.setGeometry(place.toRect())
        self.area.raise_()
