"""A layout of columns that gives the width to whichever has most to show."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.flow import WrappingLayout

_STEPS = 8
"""The spare width is dealt out in so many parts for each column, so that it can come out even."""


class Columns(WrappingLayout):
    """They are as even as the height allows: one is widened only while it would run off the foot."""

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
