"""The review of a finished hand."""

import threading
from collections.abc import Container

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QCheckBox, QPushButton, QSizePolicy, QWidget

from pinochle_desktop.services.games import FinishedHands
from pinochle_desktop.ui.cards.board import Board
from pinochle_desktop.ui.cards.spots import Spot
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import Picker, Working, readable, scaled
from pinochle_desktop.ui.kit.widgets import Part, Slot, Stretched, boxed, button, column, label, row, tip
from pinochle_desktop.ui.review import advice, notes
from pinochle_desktop.ui.review.shown import scale_of_words, show_step
from pinochle_desktop.ui.review.standing import OutlookGraph, Standing
from pinochle_desktop.ui.review.step_list import StepList
from pinochle_engine.language import tr
from pinochle_engine.review import commentary
from pinochle_engine.review.explanation import Explanation, explain
from pinochle_engine.review.hand_review import Review, decision_at, review, steps_of
from pinochle_engine.review.verdict import Grade, grade
from pinochle_engine.rules import Action, Bury, Give, Phase, Play
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.view import View
from pinochle_engine.words.names import short_names
from pinochle_engine.words.results import headline

_SIDE = 420  # the commentary's width at scale 1
_MARGIN = 10


class ReviewDialog(Dialog):
    def __init__(
        self,
        context: DialogContext,
        hands: FinishedHands,
        number: int,
        parent: QWidget | None = None,
        graded: Container[int] | None = None,
    ) -> None:
        """If only some steps were the person's own, `graded` has those."""
        super().__init__(parent or context.window, tr("Review"))
        self._context, self._hands, self._names = context, hands, hands.names
        self._graded = graded
        self._short_names = short_names(hands.names)
        """For the commentary, whose lines cannot wrap within a name."""
        self._done: dict[tuple[int, int], Review] = {}
        self._asked: dict[int, Grade] = {}
        self._explained: dict[int, Explanation] = {}
        """By step. Each is worked out when it is visited."""
        self._unanswered: list[int] = []
        self._attempt: Grade | None = None
        self._trying = False
        self._size_of_words = self.scale
        self.index = 0
        self.steps = steps_of(hands.game, number)
        self._make_controls(number)
        self._lay_out()
        self._load()
        self.moves.setFocus()

    def _make_controls(self, number: int) -> None:
        hands, names = self._hands, self._names
        self.hand = Picker(
            tr("Hand"), ((n, tr("Hand {number}", number=n + 1)) for n in hands.numbers), self._load
        )
        for place, n in enumerate(hands.numbers):
            result = headline(hands.game.hands[n].table, names)
            self.hand.setItemData(place, tip(result), Qt.ItemDataRole.ToolTipRole)
            self.hand.setItemData(place, result, Qt.ItemDataRole.AccessibleDescriptionRole)
        self.hand.choose(number)
        seats = ((seat, tr("Seat: {name}", name=short_names(names)[seat])) for seat in hands.people)
        self.seat = Picker(tr("Whose decisions"), seats, self._load)
        self.face_up = QCheckBox(tr("All cards face up"))
        self.face_up.toggled.connect(lambda _: self._show())
        art, settings = self._context.art(), self._context.settings
        self.board, self.standing = (
            Board(art, theme.felt_colours(settings), settings.sort_order),
            Standing(art),
        )
        self.board.picked.connect(self._try_card)
        self.graph = OutlookGraph(hands.game.rules)
        self.graph.picked.connect(self.go_to)
        self.moves = StepList()
        self.moves.currentCellChanged.connect(lambda line, *_: self._moved_to(line))
        self.notes = Slot()
        self.working, self.asking = Working(self._show), Working(self._show)
        self._back = button(tr("‹ Back"), lambda: self.go_to(self.index - 1), name="back")
        self._next = button(tr("Next ›"), lambda: self.go_to(self.index + 1), name="next")
        self._play_on = button(tr("Play on from here"), self._take_over, name="play_on")
        arrows = (Qt.Key.Key_Left, self._back), (Qt.Key.Key_Right, self._next)
        self._arrows = [QShortcut(QKeySequence(key), self, pressed.click) for key, pressed in arrows]

    def _lay_out(self) -> None:
        gap = scaled(8)
        top = row(self.hand, self.seat, None, self.face_up, spacing=gap)
        self._outlook = boxed(
            column(label(self.graph.accessibleName(), "small", "muted"), self.graph, spacing=gap / 2)
        )
        left = column(top, self.standing, Stretched(self.board), self._outlook, spacing=gap / 2)
        self._scroll = readable(self.notes, tr("Commentary"))
        self._told = boxed(column(Stretched(self._scroll), self.asking, margin=scaled(_MARGIN)), "card")
        self._side = boxed(column(Stretched(self._told), self.working, self.moves, spacing=gap))
        self._side.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._side.setFixedWidth(scaled(335))
        halves = row(Stretched(left), self._side, spacing=scaled(12))
        summary = button(tr("Summary"), lambda: self.go_to(0), name="summary")
        footer = summary, self._back, self._next, self._play_on, None, self.close_button()
        room = self._context.window.size() * (0.96 / self.scale)
        self.fill(boxed(halves), *footer, width=max(1340, room.width()), height=max(800, room.height()))
        self.seat.setVisible(self.seat.count() > 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The words grow with the window. On a small screen they and the cards need the graph's room."""
        super().resizeEvent(event)
        size = scale_of_words(self.size())
        if size != self._size_of_words:
            self._size_of_words = size
            self._told.setStyleSheet(theme.sizes_sheet(size))
            self.moves.set_scale((size + self.scale) / 2)
        self._widen()
        self.graph.setFixedHeight(min(max(self.height() // 5 - 50, scaled(66)), scaled(130)))
        QTimer.singleShot(0, self, self._make_room)

    def _widen(self) -> int:
        """Returns the width for words beside a scroll bar, which would stay if they needed its room."""
        size, bar = self._size_of_words, self._scroll.verticalScrollBar().sizeHint().width()
        edges = 2 * (scaled(_MARGIN) + self._told.contentsMargins().left()) + bar
        usual = round(min(_SIDE * size, max(self.width() * 0.36, 350 * size)))
        self._side.setFixedWidth(max(usual, self.notes.minimumSizeHint().width() + edges))
        return self._side.width() - edges

    def _make_room(self) -> None:
        """The commentary gets what it needs, so that it does not scroll, and the list has the rest."""
        margins = self._told.height() - self._scroll.height()
        needed = self.notes.heightForWidth(self._widen()) + margins
        room = self._side.height() - scaled(8) - (self.working.height() + scaled(8)) * self.working.busy
        self.moves.setFixedHeight(max(min(room - needed, room // 2), self.moves.least_height))
        QTimer.singleShot(0, self.moves, self.moves.centre)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Unless a button has the focus, Enter takes up what the commentary offers first."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.notes.content and (offer := self.notes.content.findChildren(QPushButton)):
            offer[0].click()

    @property
    def review(self) -> Review | None:
        return self._done.get((self.hand.value, self.seat.value))

    def _load(self) -> None:
        self.steps, self._asked, self._explained = steps_of(self._hands.game, self.hand.value), {}, {}
        self.index = 0
        self.moves.list_steps(self.steps, self._names)
        self.working.stop()
        if self.review is None:
            self._analyse()
        self._mark()
        self.go_to(0)

    def _analyse(self) -> None:
        hands, number, seat, only = self._hands, self.hand.value, self.seat.value, self._graded
        only = hands.steps_to_grade(number) if only is None else only

        def done(found: Review) -> None:
            self._done[number, seat] = found
            self._context.games.keep_review(hands, number, found)
            self._mark()
            self._show()
            self._explain_own()

        self.working.run(
            tr("Grading your decisions…"),
            lambda cancel, progress: review(hands.game, number, seat, cancel, progress, only),
            done,
        )

    def _mark(self) -> None:
        self._unanswered = self.review.costliest if self.review else []
        self.graph.present(self.steps, self.review)
        if self.review:
            self.moves.mark(self.review)

    def go_to(self, index: int, *, retry: bool = False) -> None:
        self.index = min(max(index, 0), len(self.steps) - 1)
        self._trying, self._attempt = retry, None
        self.asking.stop()
        self.moves.setCurrentCell(self.index, 1)
        self._show()
        self._explain_own()

    def _retry_at(self, index: int) -> None:
        self.go_to(index, retry=True)

    def _moved_to(self, line: int) -> None:
        if line != self.index:
            self.go_to(line)

    def _grade(self) -> Grade | None:
        return (self.review.grades.get(self.index) if self.review else None) or self._asked.get(self.index)

    def _show(self) -> None:
        focus = self.focusWidget() or self
        vanishing = self.notes.isAncestorOf(focus) or self.board.isAncestorOf(focus)
        had_focus = vanishing or (self._trying and focus is self.moves)
        step, graded, seat = self.steps[self.index - self._trying], self._grade(), self.seat.value
        face_up = self.face_up.isChecked() and not self._trying
        show_step(self.board, step, seat, self._names, face_up=face_up, swept=self._trying)
        if graded and self._trying:
            self._offer_cards(graded.view)
        elif graded and graded.cost and self.index not in self._unanswered:
            self.board.light(cards_in(graded.advised.action), step.seat)
        self.standing.present(step.table, self._names, self._hands.game.rules.side_of(seat))
        self.graph.point_at(self.index)
        self._back.setEnabled(self.index > 0)
        self._next.setEnabled(self.index < len(self.steps) - 1)
        self._play_on.setEnabled(step.table.to_act is not None)
        self.moves.setVisible(not self._trying)  # it would tell what was played next
        self._outlook.setVisible(not self._trying)  # the cards to choose from get its room
        QTimer.singleShot(0, self, self._make_room)
        self.face_up.setEnabled(not self._trying)
        for arrow in self._arrows:  # in a retry, they go from card to card
            arrow.setEnabled(not self._trying)
        self.notes.put(column(*self._commentary(graded), None, spacing=scaled(6)))
        self._scroll.verticalScrollBar().setValue(0)
        assert self.notes.content is not None
        buttons = self.notes.content.findChildren(QPushButton)
        if had_focus:
            (self.board if self.board.keys.spots else buttons[0] if buttons else self.moves).setFocus()

    def _commentary(self, graded: Grade | None) -> list[Part]:
        if self.index == 0:
            return self._summary()
        if graded and self._trying:
            return self._retry(graded)
        step, names = self.steps[self.index], self._short_names
        assert step.seat is not None
        parts = notes.happened(step, names, None if self.face_up.isChecked() else self.seat.value)
        if graded and self.index in self._unanswered:
            parts += [
                label(commentary.verdict(graded), "heading", "bad"),
                button(tr("Try again"), lambda: self._retry_at(self.index), primary=True, name="retry"),
                button(tr("Show the answer"), self._answer, name="answer"),
            ]
        elif graded:
            tried = notes.attempt(self._attempt, graded) if self._attempt else []
            onward = (
                notes.retries(self.review, self._unanswered[:1], self._retry_at)
                if self.review and graded.loss
                else []
            )
            parts = [*tried, *parts, *notes.verdict(graded), *self._advice(), *onward]
        elif not self.asking.busy and not (step.seat == self.seat.value and self.working.busy):
            why = tr("Why that card?") if isinstance(step.action, Play) else tr("Why that?")
            parts.append(button(why, self._explain, name="why"))
        if not notes.shows_meld(step):
            return parts
        if graded is None:
            return parts + notes.melds(step, names, self._context.art())
        return [*parts, button(tr("The meld…"), self._show_meld, name="meld")]  # the verdict needs the room

    def _show_meld(self) -> None:
        page = Dialog(self, tr("The meld"))
        page.fill(
            column(*notes.melds(self.steps[self.index], self._names, self._context.art()), None), width=720
        )
        page.open()

    def _advice(self) -> list[Part]:
        if (explanation := self._explained.get(self.index)) is None:
            return []
        seat = explanation.view.seat
        # Advice speaks to whoever decides, so it must say when that is somebody else.
        place = tr("Put yourself in {name}’s place:", name=self._short_names[seat])
        whose = [] if seat == self.seat.value else [label(place, "small", "muted", wrap=True)]
        return [*whose, *advice.explained(self, explanation, self._short_names, self._context.art())]

    def _summary(self) -> list[Part]:
        parts = notes.summary(self.steps[-1].table, self.review, self._names)
        if self.review:
            parts += notes.retries(self.review, self.review.costliest, self._retry_at)
            return parts + notes.luck(self, self.review)
        if self.working.busy:
            return [*parts, label(tr("You can step through the hand while it is being graded."), wrap=True)]

        def again() -> None:
            self._analyse()
            self._show()

        return [*parts, button(tr("Grade my decisions"), again, primary=True, name="grade")]

    def _offer_cards(self, view: View) -> None:
        if view.table.phase in (Phase.PASSING, Phase.BURYING):
            self.board.offer_cards()
        elif view.table.phase is Phase.PLAY:
            self.board.offer_cards(allowed=[card for action in view.legal for card in cards_in(action)])

    def _retry(self, graded: Grade) -> list[Part]:
        """Cards are picked on the board, and any other choice has a button."""
        parts, view = notes.challenge(graded, self._attempt), graded.view
        if view.table.phase in (Phase.PASSING, Phase.BURYING):
            text = tr("Bury these") if view.table.phase is Phase.BURYING else tr("Pass these")
            self._part = button(text, lambda: self._try(self._parting(view)), primary=True, name="part")
            self._why_not = label("", "small", wrap=True)
            self._check_parting(view)
            parts += [self._why_not, self._part]
        else:
            parts += notes.choices(graded, self._try)
        return [*parts, button(tr("Show the answer"), self._answer, name="answer")]

    def _parting(self, view: View) -> Action:
        cards = tuple(held.card for held in self.board.chosen)
        return Bury(cards) if view.table.phase is Phase.BURYING else Give(cards)

    def _check_parting(self, view: View) -> None:
        self._why_not.setText(view.refusal(self._parting(view)) or "")
        self._part.setEnabled(not self._why_not.text())

    def _try_card(self, spot: Spot) -> None:
        graded = self._grade()
        assert graded is not None and spot.held is not None
        if graded.view.table.phase is not Phase.PLAY:
            self.board.selected ^= {spot.slot}
            self.board.redraw()
            self._check_parting(graded.view)
        elif Play(*spot.held) in graded.view.legal:
            self._try(Play(*spot.held))

    def _try(self, action: Action) -> None:
        first = self._grade()
        assert first is not None

        def judged(attempt: Grade) -> None:
            self._attempt = attempt
            if attempt.loss:
                self._show()
            else:
                self._reveal()

        self.asking.run(tr("Weighing it…"), lambda cancel, _: first.verdict.grade(action, cancel), judged)

    def _answer(self) -> None:
        self._attempt = None
        if self._trying:
            self.asking.stop()
        self._reveal()

    def _reveal(self) -> None:
        self._trying = False
        self._unanswered = [index for index in self._unanswered if index != self.index]
        self._show()
        self._explain_own()

    def _explain_own(self) -> None:
        if self._grade() and self.index not in self._explained and not (self._trying or self.asking.busy):
            self._explain()

    def _explain(self) -> None:
        index, known, (view, action) = self.index, self._grade(), decision_at(self.steps, self.index)

        def work(cancel: threading.Event, _: object) -> tuple[Grade, Explanation]:
            found = known or grade(view, action, cancel)
            return found, explain(found, cancel)

        def done(found: tuple[Grade, Explanation]) -> None:
            self._asked[index], self._explained[index] = found
            self._show()

        self.asking.run(tr("Weighing it…"), work, done)
        self._show()

    def _take_over(self) -> None:
        """At a step of one's own, play on from just before it: that is the choice to make anew."""
        own = self.steps[self.index].seat == self.seat.value
        self.accept()
        self._context.games.play_on_from(self._hands, self.hand.value, self.index - own, self.seat.value)
