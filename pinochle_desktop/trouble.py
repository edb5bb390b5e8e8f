"""An unexpected error is logged, the game is kept, and the player is offered its record for a bug report."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from types import TracebackType

from pinochle_desktop.ui.kit.dialog import Message
from pinochle_desktop.ui.kit.jobs import Courier
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.language import tr

LOG_NAME = "errors.log"
_LOG_BYTES = 500_000


class Reporter:
    """Stands in for `sys.excepthook`, which is where an exception in a Qt slot ends."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._path = window.store.folder / LOG_NAME
        self._telling = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if sys.stderr:
            sys.__excepthook__(kind, error, trace)
        logged = self._log(error)
        if not self._telling:
            self._telling = True
            Courier.shared().post(lambda: self._tell(error, logged))

    def _log(self, error: BaseException) -> bool:
        try:
            handler = RotatingFileHandler(self._path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
        except OSError:
            return False
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        logger = logging.Logger("pinochle")
        logger.addHandler(handler)
        logger.error("Unexpected error", exc_info=error)
        handler.close()
        return True

    def _tell(self, error: BaseException, logged: bool) -> None:
        window = self._window
        details = tr("The details are in {path}.", path=self._path) if logged else repr(error)
        text = tr(
            "This is a fault in Pinochle, not in anything that you did. Your game is kept, and goes on from "
            "your last move. {details} With the game’s record, they make a good bug report.",
            details=details,
        )
        export = tr("Export the record…") if window.sitting else ""
        message = Message(
            window, tr("Something went wrong"), text, export, window.commands.export_record, no=tr("Carry on")
        )
        message.finished.connect(self._carry_on)
        message.open()

    def _carry_on(self) -> None:
        self._telling = False
        if sitting := self._window.sitting:
            self._window.start(sitting)
