"""Choosing cards to part with: to pass to partner, or to bury."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.ui.cards.spots import Spot
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, centred, column, label, row
from pinochle_desktop.ui.panels.base import Context, Panel, Region
from pinochle_engine.language import tr
from pinochle_engine.rules import Bury, Give, count_melds, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.words.events import spoken

_WIDTH = 640
"""With less room than this at scale 1, the chosen cards show only in the hand."""
_CARD, _STEP = 56, 0.55
"""The chosen cards: their width at scale 1, and how far apart they lie in card widths."""


class _Choice:
    """The cards clicked so far, and what parting with them would do to the meld."""

    def __init__(self, context: Context, kind: type[Give | Bury], count: int) -> None:
        view, show = context.frame.view, context.frame.rules.show
        self._context, self._count = context, count
        self.cards = tuple(
            card for slot in sorted(context.marks.selected) if (card := context.own[slot].card)
        )
        self._roomy = context.geometry.centre.width() >= context.px(_WIDTH)
        self.complete = len(self.cards) == count
        self._action = kind(self.cards)
        self._refusal = view.refusal(self._action) if self.complete else None
        before = count_melds(view.cards, view.table.trump, view.rules)
        after = count_melds(without(view.cards, self.cards), view.table.trump, view.rules)
        self.meld_now, self.meld_left = show(meld_points(before)), show(meld_points(after))
        self.broken = [meld.name for meld in before if meld not in after]

    def _toggle(self, spot: Spot) -> None:
        assert spot.slot is not None
        marks, do = self._context.marks, self._context.do
        if spot.slot in marks.selected or not self.complete:
            do.select(replace(marks, selected=marks.selected ^ {spot.slot}, lit=()))
        else:
            do.refuse(
                tr("You have chosen {count} already. Choose one again to take it back.", count=self._count)
            )

    def _picture(self) -> QWidget:
        """It keeps its size, so that nothing moves as cards are chosen."""
        width = self._context.px(_CARD)
        if self.cards:
            shown = self._context.art.strip(self.cards, width, step=_STEP)
        else:
            shown = label(tr("No card chosen yet"), "small", "muted", wrap=True)
        shown.setFixedSize(round(width * (1 + _STEP * (self._count - 1))) + 2, round(width * ASPECT))
        return centred(shown)

    def confirm_button(self, text: str, name: str) -> QPushButton:
        made = button(text, partial(self._context.do.act, self._action), primary=True, name=name)
        made.setEnabled(self.complete and not self._refusal)
        return made

    def panel(self, prompt: str, meld: str, notes: list[str], confirm: QPushButton) -> Panel:
        px = self._context.px
        broken = tr("This breaks your meld: {melds}.", melds=", ".join(self.broken)) if self.broken else ""
        facts = column(
            label(meld, "strong", wrap=True), *(label(note, "small", wrap=True) for note in notes), spacing=1
        )
        if warning := self._refusal or broken:
            facts.addWidget(label(warning, "strong" if self._roomy else "small", "bad", wrap=True))
        whole = row(
            *[self._picture()] if self._roomy else [], Stretched(facts), spacing=px(12), margin=px(10)
        )
        confirm.setAccessibleDescription(f"{spoken(self.cards)}. {meld}. {broken}".strip())
        prompt = self._refusal or prompt
        focus = confirm if confirm.isEnabled() else None
        return Panel(
            prompt, boxed(whole, "panel"), Region.BAR, [confirm], focus, picked=self._toggle, width=_WIDTH
        )


def passing_panel(context: Context) -> Panel:
    frame, count = context.frame, context.frame.rules.passing
    choice, partner = _Choice(context, Give, count), frame.names[frame.rules.partner_of(frame.view.seat)]
    if choice.complete:
        prompt = tr("Pass them, or choose one again to take it back.")
    elif frame.view.received:
        prompt = tr(
            "The cards marked “New” came from {name}. Choose {count} to pass back.", name=partner, count=count
        )
    else:
        prompt = tr("Choose {count} of your cards to pass to {name}.", count=count, name=partner)
    return choice.panel(
        prompt,
        tr("Your meld after the pass: {after} (now {now})", after=choice.meld_left, now=choice.meld_now),
        [],
        choice.confirm_button(tr("Pass them"), "give"),
    )


def burying_panel(context: Context) -> Panel:
    table, rules = context.frame.table, context.frame.rules
    choice = _Choice(context, Bury, rules.widow)
    trumps, counters = (
        sum(card.suit == table.trump for card in choice.cards),
        sum(map(rules.value, choice.cards)),
    )
    if choice.cards:
        notes = [
            tr("Counters buried: {points}, yours after the last trick.", points=rules.show(counters)),
            tr("The others are told only how many are trumps: {count}.", count=trumps or tr("none")),
        ]
    else:
        notes = [
            tr("Buried cards cannot be melded, but their counters are yours."),
            tr("The others are told only how many are trumps."),
        ]
    return choice.panel(
        tr("Bury them, or choose one again to take it back.")
        if choice.complete
        else tr("Choose {count} of your cards to bury.", count=rules.widow),
        tr("Your meld after burying: {after} (now {now})", after=choice.meld_left, now=choice.meld_now),
        notes,
        choice.confirm_button(tr("Bury anyway") if choice.broken else tr("Bury them"), "bury"),
    )
