"""Picks the panel for a frame, by the kind of decision owed."""

from collections.abc import Callable
from dataclasses import replace

from pinochle_desktop.controller import Cue
from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label
from pinochle_desktop.ui.panels.after_meld import meld_panel, surrender_panel, what_is_needed
from pinochle_desktop.ui.panels.auction import bidding_panel, trump_panel
from pinochle_desktop.ui.panels.base import Context, Panel, Region, focus_on_no_button, pause_panel, with_keys
from pinochle_desktop.ui.panels.laying import laying_panel
from pinochle_desktop.ui.panels.narration import news
from pinochle_desktop.ui.panels.parting import burying_panel, passing_panel
from pinochle_desktop.ui.panels.play import claim_panel, play_panel
from pinochle_desktop.ui.panels.result import result_panel
from pinochle_engine.language import tr
from pinochle_engine.rules import Phase

_DECISIONS: dict[Phase, Callable[[Context], Panel]] = {
    Phase.BIDDING: bidding_panel,
    Phase.TRUMP: trump_panel,
    Phase.PASSING: passing_panel,
    Phase.BURYING: burying_panel,
    Phase.SURRENDER: surrender_panel,
    Phase.PLAY: play_panel,
    Phase.MELD: laying_panel,
}


def curtain_panel(context: Context) -> Panel:
    """Hides the cards between two people's turns."""
    frame = context.frame
    assert frame.table.to_act is not None
    name = frame.names[frame.table.to_act]
    ready = button(tr("Show my cards"), context.do.proceed, primary=True, name="continue")
    ready.setAccessibleDescription(tr("Next: {name}", name=name))
    words = (
        label(tr("Next: {name}", name=name), "title"),
        label(tr("Everybody else, please look away."), tone="muted"),
    )
    whole = column(None, *map(centred, words), None, spacing=context.px(6))
    cover, keys = boxed(whole, "panel"), tr("{name}: press S to show your cards.", name=name)
    # The button is away from the cards and has no focus, so that the last person's hand cannot press it.
    return Panel(
        news(frame),
        cover,
        Region.HAND,
        [with_keys(ready, "S")],
        focus_on_no_button(cover, tr("Next: {name}", name=name)),
        keys=keys,
    )


def waiting_panel(context: Context) -> Panel:
    """The panel for a frame that waits for the person."""
    frame = context.frame
    match frame.cue:
        case Cue.DECIDE:
            return _DECISIONS[frame.table.phase](context)
        case Cue.CURTAIN:
            return curtain_panel(context)
        case Cue.BREAKDOWN | Cue.OVER:
            return result_panel(context)
        case Cue.MELD:
            return meld_panel(context)
    pause = pause_panel(context, "", tr("Continue"))  # at a finished trick, the turned widow, or a claim
    return replace(passing_moment(context), buttons=pause.buttons, focus=pause.focus)


def passing_moment(context: Context) -> Panel:
    """The panel for a frame that goes by itself."""
    frame = context.frame
    if frame.cue is Cue.CLAIM:
        return claim_panel(context)
    return Panel(what_is_needed(frame), wide=True) if frame.cue is Cue.MELD else Panel(news(frame))
