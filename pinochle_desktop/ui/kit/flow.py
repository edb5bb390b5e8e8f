"""A layout that fills lines from the left, like words."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class WrappingLayout(QLayout):
    """What Qt asks of any layout whose height depends on its width."""

    def __init__(self, widgets: Iterable[QWidget], gap: float = 8) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = round(gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index in range(len(self._items)) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index in range(len(self._items)) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def sizeHint(self) -> QSize:
        return self.minimumSize()


class Flow(WrappingLayout):
    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._items, self._places(rect.width()), strict=True):
            item.setGeometry(place.translated(rect.topLeft()))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.sizeHint())
        return size

    def _places(self, width: int) -> list[QRect]:
        places: list[QRect] = []
        x = y = bottom = 0
        for item in self._items:
            size = item.sizeHint()
            if x and x + size.width() > width:
                x, y = 0, bottom + self._gap // 2
            places.append(QRect(QPoint(x, y), size))
            x, bottom = x + size.width() + self._gap, max(bottom, y + size.height())
        return places
