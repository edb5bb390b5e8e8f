"""Things that the system tells the program, and for which Qt has no signal."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSocketNotifier, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QWidget


class Application(QApplication):
    file_opened = Signal(Path)
    """On macOS, a file dropped on the icon or sent by Open With comes this way, and not as an argument."""

    def __init__(self, arguments: list[str]) -> None:
        self._echoes = set(sys.orig_argv)
        """macOS also sends the command line's own words as files, once. Those have been read already."""
        super().__init__(arguments)

    def exit_on_signals(self) -> None:
        """SIGTERM and SIGHUP end the event loop, between two events. Windows sends neither.

        A handler would run only once Qt next calls into Python, and then in the middle of anything. So the
        handlers do nothing, and the signal wakes Qt through a pipe.
        """
        if sys.platform == "win32":
            return
        heard, told = os.pipe()
        os.set_blocking(told, False)
        signal.set_wakeup_fd(told)
        for number in signal.SIGTERM, signal.SIGHUP:
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: None)
        notifier = QSocketNotifier(heard, QSocketNotifier.Type.Read, self)

        def end() -> None:
            notifier.setEnabled(False)
            self.exit()

        notifier.activated.connect(end)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if event.file() in self._echoes:
            self._echoes.remove(event.file())
        elif event.file():
            self.file_opened.emit(Path(event.file()))
        return True


class _FirstFrame(QObject):
    def __init__(self, window: QWidget, work: Callable[[], object]) -> None:
        super().__init__(window)
        self._window, self._work = window, work

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Expose:  # Qt paints the window as it handles this event
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._work)
        return False


def after_first_frame(window: QWidget, work: Callable[[], object]) -> None:
    """Call this after `window.show()`, and before the event loop runs."""
    window.windowHandle().installEventFilter(_FirstFrame(window, work))
