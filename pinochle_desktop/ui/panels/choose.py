"""Picks the panel for a frame, by the kind of decision owed, and for a decision that is to be confirmed."""

from collections.abc import Callable

from pinochle_desktop.controller import Cue
from pinochle_desktop.ui.kit.widgets import button
from pinochle_desktop.ui.panels.after_meld import meld_panel, surrender_panel
from pinochle_desktop.ui.panels.auction import bidding_panel, trump_panel
from pinochle_desktop.ui.panels.base import Context, Panel
from pinochle_desktop.ui.panels.curtain import curtain_panel
from pinochle_desktop.ui.panels.laying import laying_panel
from pinochle_desktop.ui.panels.parting import burying_panel, passing_panel
from pinochle_desktop.ui.panels.play import continue_panel, play_panel
from pinochle_desktop.ui.panels.result import result_panel
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, Phase
from pinochle_engine.view import View

Builder = Callable[[Context], Panel]

_DECISIONS: dict[Phase, Builder] = {
    Phase.BIDDING: bidding_panel,
    Phase.TRUMP: trump_panel,
    Phase.PASSING: passing_panel,
    Phase.BURYING: burying_panel,
    Phase.SURRENDER: surrender_panel,
    Phase.PLAY: play_panel,
    Phase.MELD: laying_panel,
}
_MOMENTS: dict[Cue, Builder] = {
    Cue.TRICK: continue_panel,
    Cue.WIDOW: continue_panel,
    Cue.MELD: meld_panel,
    Cue.CURTAIN: curtain_panel,
    Cue.BREAKDOWN: result_panel,
    Cue.OVER: result_panel,
}


def waiting_panel(context: Context) -> Panel:
    """The panel for a frame that waits for the person."""
    frame = context.frame
    return (_DECISIONS[frame.table.phase] if frame.cue is Cue.DECIDE else _MOMENTS[frame.cue])(context)


def confirm_panel(
    view: View, action: Action, confirmed: Callable[[], None], cancelled: Callable[[], None]
) -> Panel:
    """Only its words and buttons are used: the panel that the call came from stays as it is."""
    from pinochle_engine.review.wording import action_name  # not before the first frame

    yes = button(tr("Yes"), confirmed, primary=True, name="confirm")
    no = button(tr("No"), cancelled, name="take back")
    return Panel(tr("{action}?", action=action_name(view, action)), buttons=[no, yes], focus=yes)
