"""The keyboard's ways into a panel."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget


def with_keys(made: QPushButton, *keys: str) -> QPushButton:
    for key in keys:
        QShortcut(QKeySequence(key), made, made.click, autoRepeat=False)
    return made


def focus_on_no_button(content: QWidget, name: str) -> QWidget:
    """The panel itself takes the focus first, and Tab or an arrow goes on to its buttons."""
    content.setAccessibleName(name)
    content.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for arrow in ("Left", "Right", "Up", "Down"):
        only_here = Qt.ShortcutContext.WidgetShortcut
        QShortcut(QKeySequence(arrow), content, content.focusNextChild, context=only_here)
    for earlier, later in pairwise([content, *content.findChildren(QPushButton)]):
        QWidget.setTabOrder(earlier, later)
    return content


class _Pointing(QObject):
    def __init__(self, target: QWidget, pointed: Callable[[], None]) -> None:
        super().__init__(target)
        self._pointed = pointed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._pointed()
        return False


def on_pointing(target: QWidget, pointed: Callable[[], None]) -> None:
    """Call back whenever the pointer or the keyboard arrives at `target`."""
    target.installEventFilter(_Pointing(target, pointed))
