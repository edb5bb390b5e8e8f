"""Puts a panel's content, and any note beside it, in its place, scrolling if it does not fit."""

from itertools import product

from PySide6.QtCore import QMargins, QRect, QRectF, QSizeF, Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QScrollArea, QWidget

from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.spots import Marks, Zone
from pinochle_desktop.ui.kit.widgets import scrolled
from pinochle_desktop.ui.panels.base import Panel, Region
from pinochle_desktop.ui.table.free_felt import bare_places, under_cards, under_widgets
from pinochle_desktop.ui.table.showing import Showing
from pinochle_engine.language import tr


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

    def add_to_sheet(self, line: QWidget) -> None:
        """Under its heading."""
        if self.area and isinstance(lines := self.area.layout(), QBoxLayout):
            lines.insertWidget(1, line)
            line.show()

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


_WIDTHS = 430, 620, 900
"""At scale 1: the width that reads best, and those that a note takes so as to fit."""
_NARROW = 260
"""At scale 1: a place narrower than this is the last to be tried."""


class Aside:
    """A note beside the cards, such as a hint. It moves nothing, and covers only felt and gathered tricks."""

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

    def place(self, showing: Showing) -> None:
        """Show the fullest version that fits on bare felt, as far to the left as it can be."""
        places, scale = self._places(showing), showing.geometry.scale
        nearest: tuple[float, QScrollArea, QRect] | None = None
        for area in self._versions:
            area.show()  # only now does the content have the table's style, and so its true size
        for area, wanted, place in product(self._versions, _WIDTHS, places):
            content, room = area.widget(), QRect(place)
            assert content is not None
            most = wanted * scale if content.hasHeightForWidth() else content.sizeHint().width()
            room.setWidth(min(round(most), place.width()))
            fit = min(
                room.width() / content.minimumSizeHint().width(),
                room.height() / _height(content, room.width()),
            )
            if nearest is None or fit >= nearest[0]:
                nearest = fit, area, room
            if fit >= 1:
                break
        if nearest:
            _, self.area, room = nearest
            self.area.setGeometry(fitted(self.area, QRectF(room), room.width()).toRect())
        for area in self._versions:
            area.setVisible(area is self.area)
            area.raise_()

    def _places(self, showing: Showing) -> list[QRect]:
        """A remark gives way to a hint, so its room counts as bare."""
        geometry = showing.geometry
        besides = [*self._versions, *self._table.findChildren(QWidget, "remark")]
        cards = under_cards(spot for spot in showing.spots(Marks()) if spot.zone is not Zone.PILE)
        clear = QMargins(*[geometry.gap // 2] * 4)
        taken = (rect.marginsAdded(clear) for rect in (*under_widgets(self._table, besides), *cards))
        room = geometry.middle.united(geometry.score).adjusted(0, 0, 0, geometry.gap / 2).toRect()
        places, narrow = bare_places(room, taken, least=3 * geometry.gap), _NARROW * geometry.scale
        return sorted(places, key=lambda place: (place.width() < narrow, place.x(), -place.y()))
