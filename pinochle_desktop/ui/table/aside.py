"""A note beside the cards, such as a hint. It moves nothing, and covers no board, trick or panel."""

from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.kit.widgets import scrolled
from pinochle_desktop.ui.table.panel_host import fitted
from pinochle_engine.language import tr

_WIDTHS = 430, 620
"""At scale 1: the width that reads best, and the most that a note takes so as to fit."""


class Aside:
    def __init__(self, table: QWidget) -> None:
        self._table = table
        self._versions: list[QScrollArea] = []
        self.area: QScrollArea | None = None
        """The version in view."""

    def put(self, *versions: QWidget) -> None:
        """The versions of one note, from the fullest to the briefest; or none, to take it away."""
        for old in self._versions:
            old.hide()
            old.deleteLater()
        self._versions = [scrolled(version) for version in versions]
        for area in self._versions:
            area.setParent(self._table)
            area.setAccessibleName(tr("Hint"))
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.area = next(iter(self._versions), None)

    def place(self, geometry: Geometry, kept_clear: list[QRectF]) -> None:
        """Show the fullest version that fits to the left of `kept_clear`."""
        room = QRectF(geometry.middle)
        room.setRight(min([room.right(), *(place.left() - geometry.gap for place in kept_clear)]))
        for area, wanted in product(self._versions, _WIDTHS):
            width, content = int(min(wanted * geometry.scale, room.width())), area.widget()
            assert content is not None
            area.show()  # only now does the content have the table's style, and so its true size
            area.setGeometry(fitted(area, QRectF(room.x(), room.y(), width, room.height()), width).toRect())
            self.area = area
            if content.minimumSizeHint().width() <= width and content.heightForWidth(width) <= room.height():
                break
        for area in self._versions:
            area.setVisible(area is self.area)
            area.raise_()
