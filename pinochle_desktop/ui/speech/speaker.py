"""Says lines one after another, and the way to do so through a screen reader."""

from collections import deque

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.widgets import announce

_MS_A_LETTER, _MS_A_LINE = 80, 300
"""At the usual speed, which is about 130 words a minute."""
FASTEST = 10
"""The rate at which speech is twice as fast as usual. At its negative, speech is half as fast."""


class Speaker(QObject):
    """A subclass starts each line in `_begin`. When `_timer` runs out, the next line's turn has come."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rate = 0
        self._lines: deque[str] = deque()
        """The line that is being said, and those that wait."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._line_over)

    @property
    def busy(self) -> bool:
        return bool(self._lines)

    def say(self, text: str) -> None:
        """After whatever is being said."""
        if text:
            self._lines.append(text)
            if len(self._lines) == 1:
                self._begin(text)

    def hush(self) -> None:
        self._lines.clear()
        self._timer.stop()

    def _time_to_say(self, text: str) -> int:
        return round((_MS_A_LINE + _MS_A_LETTER * len(text)) / 2 ** (self.rate / FASTEST))

    def _line_over(self) -> None:
        self._lines.popleft()
        if self._lines:
            self._begin(self._lines[0])

    def _begin(self, text: str) -> None:
        raise NotImplementedError


class ScreenReader(Speaker):
    """A reader never tells when it has finished, so each line is given the time that it should take."""

    def __init__(self, source: QWidget) -> None:
        super().__init__(source)
        self._source = source

    def take_unfinished(self) -> list[str]:
        """A reader stops speaking when the focus moves. These lines must then be said again."""
        unfinished = list(self._lines)
        self.hush()
        return unfinished

    def _begin(self, text: str) -> None:
        announce(self._source, text)
        self._timer.start(self._time_to_say(text))
