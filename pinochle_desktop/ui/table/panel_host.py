"""Puts a panel's content in its place, scrolling if it does not fit."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.kit.widgets import scrolled
from pinochle_desktop.ui.panels.base import Panel, Region
from pinochle_desktop.ui.table.style import table_sheet


def _height(content: QWidget, width: int) -> int:
    wanted = content.heightForWidth(width) if content.hasHeightForWidth() else content.sizeHint().height()
    return max(wanted, content.minimumHeight())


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

    @property
    def scrolls(self) -> bool:
        content = self.area.widget() if isinstance(self.area, QScrollArea) else None
        return bool(self.area and content and _height(content, self.area.width()) > self.area.height())

    def show(self, panel: Panel, geometry: Geometry) -> None:
        self.clear()
        content, region = panel.content, panel.region
        if content is None:
            return
        self.area = area = content if region is Region.SHEET else scrolled(content)  # a sheet scrolls itself
        area.setParent(self._table)
        if (sheet := table_sheet(geometry.scale)) != self._table.styleSheet():
            area.setStyleSheet(sheet)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        hand = geometry.hand.adjusted(-3, 0, 3, 3)  # or the cards' corners would show round it
        rooms = {Region.MIDDLE: geometry.middle, Region.HAND: hand, Region.SHEET: geometry.sheet}
        area.setGeometry(rooms.get(region, geometry.centre).toRect())
        area.show()  # only now does the content have the table's style, and so its true size
        if isinstance(area, QScrollArea) and region not in rooms:
            area.setGeometry(self._fitted(area, content, geometry.centre).toRect())

    @staticmethod
    def _fitted(area: QScrollArea, content: QWidget, room: QRectF) -> QRectF:
        for layout in content.findChildren(QLayout):
            layout.invalidate()
        content.setMinimumWidth(min(content.minimumWidth(), int(room.width()) - 24))
        width = min(max(content.sizeHint().width(), content.minimumWidth()), int(room.width()))
        height = _height(content, width)
        bar = area.verticalScrollBar().sizeHint().width() if height > room.height() else 0
        place = QRectF(room.topLeft(), QSizeF(width + bar, height).boundedTo(room.size()))
        place.moveCenter(room.center())
        return place
