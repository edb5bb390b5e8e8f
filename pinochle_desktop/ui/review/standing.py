"""How a reviewed hand stands: the line above its board, and the graph below it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.charts import Line, round_ticks
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import Stretched, row
from pinochle_desktop.ui.kit.wording import side_titles
from pinochle_engine.language import tr
from pinochle_engine.review import wording
from pinochle_engine.review.hand_review import Review, Step, outlook
from pinochle_engine.rules import Outcome, Play, Rules, Side
from pinochle_engine.rules.scoring import Verdict, score_bidders
from pinochle_engine.view import Table
from pinochle_engine.words.names import Names, short_names


class OutlookGraph(Line):
    """How things stood for the reviewing side after each step."""

    def __init__(self, rules: Rules) -> None:
        chance = tr("Chance that the bid is made, trick by trick")
        super().__init__(tr("Expected margin, trick by trick") if rules.has_stock else chance, 92)

    def present(self, steps: Sequence[Step], review: Review | None) -> None:
        rules = steps[0].table.rules
        points = outlook(steps, review.grades, review.seat) if review else []
        flagged = [index for index, grade in review.grades.items() if grade.loss] if review else []
        labels = [
            (index, str(len(step.table.tricks) + 1))
            for index, step in enumerate(steps)
            if isinstance(step.action, Play) and len(step.table.trick) == 1
        ]
        if rules.has_stock:
            values = [-50.0, 50.0, *(value for _, value in points)]
            ticks, text = round_ticks(min(values), max(values)), partial(wording.figure, rules, signed=True)
            self.plot(points, len(steps) - 1, ticks, text, labels, flagged)
        else:
            self.plot(points, len(steps) - 1, (0, 0.5, 1), wording.percent, labels, flagged)


def _contract(table: Table, names: Names) -> str:
    show = table.rules.show
    if table.rules.has_stock and table.trump is not None:
        return tr("Trump: {suit}", suit=table.trump.spoken)
    if table.bidder is None or table.bid is None or table.bidders is None:
        return tr("No bid yet")
    words = [tr("{name} bid {bid}", name=names[table.bidder], bid=show(table.bid))]
    if table.result and table.result.outcome is Outcome.SURRENDERED:
        words.append(tr("surrendered"))
    elif table.moon:
        words.append(tr("shooting the moon"))
    elif table.needed is not None:
        more = table.needed - table.counters[table.bidders]
        short = tr("{more} short", more=show(more)) if table.result else tr("{more} to go", more=show(more))
        if more > 0:
            words.append(short)
        elif table.result and table.result.outcome is Outcome.SET:
            words.append(tr("set"))
        elif score_bidders(table.rules, table.bid, table.take(table.bidders)).verdict is Verdict.MADE:
            words.append(tr("made"))
    return " · ".join(words)


class Standing(QWidget):
    def __init__(self, art: CardArt) -> None:
        super().__init__()
        self._art, self._pip = art, QLabel()
        self.contract, self.counters = FittedLabel("strong"), FittedLabel()
        self.counters.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(row(self._pip, Stretched(self.contract), Stretched(self.counters)))
        self.setMinimumHeight(scaled(26))

    def present(self, table: Table, names: Names, side: Side) -> None:
        self._pip.setVisible(table.trump is not None)
        self.contract.set_text(_contract(table, names), _contract(table, short_names(names, 6)))
        self.counters.set_text("")
        if table.trump is not None:
            self._pip.setPixmap(self._art.suit(table.trump, scaled(26)))
            self._pip.setAccessibleName(tr("Trump: {suit}", suit=table.trump.spoken))
            rules = table.rules
            titles = side_titles(rules, names, side)
            counters = " · ".join(
                f"{title} {rules.show(table.counters[each])}" for each, title in titles.items()
            )
            figures = " · ".join(rules.show(table.counters[each]) for each in titles)
            self.counters.set_text(
                *(tr("Counters: {counters}", counters=each) for each in (counters, figures))
            )
