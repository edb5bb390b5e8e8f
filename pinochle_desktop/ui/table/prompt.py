"""The hint line: what is asked of the person, or what has just happened."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy, QWidget

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.widgets import restyle, row, tip

Mood = Literal["plain", "asking", "alarm"]

_SMALLEST = 11


class _FittedLabel(QLabel):
    """Wraps, and takes a smaller type before it would cut anything off."""

    def __init__(self) -> None:
        super().__init__()
        self.largest = theme.TYPE_SCALE["heading"]
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def fit(self) -> None:
        font, room = QFont(self.font()), QRect(0, 0, self.width(), self.height())
        for size in range(self.largest, _SMALLEST - 1, -1):
            font.setPixelSize(size)
            if (
                QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, self.text()).height()
                <= room.height()
            ):
                break
        self.setToolTip(tip(self.text()) if font.pixelSize() < theme.TYPE_SCALE["small"] else "")
        if (sheet := f"QLabel {{ font-size: {font.pixelSize()}px; }}") != self.styleSheet():
            self.setStyleSheet(sheet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()


class Prompt(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "plain")
        self.line = _FittedLabel()
        self.said: tuple[str, Mood] = "", "plain"
        self.buttons: list[QPushButton] = []
        self._row = row(self.line, spacing=8)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)

    def set_scale(self, scale: float) -> None:
        self.line.largest = round((theme.TYPE_SCALE["heading"] - 1) * scale)
        self._row.setContentsMargins(round(10 * scale), 0, round(5 * scale), 0)

    def say(self, text: str, mood: Mood) -> None:
        self.said = text, mood
        restyle(self, "plate", mood)
        if text != self.line.text():
            self.line.setText(text)
            if QAccessible.isActive():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.line, text))
        self.line.fit()

    def offer(self, buttons: Sequence[QPushButton], apart: QPushButton | None) -> None:
        for old in self.buttons:
            self._row.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.buttons = [apart, *buttons] if apart else list(buttons)
        for new in self.buttons:
            self._row.insertWidget(0 if new is apart else -1, new)
            new.show()
