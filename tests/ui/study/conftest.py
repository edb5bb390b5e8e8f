import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QLabel

from pinochle_desktop.pilot import idle


@pytest.fixture
def top():
    """`top()` is the dialog in front, if any."""

    def top():
        idle(1)
        return QApplication.activeModalWidget()

    return top


@pytest.fixture
def menu(window, top):
    """`menu("history")` chooses that item, and gives the dialog that it opens."""

    def menu(name):
        action = window.findChild(QAction, name)
        assert action.isEnabled()
        action.trigger()
        return top()

    return menu


@pytest.fixture
def said():
    """`said(widget)` is all the text on view in it."""

    def said(widget):
        idle(1)
        return " ".join(found.text() for found in widget.findChildren(QLabel) if found.isVisible())

    return said
