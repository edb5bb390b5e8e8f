"""This computer's own voice, through Qt's text-to-speech."""

import sys
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QLocale, QObject, Signal, qInstallMessageHandler

from pinochle_desktop.ui.speech.pronunciation import pronounced
from pinochle_desktop.ui.speech.speaker import FASTEST, Speaker
from pinochle_engine.language import later, tr

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_GRACE_MS, _SLOWEST_VOICE = 4000, 2
"""A line has failed once it has taken this many times its usual time, and the grace as well."""
_BREATH_MS = 30
"""Between two lines. An engine may report the end of a line that was cut off just as the next begins."""
_REMEDIES = {
    "win32": later("Add one in Settings › Time & language › Speech."),
    "darwin": later("Add one in System Settings › Accessibility › Spoken Content."),
}
_LINUX_REMEDY = later(
    "Install speech-dispatcher and espeak-ng with your package manager, and start Pinochle again."
)


def _choose_language(engine: "QTextToSpeech") -> None:
    """The system's voice may be for another language than the one that the game speaks."""
    wanted = QLocale(tr("en_US"))  # a translation gives its own locale here
    if engine.voice().name() and engine.locale().language() == wanted.language():
        return
    fitting = [locale for locale in engine.availableLocales() if locale.language() == wanted.language()]
    if fitting:
        engine.setLocale(wanted if wanted in fitting else fitting[0])


class Voice(Speaker):
    """The engine is loaded for the first line. Nothing waits for a voice that has failed."""

    engine_name: ClassVar[str] = ""
    """Empty for the system's own. Qt's "mock" takes its time over each word, and makes no sound."""
    failed = Signal(str)
    """Gives the reason, for the player."""
    began = Signal(str)
    """Gives a line exactly as the engine got it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.engine: QTextToSpeech | None = None
        self._absent = self._stalled = self._sounding = self._finished = False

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
        if speaking and self.engine:
            self.engine.stop()

    def load(self) -> bool:
        """Whether there is a voice. If not, `failed` says so."""
        if not (self.engine or self._absent):
            usual = qInstallMessageHandler(lambda *complaint: None)  # about each engine that is absent
            try:
                self.engine = self._new_engine()
            except ImportError:
                pass
            finally:
                qInstallMessageHandler(usual)
            self._absent = self.engine is None
        if self._absent:
            remedy = tr(_REMEDIES.get(sys.platform, _LINUX_REMEDY))
            self.failed.emit(f"{tr('No voice is installed on this computer.')} {remedy}")
        return not self._absent

    def _new_engine(self) -> "QTextToSpeech | None":
        from PySide6.QtTextToSpeech import QTextToSpeech

        engine = QTextToSpeech(self.engine_name, self)
        _choose_language(engine)
        if not engine.availableVoices() or (engine.engine() == "mock" and not self.engine_name):
            engine.deleteLater()
            return None
        engine.stateChanged.connect(self._state_changed)
        engine.errorOccurred.connect(self._give_up)
        return engine

    def _begin(self, text: str) -> None:
        if not self.load():
            self._lines.clear()
            return
        assert self.engine is not None
        self._sounding = self._finished = False
        self._wait_for(text)
        self.began.emit(text)
        self.engine.setRate(self.rate / FASTEST)
        self.engine.say(text)

    def _wait_for(self, text: str) -> None:
        self._timer.start(_GRACE_MS + _SLOWEST_VOICE * self._time_to_say(text))

    def _state_changed(self, state: "QTextToSpeech.State") -> None:
        if not self._lines:
            return
        if state.name == "Speaking":
            self._sounding, self._finished = True, False
            self._wait_for(self._lines[0])
        elif state.name == "Ready" and self._sounding:
            self._finished, self._stalled = True, False
            self._timer.start(_BREATH_MS)

    def _line_over(self) -> None:
        if self._finished:
            super()._line_over()
        else:
            self._give_up()

    def _give_up(self) -> None:
        super().hush()
        self._stalled = True
        self.failed.emit(tr("The voice does not answer. The game goes on without waiting for it."))
