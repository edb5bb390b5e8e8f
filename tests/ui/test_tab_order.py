"""Tab goes through every dialog in the order of reading, and misses nothing."""

from itertools import pairwise

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QTabWidget,
    QTextBrowser,
    QWidget,
)

from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.ui.kit.tab_order import tab_stops
from tests.ui.fit import opens_a_dialog


def place(widget, dialog):
    """As if no page had been scrolled, and every one were long enough to hold it all."""
    box = QRect(widget.mapTo(dialog, QPoint()), widget.size())
    for area in dialog.findChildren(QScrollArea):
        if area.isVisible() and area.isAncestorOf(widget) and area is not widget:
            box.translate(0, area.verticalScrollBar().value())
    return box


def reads_on(one, other, dialog):
    """To the right, which may be the top of the next column; or on a lower line; or out of a long page."""
    here, there = place(one, dialog), place(other, dialog)
    pages = [area for area in dialog.findChildren(QScrollArea) if area.isAncestorOf(one)]
    left_the_page = any(not area.isAncestorOf(other) for area in pages)
    return (
        there.left() >= here.right()
        or there.top() >= here.center().y()
        or left_the_page
        or one.isAncestorOf(other)
    )


def faults(dialog):
    dialog.activateWindow()
    idle(1)
    tab_stops(dialog)[0].setFocus()
    reached = []
    while dialog.focusWidget() not in reached:
        reached.append(dialog.focusWidget())
        links = reached[-1].toHtml().count("href=") if isinstance(reached[-1], QTextBrowser) else 0
        for _ in range(links + 1):
            QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Tab)
    controls = [
        each
        for each in dialog.findChildren(QWidget)
        if isinstance(each, QAbstractButton | QComboBox | QLineEdit) and not isinstance(each, QRadioButton)
        if each.isVisible() and each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    missed = [
        each
        for each in controls
        if not any(
            stop is each or stop.isAncestorOf(each) for stop in reached if not isinstance(stop, QScrollArea)
        )
    ]
    back = [other for one, other in pairwise(reached) if not reads_on(one, other, dialog)]
    return [
        f"{how} {type(each).__name__} {each.objectName() or each.accessibleName()}"
        for how, found in (("misses", missed), ("goes back to", back))
        for each in found
    ]


def test_tab_follows_reading_order_in_every_dialog(window, after_hands, top):
    after_hands()
    found = {}
    for action in window.menus.actions():
        name = action.objectName()
        if opens_a_dialog(action):
            action.trigger()
            if dialog := top():
                tabs = dialog.findChild(QTabWidget)
                for index in range(tabs.count() if tabs else 1):
                    if tabs:
                        tabs.setCurrentIndex(index)
                    found[name, index] = faults(dialog)
                dialog.reject()
    assert len(found) > 20
    assert {where: wrong for where, wrong in found.items() if wrong} == {}


def test_tab_reaches_the_name_box_of_a_seat_that_has_just_become_a_person(menu):
    dialog = menu("new")
    dialog.findChild(QComboBox, "seat 2").choose(None)
    idle(1)
    stops = [stop.objectName() for stop in tab_stops(dialog)]
    assert stops[stops.index("person 0") :][:6] == [
        "person 0", "seat 1", "regular 1", "seat 2", "person 2", "seat 3",
    ]  # fmt: skip
    assert faults(dialog) == []
