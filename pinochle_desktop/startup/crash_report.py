"""An unexpected error is logged, the game is kept, and the player is offered its record for a bug report."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from pinochle_desktop.ui.kit.dialog import Message
from pinochle_desktop.ui.kit.jobs import Courier
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.language import tr

LOG_NAME = "errors.log"
_LOG_BYTES = 500_000


def _log(folder: Path, error: BaseException) -> str:
    """Gives a sentence that says where the details are; or, if they cannot be written, the details."""
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} {''.join(traceback.format_exception(error))}\n"
    path = folder / LOG_NAME
    if sys.stderr:
        traceback.print_exception(error)
    try:
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(f"{path}.1")
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(entry)
    except OSError:
        return tr("The details are: {error}.", error=repr(error))
    return tr("The details are in {path}.", path=path)


class Reporter:
    """Stands in for `sys.excepthook`, which is where an exception in a Qt slot ends.

    A fault is told once at each point of the game. Were it told whenever going on met it again, its
    message would keep the player from the menus for ever.
    """

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._telling = False
        self._point: object = None
        self._told: set[object] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = _log(self._window.context.data.folder, error)
        if (point := self._window.context.games.position) != self._point:
            self._point, self._told = point, set()
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        fault = kind, *places[-1:]
        if fault not in self._told and not self._telling:
            self._told.add(fault)
            self._telling = True
            Courier.shared().post(lambda: self._tell(details))

    def _tell(self, details: str) -> None:
        window = self._window
        text = tr(
            "This is a fault in Pinochle, not in anything that you did. Your game is kept, and goes on from "
            "your last move. If it will not, begin a new game: this one stays in your history.\n\n"
            "{details} With the game’s record, they make a good bug report.",
            details=details,
        )
        on_table = window.context.games.on_table
        export = tr("Export the record…") if on_table and not on_table.is_contest_under_way else ""
        message = Message(
            window, tr("Something went wrong"), text, export, window.commands.export_record, no=tr("Carry on")
        )
        message.finished.connect(self._carry_on)
        message.open()

    def _carry_on(self) -> None:
        self._telling = False
        self._window.context.games.show_again()


@contextmanager
def reported(window: MainWindow) -> Iterator[None]:
    """Errors are reported from now on, and one in this block does not end the program."""
    sys.excepthook = report = Reporter(window)
    try:
        yield
    except Exception as error:
        report(type(error), error, error.__traceback__)


def report_fatal(folder: Path, error: Exception) -> None:
    """For an error that left no window to speak from. Started by an icon, the program has no terminal."""
    text = tr(
        "Pinochle has to stop, through a fault of its own. Your games are kept. {details}",
        details=_log(folder, error),
    )
    if QApplication.instance():
        box = QMessageBox(QMessageBox.Icon.Critical, tr("Something went wrong"), text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
