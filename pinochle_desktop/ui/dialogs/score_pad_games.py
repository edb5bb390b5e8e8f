"""Begins a game on the score pad, or opens an earlier one."""

from PySide6.QtWidgets import QLineEdit, QTabWidget, QWidget

from pinochle_desktop.storage.pads import KeptPad
from pinochle_desktop.storage.profiles import stored_name
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.dialogs.new_game import rule_sets
from pinochle_desktop.ui.dialogs.score_pad import ScorePad
from pinochle_desktop.ui.kit.dialog import Dialog, ask
from pinochle_desktop.ui.kit.fields import Listing, form
from pinochle_desktop.ui.kit.parts import Picker, captioned, day_name, game_choice, scaled
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    boxed,
    button,
    column,
    label,
    row,
    scrolled,
    small_print,
)
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Rules
from pinochle_engine.view.pad import Pad
from pinochle_engine.words.names import MAX_NAME, compass_names, short_name, side_name, tidy_name
from pinochle_engine.words.rule_summary import rules_summary
from pinochle_engine.words.typed_score import Typed

_SEATS = {
    2: (later("First dealer"), later("The other player")),
    3: (later("First dealer"), later("On the dealer’s left"), later("On the dealer’s right")),
    4: (
        later("First dealer"),
        later("On the dealer’s left"),
        later("The dealer’s partner"),
        later("On the dealer’s right"),
    ),
}


def open_score_pad(context: DialogContext) -> None:
    """At the game under way, if there is one."""
    latest = context.data.pads.latest(1)
    if latest and latest[0].pad.winner is None:
        _open(context, latest[0])
    else:
        PadGames(context).open()


def _open(context: DialogContext, kept: KeptPad) -> None:
    ScorePad(context, kept, lambda: PadGames(context).open()).open()


def _row(kept: KeptPad) -> list[str]:
    pad, rules = kept.pad, kept.pad.rules
    sides = "\n".join(side_name(rules, kept.names, side) for side in range(rules.sides))
    scores = (
        tr("{score}, won", score=rules.show(score)) if side == pad.winner else rules.show(score)
        for side, score in enumerate(pad.scores)
    )
    return [day_name(kept.begun.date()), game_title(rules.game), sides, "\n".join(scores)]


class PadGames(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Score pad"))
        self._context, self._games = context, context.data.pads.latest()
        self._last = self._games[0] if self._games else None
        self.game = game_choice(self._last.pad.rules.game if self._last else context.game, self._offer_rules)
        self.rules = Picker[Rules](tr("Rules"), (), self._sum_up)
        self._summary, self._seats, self.fault = small_print(""), Slot(), label("", tone="bad", wrap=True)
        self.names: list[QLineEdit] = []
        self._typed = dict(
            enumerate(self._last.names if self._last else [stored_name(context.settings.own_name)])
        )
        self._offer_rules()
        self.listing = Listing(tr("Earlier games"), [tr("Day"), tr("Game"), tr("Players"), tr("Score")], 2)
        self.listing.setWordWrap(False)  # a side's name must stay level with its score
        self.listing.cellDoubleClicked.connect(self._go)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Pages"))
        self.tabs.addTab(self._new_game_page(), tr("New game"))
        self.tabs.addTab(boxed(column(self.listing, margin=scaled(8))), tr("Earlier games"))
        self.tabs.currentChanged.connect(self._follow)
        self._delete = button(tr("Delete…"), self._ask_to_delete, name="delete")
        self._primary = button(tr("Begin"), self._go, primary=True, name="begin")
        self.fill(self.tabs, self._delete, None, self.close_button(), self._primary, width=800, height=500)
        self._list()
        self.names[0].setFocus()

    def _new_game_page(self) -> QWidget:
        about = label(tr("Keeps the score of a game with real cards, by your own rules."), wrap=True)
        pickers = row(Stretched(captioned(self.game)), Stretched(captioned(self.rules)), spacing=scaled(12))
        parts = about, pickers, self._summary, self._seats, self.fault, None
        return scrolled(boxed(column(*parts, spacing=scaled(10), margin=scaled(8))))

    def _offer_rules(self) -> None:
        """The rules of the last game on the pad come first to hand, and then those of the last new game."""
        settings, last = self._context.settings, self._last.pad.rules if self._last else None
        usual = settings.rules_for(self.game.value)
        sets = [(rules, title) for title, _, rules in rule_sets(usual, settings.rule_sets, usual)]
        if last and last.game == usual.game:
            sets += [(last, tr("As last time"))] * all(rules != last for rules, _ in sets)
            usual = last
        self.rules.offer(((rules, short_name(title, MAX_NAME)) for rules, title in sets), usual)
        self._sum_up()
        self._typed |= {seat: field.text() for seat, field in enumerate(self.names)}
        self.names = [
            QLineEdit(self._typed.get(seat, ""), maxLength=MAX_NAME, placeholderText=name)
            for seat, name in enumerate(compass_names(usual))
        ]
        self._seats.put(form(*zip(map(tr, _SEATS[usual.seats]), self.names, strict=True)))

    def _sum_up(self) -> None:
        self._summary.setText(rules_summary(self.rules.value))
        self.rules.setAccessibleDescription(self._summary.text())

    def _list(self) -> None:
        self.listing.fill([_row(kept) for kept in self._games])
        self._follow()

    def _follow(self) -> None:
        earlier = bool(self.tabs.currentIndex())
        self._primary.setText(tr("Open") if earlier else tr("Begin"))
        self._primary.setEnabled(bool(self._games) or not earlier)
        self._delete.setVisible(earlier and bool(self._games))

    def _go(self) -> None:
        kept = self._games[self.listing.currentRow()] if self.tabs.currentIndex() else self._begun()
        if kept:
            self.accept()
            _open(self._context, kept)

    def _begun(self) -> KeptPad | None:
        names = tuple(tidy_name(field.text()) or field.placeholderText() for field in self.names)
        if twice := [seat for seat, name in enumerate(names) if name in names[:seat]]:
            text = later("Two players are called {name}. Add a letter to tell them apart.")
            self.fault.setText(tr(text, name=names[twice[0]]))
            self.names[twice[0]].setAccessibleDescription(self.fault.text())
            self.names[twice[0]].setFocus()
            return None
        kept = KeptPad(Pad(self.rules.value), names, Typed.blank(self.rules.value, 0))
        self._context.data.pads.keep(kept)
        return kept

    def _ask_to_delete(self) -> None:
        kept = self._games[self.listing.currentRow()]

        def delete() -> None:
            self._context.data.pads.delete(kept.id)
            self._games.remove(kept)
            self._list()

        text = tr("The game of {day} will be gone for good.", day=day_name(kept.begun.date()))
        ask(self, tr("Delete this game?"), text, tr("Delete"), delete)
