"""The list of a reviewed hand's actions."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_engine.language import isolated, tr
from pinochle_engine.review import wording
from pinochle_engine.review.grading import Mark
from pinochle_engine.review.hand_review import Review, Step
from pinochle_engine.rules import Action, Bury, Give, Play
from pinochle_engine.view import View
from pinochle_engine.words.names import Names

_ROW = 25
_BESIDE_A_TRICK = 2  # rows that are always in view, besides those of a whole trick


def _entry(view: View, action: Action) -> str:
    if isinstance(action, Play):
        return action.card.spoken
    if isinstance(action, Give):  # which cards is not for every seat to know
        return tr("Pass {count} cards", count=len(action.cards))
    if isinstance(action, Bury):
        return tr("Bury {count} cards", count=len(action.cards))
    return wording.action_name(view, action)


class StepList(Listing):
    """A row for each step: the trick's number where one begins, the action, and its mark."""

    def __init__(self) -> None:
        super().__init__(tr("The hand, action by action"), ["", "", ""], 1)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(0)
        self.setStyleSheet(f"QTableView::item {{ padding: {scaled(1)}px {scaled(2)}px; }}")

    def list_steps(self, steps: Sequence[Step], names: Names) -> None:
        rows = [["", tr("Summary"), ""]]
        for before, step in pairwise(steps):
            assert step.seat is not None and step.action is not None
            table = before.table
            leads = isinstance(step.action, Play) and not table.trick
            what = _entry(before.views[step.seat], step.action)
            rows.append(
                [str(len(table.tricks) + 1) if leads else "", f"{isolated(names[step.seat])}: {what}", ""]
            )
        self.fill(rows)
        least, high = steps[0].table.rules.seats + _BESIDE_A_TRICK, scaled(_ROW)
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(high)
        self.setMinimumHeight(least * high + 2 * self.frameWidth())

    def centre(self) -> None:
        """Bring the current row into view, if it is not."""
        if not self.viewport().rect().contains(self.visualRect(self.currentIndex())):
            self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtCenter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.centre()

    def mark(self, review: Review) -> None:
        colours, bold = theme.current(), self.font()
        bold.setBold(True)
        with self.changing():
            for index, grade in review.grades.items():
                if (item := self.item(index, 2)) and grade.mark is not Mark.FORCED:
                    item.setText(wording.mark_name(grade.mark))
                    item.setFont(bold)
                    item.setForeground(QColor(colours.bad if grade.loss else colours.good))
