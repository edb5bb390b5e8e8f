"""Each finished deal, as it went at every table that had the person's cards."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.club.parts import Roll, Watch
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog, tell, telling_failure
from pinochle_desktop.ui.kit.parts import Picker, scaled
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, label, row, small_print
from pinochle_engine.ai import Regular
from pinochle_engine.club import wording
from pinochle_engine.club.comparison import Comparison, Outing
from pinochle_engine.daily.deals import SEAT
from pinochle_engine.language import tr
from pinochle_engine.words.names import short_name, side_name


def _title(comparison: Comparison) -> str:
    if comparison.round is None:
        return tr("Hand {number}", number=comparison.deal + 1)
    return tr("Round {round}, hand {number}", round=comparison.round + 1, number=comparison.deal + 1)


def _cells(comparison: Comparison, outing: Outing) -> list[str]:
    rules, margin = comparison.rules, comparison.margin(outing)
    holder, *others = outing.names
    if outing.is_a_friends:
        holder = tr("{name} (friend)", name=short_name(holder))
    points = outing.result.points if outing.result and margin is not None else ()
    return [
        side_name(rules, [holder, *others], rules.side_of(SEAT)),
        wording.outing_words(rules, outing),
        (tr(" to ") if rules.sides == 2 else ", ").join(map(rules.show, points)),
        "" if margin is None else wording.signed(rules, margin),
    ]


def compare(context: DialogContext, parent: QWidget, game_ids: Sequence[str]) -> None:
    """Opens at the latest finished deal of these games."""
    with telling_failure(parent, tr("The tables cannot be compared")):
        if found := [each for game_id in game_ids for each in context.games.club.comparisons(game_id)]:
            CompareDialog(context, parent, found).open()
        else:
            text = tr(
                "A deal can be compared once you have played it, in duplicate or with a friend’s result."
            )
            tell(parent, tr("Nothing to compare"), text)


class CompareDialog(Dialog):
    def __init__(self, context: DialogContext, parent: QWidget, comparisons: list[Comparison]) -> None:
        super().__init__(parent, tr("The same cards at other tables"))
        self._context, self._club, self._comparisons = context, context.games.club, comparisons
        self._listed: list[Outing] = []
        self.deal = Picker(tr("Hand"), enumerate(map(_title, comparisons)), self._show)
        self.deal.choose(len(comparisons) - 1)
        self.verdict = label("", "strong", wrap=True)
        self.tables = Roll(tr("The tables"), stretch=1)
        self.tables.currentCellChanged.connect(lambda *_: self._name_button())
        self._step = button("", self._step_through, primary=True, name="step through")
        self.tables.itemDoubleClicked.connect(lambda *_: self._step.click())
        self._watch = Watch(self, context, self._reload)
        rules = comparisons[0].rules
        about = (
            tr("The margin is the points of those who held your cards, less their opponents’.")
            if rules.sides == 2
            else tr("The margin is the points of whoever held your cards, less the average of the other two.")
        )
        top = row(self.deal, Stretched(self.verdict), spacing=scaled(14))
        self._show()
        body = boxed(column(top, Stretched(self.tables), small_print(about)))
        height = 230 + 36 * max(len(self._listed), 5)
        self.fill(body, None, self.close_button(), self._step, width=960, height=height)
        self.tables.setFocus()

    @property
    def comparison(self) -> Comparison:
        return self._comparisons[self.deal.value]

    @property
    def _chosen(self) -> Outing | None:
        """The table to step through: if the person's own row is chosen, the best of the others."""
        line = self.tables.currentRow()
        chosen = self._listed[line : line + 1]
        others = self._listed if not chosen or chosen[0] is self.comparison.own else chosen
        return next((each for each in others if each.key and each.result), None)

    def _reload(self) -> None:
        with telling_failure(self, tr("The tables cannot be compared")):
            game_id = self.comparison.game_id
            fresh = self._club.comparisons(game_id)
            self._comparisons = [
                fresh[old.deal] if old.game_id == game_id else old for old in self._comparisons
            ]
            self._show()

    def _show(self) -> None:
        comparison = self.comparison
        self._listed = comparison.best_first
        self.verdict.setText(wording.verdict(comparison))
        self.setAccessibleDescription(f"{_title(comparison)}. {self.verdict.text()}")
        self.deal.setAccessibleDescription(self.verdict.text())
        self.tables.present(
            self._context,
            [tr("With your cards"), tr("What happened"), tr("Points"), tr("Margin")],
            [_cells(comparison, outing) for outing in self._listed],
            [
                who if isinstance(who := each.players[SEAT], Regular) else each.names[SEAT]
                for each in self._listed
            ],
            self._listed.index(comparison.own),
            named_in=0,
            figures_from=2,
        )
        self._name_button()
        self._watch.waiting(not comparison.complete, lambda: self._club.hurry_deal(comparison))

    def _name_button(self) -> None:
        chosen = self._chosen
        self._step.setEnabled(chosen is not None)
        self._step.setText(
            tr("Step through beside {name}", name=short_name(chosen.names[SEAT]))
            if chosen
            else tr("Step through")
        )

    def _step_through(self) -> None:
        from pinochle_desktop.ui.club.side_by_side import SideBySide  # it brings in the review

        comparison, chosen = self.comparison, self._chosen
        assert chosen is not None
        with telling_failure(self, tr("The tables cannot be compared")):
            own = self._context.games.finished_hands(comparison.game_id)
            other = self._club.hands_at(comparison.game_id, chosen.key)
            SideBySide(self._context, self, own, other, comparison.deal).open()
