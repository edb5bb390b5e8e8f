"""Puts a panel's content in its place, scrolling if it does not fit."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.kit.widgets import scrolled
from pinochle_desktop.ui.panels.base import Panel, Region


def _height(content: QWidget, width: int) -> int:
    wanted = content.heightForWidth(width) if content.hasHeightForWidth() else content.sizeHint().height()
    return max(wanted, content.minimumHeight())


def fitted(area: QScrollArea, room: QRectF, least_width: float = 0) -> QRectF:
    """A place of the size that the area's content wants, at the top left of `room`."""
    content = area.widget()
    assert content is not None
    for layout in content.findChildren(QLayout):
        layout.invalidate()
    width = int(min(max(content.sizeHint().width(), least_width), room.width()))
    height = _height(content, width)
    scrolls, policy = height > room.height(), Qt.ScrollBarPolicy
    # A bar left from an earlier size would narrow the content, and so make itself needed.
    area.setVerticalScrollBarPolicy(policy.ScrollBarAsNeeded if scrolls else policy.ScrollBarAlwaysOff)
    bar = area.verticalScrollBar().sizeHint().width() if scrolls else 0
    return QRectF(room.topLeft(), QSizeF(width + bar, height).boundedTo(room.size()))


class PanelHost:
    def __init__(self, table: QWidget) -> None:
        self._table = table
        self.area: QWidget | None = None

    def clear(self) -> None:
        if self.area:
            self.area.hide()
            self.area.deleteLater()
            self.area = None

    def fill(self, content: QWidget) -> None:
        """Give `content` the whole table."""
        self.clear()
        self.area = content
        content.setParent(self._table)
        content.setGeometry(self._table.rect())
        content.show()
        content.setFocus()

    def show(self, panel: Panel, geometry: Geometry) -> None:
        self.clear()
        content, region = panel.content, panel.region
        if content is None:
            return
        self.area = area = content if region is Region.SHEET else scrolled(content)  # a sheet scrolls itself
        area.setParent(self._table)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        hand = geometry.hand.adjusted(-3, 0, 3, 3)  # or the cards' corners would show round it
        rooms = {Region.HAND: hand, Region.SHEET: geometry.sheet}
        area.setGeometry(rooms.get(region, geometry.centre).toRect())
        area.show()  # only now does the content have the table's style, and so its true size
        if isinstance(area, QScrollArea) and region not in rooms:
            place = fitted(area, geometry.centre, panel.width * geometry.scale)
            place.moveCenter(geometry.centre.center())
            if region is Region.BAR:
                place.moveBottom(geometry.centre.bottom())
            area.setGeometry(place.toRect())
