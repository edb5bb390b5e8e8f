"""Quiet sounds. With no audio library or no device the game goes on in silence."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl, Signal, qInstallMessageHandler

import pinochle_assets as assets
from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.panels.occasions import Occasion, occasion_of
from pinochle_engine.rules import Phase
from pinochle_engine.rules import events as ev

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

_WARM_UP_MS = 400
_CUES = {Cue.DEAL: "deal", Cue.COLLECT: "trick", Cue.MELD: "meld"}
_EVENTS = {ev.CardPlayed: "card", ev.CardsPassed: "card", ev.MeldLaid: "meld", ev.DixDeclared: "meld"}


def sound_for(frame: Frame) -> str | None:
    if frame.snap and frame.cue is not Cue.DEAL:
        return None
    if frame.cue is Cue.OVER and (occasion := occasion_of(frame)):
        return "win" if occasion is Occasion.WON else "lose"
    if frame.cue is Cue.DECIDE and frame.table.phase is not Phase.PLAY:
        return "turn"
    return _EVENTS.get(type(frame.event)) if frame.cue is Cue.EVENT and frame.event else _CUES.get(frame.cue)


class Sounds(QObject):
    """The audio library is slow to load, so that waits until the table is up, and until there is a volume."""

    unavailable = Signal()
    """Sound is wanted, and the audio library cannot be loaded."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.effects: dict[str, QSoundEffect] = {}
        self._devices: QMediaDevices | None = None
        self._volume = 0
        self._awake = False

    def wake(self) -> None:
        """The first frame is on the screen."""
        self._awake = True
        if self._volume:
            QTimer.singleShot(_WARM_UP_MS, self, self.load)

    def set_volume(self, percent: int) -> None:
        turned_on = percent and not self._volume
        self._volume = percent
        if turned_on and self._awake:
            self.wake()

    def load(self) -> None:
        if self._devices is not None:
            return
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        usual = qInstallMessageHandler(lambda *complaint: None)  # about each sound server that is absent
        try:
            from PySide6.QtMultimedia import QMediaDevices

            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._use_default_device)
            self._use_default_device()
        except ImportError:
            if self._volume:
                self.unavailable.emit()
        finally:
            qInstallMessageHandler(usual)

    def _use_default_device(self) -> None:
        """An effect stays with the device that it was made for, so all are made anew when devices change."""
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        for effect in self.effects.values():
            effect.deleteLater()
        device = QMediaDevices.defaultAudioOutput()
        self.effects = {} if device.isNull() else {name: QSoundEffect(device, self) for name in assets.SOUNDS}
        for name, effect in self.effects.items():
            effect.setSource(QUrl.fromLocalFile(assets.sound(name)))

    def play(self, name: str | None) -> None:
        if self._volume and self.effects and name:
            self.effects[name].setVolume(self._volume / 100)
            self.effects[name].play()
