"""Everybody's meld on view, and the bidder's choice whether to play on."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.kit.melds import fitting_width, seat_melds
from pinochle_desktop.ui.kit.widgets import ElidedLabel, boxed, button, column, label, row
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_engine.language import later, tr
from pinochle_engine.rules import PlayOn, Rules, Seat, Side, Surrender
from pinochle_engine.words.names import side_name

_HEADING = 30
_LEAST_SHARE = 10
"""In cards: the width of a seat with little or no meld, which still needs room for its name."""


def _to_save(rules: Rules) -> str:
    return tr("a counter") if rules.counter_to_save else tr("a trick")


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
    if not needed and rules.bidders_need_trick:
        return tr(
            "{side} bid {bid}, and {meld} meld makes it, once {trick} is taken.",
            trick=_to_save(rules),
            **values,
        )
    if not needed:
        return tr("{side} bid {bid}, and {meld} meld makes it already.", **values)
    if not rules.has_partners:  # one name takes a verb that "You" does not
        text = later("{side} bid {bid} with {meld} meld: it takes {needed} of the {all} in counters.")
        if table.needed > rules.total_counters:
            text = later(
                "{side} bid {bid} with {meld} meld: it takes {needed} in counters. There are only {all}."
            )
        return tr(text, **values)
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


def _shares(frame: Frame) -> list[int]:
    """By side, its part of the width. Seats that play alone get more of it the more they have to show."""
    if frame.rules.has_partners:
        return [1] * frame.rules.sides
    return [max(_LEAST_SHARE, sum(len(meld.cards) + 1 for meld in melds)) for melds in frame.table.melds]


def _card_width(context: Context, side: Side, share: float) -> int:
    rules, middle = context.frame.rules, context.geometry.middle
    room = middle.width() * share - context.px(34), middle.height() - context.px(_HEADING + 10)
    melds = [context.frame.table.melds[seat] for seat in rules.seats_of(side)]
    return fitting_width(melds, rules, *room, context.geometry.scale)


def _side(context: Context, side: Side, card: int) -> QWidget:
    frame, rules, table = context.frame, context.frame.rules, context.frame.table
    name = side_name(rules, frame.names, side)
    if rules.has_partners:
        name = (
            tr("Bidders: {names}", names=name)
            if side == table.bidders
            else tr("Defenders: {names}", names=name)
        )
    elif side == table.bidders:
        name = tr("Bidder: {name}", name=name)
    withheld = rules.seats_of(side)[0] in table.withheld
    total = (
        tr("no meld scores") if withheld else tr("meld {points}", points=rules.show(table.take(side).meld))
    )
    heading = row(ElidedLabel(name, "strong"), label(total, "strong"))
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
    sides, shares = row(spacing=context.px(10)), _shares(context.frame)
    card = min(_card_width(context, side, share / sum(shares)) for side, share in enumerate(shares))
    for side, share in enumerate(shares):
        sides.addWidget(_side(context, side, card), share)
    return boxed(sides)


def meld_panel(context: Context) -> Panel:
    go_on = button(tr("Continue"), context.do.proceed, primary=True, name="continue")
    return Panel(what_is_needed(context.frame), all_melds(context), Region.MIDDLE, [go_on], go_on)


def _own_need(frame: Frame) -> str:
    rules, needed = frame.rules, frame.table.needed or 0
    buried = sum(map(rules.value, frame.view.buried))
    if needed > rules.total_counters:
        text = later("You need {needed} in counters, and there are only {all}.")
    elif needed <= buried and rules.bidders_need_trick:
        text = later("You need only take {trick}.")
    elif needed <= buried:
        text = later("You have made the bid already.")
    elif buried:
        text = later("You need {needed} in counters, and have {buried} buried.")
    else:
        text = later("You need {needed} of the {all} in counters.")
    points = {"needed": needed, "all": rules.total_counters, "buried": buried}
    return tr(text, trick=_to_save(rules), **{key: rules.show(value) for key, value in points.items()})


def surrender_panel(context: Context) -> Panel:
    table, rules = context.frame.table, context.frame.rules
    hopeless = (table.needed or 0) > rules.total_counters
    play_on = button(tr("Play on"), partial(context.do.act, PlayOn()), primary=not hopeless, name="play_on")
    give_up = button(
        tr("Surrender"), partial(context.do.act, Surrender()), primary=hopeless, name="surrender"
    )
    bid = rules.show(table.bid or 0)
    if rules.set_to_opponents:
        cost = tr("Surrendering gives the defenders {bid}, but no counters.", bid=bid)
    else:
        cost = tr("Surrendering costs {bid}, but gives the defenders no counters.", bid=bid)
    prompt = _own_need(context.frame), cost
    return Panel(" ".join(prompt), all_melds(context), Region.MIDDLE, [play_on], play_on, apart=give_up)
