"""This computer's own voice, through Qt's text-to-speech."""

import json
import re
import sys

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from pinochle_desktop.ui.speech import CHILD_FLAG
from pinochle_desktop.ui.speech.speaker import FASTEST, Speaker
from pinochle_engine.language import later, tr, without_isolates

_GRACE_MS, _SLOWEST_VOICE = 4000, 3
"""A line has failed once it has taken this many times its usual time, and the grace as well."""
_LOADING_MS = 30_000
_BREATH_MS = 30
"""Between two lines. An engine may report the end of a line that was cut off just as the next begins."""
_REMEDIES = {
    "win32": later("Voices are added in Settings › Time & language › Speech."),
    "darwin": later("Voices are added in System Settings › Accessibility › Spoken Content."),
}
_LINUX_REMEDY = later(
    "Install speech-dispatcher and espeak-ng with your package manager, and start Pinochle again."
)
_SIGNS = {"&": later("and"), "+": later("plus"), "=": later("is"), "−": later("minus")}
_SOUNDS = {
    "dix": later("deece"),
    "dixes": later("deeces"),
    "pinochle": later("pee-nuckle"),
}
"""Words that voices get wrong, spelled as they are said."""
_MARKUP = re.compile(r"[<>\[\]\\]")
"""Windows obeys <tags> in what it is given to say, and macOS and eSpeak obey [[commands]]."""


class EngineProcess(QObject):
    """An `Engine` in a process of its own, so that a voice that hangs or crashes cannot take the game along.

    speech-dispatcher also takes seconds to list its voices, and the game does not wait for that.
    """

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


def pronounced(text: str) -> str:
    """A written sentence in plain words that every voice says rightly."""
    text = _MARKUP.sub(" ", without_isolates(text)).replace(" ·", ",")
    for sign, word in _SIGNS.items():
        text = text.replace(sign, f" {tr(word)} ")
    for word, sound in _SOUNDS.items():
        text = re.sub(rf"\b{word}\b", tr(sound), text, flags=re.IGNORECASE)
    return " ".join(text.split())


class Voice(Speaker):
    """The engine is loaded for the first line. Nothing waits for a voice that has failed."""

    failed = Signal(str)
    """Gives the reason, for the player."""
    began = Signal(str)
    """Gives a line exactly as the engine got it."""

    def __init__(self, parent: QObject, engine_name: str) -> None:
        super().__init__(parent)
        self.engine_name, self.start_engine = engine_name, EngineProcess
        self.engine: EngineProcess | None = None
        self._stalled = self._sounding = self._finished = False

    @property
    def busy(self) -> bool:
        return super().busy and not self._stalled

    def say(self, text: str) -> None:
        if self._stalled:  # it is tried with each new line, but none is kept waiting behind another
            super().hush()
        super().say(pronounced(text))

    def hush(self) -> None:
        speaking = super().busy
        super().hush()
        if speaking and self.engine and self.engine.has_voice:
            self.engine.stop()

    def load(self) -> None:
        """If there turns out to be no voice, `failed` says so."""
        if self.engine is None:
            self.engine = self.start_engine(self, self.engine_name, tr("en_US"))  # a translation has its own
            self.engine.reported.connect(self._follow)
        if self.engine.has_voice is False:
            super().hush()
            remedy = tr(_REMEDIES.get(sys.platform, _LINUX_REMEDY))
            self.failed.emit(f"{tr('This computer has no voice, or it cannot be started.')} {remedy}")

    def close(self) -> None:
        """The next line, if there is one, loads another engine."""
        self.hush()
        if self.engine:
            self.engine.close()
            self.engine = None

    def _begin(self, text: str) -> None:
        self._sounding = self._finished = False
        self._timer.start(_LOADING_MS)
        self.load()
        if self.engine and self.engine.has_voice:
            self._wait_for(text)
            self.began.emit(text)
            self.engine.say(text, self.rate / FASTEST)

    def _wait_for(self, text: str) -> None:
        self._timer.start(_GRACE_MS + _SLOWEST_VOICE * self._time_to_say(text))

    def _follow(self, report: str) -> None:
        if report == "Loaded":
            self.load()
        elif report == "Ended":
            if self._lines:
                self._give_up()
            self.close()
        if not self._lines:
            return
        if report == "Loaded":
            self._begin(self._lines[0])
        elif report == "Speaking":
            self._sounding, self._finished = True, False
            self._wait_for(self._lines[0])
        elif report == "Cut off" or (report == "Ready" and self._sounding):
            self._finished, self._stalled = True, False
            self._timer.start(_BREATH_MS)
        elif report == "Error":
            self._give_up()

    def _line_over(self) -> None:
        if self._finished:
            super()._line_over()
        else:
            self._give_up()

    def _give_up(self) -> None:
        super().hush()
        self._stalled = True
        self.failed.emit(tr("The voice does not answer. The game goes on without waiting for it."))
