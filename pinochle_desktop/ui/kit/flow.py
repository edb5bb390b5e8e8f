"""Layouts whose height depends on their width."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

_STEPS = 8
"""The spare width is dealt out in so many parts for each column, so that it can come out even."""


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
    """Fills lines from the left, like words."""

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


class Tiles(Flow):
    """Rows of equal tiles, as many across as have `narrowest` each and fill every row."""

    def __init__(self, widgets: Iterable[QWidget], *, narrowest: float, gap: float) -> None:
        super().__init__(widgets, gap)
        self._narrowest = round(narrowest)

    def minimumSize(self) -> QSize:
        return QSize(max([self._narrowest, *(item.minimumSize().width() for item in self._items)]), 0)

    def _places(self, width: int) -> list[QRect]:
        most = max((width + self._gap) // (self.minimumSize().width() + self._gap), 1)
        across = next(count for count in range(most, 0, -1) if self.count() % count == 0)
        step, top = (width + self._gap) // across, 0
        places: list[QRect] = []
        for first in range(0, self.count(), across):
            line, wide = self._items[first : first + across], step - self._gap
            high = max(max(item.heightForWidth(wide), item.minimumSize().height()) for item in line)
            places += (QRect(column * step, top, wide, high) for column in range(across))
            top += high + self._gap
        return places


class Columns(WrappingLayout):
    """Columns as even as the height allows: one is widened only while it would run off the foot."""

    def __init__(self, widgets: Iterable[QWidget], *, narrowest: float, gap: float) -> None:
        self._heights: dict[tuple[int, int], int] = {}
        """By column and width. Qt asks for the same ones many times over."""
        super().__init__(widgets, gap)
        self._narrowest = round(narrowest)

    def _height(self, column: int, width: int) -> int:
        if (column, width) not in self._heights:
            item = self._items[column]
            wraps = item.hasHeightForWidth()
            self._heights[column, width] = item.heightForWidth(width) if wraps else item.sizeHint().height()
        return self._heights[column, width]

    def invalidate(self) -> None:
        self._heights.clear()
        super().invalidate()

    def _widths(self, width: int, height: int) -> list[int]:
        columns = range(self.count())
        shared = width - self._gap * (self.count() - 1)
        least = [item.minimumSize().width() for item in self._items]
        widths = [max(each, self._narrowest) for each in least]
        if sum(widths) > shared:
            widths = least
        heights = [self._height(column, widths[column]) for column in columns]
        spare = max(shared - sum(widths), 0)
        for steps_left in range(_STEPS * self.count(), 0, -1):
            column = heights.index(max(heights)) if max(heights) > height else widths.index(min(widths))
            step = spare // steps_left
            widths[column], spare = widths[column] + step, spare - step
            heights[column] = self._height(column, widths[column])
        return widths

    def heightForWidth(self, width: int) -> int:
        return max(self._height(column, each) for column, each in enumerate(self._widths(width, 0)))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        left = rect.left()
        for item, width in zip(self._items, self._widths(rect.width(), rect.height()), strict=True):
            item.setGeometry(QRect(left, rect.top(), width, rect.height()))
            left += width + self._gap

    def minimumSize(self) -> QSize:
        widths = [item.minimumSize().width() for item in self._items]
        return QSize(sum(widths) + self._gap * (len(widths) - 1), 0)
