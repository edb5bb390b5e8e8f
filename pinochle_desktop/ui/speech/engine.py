"""Qt's text-to-speech, with a voice for the game's language."""

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

_ESPEAK_FIRST, _ESPEAK_WANTED = "English (Caribbean)", "English (America)"
"""Of eSpeak's voices for the United States, Qt takes the first."""


class Engine(QObject):
    reported = Signal(str)
    """The name of a `QTextToSpeech.State`."""

    def __init__(self, parent: QObject | None, name: str, locale: str) -> None:
        super().__init__(parent)
        self.speech = speech = QTextToSpeech(name, self)
        self._choose_voice(QLocale(locale))
        self.has_voice = bool(speech.availableLocales())
        speech.stateChanged.connect(self._state_changed)
        speech.errorOccurred.connect(self._failed)

    def say(self, text: str, rate: float) -> None:
        self.speech.setRate(rate)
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
