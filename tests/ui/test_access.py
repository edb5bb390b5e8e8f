"""What a screen reader finds."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QCalendarWidget,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabWidget,
    QWidget,
)

from pinochle_desktop.startup.pilot import idle
from tests.sittings import played

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QCalendarWidget,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
)
DIALOGS = (
    "new",
    "saves",
    "save",
    "preferences",
    "score sheet",
    "history",
    "statistics",
    "rating",
    "daily",
    "enter a hand",
)


def spoken(widget):
    found = QAccessible.queryAccessibleInterface(widget)
    return found.text(QAccessible.Text.Name)


def nameless(top):
    """A control's own parts, such as a table's headers, are named by Qt."""
    controls = [w for w in top.findChildren(QWidget) if isinstance(w, CONTROLS) and w.isVisible()]
    whole = [w for w in controls if not any(other is not w and other.isAncestorOf(w) for other in controls)]
    assert whole
    return [f"{type(w).__name__} {w.objectName()}" for w in whole if not spoken(w)]


@pytest.mark.parametrize(("game", "rules"), [("partnership", {"passing": 2}), ("two_handed", {})])
def test_every_card_and_control_on_the_table_has_a_name(window, pilot, begin, game, rules):
    def named(frame):
        assert nameless(window) == []
        for key, spot in zip(window.table.keys.buttons, window.table.keys.spots, strict=False):
            assert spot.card.spoken in spoken(key)
        return len(frame.table.tricks) > 3

    begin(game, seed=3, **rules)
    pilot.play_until(named)
    window.start(played(window.sitting, 1))
    named(pilot.settle())


def test_every_control_in_the_dialogs_has_a_name(window, after_hands):
    after_hands()
    actions, found = {action.objectName(): action for action in window.menus.actions()}, {}
    for name in DIALOGS:
        actions[name].trigger()
        idle(1)
        dialog = QApplication.activeModalWidget()
        tabs = dialog.findChild(QTabWidget)
        for index in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(index)
            found[name, index] = nameless(dialog)
        dialog.reject()
    assert {place: names for place, names in found.items() if names} == {}
