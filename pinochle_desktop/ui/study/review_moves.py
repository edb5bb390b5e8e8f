"""The two ways through a reviewed hand: the list of its actions, and the graph."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtGui import QColor

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.study.charts import Line, round_ticks
from pinochle_engine.analysis import commentary
from pinochle_engine.analysis.grading import Mark
from pinochle_engine.analysis.review import Review, Step, outlook
from pinochle_engine.language import tr
from pinochle_engine.rules import Phase, Play
from pinochle_engine.words.names import Names


def list_moves(moves: Listing, steps: Sequence[Step], names: Names) -> None:
    rows = [["", tr("The deal, and the summary"), ""]]
    for before, step in pairwise(steps):
        assert step.seat is not None and step.action is not None
        table = before.table
        leads = table.phase is Phase.PLAY and not table.trick
        if isinstance(step.action, Play):
            what = step.action.card.spoken
        else:
            what = commentary.action_name(before.views[step.seat], step.action)
        rows.append([str(len(table.tricks) + 1) if leads else "", f"{names[step.seat]}: {what}", ""])
    moves.fill(rows)


def mark_moves(moves: Listing, review: Review) -> None:
    colours = theme.current()
    for index, grade in review.grades.items():
        item = moves.item(index, 2)
        if item and grade.mark is not Mark.FORCED:
            font = moves.font()
            font.setBold(True)
            item.setText(commentary.mark_name(grade.mark))
            item.setFont(font)
            item.setForeground(QColor(colours.bad if grade.loss else colours.good))


def plot(graph: Line, steps: Sequence[Step], review: Review | None) -> None:
    rules = steps[0].table.rules
    points = outlook(steps, review.grades, review.seat) if review else []
    flagged = [index for index, grade in review.grades.items() if grade.loss] if review else []
    labels = [
        (index, str(len(step.table.tricks) + 1))
        for index, step in enumerate(steps)
        if isinstance(step.action, Play) and len(step.table.trick) == 1
    ]
    if rules.has_auction:
        graph.plot(points, len(steps) - 1, (0, 0.5, 1), commentary.percent, labels, flagged)
    else:
        values = [-50.0, 50.0, *(value for _, value in points)]
        ticks = round_ticks(min(values), max(values))
        graph.plot(
            points,
            len(steps) - 1,
            ticks,
            lambda value: commentary.figure(rules, value, signed=True),
            labels,
            flagged,
        )


def graph_title(steps: Sequence[Step]) -> str:
    if steps[0].table.rules.has_auction:
        return tr("Chance that the bid is made, trick by trick")
    return tr("Expected margin, trick by trick")
