"""Choosing cards to pass to partner."""

from dataclasses import replace
from functools import partial

from pinochle_desktop.ui.cards.spots import Spot
from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label, row
from pinochle_desktop.ui.panels.base import Context, Panel
from pinochle_engine.language import tr
from pinochle_engine.rules import Give, Melds, count_melds, meld_points
from pinochle_engine.rules.cards import without


def _broken(before: Melds, after: Melds) -> list[str]:
    return [meld.name for meld in before if meld not in after]


def passing_panel(context: Context) -> Panel:
    frame, marks, gap = context.frame, context.marks, context.px(8)
    view, rules = frame.view, frame.rules
    picked = tuple(card for slot in sorted(marks.selected) if (card := context.own[slot].card))
    before, after = (
        count_melds(c, frame.table.trump, rules) for c in (view.cards, without(view.cards, picked))
    )
    complete = len(picked) == rules.passing
    refusal = view.refusal(Give(picked)) if complete else None
    broken = (
        tr("This breaks your meld: {melds}.", melds=", ".join(_broken(before, after)))
        if _broken(before, after)
        else ""
    )

    def toggle(spot: Spot) -> None:
        assert spot.slot is not None
        if spot.slot in marks.selected or not complete:
            context.do.mark(replace(marks, selected=marks.selected ^ {spot.slot}), rebuild=True)
        else:
            context.do.refuse(
                tr("You have chosen {count} already. Click one to take it back.", count=len(picked))
            )

    partner = frame.names[rules.partner_of(view.seat)]
    shown = (
        context.art.strip(picked, context.px(56), step=0.8)
        if picked
        else label(tr("No card chosen yet"), tone="muted")
    )
    shown.setMinimumHeight(context.px(80))
    meld = tr(
        "Your meld after the pass: {after} (now {now})",
        after=rules.show(meld_points(after)),
        now=rules.show(meld_points(before)),
    )
    give = button(tr("Pass these cards"), partial(context.do.act, Give(picked)), primary=True, name="give")
    give.setEnabled(complete and not refusal)
    parts = (
        centred(label(tr("Pass {count} cards to {name}", count=rules.passing, name=partner), "heading")),
        row(None, shown, None),
        centred(label(meld)),
        centred(label(refusal or broken, "strong", "bad", wrap=True)),
        row(None, give, None),
    )
    content = boxed(column(*parts, spacing=gap / 2, margin=1.4 * gap), "panel")
    content.setMinimumWidth(context.px(520))
    if complete:
        prompt = tr("Pass them, or click one to take it back.")
    elif view.received:
        prompt = tr(
            "The cards marked “New” came from {name}. Choose {count} to pass back.",
            name=partner,
            count=rules.passing,
        )
    else:
        prompt = tr("Click {count} of your cards to pass to {name}.", count=rules.passing, name=partner)
    return Panel(prompt, content, focus=give if give.isEnabled() else None, picked=toggle)
