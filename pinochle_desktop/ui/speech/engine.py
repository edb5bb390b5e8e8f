"""The program that speaks for `EngineProcess`, with Qt's text-to-speech in the game's language.

Each order is a line of JSON, and each report is a word.
"""

import json
import os
import sys
from threading import Thread

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, Signal
from PySide6.QtMultimedia import QMediaDevices
from PySide6.QtTextToSpeech import QTextToSpeech

from pinochle_desktop.ui.speech.rates import qt_rate

_ESPEAK_FIRST, _ESPEAK_WANTED = "English (Caribbean)", "English (America)"
"""Of eSpeak's voices for the United States, Qt takes the first."""


class Engine(QObject):
    reported = Signal(str)
    """The name of a `QTextToSpeech.State`, or "Cut off" when a change of device has ended the line."""

    def __init__(self, parent: QObject, name: str, locale: str, devices: QMediaDevices | None = None) -> None:
        """Give `devices` if the engine keeps to the device that it began with, as Windows' does."""
        super().__init__(parent)
        self._name, self._locale, self._devices = name, QLocale(locale), devices
        self._start()
        if devices:
            devices.audioOutputsChanged.connect(self._devices_changed)

    def _start(self) -> None:
        self._device = self._default_device()
        self.speech = speech = QTextToSpeech(self._name, self)
        self._choose_voice(self._locale)
        self.has_voice = bool(speech.availableLocales())
        speech.stateChanged.connect(self._state_changed)
        speech.errorOccurred.connect(self._failed)

    def _default_device(self) -> object:
        return self._devices and self._devices.defaultAudioOutput().id()

    def _follow_device(self) -> bool:
        """Whether it had changed. The line under way ends: it may be for earphones just pulled out."""
        if self._default_device() == self._device:
            return False
        self.speech.blockSignals(True)
        self.speech.stop()
        self.speech.deleteLater()
        self._start()
        return True

    def _devices_changed(self) -> None:
        if self._follow_device():
            self.reported.emit("Cut off")

    def say(self, text: str, doublings: float) -> None:
        self._follow_device()
        self.speech.setRate(qt_rate(self.speech.engine(), doublings))
        self.speech.say(text)

    def stop(self) -> None:
        self.speech.stop()

    def _state_changed(self, state: QTextToSpeech.State) -> None:
        self.reported.emit(state.name)

    def _failed(self) -> None:
        self.reported.emit(QTextToSpeech.State.Error.name)

    def _choose_voice(self, wanted: QLocale) -> None:
        """The system's usual voice may be for another language."""
        speech = self.speech
        if not speech.voice().name() or speech.locale().language() != wanted.language():
            fitting = [each for each in speech.availableLocales() if each.language() == wanted.language()]
            if fitting:
                speech.setLocale(wanted if wanted in fitting else fitting[0])
        if speech.voice().name() == _ESPEAK_FIRST:
            for voice in speech.availableVoices():
                if voice.name() == _ESPEAK_WANTED:
                    speech.setVoice(voice)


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
