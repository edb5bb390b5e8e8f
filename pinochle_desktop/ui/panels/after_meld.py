"""What is said while the meld lies on the felt, and the bidder's choice whether to play on."""

from dataclasses import replace
from functools import partial

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.kit.widgets import button
from pinochle_desktop.ui.panels.base import Context, Panel, on_enter, pause_panel
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Outcome, PlayOn, Rules, Surrender
from pinochle_engine.rules.scoring import cost_of_failing
from pinochle_engine.words.names import side_name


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


def _or_lead(context: Context, panel: Panel) -> Panel:
    """The bidder may go on by leading, unless that would skip a question or the choice of the moon."""
    frame = context.frame
    leads = (
        frame.people == (frame.table.bidder,)
        and frame.table.take(frame.view.side).meld >= frame.rules.min_meld
    )
    if not leads or context.settings.confirm_plays or frame.rules.shoot_the_moon or frame.rushing:
        return panel
    prompt = f"{panel.prompt} {tr('Lead when ready.')}"
    return replace(panel, prompt=prompt, picked=context.do.lead_from_meld)


def meld_panel(context: Context) -> Panel:
    return _or_lead(context, pause_panel(context, what_is_needed(context.frame), tr("Continue"), wide=True))


def surrender_panel(context: Context) -> Panel:
    table, rules = context.frame.table, context.frame.rules
    hopeless = (table.needed or 0) > rules.total_counters
    play_on = button(tr("Play on"), partial(context.do.act, PlayOn()), primary=not hopeless, name="play_on")
    give_up = button(
        tr("Surrender"), partial(context.do.act, Surrender()), primary=hopeless, name="surrender"
    )
    bid = rules.show(table.bid or 0)
    if rules.double_set:
        text = later("Surrendering costs {bid}; a set would cost {twice}.")
        if rules.set_to_opponents:
            text = later("Surrendering gives the defenders {bid}; a set would give them {twice}.")
        cost = tr(text, bid=bid, twice=rules.show(cost_of_failing(rules, table.bid or 0, Outcome.SET)))
    elif rules.set_to_opponents:
        cost = tr("Surrendering gives the defenders {bid}, but no counters.", bid=bid)
    else:
        cost = tr("Surrendering costs {bid}, but gives the defenders no counters.", bid=bid)
    prompt = _own_need(context.frame), cost
    panel = Panel(" ".join(prompt), buttons=[on_enter(play_on)], focus=play_on, apart=give_up, wide=True)
    return panel if hopeless else _or_lead(context, panel)
