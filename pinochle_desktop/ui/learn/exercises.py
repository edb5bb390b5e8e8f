"""Takes the player through some exercises, one at a time: a lesson, puzzles or a drill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.ui.cards.board import Board
from pinochle_desktop.ui.cards.guard import ClickGuard
from pinochle_desktop.ui.cards.spots import Spot
from pinochle_desktop.ui.coach.glossary import GlossaryDialog, linked
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.jobs import start_job
from pinochle_desktop.ui.kit.parts import readable, scaled
from pinochle_desktop.ui.kit.widgets import (
    Part,
    Slot,
    Stretched,
    Tone,
    announce,
    boxed,
    button,
    column,
    label,
    row,
)
from pinochle_desktop.ui.learn.facts import SoFarDialog, show_view
from pinochle_desktop.ui.table.pacing import motion_allowed
from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import Action
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.teaching.exercise import Answer, Exercise
from pinochle_engine.view import View

_MOVE_MS, _BETWEEN_MOVES_MS, _AFTER_A_TRICK_MS = 260, 650, 1500
_BOARD_SHARE, _WORDS_SHARE = 11, 9
_LARGER_WORDS = 1.25  # where there is room, a lesson is read in larger type than other dialogs
_HEIGHT_FOR_WORDS = 640  # of the screen, for the longest step at scale 1


@dataclass(frozen=True)
class Series:
    """Exercises to go through. Each is made only when its turn comes."""

    title: str
    exercises: Sequence[Callable[[], Exercise]]
    first_try: Callable[[int, bool], object] = lambda index, right: None
    """Told once for each question whether it was answered at the first try, with no hint."""
    finished: Callable[[], object] = lambda: None
    """Called as soon as the last one is answered."""
    onward: "tuple[str, Callable[[], Series]] | None" = None
    """What may follow, and the words of the button that leads to it."""
    keeps_score: bool = True
    rules: Callable[[View], tuple[str, list[str]] | None] = lambda view: None
    """In a lesson: the taught rules that stand beside a turn, with their heading."""


def ready(exercises: Sequence[Exercise]) -> list[Callable[[], Exercise]]:
    """For a series whose exercises are all made already."""
    return [partial(exercises.__getitem__, index) for index in range(len(exercises))]


class ExerciseDialog(Dialog):
    """It opens as it is made."""

    def __init__(self, parent: QWidget, context: DialogContext, series: Series) -> None:
        super().__init__(parent, series.title)
        self.art, self._settings = context.art(), context.settings
        self.board = Board(self.art, theme.felt_colours(self._settings), self._settings.sort_order)
        self.board.setMinimumHeight(380)
        self.board.picked.connect(self._pick)
        into_hand = self.board.keys.focus_playable
        self._arrows = [QShortcut(key, self, into_hand) for key in (Qt.Key.Key_Left, Qt.Key.Key_Right)]
        self.board.keys.moved.connect(self._lend_arrows)
        self._place = label("", "small", "muted", wrap=True)
        self._words, self._answers, self.reply, self.notes = Slot(), Slot(), Slot(), Slot()
        slots = self._words, self._answers, self.reply, self.notes
        self.page = readable(boxed(column(self._place, *slots, None, spacing=scaled(8))), "")
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page.verticalScrollBar().rangeChanged.connect(self._keep_reply_in_sight)
        roomy = min(self.scale * _LARGER_WORDS, self.screen().availableSize().height() / _HEIGHT_FOR_WORDS)
        self.page.setStyleSheet(theme.sizes_sheet(max(self.scale, roomy)))
        self._pending: list[View] = []
        self._after_moves: Callable[[], None] | None = None
        self._mover = QTimer(self, singleShot=True)
        self._mover.timeout.connect(self._show_next_move)
        self._hint = button(tr("Hint"), self._give_hint, name="hint")
        self._so_far = button(
            tr("The hand so far"), lambda: SoFarDialog(self, self._view, self.art).open(), name="so far"
        )
        self._next = button(tr("Next"), self._go_on, primary=True, name="next")
        self.guard = ClickGuard(self)  # or a double click would skip a trick, or play two cards
        for guarded in (self._next, self.board.canvas.viewport()):
            guarded.installEventFilter(self.guard)
        glossary = button(tr("Glossary"), lambda: GlossaryDialog(self).open(), name="glossary")
        body = row(
            Stretched(self.page, _WORDS_SHARE), Stretched(self.board, _BOARD_SHARE), spacing=scaled(12)
        )
        footer = self._hint, self._so_far, glossary, None, self._next, self.close_button()
        room = context.window.size() * (0.9 / self.scale)
        self.fill(boxed(body), *footer, width=max(1300, room.width()), height=max(780, room.height()))
        self._begin(series)
        self.open()

    def _lend_arrows(self) -> None:
        """While cards are offered, an arrow leads into the hand from anywhere outside it."""
        for arrow in self._arrows:
            arrow.setEnabled(bool(self.board.keys.spots) and not self.board.keys.has_focus)

    def _begin(self, series: Series) -> None:
        self.series, self.index = series, -1
        self._first_tries: dict[int, bool] = {}
        self.setWindowTitle(series.title)
        self.show_next_exercise()

    def show_next_exercise(self) -> None:
        self.index += 1
        self.wrong_try: Answer | None = None
        self.pose(self.series.exercises[self.index]())

    def pose(self, exercise: Exercise) -> None:
        self.exercise, self._view = exercise, exercise.view
        self._mover.stop()
        self.page.setFocus()
        place = {"title": self.series.title, "number": self.index + 1, "count": len(self.series.exercises)}
        self._place.setText(tr("{title} · {number} of {count}", **place))
        parts: list[Part] = [linked(paragraph, self) for paragraph in exercise.teaching.splitlines()]
        parts += [label(exercise.question, "heading", wrap=True)] if exercise.question else []
        self._words.put(column(*parts, spacing=scaled(8)))
        self.reply.put(None)
        self.page.verticalScrollBar().setValue(0)
        show_view(self.board, exercise.view, finished=exercise.shows_last_trick)
        self.board.setVisible(bool(exercise.view.cards or exercise.view.table.trick or exercise.view.events))
        self._offer_answers()
        self._so_far.setEnabled(bool(exercise.view.events) and not exercise.from_memory)
        self._allow_going_on(not exercise.question)
        self.page.setAccessibleName(self._place.text())
        self.page.setAccessibleDescription(
            f"{exercise.teaching} {self.board.accessibleDescription()} {exercise.question}"
        )
        announce(self.page, self.page.accessibleDescription())

    def _offer_answers(self) -> None:
        exercise = self.exercise
        buttons = [
            button(text, partial(self.answer, answer), name=str(answer))
            for answer, text in exercise.buttons.items()
        ]
        self._confirm: QPushButton | None = None
        if exercise.picks:
            self.board.offer_cards()
            if exercise.picks > 1 or self._settings.confirm_plays:
                self._confirm = button("", self._answer_with_picked, name="confirm")
                buttons.append(self._confirm)
                self._count_picked()
        self._answers.put(Flow(buttons, scaled(10)) if buttons else None)
        self._lend_arrows()

    def _allow_going_on(self, allowed: bool) -> None:
        last, onward = self.index == len(self.series.exercises) - 1, self.series.onward
        self._next.setText((onward[0] if onward else tr("Finish")) if last else tr("Next"))
        self._next.setEnabled(allowed)
        if allowed:
            self._next.setFocus()
        self._hint.setEnabled(not allowed)

    def _pick(self, spot: Spot) -> None:
        assert spot.held is not None
        if self._confirm is None:
            self.answer(self.exercise.answer_with([spot.held]))
            return
        self.board.selected = {spot.slot} if self.exercise.picks == 1 else self.board.selected ^ {spot.slot}
        self.board.redraw()
        self._count_picked()
        if self.exercise.picks > 1 and self._confirm.isEnabled():
            self._confirm.setFocus()

    def _count_picked(self) -> None:
        assert self._confirm is not None
        picked, wanted = len(self.board.selected), self.exercise.picks
        ready = tr(plural("This card", "These cards"), count=wanted)
        self._confirm.setText(
            ready if picked == wanted else tr("{picked} of {wanted} picked", picked=picked, wanted=wanted)
        )
        if picked != wanted and self._confirm is self.focusWidget():
            self.board.keys.focus_playable()
        self._confirm.setEnabled(picked == wanted)

    def _answer_with_picked(self) -> None:
        self.answer(self.exercise.answer_with(self.board.chosen))

    def _weighing(self, answer: Answer, then: Callable[[], None]) -> bool:
        """Whether the verdict must first be asked about the move. If so, `then` is called once it is in."""
        weigh = self.exercise.weigh
        if not (weigh and isinstance(answer, Action) and self.exercise.must_weigh(answer)):
            return False

        def go_on(weighed: Exercise) -> None:
            self.exercise = weighed
            self.board.light(())
            self._offer_answers()
            self._allow_going_on(False)
            then()

        self.stop_asking()
        thinking = label(tr("Thinking…"), tone="muted")
        self.reply.put(thinking)
        start_job(thinking, lambda cancel, _: weigh(answer, cancel), go_on)
        return True

    def answer(self, answer: Answer) -> None:
        if self._weighing(answer, partial(self.answer, answer)):
            self.board.light(cards_in(answer))
            return
        exercise, reply = self.exercise, self.exercise.reply_to(answer)
        if not reply.refused:
            self._note_try(right=reply.right)
        if not reply.right:
            self.wrong_try = self.wrong_try if reply.refused else answer
            if self._confirm:
                self.board.light(())
                self._count_picked()
            verdict = tr("Not allowed. Try again.") if reply.refused else tr("Not quite. Try again.")
            self.say(verdict, "bad", reply.text)
            return
        self.stop_asking()
        self.board.light(cards_in(answer))
        self.show_moves(exercise.sequel)
        heading = later("Right: {answer}") if answer in exercise.right else later("No fault: {answer}")
        self.solved(tr(heading, answer=exercise.name_of(answer)), reply.text, *self.afterword(answer))

    def stop_asking(self) -> None:
        self.page.setFocus()
        self._answers.put(None)
        self.board.offer_cards(False)
        self._lend_arrows()
        self._hint.setEnabled(False)

    def show_end(self, view: View) -> None:
        """The hand has gone on beyond the exercise, whose words no longer hold."""
        self._view = view
        self._words.put(None)

    def solved(self, verdict: str, text: str, *more: QWidget) -> None:
        self._allow_going_on(True)
        last = self.index == len(self.series.exercises) - 1
        self.say(verdict, "good", text, *more, *[self._closing()] * last)
        if last:
            self.series.finished()

    def afterword(self, answer: Answer) -> list[QWidget]:
        """More to show under the reason for a right answer."""
        return []

    def _closing(self) -> QWidget:
        tries = self._first_tries
        if not self.series.keeps_score:
            return label(tr("You have finished this lesson."), "strong", wrap=True)
        if len(tries) == 1:
            return label(tr("Solved at the first try.") if all(tries.values()) else tr("Solved."), "strong")
        text = tr("Right at the first try: {right} of {count}.", right=sum(tries.values()), count=len(tries))
        return label(text, "strong", wrap=True)

    def _note_try(self, *, right: bool) -> None:
        if self.index not in self._first_tries:
            self._first_tries[self.index] = right
            self.series.first_try(self.index, right)

    def _give_hint(self) -> None:
        if self._weighing(self.exercise.right[0], self._give_hint):
            return
        self._note_try(right=False)
        cards = cards_in(self.exercise.right[0])
        self.board.light(cards)
        if self._confirm:
            self._count_picked()
        self.board.keys.focus_first_of(cards)
        self.say(tr("Hint"), "plain", self.exercise.hint)

    def say(self, verdict: str, tone: Tone, text: str, *more: QWidget) -> None:
        parts = label(verdict, "strong", tone, wrap=True), linked(text, self), *more
        self.reply.put(boxed(column(*parts, spacing=scaled(4), margin=scaled(10)), "card"))
        QTimer.singleShot(0, self, self._keep_reply_in_sight)
        announce(self.page, f"{verdict} {text}")

    def _keep_reply_in_sight(self) -> None:
        """No further than it must, so that the question stays in sight too."""
        if self.reply.content:
            hidden = self.reply.y() + self.reply.height() - self.page.viewport().height()
            self.page.verticalScrollBar().setValue(min(hidden, self.reply.y()))

    def show_moves(self, views: Sequence[View], then: Callable[[], None] | None = None) -> None:
        self._pending, self._after_moves = list(views), then
        self._show_next_move()

    def _show_next_move(self) -> None:
        """`_after_moves` waits one beat more, so that the last card has landed."""
        if self._settings.pace == "instant":
            del self._pending[:-1]
        if self._pending:
            view = self._pending.pop(0)
            finished = len(view.table.tricks) > len(self.exercise.view.table.tricks)
            show_view(self.board, view, finished=finished, ms=_MOVE_MS * motion_allowed(self._settings))
            if self._settings.pace != "instant":
                to_be_swept = finished and not view.table.trick and self._pending
                self._mover.start(_AFTER_A_TRICK_MS if to_be_swept else _BETWEEN_MOVES_MS)
                return
        if self._after_moves:
            self._after_moves()

    def _go_on(self) -> None:
        self.guard.note()
        if self.index + 1 < len(self.series.exercises):
            self.show_next_exercise()
        elif self.series.onward:
            self._begin(self.series.onward[1]())
        else:
            self.accept()
