"""Qt's text-to-speech, with a voice for the game's language."""

from PySide6.QtCore import QLocale, QObject, Signal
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
