"""The hint line, which says what is asked or has just happened, and the small buttons on the felt."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QToolButton, QWidget

from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import Stretched, centred, restyle, row

Mood = Literal["plain", "asking", "alarm"]


class Tool(QToolButton):
    """Tab reaches it and Enter presses it, but a click leaves the keyboard with the cards."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Prompt(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "plain")
        self.line = FittedLabel(wrap=True)
        centred(self.line).setProperty("hint_line", True)
        self.said: tuple[str, Mood] = "", "plain"
        self.buttons: list[QPushButton] = []
        self._row = row(Stretched(self.line), spacing=8)
        self.setLayout(self._row)

    def set_scale(self, scale: float) -> None:
        self._row.setContentsMargins(round(10 * scale), 0, round(5 * scale), 0)

    def say(self, text: str, mood: Mood) -> None:
        self.said = text, mood
        restyle(self, "plate", mood)
        restyle(self.line, "mood", mood)  # the plate's own change would not reach its colour
        if text != self.line.text():
            self.line.set_text(text)

    def offer(self, buttons: Sequence[QPushButton], apart: QPushButton | None) -> None:
        for old in self.buttons:
            self._row.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.buttons = [apart, *buttons] if apart else list(buttons)
        for new in self.buttons:
            self._row.insertWidget(0 if new is apart else -1, new)
            new.show()
