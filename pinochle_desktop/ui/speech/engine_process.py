"""An `Engine` in a process of its own, so that a voice that hangs or crashes cannot take the game along.

speech-dispatcher also takes seconds to list its voices, and the game does not wait for that.
"""

import json
import sys

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from pinochle_desktop.ui.speech import CHILD_FLAG


class EngineProcess(QObject):
    reported = Signal(str)
    """What the `Engine` reports; "Loaded" once `has_voice` is known; "Ended" if the process then dies."""

    def __init__(self, parent: QObject, name: str, locale: str) -> None:
        super().__init__(parent)
        self.has_voice: bool | None = None
        self.process = process = QProcess(self)
        command = [CHILD_FLAG] if getattr(sys, "frozen", False) else ["-m", "pinochle_desktop.startup.voice"]
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYINSTALLER_RESET_ENVIRONMENT", "1")  # or a bundle would not find its libraries
        process.setProcessEnvironment(environment)
        process.setProgram(sys.executable)
        process.setArguments([*command, name, locale])
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._follow)
        process.start()

    def say(self, text: str, doublings: float) -> None:
        self._order([text, doublings])

    def stop(self) -> None:
        self._order([])

    def close(self) -> None:
        self.process.blockSignals(True)
        self.process.kill()
        self.process.waitForFinished()
        self.deleteLater()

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
            had_voice, self.has_voice = self.has_voice, False
            self.reported.emit("Ended" if had_voice else "Loaded")
