"""Everybody's meld on view, and the bidder's choice whether to play on."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.kit.melds import fitting_width, seat_melds
from pinochle_desktop.ui.kit.widgets import ElidedLabel, boxed, button, column, label, row
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_engine.language import later, tr
from pinochle_engine.rules import PlayOn, Seat, Side, Surrender
from pinochle_engine.words.names import side_name

_HEADING = 30


def what_is_needed(frame: Frame) -> str:
    table, rules, show = frame.table, frame.rules, frame.rules.show
    assert table.bidders is not None
    assert table.needed is not None
    meld, needed = table.take(table.bidders).meld, table.needed
    values = {
        "side": side_name(rules, frame.names, table.bidders),
        "bid": show(table.bid or 0),
        "meld": show(meld),
        "needed": show(needed),
        "all": show(rules.total_counters),
        "least": show(rules.min_meld),
    }
    if meld < rules.min_meld:
        return tr("{side} have {meld} meld and must surrender: bidders need {least}.", **values)
    if not needed:
        return tr("{side} bid {bid}, and {meld} meld makes it already.", **values)
    if needed > rules.total_counters:
        return tr(
            "{side} bid {bid} with {meld} meld, and need {needed} in counters. There are only {all}.",
            **values,
        )
    return tr("{side} bid {bid} with {meld} meld, and need {needed} of the {all} in counters.", **values)


def _note(frame: Frame, seat: Seat) -> str:
    if seat in frame.table.withheld:
        return tr(
            "Defenders with under {least} show no meld but aces.",
            least=frame.rules.show(frame.rules.min_meld),
        )
    return "" if frame.table.melds[seat] else tr("No meld")


def _side(context: Context, side: Side) -> QWidget:
    frame, rules, table = context.frame, context.frame.rules, context.frame.table
    middle = context.geometry.middle
    room = middle.width() / rules.sides - context.px(34), middle.height() - context.px(_HEADING + 10)
    card = fitting_width(
        [table.melds[seat] for seat in rules.seats_of(side)], rules, *room, context.geometry.scale
    )
    role = tr("Bidders") if side == table.bidders else tr("Defenders")
    withheld = rules.seats_of(side)[0] in table.withheld
    total = (
        tr("no meld scores") if withheld else tr("meld {points}", points=rules.show(table.take(side).meld))
    )
    heading = row(
        ElidedLabel(f"{role}: {side_name(rules, frame.names, side)}", "strong"), label(total, "strong")
    )
    seats = (
        seat_melds(
            frame.names[seat],
            table.melds[seat],
            _note(frame, seat),
            rules,
            context.art,
            card,
            context.geometry.scale,
        )
        for seat in rules.seats_of(side)
    )
    lines = column(heading, *seats, spacing=2)
    lines.setContentsMargins(context.px(12), context.px(5), context.px(12), context.px(3))
    for index in range(1, lines.count()):
        lines.setStretch(index, 1)
    return boxed(lines, "panel")


def all_melds(context: Context) -> QWidget:
    sides = row(spacing=context.px(10))
    for side in range(context.frame.rules.sides):
        sides.addWidget(_side(context, side), 1)
    return boxed(sides)


def meld_panel(context: Context) -> Panel:
    go_on = button(tr("Continue"), context.do.proceed, primary=True, name="continue")
    return Panel(what_is_needed(context.frame), all_melds(context), Region.MIDDLE, [go_on], go_on)


def surrender_panel(context: Context) -> Panel:
    table, rules = context.frame.table, context.frame.rules
    hopeless = (table.needed or 0) > rules.total_counters
    play_on = button(tr("Play on"), partial(context.do.act, PlayOn()), primary=not hopeless, name="play_on")
    give_up = button(
        tr("Surrender"), partial(context.do.act, Surrender()), primary=hopeless, name="surrender"
    )
    need = (
        later("You need {needed} in counters, and there are only {all}.")
        if hopeless
        else later("You need {needed} of the {all} in counters.")
    )
    prompt = (
        tr(need, needed=rules.show(table.needed or 0), all=rules.show(rules.total_counters)),
        tr("Surrendering costs {bid}, but gives the defenders no counters.", bid=rules.show(table.bid or 0)),
    )
    return Panel(" ".join(prompt), all_melds(context), Region.MIDDLE, [play_on], play_on, apart=give_up)
