"""A second look at something that the person has seen. It holds up the game while it is open."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.widgets import ElidedLabel, boxed, button, centred, column, label, row
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_desktop.ui.panels.meld import all_melds, what_is_needed
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules.events import TrickWon
from pinochle_engine.words.events import describe


class LookBack(Enum):
    MELD = auto()
    LAST_TRICK = auto()


def look_back_panel(context: Context, subject: LookBack, closed: Callable[[], None]) -> Panel:
    frame, close = context.frame, button(tr("Close"), closed, primary=True, name="close")
    if subject is LookBack.MELD:
        return Panel(what_is_needed(frame), all_melds(context), Region.MIDDLE, [close], close)
    told = describe(TrickWon(frame.table.tricks[-1]), frame.table, frame.names)
    return Panel(told, _last_trick(context), buttons=[close], focus=close)


def _last_trick(context: Context) -> QWidget:
    """The last finished trick, in the order played."""
    frame, trick = context.frame, context.frame.table.tricks[-1]
    room = context.geometry.centre
    titled = room.height() > context.px(240)
    tall = room.height() - context.px(105 if titled else 68)
    width = min(context.px(110), tall / 1.56, room.width() / (len(trick.plays) + 1.2))
    plays = []
    for index, (seat, card) in enumerate(trick.plays):
        won = seat == trick.winner
        name = centred(ElidedLabel(isolated(frame.names[seat]), "strong" if won else "body"))
        note = ", ".join([tr("led")] * (index == 0) + [tr("won")] * won)
        picture = context.art.strip((card,), width, marked=[0] * won)
        picture.setFixedHeight(round(width * 1.56))
        plays.append(
            column(None, centred(picture), name, centred(label(note, "small", "muted")), None, spacing=1)
        )
    whole = column(row(*plays, spacing=context.px(12)), spacing=2, margin=context.px(8))
    if titled:
        whole.insertWidget(0, centred(label(tr("The last trick"), "heading")))
    return boxed(whole, "panel")
