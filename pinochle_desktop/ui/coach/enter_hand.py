"""Enter a hand: as much as is remembered of a real one, to be counted, played or reviewed."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton, QTabWidget, QWidget

from pinochle_desktop.background import Job, Work
from pinochle_desktop.services.remembered import WholeHand, made_whole, table_reached
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import fresh_seed
from pinochle_desktop.ui.coach.hand_entries import CardsField, Draft, HandEntries, TricksField
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.art import ASPECT, CardArt
from pinochle_desktop.ui.kit.dialog import Dialog, ask
from pinochle_desktop.ui.kit.jobs import start_job
from pinochle_desktop.ui.kit.parts import Picker, captioned, readable, scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import (
    Slot,
    Stretched,
    announce,
    boxed,
    button,
    column,
    label,
    restyle,
    row,
    scrolled,
    small_print,
    tip,
)
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr
from pinochle_engine.rules import CARDS, VARIANTS, Card, Rules, Suit, make_rules
from pinochle_engine.view import Table
from pinochle_engine.view.recollection import Recollection, RecollectionError, cards_of
from pinochle_engine.words.rule_summary import rules_summary

T = TypeVar("T")

_DRAFT = "entered hand"
"""A property of the main window, so that what was entered is there when the dialog opens again."""
_BUTTON_EDGES = 12
_ABOVE_AND_BELOW = 180
"""The height, at scale 1, that the dialog needs apart from the cards to click."""
_PAUSE_MS = 400
"""So long after the last change, the entries are tried against each other."""


def _card_button(art: CardArt, card: Card, width: int, pressed: Callable[[], object]) -> QPushButton:
    made = button("", pressed, name=str(card))
    made.setIcon(QIcon(art.card(card, width)))
    made.setIconSize(QSize(width, round(width * ASPECT)))
    made.setStyleSheet("QPushButton { padding: 2px; }")
    made.setFixedSize(made.iconSize() + QSize(_BUTTON_EDGES, _BUTTON_EDGES))
    made.setAccessibleName(card.spoken)
    return made


def _rule_sets(settings: Settings) -> dict[str, tuple[str, Rules]]:
    """Each game as the player last set it, and then their named sets. Each has a key, and a title."""
    games = {game: (game_title(game), settings.rules_for(game)) for game in VARIANTS}
    named = sorted(settings.rule_sets.items())
    return games | {f"set {name}": (name, make_rules(kept.game, kept.rules)) for name, kept in named}


def _or_fault(work: Callable[[threading.Event], T]) -> Work[T | RecollectionError]:
    def tried(cancel: threading.Event, _: object) -> T | RecollectionError:
        try:
            return work(cancel)
        except RecollectionError as fault:
            return fault

    return tried


class EnterHandDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Enter a hand"))
        self._context, self._seed = context, fresh_seed()
        self._draft: Draft = dict(context.window.property(_DRAFT) or {})
        self._job: Job | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._try_entries)
        self._rule_sets = _rule_sets(context.settings)
        titles = ((key, title) for key, (title, _) in self._rule_sets.items())
        self.game = Picker(tr("Game and rules"), titles, self._make_pages)
        self.game.choose(self._draft.get("rules", context.game))
        self._summary, self._aim, self.status = small_print(""), small_print(""), label("", wrap=True)
        self._pages = Slot()
        body = column(Stretched(row(self._picker(), Stretched(self._pages))), self.status)
        self._make_pages()
        self._play_on = button(tr("Play on"), partial(self._make_whole, self._play_on_from), name="play_on")
        actions = {
            button(tr("Play it"), partial(self._make_whole, self._play), name="play"): tr(
                "Play these cards from the deal, as practice."
            ),
            self._play_on: tr("Play on from the last thing that you entered, as practice."),
            button(tr("Review"), partial(self._make_whole, self._review), name="review"): tr(
                "Grade the decisions of yours that you entered."
            ),
        }
        for action, about in actions.items():
            action.setToolTip(tip(about))
            action.setAccessibleDescription(about)
        clear = button(tr("Clear"), self._ask_to_clear, name="clear")
        self.fill(boxed(body), clear, None, *actions, self.close_button(), width=1160, height=780)
        restyle(next(iter(actions)), "primary", True)
        self._target.setFocus()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after typing goes on to the next field, and presses no button."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _picker(self) -> QWidget:
        art, grid = self._context.art(), scaled_grid(3, 3)
        spare = (self.room.height() - scaled(_ABOVE_AND_BELOW)) / len(Suit) - scaled(3) - _BUTTON_EDGES
        width = max(min(scaled(46), int(spare / ASPECT)), 36)  # so that all four suits are in sight
        self._pack = {card: _card_button(art, card, width, partial(self._add, card)) for card in CARDS}
        for card, pick in self._pack.items():
            grid.addWidget(pick, card.suit, card.rank)
        self._forgotten = button("?", partial(self._add, None), name="forgotten")
        self._forgotten.setAccessibleName(tr("A card that I forget"))
        self._forgotten.setToolTip(tip(self._forgotten.accessibleName()))
        back = button(tr("Take one back"), lambda: self._target.take_back(), name="back")
        self._cards = boxed(column(self._aim, row(grid, None), row(back, self._forgotten, None)))
        self.game.setMaximumWidth(grid.sizeHint().width())
        left = boxed(column(captioned(self.game), self._cards, self._summary, None))
        left.setFixedWidth(grid.sizeHint().width() + scaled(4))
        picker = scrolled(left)
        picker.setFixedWidth(left.width() + scaled(20))
        return picker

    def _make_pages(self) -> None:
        self._draft["rules"], (_, rules) = self.game.value, self._rule_sets[self.game.value]
        self.entries = HandEntries(self._context, rules, self._draft, self._changed)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Pages"))
        for title, parts in self.entries.pages.items():
            rest = [] if any(isinstance(part, Stretched) for part in parts) else [None]
            page = boxed(column(boxed(column(*parts, *rest, spacing=scaled(10), margin=scaled(8)))))
            self.tabs.addTab(readable(page, title), title)
        self.tabs.currentChanged.connect(self._aim_at_page)
        self._pages.put(self.tabs)
        self._summary.setText(rules_summary(rules))
        self._aim_at_page()
        self._changed()

    # Clicking the cards

    def _aim_at_page(self) -> None:
        page = self.tabs.currentWidget()
        fields = [each for each in self.entries.fields.values() if page.isAncestorOf(each)]
        takers = [each for each in fields if isinstance(each, CardsField | TricksField)]
        self._cards.setEnabled(bool(takers))
        if takers:
            self._target = takers[0]
        self._show_pack()

    def _follow_focus(self, _: QWidget | None, field: QWidget | None) -> None:
        if isinstance(field, CardsField | TricksField) and field in self.entries.fields.values():
            self._target = field
            self._show_pack()

    def _show_pack(self) -> None:
        """No card is disabled once it is used up, since that would throw the keyboard's focus elsewhere."""
        target, rules = self._target, self.entries.rules
        aim = target.accessibleName()
        if isinstance(target, CardsField):
            aim = tr("{field}: {count} of {most}", field=aim, count=len(target.cards), most=target.most)
        self._aim.setText(aim if self._cards.isEnabled() else tr("This page takes no cards."))
        self._forgotten.setVisible(isinstance(target, TricksField))
        for card, pick in self._pack.items():
            pick.setVisible(card.rank in rules.ranks)

    def _add(self, card: Card | None) -> None:
        target, rules = self._target, self.entries.rules
        if isinstance(target, TricksField):
            target.add(card, rules)
        elif card is None or len(target.cards) >= target.most or target.cards.count(card) >= rules.copies:
            self._say(tr("There is no room for that card: take one back first."), aloud=True)
            return
        else:
            target.add(card, rules)
        announce(self, f"{card.spoken if card else self._forgotten.accessibleName()}. {self._aim.text()}")

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._draft.clear()
            self._make_pages()

        ask(self, tr("Clear the hand?"), tr("All that you have entered will be gone."), tr("Clear"), clear)

    # Trying the entries against each other

    @property
    def busy(self) -> bool:
        return self._job is not None or self._pause.isActive()

    def _say(self, text: str, tone: str = "muted", *, aloud: bool = False) -> None:
        self.status.setText(text)
        restyle(self.status, "tone", tone)
        if aloud:
            announce(self, text)

    def _stop(self) -> None:
        self._pause.stop()
        if self._job:
            self._job.cancel()
        self._job = None

    def _changed(self) -> None:
        """The pictures follow at once. A fault is named after a pause, lest it be a card half typed."""
        self._context.window.setProperty(_DRAFT, self._draft)
        self._stop()
        with suppress(RecollectionError):
            self.entries.recollection()
        self._show_pack()
        self._pause.start()

    def _name(self, fault: RecollectionError, *, go_there: bool) -> None:
        field = self.entries.fields.get(fault.entry, self.entries.tricks)
        text = str(fault) if field is self.entries.tricks else f"{field.accessibleName()}: {fault}"
        self.entries.show_tricks(None)
        if go_there:
            pages = map(self.tabs.widget, range(self.tabs.count()))
            self.tabs.setCurrentWidget(next(page for page in pages if page and page.isAncestorOf(field)))
            field.setFocus()
        self._say(text, "bad", aloud=go_there or text != self.status.text())

    def _run(
        self, work: Callable[[Recollection, threading.Event], T], done: Callable[[T], None], *, go_there: bool
    ) -> None:
        def finish(result: T | RecollectionError) -> None:
            self._job = None
            if isinstance(result, RecollectionError):
                self._name(result, go_there=go_there)
            else:
                done(result)

        self._stop()
        try:
            memory = self.entries.recollection()
        except RecollectionError as fault:
            finish(fault)
        else:
            self._job = start_job(self, _or_fault(partial(work, memory)), finish)

    def _try_entries(self) -> None:
        seed = self._seed
        self._run(lambda memory, cancel: table_reached(memory, seed, cancel), self._fits, go_there=False)

    def _fits(self, table: Table) -> None:
        own, was_wrong = self.entries.fields[cards_of(0)], self.status.property("tone") == "bad"
        assert isinstance(own, CardsField)
        self.entries.show_tricks(table)
        self._play_on.setEnabled(table.result is None)
        if not any(value for key, value in self._draft.items() if key != "rules"):
            text = tr("Enter as much as you remember. The rest is dealt at random to fit.")
        elif len(own.cards) < own.most:
            text = tr("It all fits. The rest, some of your own cards too, will be dealt at random.")
        else:
            text = tr("It all fits. The rest will be dealt at random.")
        self._say(text, aloud=was_wrong)

    # Playing and reviewing

    def _make_whole(self, then: Callable[[WholeHand], None]) -> None:
        players, seed = self.entries.players, self._seed
        self._say(tr("Dealing the rest…"))
        self._run(lambda memory, cancel: made_whole(memory, players, seed, cancel), then, go_there=True)

    def _play(self, whole: WholeHand, step: int = 0) -> None:
        self.accept()
        self._context.games.play_on_from(whole.hands, 0, step, 0)

    def _play_on_from(self, whole: WholeHand) -> None:
        self._play(whole, whole.reached)

    def _review(self, whole: WholeHand) -> None:
        from pinochle_desktop.ui.review.dialog import ReviewDialog

        review = ReviewDialog(self._context, whole.hands, 0, self, graded=whole.remembered)
        review.accepted.connect(self.accept)  # play goes on from one of its steps
        review.open()
        self._try_entries()
