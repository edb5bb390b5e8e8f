"""Keeps the second half of a double click from making a second move."""

from PySide6.QtCore import QElapsedTimer
from PySide6.QtWidgets import QApplication


class ClickGuard:
    def __init__(self) -> None:
        self._since = QElapsedTimer()

    @property
    def cooling(self) -> bool:
        """Input this soon after the last that did something is part of the same gesture."""
        return self._since.isValid() and self._since.elapsed() < QApplication.doubleClickInterval()

    def note(self) -> None:
        self._since.start()

    def admit(self) -> bool:
        if self.cooling:
            return False
        self.note()
        return True
