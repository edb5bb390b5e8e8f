"""Hides the cards between two people's turns."""

from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label, row
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_desktop.ui.table import narration
from pinochle_engine.language import tr


def curtain_panel(context: Context) -> Panel:
    frame = context.frame
    assert frame.table.to_act is not None
    name = frame.names[frame.table.to_act]
    ready = button(tr("Show my cards"), context.do.proceed, primary=True, large=True, name="continue")
    ready.setAccessibleDescription(tr("Next: {name}", name=name))
    words = (
        label(tr("Next: {name}", name=name), "title"),
        label(tr("Everybody else, please look away."), tone="muted"),
    )
    whole = column(None, *map(centred, words), row(None, ready, None), None, spacing=context.px(6))
    return Panel(narration.news(frame), boxed(whole, "panel"), Region.HAND, focus=ready)
