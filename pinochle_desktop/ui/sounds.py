"""Quiet sounds. With no audio library or no device there is silence, never an error."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl, qInstallMessageHandler

import pinochle_assets as assets
from pinochle_desktop.controller import Cue, Frame
from pinochle_engine.rules import Phase
from pinochle_engine.rules import events as ev

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_WARM_UP_MS = 400
_CUES = {Cue.DEAL: "deal", Cue.COLLECT: "trick", Cue.MELD: "meld"}
_EVENTS = {ev.CardPlayed: "card", ev.CardsPassed: "card", ev.MeldLaid: "meld", ev.DixDeclared: "meld"}


def sound_for(frame: Frame) -> str | None:
    result = frame.table.result
    if frame.snap and frame.cue is not Cue.DEAL:
        return None
    if frame.cue is Cue.OVER and result and result.winner is not None:
        winners = (frame.players[seat] for seat in frame.rules.seats_of(result.winner))
        return "win" if any(player.level is None for player in winners) else "lose"
    if frame.cue is Cue.DECIDE and frame.table.phase is not Phase.PLAY:
        return "turn"
    return _EVENTS.get(type(frame.event)) if frame.cue is Cue.EVENT and frame.event else _CUES.get(frame.cue)


class Sounds(QObject):
    """The audio library is slow to load, so that waits until the table is up, and until there is a volume."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.effects: dict[str, QSoundEffect] | None = None
        self._volume = 0

    def set_volume(self, percent: int) -> None:
        self._volume = percent
        if percent and self.effects is None:
            QTimer.singleShot(_WARM_UP_MS, self, self.load)

    def load(self) -> None:
        if self.effects is not None:
            return
        self.effects = {}
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        usual = qInstallMessageHandler(lambda *complaint: None)  # about each sound server that is absent
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            silent = QMediaDevices.defaultAudioOutput().isNull()
        except ImportError:
            return
        finally:
            qInstallMessageHandler(usual)
        if silent:
            return
        for name in assets.SOUNDS:
            self.effects[name] = QSoundEffect(self)
            self.effects[name].setSource(QUrl.fromLocalFile(assets.sound(name)))

    def play(self, name: str | None) -> None:
        if self._volume and self.effects and name:
            self.effects[name].setVolume(self._volume / 100)
            self.effects[name].play()
