"""The program that speaks for `EngineProcess`. Each order is a line of JSON, and each report is a word."""

import json
import os
import sys
from threading import Thread

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtMultimedia import QMediaDevices

from pinochle_desktop.ui.speech.engine import Engine


class _Orders(QObject):
    came = Signal(str)

    def read(self) -> None:
        """It ends with the game, even if the engine is stuck."""
        for line in sys.stdin:
            self.came.emit(line)
        os._exit(0)


def main(name: str, locale: str) -> int:
    # A Mac's voice reports through the system's event loop, which Qt otherwise runs only with a window.
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"
    app = QCoreApplication([])
    engine = Engine(app, name, locale, QMediaDevices(app) if sys.platform == "win32" else None)
    if not engine.has_voice:
        return 1

    def obey(line: str) -> None:
        if order := json.loads(line):
            engine.say(*order)
        else:
            engine.stop()

    orders = _Orders(app)
    orders.came.connect(obey, Qt.ConnectionType.QueuedConnection)
    engine.reported.connect(lambda state: print(state, flush=True))
    print("Loaded", flush=True)
    Thread(target=orders.read, daemon=True).start()
    return app.exec()
