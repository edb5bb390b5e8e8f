"""How long each moment takes."""

from typing import NamedTuple

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.laid_meld import meld_is_down
from pinochle_desktop.ui.kit import system_look
from pinochle_engine.rules import Phase
from pinochle_engine.rules import events as ev


class Timing(NamedTuple):
    """Milliseconds. With no `pause`, the moment lasts until the person ends it."""

    motion: int
    pause: int | None


_PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "instant": 0.0}
_TRICK_PAUSES = {"none": 0, "short": 700, "normal": 1400, "long": 2800, "wait": None}
_RUSH, _RUSHED_TRICK = 0.35, 350
"""While a hand is being finished for the person: the share of the usual time, and a trick's pause."""
_WIDOW_LOOK = 2
"""The turned widow stays on view this many times as long as a finished trick."""
_ANNOUNCEMENT = Timing(400, 2000)
_CUES = {
    Cue.DEAL: Timing(1300, 100),
    Cue.WIDOW: Timing(500, None),
    Cue.MELD: Timing(550, None),
    Cue.COLLECT: Timing(380, 0),
    Cue.THINKING: Timing(120, 380),
    Cue.DECIDE: Timing(200, None),
}
_EVENTS = {
    ev.CardPlayed: Timing(300, 0),
    ev.Called: Timing(0, 350),
    ev.WidowTaken: Timing(550, 300),
    ev.CardsBuried: Timing(550, 1600),
    ev.PlayedOn: Timing(350, 700),
    ev.TrumpNamed: Timing(250, 900),
    ev.CardsPassed: Timing(600, 600),
    ev.TrumpTurned: Timing(300, 1100),
    ev.MeldLaid: Timing(450, 1000),
    ev.DixDeclared: Timing(600, 1000),
    ev.Drew: Timing(330, 40),
}


def motion_allowed(settings: Settings) -> bool:
    return not (settings.reduced_motion or system_look.reduced_motion() or settings.pace == "instant")


def timing(frame: Frame, settings: Settings) -> Timing:
    if frame.cue is Cue.TRICK:
        return Timing(0, _time_to_look(frame, settings))
    motion, pause = _at_normal_pace(frame)
    pace = _PACES[settings.pace] * (_RUSH if frame.rushing else 1)
    motion, pause = round(motion * pace), None if pause is None else round(pause * pace)
    if frame.cue is Cue.WIDOW:  # several people may have been looking away, so it waits for them
        look = _time_to_look(frame, settings)
        pause = None if look is None or (frame.hidden and not frame.rushing) else look * _WIDOW_LOOK
    if not motion_allowed(settings) or (frame.snap and frame.cue is not Cue.DEAL):
        return Timing(0, None if pause is None else motion + pause)
    return Timing(motion, pause)


def _time_to_look(frame: Frame, settings: Settings) -> int | None:
    chosen = _TRICK_PAUSES[settings.trick_pause]
    if frame.rushing:
        return _RUSHED_TRICK if chosen is None else min(chosen, _RUSHED_TRICK)
    return chosen


def _at_normal_pace(frame: Frame) -> Timing:
    if frame.table.phase is Phase.BIDDING and frame.table.dealer_stuck and frame.cue is Cue.THINKING:
        return _ANNOUNCEMENT
    if meld_is_down(frame) and frame.cue is Cue.DECIDE:
        return _CUES[Cue.MELD]
    if frame.cue is Cue.EVENT and frame.event:
        return _EVENTS.get(type(frame.event), _ANNOUNCEMENT)
    return _CUES.get(frame.cue, Timing(0, None))
