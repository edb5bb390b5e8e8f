"""The statistics screen."""

import threading
from pathlib import Path

from PySide6.QtWidgets import QLayout, QWidget

from pinochle_desktop.services import figures
from pinochle_desktop.storage import Filter, StorageError
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit import charts
from pinochle_desktop.ui.kit.dialog import Dialog, ask, tell, telling_failure
from pinochle_desktop.ui.kit.files import choose_destination
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import (
    Picker,
    Working,
    captioned,
    card_box,
    day_name,
    game_choice,
    readable,
    scaled,
    scaled_grid,
)
from pinochle_desktop.ui.kit.widgets import Slot, Stretched, boxed, button, column, label, row, small_print
from pinochle_desktop.ui.kit.wording import level_name
from pinochle_desktop.ui.statistics.catching_up import grading
from pinochle_desktop.ui.statistics.ideas import ideas_card
from pinochle_engine.ai import Level
from pinochle_engine.language import later, tr
from pinochle_engine.review.wording import figure, percent
from pinochle_engine.rules import Rules


def _tile(title: str, value: str, note: str) -> QWidget:
    lines = label(title, "small", "muted"), label(value, "title"), small_print(note)
    made = boxed(column(*lines, None, spacing=0, margin=scaled(10)), "card")
    made.setAccessibleName(f"{title}: {value}. {note}")
    return made


def _share_tile(title: str, part: int, whole: int) -> QWidget:
    return _tile(
        title, percent(part / whole) if whole else "–", tr("{part} of {whole}", part=part, whole=whole)
    )


class StatisticsDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Statistics"))
        self._context, self._statistics = context, context.data.statistics
        self.profile = Picker(tr("Player"), ((name, name) for name in context.profiles()), self.refresh)
        self.game = game_choice(context.game, self.refresh)
        levels = [(None, tr("Any")), *((level, level_name(level)) for level in Level)]
        self.level: Picker[Level | None] = Picker(tr("Opponents"), levels, self.refresh)
        helped = [(None, tr("With or without")), (False, tr("Unassisted")), (True, tr("Assisted"))]
        self.assisted: Picker[bool | None] = Picker(tr("Hints and undo"), helped, self.refresh)
        self.rules: Picker[Rules | None] = Picker(tr("Rules"), [(None, "")], self.refresh)
        self._figures, self.working = Slot(), Working(self.refresh)
        pickers: list[QWidget] = [self.profile, self.game, self.level, self.assisted, self.rules]
        filters = Flow(map(captioned, pickers), scaled(12))
        page = Stretched(readable(self._figures, tr("Figures")))
        body = column(filters, page, self.working, spacing=scaled(10))
        self.refresh()
        grade = button(tr("Grade recent hands"), self._catch_up, name="grade")
        export = button(tr("Export to CSV…"), self._choose_file, name="export")
        reset = button(tr("Reset…"), self._ask_reset, name="reset")
        self.fill(boxed(body), grade, export, reset, None, self.close_button(), width=1060, height=780)

    @property
    def chosen(self) -> Filter:
        return Filter(
            self.profile.value, self.game.value, self.level.value, self.assisted.value, self.rules.value
        )

    @property
    def _rules(self) -> Rules:
        """For the way in which points are shown."""
        return self.rules.value or self._context.settings.rules_for(self.game.value)

    def refresh(self) -> None:
        played = self._statistics.rule_sets(Filter(self.profile.value, self.game.value))
        named = self._context.settings.rule_sets
        titles = ((rules, figures.rules_title(rules, named)) for rules in played)
        self.rules.offer([(None, tr("Any")), *titles], self.rules.value)
        cards = [self._wins(), self._bids(), self._losses(), self._fairness()]
        if not self._rules.has_auction:
            del cards[1]
        grid = scaled_grid(10, 10)
        for index, card in enumerate(cards):
            grid.addWidget(card, index // 2, index % 2, 1, 2 if (index, len(cards)) == (2, 3) else 1)
            grid.setColumnStretch(index % 2, 1)
        ideas = ideas_card(self, self._context, self.chosen, self._rules)
        self._figures.put(column(self._tiles(), ideas, grid, None, spacing=scaled(10)))

    def _tiles(self) -> QLayout:
        rules, wins = self._rules, self._statistics.wins(self.chosen)
        averages = next(iter(self._statistics.averages(self.chosen)), None)
        meld, counters = (
            (figure(rules, averages.meld), figure(rules, averages.counters)) if averages else "––"
        )
        tiles = [_share_tile(tr("Games won"), sum(w.wins for w in wins), sum(w.games for w in wins))]
        if rules.has_auction:
            bids = self._statistics.bids(self.chosen)
            contracts = sum(each.made + each.set + each.surrendered for each in bids)
            tiles.append(_share_tile(tr("Bids made"), sum(each.made for each in bids), contracts))
        whose = later("your side’s, of {total}") if rules.has_partners else later("your own, of {total}")
        whole = tr(whose, total=rules.show(rules.total_counters))
        tiles += [
            _tile(tr("Average meld"), meld, tr("your own, a hand")),
            _tile(tr("Average counters"), counters, whole),
            _tile(tr("Hands played"), str(averages.hands if averages else 0), tr("not counting practice")),
        ]
        return row(*map(Stretched, tiles), spacing=scaled(10))

    def _wins(self) -> QWidget:
        grid, wins = scaled_grid(10, 10), self._statistics.wins(self.chosen)
        for index, each in enumerate(wins):
            name = level_name(each.level) if each.level else tr("People")
            text = tr("{wins} of {games}", wins=each.wins, games=each.games)
            if each.draws:
                text = tr("{wins}, {count} drawn", wins=text, count=each.draws)
            grid.addWidget(label(name), index, 0)
            grid.addWidget(charts.Meter(f"{name}: {text}", each.wins / each.games), index, 1)
            grid.addWidget(label(text), index, 2)
        return card_box(
            tr("Wins, by opponent"), grid if wins else small_print(tr("No finished games yet.")), None
        )

    def _bids(self) -> QWidget:
        title, bids = tr("Your bids, by size"), self._statistics.bids(self.chosen)
        if not bids:
            return card_box(title, small_print(tr("You have not won an auction yet.")), None)
        chart = charts.Bars(title, figures.bid_bars(bids, self._rules))
        return card_box(title, chart, small_print(tr("Solid: made. Hatched: set or surrendered.")))

    def _losses(self) -> QWidget:
        title, rules = tr("Average loss a decision"), self._rules
        losses = self._statistics.losses(self.chosen)
        if not losses:
            return card_box(
                title,
                small_print(tr("Review a hand, or press “Grade recent hands”, to begin this chart.")),
                None,
            )
        series = figures.loss_series(losses)
        places = range(len(series)) if len(series) > 1 else [1]
        chart = charts.Line(title, 150)
        one_point = rules.total_counters / 250  # in a single deck; the scale never ends below it
        chart.plot(
            [(place, loss) for place, (_, loss) in zip(places, series, strict=True)],
            len(series) - 1 or 2,
            charts.round_ticks(0, max(one_point, *(loss for _, loss in series))),
            lambda loss: figure(rules, loss),
            [(place, day_name(day, "d MMM")) for place, (day, _) in zip(places, series, strict=True)],
        )
        decisions = sum(day.decisions for day in losses)
        average = figure(rules, sum(day.loss for day in losses) / decisions)
        text = tr(
            "Lower is better. Graded decisions: {count}, at {average} each.", count=decisions, average=average
        )
        return card_box(title, chart, small_print(text), None)

    def _fairness(self) -> QWidget:
        title = tr("Are the deals rigged?")
        promise = tr(
            "Every deal is one fair shuffle, whatever the score or level, and no computer sees your cards."
        )
        dealt = next(iter(self._statistics.dealt(self.chosen)), None)
        if dealt is None:
            return card_box(title, small_print(promise), None)
        grid = scaled_grid(10, 3)
        for index, share in enumerate(figures.shares(dealt, small_scores=self._rules.small_scores)):
            digits = 2 if share.mean < 5 else 1
            text = tr(
                "{got} (chance: {mean})", got=f"{share.average:.{digits}f}", mean=f"{share.mean:.{digits}f}"
            )
            grid.addWidget(label(share.title, "small"), index, 0)
            grid.addWidget(
                charts.Gauge(f"{share.title}: {text}", share.average, share.usual, share.mean), index, 1
            )
            grid.addWidget(label(text, "small"), index, 2)
        key = tr(
            "Averages a hand as dealt; meld is before trump, at standard values. The band is the usual range."
        )
        return card_box(title, label(figures.fairness(dealt), wrap=True), grid, small_print(key), None)

    def _catch_up(self) -> None:
        if waiting := self._context.data.progress.hands_to_grade(self.chosen):
            work = grading(self._context, self.chosen, waiting)
            self.working.run(tr("Grading recent hands…"), work, lambda _: self.refresh())
        else:
            tell(self, tr("Nothing to grade"), tr("The recent hands in these figures have all been graded."))

    def _choose_file(self) -> None:
        choose_destination(
            self, tr("Export statistics"), tr("CSV (*.csv)"), "pinochle-statistics.csv", self.export
        )

    def export(self, path: Path) -> None:
        statistics, chosen = self._statistics, self.chosen

        def work(cancel: threading.Event, progress: object) -> str:
            try:
                statistics.export_csv(path, chosen)
            except StorageError as error:
                return str(error)
            return ""

        def done(trouble: str) -> None:
            if trouble:
                tell(self, tr("Not exported"), trouble)

        self.working.run(tr("Writing the file…"), work, done)

    def _ask_reset(self) -> None:
        text = tr(
            "The statistics of {name} start again from nothing, in every kind of game. A backup is made "
            "first, and the history and daily results stay.",
            name=self.profile.value,
        )
        ask(self, tr("Reset the statistics?"), text, tr("Reset"), self._reset)

    def _reset(self) -> None:
        self.working.stop()
        with telling_failure(self, tr("Not reset")):
            backup = self._statistics.reset(self.profile.value)
            self.refresh()
            tell(self, tr("Statistics reset"), tr("The backup is {path}.", path=backup))
