"""Hides the cards between two people's turns."""

from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label
from pinochle_desktop.ui.panels import narration
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_desktop.ui.panels.keys import focus_on_no_button, with_keys
from pinochle_engine.language import tr


def curtain_panel(context: Context) -> Panel:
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
        narration.news(frame),
        cover,
        Region.HAND,
        [with_keys(ready, "S")],
        focus_on_no_button(cover, tr("Next: {name}", name=name)),
        keys=keys,
    )
