"""Keeps the second half of a double click from doing anything."""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

_SAME_PLACE = 12
_SLOW_HAND = 2
"""With the pointer unmoved, a double click may take this many times the system's interval."""
_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick


class ClickGuard(QObject):
    """Install it on the window, so that it also shields whatever has just appeared under the pointer."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._since = QElapsedTimer()
        self._pressed: QPointF | None = None
        """Where the latest input was, if it was a click."""
        self._noted: QPointF | None = None

    @property
    def cooling(self) -> bool:
        """Input this soon after the last that did something is part of the same gesture."""
        now, then = self._pressed, self._noted
        unmoved = now is not None and then is not None and (now - then).manhattanLength() < _SAME_PLACE
        limit = QApplication.doubleClickInterval() * (_SLOW_HAND if unmoved else 1)
        return self._since.isValid() and self._since.elapsed() < limit

    def note(self) -> None:
        self._noted = self._pressed
        self._since.start()

    def admit(self) -> bool:
        if self.cooling:
            return False
        self.note()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.KeyPress or event.type() is QEvent.Type.ShortcutOverride:
            self._pressed = None
        elif event.type() in _PRESSES and isinstance(event, QMouseEvent):
            self._pressed = event.position()
            return self.cooling
        return False
