"""One deal at two tables, stepped through together."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from pinochle_desktop.services.finished_hands import FinishedHands
from pinochle_desktop.ui.cards.board import Board
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.fields import check
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, row
from pinochle_desktop.ui.review.shown import show_step
from pinochle_desktop.ui.review.standing import Standing
from pinochle_engine.club.comparison import in_step
from pinochle_engine.club.tables import DealResult
from pinochle_engine.club.wording import contract_words
from pinochle_engine.daily.deals import SEAT
from pinochle_engine.language import tr
from pinochle_engine.review.hand_review import Step, steps_of
from pinochle_engine.rules import Play
from pinochle_engine.rules import events as ev
from pinochle_engine.words.aloud import sentences
from pinochle_engine.words.events import describe
from pinochle_engine.words.names import Names

_LEAST_WIDTH = 340  # of a board, so that two fit on a narrow screen


class _Half(QWidget):
    """One of the two tables."""

    def __init__(self, context: DialogContext, title: str, steps: Sequence[Step], names: Names) -> None:
        super().__init__()
        self.title, self.steps, self._names = title, steps, names
        art, settings, end = context.art(), context.settings, steps[-1].table
        self.board = Board(art, theme.felt_colours(settings), settings.sort_order)
        self.board.setAccessibleName(title)
        self.board.setMinimumWidth(_LEAST_WIDTH)
        self._standing, self.told = Standing(art), FittedLabel(wrap=True)
        self.told.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.told.setFixedHeight(scaled(48))
        self.told.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        outcome = contract_words(end.rules, DealResult.of(end), names)
        heading = FittedLabel("heading", tr("{title}: {outcome}", title=title, outcome=outcome), title)
        self.setLayout(column(heading, self._standing, Stretched(self.board), self.told, spacing=scaled(4)))

    def present(self, index: int, *, waits: bool, face_up: bool) -> None:
        step = self.steps[index]
        show_step(self.board, step, SEAT, self._names, face_up=face_up)
        self._standing.present(step.table, self._names, step.table.rules.side_of(SEAT))
        events = (event for event in step.events if not isinstance(event, ev.MeldShown))
        seen = (event if face_up else event.seen_by(SEAT) for event in events)
        said = [text for event in seen if (text := describe(event, step.table, self._names))]
        if index == 0:
            said = [tr("The cards are dealt.")]
        elif waits:
            said = [tr("The hand is over here.") if step.table.result else tr("Waiting for the other table.")]
        self.told.set_text(" ".join(said), *said[:1])


class SideBySide(Dialog):
    def __init__(
        self, context: DialogContext, parent: QWidget, own: FinishedHands, other: FinishedHands, deal: int
    ) -> None:
        super().__init__(parent, tr("Side by side"))
        titles = tr("Your table"), tr("{name}’s table", name=other.names[SEAT])
        self.halves = [
            _Half(context, title, steps_of(hands.game, deal), hands.names)
            for title, hands in zip(titles, (own, other), strict=True)
        ]
        self.pairs = in_step(*([step.table for step in half.steps] for half in self.halves))
        self.index = 0
        self._face_up = check("face up", tr("All cards face up"), checked=True)
        self._face_up.toggled.connect(lambda _: self.go_to(self.index))
        self._back = button(tr("‹ Back"), lambda: self.go_to(self.index - 1), name="back")
        self._next = button(tr("Next ›"), lambda: self.go_to(self.index + 1), primary=True, name="next")
        self._trick = button(tr("Next trick"), self._to_end_of_trick, name="next trick")
        self._parting = button(
            tr("First difference"), lambda: self.go_to(self._first_difference or 0), name="difference"
        )
        self._parting.setEnabled(self._first_difference is not None)
        for key, pressed in (("Left", self._back), ("Right", self._next), ("Down", self._trick)):
            QShortcut(QKeySequence(key), self, pressed.click)
        body = boxed(row(*map(Stretched, self.halves), spacing=scaled(12)))
        footer = self._back, self._next, self._trick, self._parting, self._face_up, None, self.close_button()
        room = context.window.size() * (0.96 / self.scale)
        self.go_to(0)
        self.fill(body, *footer, width=max(1340, room.width()), height=max(760, room.height()))

    def _steps(self, index: int) -> list[Step]:
        return [half.steps[at] for half, at in zip(self.halves, self.pairs[index], strict=True)]

    @property
    def _first_difference(self) -> int | None:
        actions = ([step.action for step in self._steps(index)] for index in range(len(self.pairs)))
        return next((index for index, (one, other) in enumerate(actions) if one != other), None)

    def _to_end_of_trick(self) -> None:
        def ends_a_trick(index: int) -> bool:
            moved = zip(self._steps(index), self._steps(index - 1), strict=True)
            return any(
                now is not was and isinstance(now.action, Play) and not now.table.trick for now, was in moved
            )

        self.go_to(next(filter(ends_a_trick, range(self.index + 1, len(self.pairs))), len(self.pairs)))

    def go_to(self, index: int) -> None:
        self.index = index = min(max(index, 0), len(self.pairs) - 1)
        for half, at, before in zip(
            self.halves, self.pairs[index], self.pairs[max(index - 1, 0)], strict=True
        ):
            half.present(at, waits=at == before, face_up=self._face_up.isChecked())
        heard = sentences(f"{half.title}: {half.told.full_text}" for half in self.halves)
        for each in (self._back, self._next, self._trick, self._parting):
            each.setAccessibleDescription(heard)  # whichever has the focus is read again as this changes
        self._back.setEnabled(index > 0)
        for each in (self._next, self._trick):
            each.setEnabled(index < len(self.pairs) - 1)
