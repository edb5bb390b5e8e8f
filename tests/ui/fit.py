"""Finds text and cards that are cut off or covered in a window or dialog as it stands."""

from collections.abc import Iterator
from itertools import combinations

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QDialog,
    QLabel,
    QPushButton,
    QScrollArea,
    QTabBar,
    QToolButton,
    QWidget,
)

from pinochle_desktop.ui.cards.spots import Spot, Zone
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.table.table import GameTable

_SLACK = 2
"""Pixels of rounding that no eye would notice."""
_NOT_SCREENS = {
    "quit", "undo", "redo", "full screen", "open", "export", "hint", "back to game", "play it out",
    "data folder", "back up", "restore", "home", "rematch",
}  # fmt: skip
"""The menu items that open no dialog of ours."""


def opens_a_dialog(action: QAction) -> bool:
    name = action.objectName()
    spoken = name.startswith(("say ", "speech "))
    return (
        bool(name)
        and name not in _NOT_SCREENS
        and action.isEnabled()
        and not (spoken or action.isCheckable())
    )


def _name(widget: QWidget) -> str:
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {(text or widget.accessibleName() or widget.objectName())[:60]!r}"


def _readable(top: QWidget) -> list[QWidget]:
    """Whatever shows words or a picture."""
    found = [each for each in top.findChildren(QWidget) if each.isVisible() and each.window() is top.window()]
    return [
        each
        for each in found
        if (isinstance(each, QLabel) and (each.text() or not each.pixmap().isNull()))
        or (isinstance(each, QAbstractButton) and (each.text() or not each.icon().isNull()))
        or isinstance(each, QComboBox | QTabBar)
    ]


def _too_small(widget: QWidget) -> bool:
    if isinstance(widget, FittedLabel):
        return not widget.fits
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + _SLACK
    metrics = widget.fontMetrics()
    if isinstance(widget, QComboBox):
        return metrics.horizontalAdvance(widget.currentText()) + metrics.height() > widget.width()
    if isinstance(widget, QToolButton | QPushButton) and widget.icon().isNull():
        words = metrics.size(0, widget.text().replace("&&", "&"))
        return words.width() + 2 * _SLACK > widget.width() or words.height() > widget.height()
    wanted = widget.sizeHint()
    return wanted.width() > widget.width() + _SLACK or wanted.height() > widget.height() + _SLACK


def _place(widget: QWidget, within: QWidget) -> QRect:
    return QRect(widget.mapTo(within, QPoint()), widget.size())


def _sticks_out(widget: QWidget, top: QWidget) -> bool:
    """Of a parent. A page may be longer than its scroll area, but never wider."""
    place, parent = widget.rect(), widget
    while parent is not top and (outer := parent.parentWidget()):
        place = place.translated(parent.pos())
        if isinstance(outer.parentWidget(), QScrollArea):
            place = QRect(place.left(), 0, place.width(), 1)
        if not outer.rect().adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK).contains(place):
            return True
        parent = outer
    return False


def _in_view(widget: QWidget, top: QWidget) -> QRect:
    """The part that its parents leave in sight; of a label, only that which its words take."""
    place = _place(widget, top)
    parent = widget.parentWidget()
    while parent and parent is not top:
        place, parent = place & _place(parent, top), parent.parentWidget()
    return place.adjusted(_SLACK, _SLACK, -_SLACK, -_SLACK)


def _widget_faults(top: QWidget) -> Iterator[str]:
    widgets = _readable(top)
    yield from (f"cut off: {_name(each)}" for each in widgets if _too_small(each) or _sticks_out(each, top))
    places = [(each, place) for each in widgets if (place := _in_view(each, top)).isValid()]
    for (one, here), (other, there) in combinations(places, 2):
        badge = "dealer" in (one.property("chip"), other.property("chip"))  # it is pinned on the portrait
        if here.intersects(there) and not (badge or one.isAncestorOf(other) or other.isAncestorOf(one)):
            yield f"overlap: {_name(one)} and {_name(other)}"
    for view in top.findChildren(QAbstractScrollArea):
        if view.isVisible() and view.window() is top.window() and view.horizontalScrollBar().isVisible():
            yield f"scrolls sideways: {_name(view)}"


def _index_of(spot: Spot, table: GameTable) -> QRectF:
    style = table.art.index(spot.width)
    corner = QRectF(spot.rect.topLeft(), QSizeF(style.wide, style.deep) * spot.width)
    return corner.adjusted(_SLACK, _SLACK, -_SLACK, -_SLACK)


def _card_faults(table: GameTable) -> Iterator[str]:
    """Cards overlap by design, so one counts as covered by another only if its index is."""
    spots = table.spots() if table.frame else ()
    covers = [*_readable(table), *filter(None, [table.host.area]), *table.displays.plates]
    places = [(each, QRectF(_in_view(each, table))) for each in covers if each.isVisible()]
    for spot in (spot for spot in spots if spot.card):
        card = f"{spot.zone.name.lower()} card {spot.card}"
        if not QRectF(table.rect()).contains(spot.rect):
            yield f"cut off: {card}"
        above = (other for other in spots if other.z > spot.z and not other.angle)
        if any(other.rect.intersects(_index_of(spot, table)) for other in above):
            yield f"index covered: {card}"
        yield from (f"{card} under {_name(each)}" for each, place in places if place.intersects(spot.rect))


def table_faults(table: GameTable, *, may_scroll: bool = False) -> list[str]:
    """A panel that asks for a decision must be all in view, unless it `may_scroll`."""
    panel = table.host.area
    scrolls = isinstance(panel, QScrollArea) and panel.verticalScrollBar().maximum() > 0
    return [
        *_widget_faults(table),
        *_card_faults(table),
        *["the panel scrolls"] * (scrolls and not may_scroll),
    ]


def hint_faults(table: GameTable) -> list[str]:
    """A hint may lie over gathered tricks, but over no other card and no seat, board or panel."""
    hint, shown = table.questions.aside.area, table.displays
    assert hint is not None
    seats = (
        *shown.plates,
        *(plate.portrait for plate in shown.plates),
        *shown.bubbles,
        *shown.shown,
        *shown.melds,
    )
    boxes = *seats, shown.score, shown.contract, shown.auction, shown.prompt, shown.tools, table.host.area
    needed = [(_name(box), QRectF(box.geometry())) for box in boxes if box and box.isVisible()]
    cards = (spot for spot in table.spots() if spot.zone is not Zone.PILE and not spot.angle)
    needed += [(f"card {spot.card}", spot.rect) for spot in cards]
    return [
        *_widget_faults(hint),
        *(f"the hint covers {name}" for name, place in needed if place.intersects(QRectF(hint.geometry()))),
        *["the hint scrolls"] * (hint.verticalScrollBar().maximum() > 0),
    ]


def dialog_faults(dialog: QDialog, *, may_scroll: bool = True) -> list[str]:
    """A long page scrolls by design. Words that are to be read at a glance are cut off if they do."""
    off_screen = isinstance(dialog, Dialog) and not dialog.room.contains(dialog.geometry())
    pages = [] if may_scroll else dialog.findChildren(QScrollArea)
    scrolling = (page for page in pages if page.window() is dialog and page.verticalScrollBar().maximum() > 0)
    return [
        *_widget_faults(dialog),
        *(f"cut off below: {_name(page)}" for page in scrolling if page.isVisible()),
        *[f"off the screen at {dialog.geometry().getRect()}"] * off_screen,
    ]
