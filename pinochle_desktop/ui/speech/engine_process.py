"""An `Engine` in a process of its own, for Linux.

speech-dispatcher takes seconds to list its voices, and its library hangs or crashes when its server does.
"""

import json
import sys

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

from pinochle_desktop.ui.speech import CHILD_FLAG


class EngineProcess(QObject):
    """If the process dies after it has loaded, another is started."""

    reported = Signal(str)
    """The name of a `QTextToSpeech.State`, or "Loaded" once `has_voice` is known."""

    def __init__(self, parent: QObject, name: str, locale: str) -> None:
        super().__init__(parent)
        self.has_voice: bool | None = None
        self.process = process = QProcess(self)
        command = [CHILD_FLAG] if getattr(sys, "frozen", False) else ["-m", f"{__package__}.child"]
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYINSTALLER_RESET_ENVIRONMENT", "1")  # or a bundle would not find its libraries
        process.setProcessEnvironment(environment)
        process.setProgram(sys.executable)
        process.setArguments([*command, name, locale])
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._follow)
        process.start()

    def say(self, text: str, rate: float) -> None:
        self._order([text, rate])

    def stop(self) -> None:
        self._order([])

    def close(self) -> None:
        self.process.blockSignals(True)
        self.process.kill()
        self.process.waitForFinished()

    def _order(self, order: list[object]) -> None:
        if self.process.state() is not QProcess.ProcessState.NotRunning:
            self.process.write(f"{json.dumps(order)}\n".encode())

    def _read(self) -> None:
        while self.process.canReadLine():
            report = bytes(self.process.readLine().data()).decode(errors="replace").strip()
            if report == "Loaded":
                self.has_voice = True
            self.reported.emit(report)

    def _follow(self, state: QProcess.ProcessState) -> None:
        if state is QProcess.ProcessState.NotRunning:
            if self.has_voice:
                self.has_voice = None
                QTimer.singleShot(0, self, self.process.start)
                self.reported.emit("Error")
            else:
                self.has_voice = False
                self.reported.emit("Loaded")
