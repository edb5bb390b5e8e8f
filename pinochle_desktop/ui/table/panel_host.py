"""Puts a panel's content in its place, scrolling if it does not fit."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QScrollArea, QWidget

from pinochle_desktop.ui.kit.widgets import scrolled
from pinochle_desktop.ui.panels.base import Region
from pinochle_desktop.ui.table.geometry import Geometry


class PanelHost:
    def __init__(self, table: QWidget) -> None:
        self._table = table
        self.area: QScrollArea | None = None

    def clear(self) -> None:
        if self.area:
            self.area.hide()
            self.area.deleteLater()
            self.area = None

    def show(self, content: QWidget, region: Region, geometry: Geometry) -> None:
        self.clear()
        self.area = area = scrolled(content)
        area.setParent(self._table)
        area.setFocusPolicy(content.focusPolicy())
        rooms = {Region.BAND: geometry.band, Region.HAND: geometry.hand, Region.SHEET: geometry.sheet}
        area.ensurePolished()
        area.setGeometry((rooms.get(region) or self._fitted(area, content, geometry.centre)).toRect())
        area.show()

    @staticmethod
    def _fitted(area: QScrollArea, content: QWidget, room: QRectF) -> QRectF:
        content.setMinimumWidth(min(content.minimumWidth(), int(room.width()) - 24))
        width = min(max(content.sizeHint().width(), content.minimumWidth()), int(room.width()))
        height = content.heightForWidth(width) if content.hasHeightForWidth() else content.sizeHint().height()
        bar = area.verticalScrollBar().sizeHint().width() if height > room.height() else 0
        place = QRectF(room.topLeft(), QSizeF(width + bar + 1, height + 1).boundedTo(room.size()))
        place.moveCenter(room.center())
        return place
