"""The preferences for speech."""

from PySide6.QtGui import QHideEvent

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.dialogs.setting_pages import SettingsPage
from pinochle_desktop.ui.kit.fields import form
from pinochle_desktop.ui.kit.widgets import button, label, row, small_print
from pinochle_desktop.ui.speech.speaker import FASTEST, ScreenReader
from pinochle_desktop.ui.speech.voice import Voice
from pinochle_engine.language import tr


class SpeechPage(SettingsPage):
    def __init__(self, settings: Settings, voice_engine: str) -> None:
        super().__init__(settings)
        self._level = self.named(
            "speech",
            off=tr("Off"),
            brief=tr("Brief: “West, ace of spades”"),
            full=tr("Full: my hand, each meld, what I must play"),
        )
        self._by_reader = self.choice(
            "speech_by_reader", [(False, tr("This computer’s voice")), (True, tr("My screen reader"))]
        )
        self._rate = self.slider("speech_rate", -FASTEST, FASTEST)
        self._rate.setPageStep(2)
        self.voice, self._reader = Voice(self, voice_engine), ScreenReader(self)
        self.problem = label("", "strong", "bad", wrap=True)
        self.voice.failed.connect(self.problem.setText)
        self._level.activated.connect(self._check)
        about = tr(
            "Calls, trump, meld, cards, tricks and results are spoken, and the table waits for them. "
            "With a screen reader, the speed sets how long it waits."
        )
        shared = tr("Without earphones only what everybody may know is spoken, never a person’s own cards.")
        self.hold(
            label(tr("Speech"), "heading"),
            form((tr("Speech"), self._level), (tr("Spoken by"), self._by_reader), (tr("Speed"), self._rate)),
            row(button(tr("Try it"), self._try, name="try speech"), None),
            self.problem,
            small_print(about),
            label(tr("Several people at one screen"), "heading"),
            self.switch("speech_earphones", tr("We use earphones: speak my own cards too")),
            small_print(shared),
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self.voice.close()

    def _check(self) -> None:
        self.problem.clear()
        if self._level.value != "off" and not self._by_reader.value:
            self.voice.load()

    def _try(self) -> None:
        self.problem.clear()
        speaker = self._reader if self._by_reader.value else self.voice
        speaker.hush()
        speaker.rate = self._rate.value()
        speaker.say(tr("North melded 190: run, pinochle. West led the ace of spades."))
