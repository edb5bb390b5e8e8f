"""How long each moment takes."""

from typing import NamedTuple

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.laid_meld import meld_is_down
from pinochle_desktop.ui.kit import system_look
from pinochle_engine.rules import Phase, Seat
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
_CLAIM_LOOK, _MELD_LOOK, _LOOK_AT_EACH = 2, 2.5, 0.25
"""The same for cards that are laid down, and for meld that does not wait; and more for each card or meld."""
_OWN_LAST_CARD = 0.65
"""The share of a trick's pause that is left when the person played last, having read the other cards."""
_THINKING, _BREATH = Timing(120, 380), Timing(120, 0)
_ANNOUNCEMENT = Timing(400, 2000)
_CUES = {
    Cue.DEAL: Timing(1300, 100),
    Cue.WIDOW: Timing(500, None),
    Cue.MELD: Timing(550, None),
    Cue.CLAIM: Timing(0, None),
    Cue.COLLECT: Timing(380, 0),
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
        played_last = _is_lone_viewer(frame, frame.table.tricks[-1].plays[-1].seat) and not frame.rushing
        return Timing(0, _time_to_look(frame, settings, _OWN_LAST_CARD if played_last else 1))
    motion, pause = _at_normal_pace(frame)
    pace = _PACES[settings.pace] * (_RUSH if frame.rushing else 1)
    motion, pause = round(motion * pace), None if pause is None else round(pause * pace)
    if looks := _looks_needed(frame, settings):  # several people may have been looking away, so it waits
        pause = None if frame.hidden and not frame.rushing else _time_to_look(frame, settings, looks)
    if not motion_allowed(settings) or (frame.snap and frame.cue is not Cue.DEAL):
        return Timing(0, None if pause is None else motion + pause)
    return Timing(motion, pause)


def _looks_needed(frame: Frame, settings: Settings) -> float:
    """For cards that are turned up and then go by themselves: their time, in pauses after a trick."""
    if frame.cue is Cue.CLAIM:
        return _CLAIM_LOOK + _LOOK_AT_EACH * len(frame.laid_down)
    if frame.cue is Cue.MELD and not (settings.meld_waits or frame.table.bidder == frame.view.seat):
        return _MELD_LOOK + _LOOK_AT_EACH * sum(map(len, frame.table.melds))
    return _WIDOW_LOOK if frame.cue is Cue.WIDOW else 0


def _time_to_look(frame: Frame, settings: Settings, looks: float) -> int | None:
    chosen = _TRICK_PAUSES[settings.trick_pause]
    if frame.rushing:
        chosen = _RUSHED_TRICK if chosen is None else min(chosen, _RUSHED_TRICK)
    return None if chosen is None else round(chosen * looks)


def _is_lone_viewer(frame: Frame, seat: Seat | None) -> bool:
    return frame.people == (seat,)


def _is_own_move(frame: Frame, event: ev.Event | None) -> bool:
    moved = isinstance(event, ev.CardPlayed | ev.Called | ev.TrumpNamed | ev.CardsBuried)
    return moved and _is_lone_viewer(frame, getattr(event, "seat", None))


def _before_a_computer_moves(frame: Frame) -> Timing:
    """The pause is time to read the move before. It is cut where there is nothing new to read."""
    latest = next((each for each in reversed(frame.view.events) if not isinstance(each, ev.TurnBegan)), None)
    if frame.snap:
        return _THINKING
    if isinstance(latest, ev.TrickWon | ev.MeldShown):  # which have had their own time
        return Timing(0, 0)
    last_cards = frame.table.phase is Phase.PLAY and max(frame.table.sizes) == 1
    return _BREATH if last_cards or _is_own_move(frame, latest) else _THINKING


def _at_normal_pace(frame: Frame) -> Timing:
    if frame.table.phase is Phase.BIDDING and frame.table.dealer_stuck and frame.cue is Cue.THINKING:
        return _ANNOUNCEMENT
    if frame.cue is Cue.THINKING:
        return _before_a_computer_moves(frame)
    if meld_is_down(frame) and frame.cue is Cue.DECIDE:
        return _CUES[Cue.MELD]
    if frame.cue is Cue.EVENT and frame.event:
        usual = _EVENTS.get(type(frame.event), _ANNOUNCEMENT)
        return Timing(usual.motion, 0) if usual.motion and _is_own_move(frame, frame.event) else usual
    return _CUES.get(frame.cue, Timing(0, None))
