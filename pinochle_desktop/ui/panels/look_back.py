"""A second look at something that the person has seen. It holds up the game while it is open."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtWidgets import QLayout, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label, row
from pinochle_desktop.ui.panels.after_meld import what_is_needed
from pinochle_desktop.ui.panels.auction_record import write_auction
from pinochle_desktop.ui.panels.base import Context, Panel
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules import Card, Phase
from pinochle_engine.rules.events import TrickWon
from pinochle_engine.words.events import describe, trumps_buried
from pinochle_engine.words.names import short_names


class LookBack(Enum):
    MELD = auto()
    LAST_TRICK = auto()
    AUCTION = auto()
    WIDOW = auto()
    """The widow, and for the bidder the cards that were buried."""


def can_look_back(frame: Frame, subject: LookBack) -> bool:
    table = frame.table
    if subject is LookBack.WIDOW:
        return bool(table.widow) and frame.cue not in (Cue.WIDOW, Cue.BREAKDOWN, Cue.OVER)
    if subject is LookBack.AUCTION:
        return bool(table.calls) and frame.cue not in (Cue.WIDOW, Cue.BREAKDOWN, Cue.OVER)
    in_play = table.phase in (Phase.PLAY, Phase.MELD) and frame.cue not in (Cue.MELD, Cue.WIDOW, Cue.OVER)
    return in_play and (table.meld_shown if subject is LookBack.MELD else bool(table.tricks))


def look_back_panel(context: Context, subject: LookBack, closed: Callable[[], None]) -> Panel:
    frame, close = context.frame, button(tr("Close"), closed, primary=True, name="close")
    if subject is LookBack.MELD:
        return Panel(what_is_needed(frame), buttons=[close], focus=close, wide=True)
    if subject is LookBack.AUCTION:
        write_auction(record := label(""), frame, explained=True)
        content = boxed(column(record, margin=context.px(12)), "panel")
        return Panel(tr("The auction, call by call."), content, buttons=[close], focus=close, width=700)
    if subject is LookBack.WIDOW:
        assert frame.table.bidder is not None
        told = tr("{name} took the widow.", name=frame.names[frame.table.bidder])
        return Panel(told, _widow(context), buttons=[close], focus=close)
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
        wordings = isolated(frame.names[seat]), isolated(short_names(frame.names, 6)[seat])
        name = FittedLabel("strong" if won else "body", *wordings)
        centred(name).setMinimumWidth(round(room.width() / len(trick.plays) * 0.55))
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


def _widow(context: Context) -> QWidget:
    view, table, room = context.frame.view, context.frame.table, context.geometry.centre
    step, count = 0.55, table.rules.widow
    across = (room.width() - context.px(90)) / 2 / (1 + step * (count - 1))
    width = min(context.px(100), (room.height() - context.px(100)) / ASPECT, across)

    def group(title: str, cards: Sequence[Card | None], note: str) -> QLayout:
        picture = context.art.strip(cards, width, step=step)
        parts = label(title, "heading"), picture, label(note, "small", "muted")
        return column(*map(centred, parts), spacing=context.px(4))

    groups = [group(tr("The widow"), table.widow, tr("Everybody saw these."))]
    if view.buried:
        points = table.rules.show(sum(map(table.rules.value, view.buried)))
        groups.append(group(tr("Buried"), view.buried, tr("{points} in counters.", points=points)))
    elif table.buried_trumps is not None:
        groups.append(group(tr("Buried"), (None,) * count, trumps_buried(table.buried_trumps)))
    return boxed(row(*groups, spacing=context.px(30), margin=context.px(12)), "panel")
