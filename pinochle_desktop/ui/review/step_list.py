"""The list of a reviewed hand's actions."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFont, QResizeEvent

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_engine.language import isolated, plural, tr
from pinochle_engine.review import wording
from pinochle_engine.review.hand_review import Review, Step
from pinochle_engine.review.verdict import Mark
from pinochle_engine.rules import Action, Bury, Give, Play
from pinochle_engine.view import View
from pinochle_engine.words.names import Names, short_names

_ROW = 25
_BESIDE_A_TRICK = 2  # rows that are always in view, besides those of a whole trick


def _entry(view: View, action: Action) -> str:
    if isinstance(action, Play):
        return action.card.spoken
    if isinstance(action, Give):  # which cards is not for every seat to know
        return tr(plural("Pass {count} card", "Pass {count} cards"), count=len(action.cards))
    if isinstance(action, Bury):
        return tr(plural("Bury {count} card", "Bury {count} cards"), count=len(action.cards))
    return wording.action_name(view, action)


class StepList(Listing):
    """A row for each step: the trick's number where one begins, the action, and its mark."""

    _marked: Review | None = None

    def __init__(self) -> None:
        super().__init__(tr("The hand, action by action"), ["", "", ""], 1)
        self._tricks: dict[int, tuple[int, int]] = {}
        """For the row of a card, the first and the last row of its trick."""
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setMinimumSectionSize(1)
        self.set_scale(theme.chrome_scale())

    def set_scale(self, scale: float) -> None:
        self._row = round(_ROW * scale)
        self.verticalHeader().setMaximumSectionSize(self._row)
        text = f"QTableView {{ font-size: {round(theme.TYPE_SCALE['body'] * scale)}px; }}"
        self.setStyleSheet(f"{text} QTableView::item {{ padding: {scaled(1)}px {scaled(2)}px; }}")

    def list_steps(self, steps: Sequence[Step], names: Names) -> None:
        rows = [["", tr("Summary"), ""]]
        for before, step in pairwise(steps):
            assert step.seat is not None and step.action is not None
            table = before.table
            leads = isinstance(step.action, Play) and not table.trick
            what = _entry(before.views[step.seat], step.action)
            rows.append(
                [
                    str(len(table.tricks) + 1) if leads else "",
                    f"{isolated(short_names(names)[step.seat])}: {what}",
                    "",
                ]
            )
        self._tricks, self._marked = {}, None
        for line, step in enumerate(steps):
            if isinstance(step.action, Play):
                first = line - len(steps[line - 1].table.trick)
                self._tricks[line] = first, first + step.table.rules.seats - 1
        self.fill(rows)

    @property
    def least_height(self) -> int:
        """It shows the whole of the current trick. Beside the summary, one row will do."""
        first, last = self._tricks.get(self.currentRow(), (0, 0))
        rows = last - first + 1 + _BESIDE_A_TRICK * (self.currentRow() > 0)
        return rows * self._row + 2 * self.frameWidth()

    def centre(self) -> None:
        """Bring the current row into view, with all of its trick."""
        first, last = self._tricks.get(self.currentRow(), (self.currentRow(),) * 2)
        for line in (last + 1, first - 1, last, first, self.currentRow()):
            self.scrollTo(self.model().index(line, 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.centre()

    def changeEvent(self, event: QEvent) -> None:
        """The system may turn dark while a review is open."""
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and self._marked:
            self.mark(self._marked)

    def mark(self, review: Review) -> None:
        self._marked = review
        colours, bold = theme.current(), QFont()  # only its weight is set, so it keeps the list's size
        bold.setBold(True)
        with self.changing():
            for index, grade in review.grades.items():
                if (item := self.item(index, 2)) and grade.mark is not Mark.FORCED:
                    item.setText(tr("Again") if grade.same_miss_as else wording.mark_name(grade.mark))
                    item.setFont(bold)
                    item.setForeground(QColor(colours.bad if grade.cost else colours.good))
