"""The coach beside the table: hints, warnings, the memory aid, and a lesson's notes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDockWidget, QWidget

from pinochle_desktop.controller import Controls, Cue, Frame
from pinochle_desktop.sitting import Kind
from pinochle_desktop.ui.coach.adviser import Advice, Adviser
from pinochle_desktop.ui.coach.hint_card import HintCards
from pinochle_desktop.ui.coach.memory_aid import MemoryAid
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import card_box, paragraphs, readable, scaled
from pinochle_desktop.ui.kit.widgets import Part, Slot, boxed, button, column, label, row
from pinochle_desktop.ui.review import advice
from pinochle_desktop.ui.table.table import GameTable
from pinochle_engine.language import tr
from pinochle_engine.review import wording
from pinochle_engine.rules import Action, Bury, Give
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.teaching.guided_hand import Note, note_for
from pinochle_engine.words.names import Names

_NARROWEST, _WIDEST = 300, 370


class CostlyMove(Dialog):
    """Enter and Escape both go back to the table, so that a hurried key does not play the move."""

    def __init__(self, parent: QWidget, fault: Advice, names: Names, go: Callable[[], object]) -> None:
        super().__init__(parent, tr("Are you sure?"))
        grade, explanation = fault
        cost = tr(
            "{action}? That is likely to cost about {points}.",
            action=wording.action_name(grade.view, grade.action),
            points=wording.round_points(grade.view.rules, grade.loss),
        )
        self.setAccessibleDescription(cost)
        self.accepted.connect(go)
        self.fill(
            column(
                label(cost, "heading", wrap=True),
                *advice.idea_and_words(explanation, names),
                None,
            ),
            button(tr("Do it anyway"), self.accept, name="anyway"),
            None,
            button(tr("Think again"), self.reject, primary=True, name="again"),
        )


class Coach(QDockWidget):
    """It opens when it has something to say, and stays until it is closed or another game begins."""

    def __init__(
        self,
        context: DialogContext,
        table: GameTable,
        controls: Controls,
        go_back: Callable[[], None],
        show_leaderboard: Callable[[], None],
    ) -> None:
        super().__init__(tr("Coach"), context.window)
        self._context, self._window, self._table, self._controls = context, context.window, table, controls
        self._go_back, self._show_leaderboard = go_back, show_leaderboard
        self._adviser: Adviser | None = None
        self._game_id = ""
        self._note: Note | None = None
        self._notice: tuple[object, ...] = ()
        self._aiding = False
        self.hinted: Action | None = None
        """What the hint on view advises."""
        self.notice, self.lesson, self.advice, self.memory = Slot(), Slot(), Slot(), MemoryAid()
        self._memory_box = card_box(tr("Memory aid"), self.memory)
        self._idle = label(tr("Press Hint on your turn for a move and its reasons."), tone="muted", wrap=True)
        close = button(tr("Close"), self._dismiss, name="close coach")
        close.setAccessibleName(tr("Close the coach"))
        close.setAutoDefault(False)
        parts = column(
            self.notice,
            self.lesson,
            self._memory_box,
            self.advice,
            self._idle,
            None,
            spacing=scaled(6),
            margin=4,
        )
        self._scroll = readable(boxed(parts), tr("Coach"))
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setObjectName("coach")
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(boxed(row(label(tr("Coach"), "heading"), None, close, margin=6)))
        self.setWidget(self._scroll)
        self.setMinimumWidth(250)
        self.hide()
        self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        table.questions.vet = self._vet
        if frame := table.frame:
            self.follow(frame)

    def _open(self) -> None:
        if self.isHidden():
            self.show()
            wide = min(max(scaled(_NARROWEST), self._window.width() // 5), scaled(_WIDEST))
            self._window.resizeDocks([self], [wide], Qt.Orientation.Horizontal)

    def _dismiss(self) -> None:
        self.hide()
        self._withdraw()
        if self._aiding:
            self._context.change_settings(self._context.settings.changed(memory_aid=False))

    def follow(self, frame: Frame) -> None:
        on_table, settings = self._context.games.on_table, self._context.settings
        aiding = settings.memory_aid and not frame.kind.is_contest
        if on_table and on_table.id != self._game_id:
            self._game_id, self._note, self._notice = on_table.id, None, ()
            self.lesson.put(None)
            if frame.kind is Kind.LESSON or aiding:
                self._open()
            else:
                self.hide()
        if aiding and not self._aiding:
            self._open()
        elif self._aiding and not aiding and not (self.lesson.content or self.notice.content):
            self.hide()
        self._aiding = aiding
        self._memory_box.setVisible(aiding)
        if aiding:
            self.memory.follow(frame, self._table.art)
        self._post_notice(frame)
        if frame.kind is Kind.LESSON:
            self._teach(frame)
        self._turn_to(frame)
        self._show_idle()

    def _turn_to(self, frame: Frame) -> None:
        """A hint goes with its frame, so that the next person never sees it."""
        if self._adviser and self._adviser.frame.revision != frame.revision:
            self._adviser.drop()
            self._adviser = self.hinted = None
            self.advice.put(None)
        if frame.cue is not Cue.DECIDE or frame.kind.is_contest:
            return
        if self._adviser is None:
            self._adviser = Adviser(self, frame)
            if frame.kind is Kind.LESSON:
                self._adviser.hint(self._give)
        if self._context.settings.warn_costly and len(frame.view.legal) > 1:
            self._adviser.think()

    def _post_notice(self, frame: Frame) -> None:
        """A daily game's result, and the way back from practice to the game that counts."""
        games = self._context.games
        result = games.daily_score() if frame.cue is Cue.OVER else None
        way_back = games.can_go_back and (frame.kind in (Kind.PRACTICE, Kind.LESSON) or result is not None)
        if (result, way_back) == self._notice:
            return
        self._notice = result, way_back
        parts: list[Part] = []
        if result is not None:
            score = wording.figure(frame.rules, result, signed=frame.hand_limit is not None)
            text = tr("Your result: {score}") if frame.kind is Kind.DAILY else tr("In practice: {score}")
            parts += [label(text.format(score=score), "heading", wrap=True)]
            parts += [button(tr("Leaderboard"), self._show_leaderboard, primary=True, name="leaderboard")]
        elif way_back and frame.kind is Kind.PRACTICE:
            parts.append(label(tr("This is practice, outside the statistics."), wrap=True))
        if way_back:
            parts.append(button(tr("Back to my game"), self._go_back, name="back to game"))
        self.notice.put(column(*parts, margin=scaled(4)) if parts else None)
        if parts:
            self._open()

    def _teach(self, frame: Frame) -> None:
        note = note_for(frame.view, frame.names, asked=frame.cue in (Cue.DECIDE, Cue.BREAKDOWN, Cue.OVER))
        if note != self._note:
            self._note = note
            self.lesson.put(card_box(note.title, *paragraphs(note.paragraphs)))

    def hint(self) -> None:
        if self._adviser:
            self._post_hint(card_box(tr("Thinking…"), button(tr("Cancel"), self._withdraw, name="stop")))
            self._adviser.hint(self._give)

    @property
    def _teaching(self) -> bool:
        return self.lesson.content is not None and not self.isHidden()

    def _post_hint(self, *versions: QWidget) -> None:
        """Under a lesson's notes if they are on view; else on the felt, so that the table does not move."""
        self.advice.put(versions[0] if versions and self._teaching else None)
        self._table.questions.show_aside(*() if self._teaching else versions)
        self._show_idle()

    def _withdraw(self) -> None:
        """A hint that is called off before it comes leaves the game unassisted."""
        if self._adviser and self._adviser.withdraw_hint():
            self._post_hint()

    def _show_idle(self) -> None:
        busy = self._aiding or self.advice.content or self.notice.content or self.lesson.content
        self._idle.setVisible(not busy)

    def _give(self, hint: Advice) -> None:
        assert self._adviser is not None
        frame, action, table = self._adviser.frame, hint.grade.action, self._table
        name = wording.action_name(frame.view, action)
        take = partial(self._controls.act, action, frame.revision)
        cards = HintCards(self._window, hint, frame.names, table.art, take)
        self._post_hint(*[cards.whole()] if self._teaching else cards.for_the_felt(self._post_hint))
        self.hinted = action
        self._controls.mark_assisted()
        text = tr("Hint: {action}.", action=name)

        def point() -> None:
            """After the layout, which may have had to make room for the dock."""
            if table.frame and table.frame.revision == frame.revision:
                table.questions.suggest(() if isinstance(action, Give | Bury) else cards_in(action), text)

        QTimer.singleShot(0, self, point)

    def _vet(self, frame: Frame, action: Action, go: Callable[[], None]) -> None:
        def warn(fault: Advice) -> None:
            self._controls.mark_assisted()
            CostlyMove(self._window, fault, frame.names, go).open()

        if self._adviser and self._context.settings.warn_costly and len(frame.view.legal) > 1:
            self._adviser.check(action, go, warn)
        else:
            go()
