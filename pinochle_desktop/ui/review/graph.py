"""The graph of a reviewed hand: how things stood for the reviewing side after each step."""

from collections.abc import Sequence

from pinochle_desktop.ui.kit.charts import Line, round_ticks
from pinochle_engine.language import tr
from pinochle_engine.review import wording
from pinochle_engine.review.hand_review import Review, Step, outlook
from pinochle_engine.rules import Play


def plot(graph: Line, steps: Sequence[Step], review: Review | None) -> None:
    rules = steps[0].table.rules
    points = outlook(steps, review.grades, review.seat) if review else []
    flagged = [index for index, grade in review.grades.items() if grade.loss] if review else []
    labels = [
        (index, str(len(step.table.tricks) + 1))
        for index, step in enumerate(steps)
        if isinstance(step.action, Play) and len(step.table.trick) == 1
    ]
    if not rules.has_stock:
        graph.plot(points, len(steps) - 1, (0, 0.5, 1), wording.percent, labels, flagged)
    else:
        values = [-50.0, 50.0, *(value for _, value in points)]
        ticks = round_ticks(min(values), max(values))
        graph.plot(
            points,
            len(steps) - 1,
            ticks,
            lambda value: wording.figure(rules, value, signed=True),
            labels,
            flagged,
        )


def graph_title(steps: Sequence[Step]) -> str:
    if not steps[0].table.rules.has_stock:
        return tr("Chance that the bid is made, trick by trick")
    return tr("Expected margin, trick by trick")
