"""The daily deals: a calendar, the day's games, and the leaderboard."""

from datetime import date
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QButtonGroup, QGridLayout

from pinochle_desktop.services import daily_play as days
from pinochle_desktop.services.daily_play import Status
from pinochle_desktop.storage import DailyResult, Source
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.daily.calendar import Calendar
from pinochle_desktop.ui.daily.sharing import CopyCodeDialog, PasteCodeDialog, score_text
from pinochle_desktop.ui.kit.dialog import Dialog, ask, tell, telling_failure
from pinochle_desktop.ui.kit.fields import Listing
from pinochle_desktop.ui.kit.parts import Picker, Working, day_name, qt_date, scaled
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, label, row, small_print
from pinochle_desktop.ui.kit.wording import game_title, level_name
from pinochle_engine.ai import Level
from pinochle_engine.daily.deals import SEAT, DailyDeals
from pinochle_engine.language import later, tr
from pinochle_engine.rules import VARIANTS

_STATES = {
    Status.OPEN: (later("Play"), later("Your first attempt counts. There are no hints and no undo.")),
    Status.BEGUN: (later("Continue"), later("Your attempt is waiting where you left it.")),
    Status.DONE: (later("Practise"), later("Your result stands. Playing again is practice.")),
    Status.MISSED: (later("Practise"), later("This day is past, so playing it is practice.")),
    Status.COMING: (
        later("Play"),
        later("This day has not begun here. You can play these deals tomorrow."),
    ),
}
_ROOMY = 1050
"""On a screen narrower than this, at scale 1, the games stand in two rows."""
_CLOCK_CHECK_MS = 10_000


def _cells(result: DailyResult, place: int | None) -> list[str]:
    name, note = result.name, tr("On this computer")
    if result.source is Source.COMPUTER:
        name, note = level_name(Level(result.name)), tr("In your seat")
    elif result.source is Source.FRIEND:
        note = tr("Friend, verified") if result.verified else tr("Friend, see the note")
    return ["–" if place is None else str(place), name, score_text(result), note]


def _notes(results: list[DailyResult]) -> list[str]:
    """Each note once, with the names of all to whom it applies."""
    names: dict[str, list[str]] = {}
    for result in results:
        if not result.verified:
            names.setdefault(result.reason, []).append(result.name)
    return [tr("{name}: {reason}", name=", ".join(who), reason=reason) for reason, who in names.items()]


class DailyDialog(Dialog):
    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window, tr("Daily deals"))
        self._context, self._results, self._game = context, context.data.daily, context.game
        self._today = context.today()
        self._listed: list[DailyResult] = []
        self._checked_again: dict[DailyResult, DailyResult] = {}
        self.profile = Picker(tr("Player"), ((name, name) for name in context.profiles()), self.refresh)
        self.calendar = Calendar(self._today)
        on_table = context.games.on_table
        if on_table and on_table.day:
            self.calendar.setSelectedDate(qt_date(on_table.day))
            self.profile.choose(on_table.names[SEAT])
        self.calendar.selectionChanged.connect(self.refresh)
        self.streak, self._day = label("", "strong", wrap=True), label("", "title", wrap=True)
        self._games = {game: button("", lambda: None, name=game) for game in VARIANTS}
        group = QButtonGroup(self)
        for game, each in self._games.items():
            each.setCheckable(True)
            each.toggled.connect(partial(self._choose, game))  # not `clicked`, which the arrow keys skip
            group.addButton(each)
        self.state, self.footnote = label("", wrap=True), small_print("")
        self.board = Listing(tr("Leaderboard"), [tr("Place"), tr("Player"), tr("Score"), tr("From")], 1)
        self.working = Working()
        self._play = button("", self._start, primary=True, name="play")
        self._share = button(tr("Share my result…"), self._copy_code, name="share")
        self._remove = button(tr("Remove this result…"), self._ask_to_remove, name="remove")
        self.board.itemSelectionChanged.connect(
            lambda: self._remove.setVisible(self._chosen_friend is not None)
        )
        self._lay_out()
        self.refresh()
        clock = QTimer(self, interval=_CLOCK_CHECK_MS)
        clock.timeout.connect(self._follow_clock)
        clock.start()

    def _lay_out(self) -> None:
        about = tr(
            "Everybody gets the same deals on the same day, against the same computer. A tick marks each "
            "day that you played."
        )
        left = boxed(
            column(
                self.profile,
                self.calendar.with_heading(),
                self.streak,
                small_print(about),
                None,
            )
        )
        narrow = self.room.width() < scaled(_ROOMY)
        left.setFixedWidth(scaled(330 if narrow else 370))
        games = QGridLayout()
        for index, each in enumerate(self._games.values()):
            games.addWidget(each, *divmod(index, 2 if narrow else len(self._games)))
        right = column(self._day, games, self.state, Stretched(self.board), self.footnote, self.working)
        friend = button(tr("Add a friend’s result…"), self._paste_code, name="friend")
        footer = self._share, friend, self._remove, None, self.close_button(), self._play
        self.fill(boxed(row(left, right, spacing=scaled(18))), *footer, width=1000, height=600)
        self.profile.setVisible(self.profile.count() > 1)

    @property
    def daily(self) -> DailyDeals:
        return DailyDeals(self._game, self.calendar.day)

    def _choose(self, game: str, on: bool) -> None:
        if on and game != self._game:
            self._game = game
            self.refresh()

    def _follow_clock(self) -> bool:
        """Past midnight, move on to the new day. Tells whether that changed which deals are chosen."""
        before, self._today = self._today, self._context.today()
        if before == self._today:
            return False
        chosen = self.daily
        begun = self._results.status(chosen, self.profile.value, before) is Status.BEGUN
        self.calendar.set_today(self._today)
        if chosen.day == before and not begun:
            self.calendar.setSelectedDate(qt_date(self._today))
        self.refresh()
        return self.daily != chosen

    def refresh(self) -> None:
        daily, profile, today = self.daily, self.profile.value, self._today
        status = self._results.status(daily, profile, today)
        played = self._results.days_played(profile)
        self.calendar.tick(played)
        now, best = days.streaks(played, today)
        self.streak.setText(tr("Days in a row: {now}. Your longest run: {best}.", now=now, best=best))
        self._day.setText(
            tr("Today’s deals") if daily.day == today else day_name(daily.day, "dddd d MMMM yyyy")
        )
        for game, each in self._games.items():
            own = self._results.own_result(DailyDeals(game, daily.day), profile)
            each.setText(game_title(game) + "\n" + (score_text(own) if own else tr("not played")))
            each.setChecked(game == self._game)
        verb, state = _STATES[status]
        if not daily.hand_limit:
            how = tr("One game against Medium, ranked by the game score.")
        elif daily.rules.sides > 2:
            how = tr("Four hands against Medium, ranked by your margin over the better opponent.")
        else:
            how = tr("Four hands against Medium, ranked by your margin.")
        self._play.setText(tr(verb))
        self.state.setText(f"{how} {tr(state)}")
        self._play.setEnabled(status is not Status.COMING)
        self._share.setEnabled(status is Status.DONE)
        results = self._results.results(daily)
        self._rank([self._checked_again.get(result, result) for result in results], status)
        self.working.stop()
        if unchecked := [one for one in results if not one.verified and one not in self._checked_again]:
            self._check_again(unchecked[0])
        elif status is Status.DONE or (status is Status.MISSED and (results or self._practised())):
            self._ask_computers(daily, days.missing_levels(results))

    def _practised(self) -> bool:
        on_table = self._context.games.on_table
        return on_table is not None and (on_table.rules.game, on_table.day) == (self._game, self.calendar.day)

    def _rank(self, results: list[DailyResult], status: Status) -> None:
        ranked = [result for result in results if result.ranked]
        false = [result for result in results if not result.ranked]
        rows = [_cells(result, 1 + sum(other.score > result.score for other in ranked)) for result in ranked]
        own = [
            at
            for at, one in enumerate(ranked)
            if (one.source, one.name) == (Source.PROFILE, self.profile.value)
        ]
        self._listed = ranked + false
        self.board.fill(rows + [_cells(result, None) for result in false], *own)
        if not own:
            self.board.clearSelection()
        self._remove.setVisible(self._chosen_friend is not None)
        notes = _notes(self._listed)
        if status is not Status.DONE and not results:
            notes.append(
                tr("Once you have played, you will also see what Easy, Medium and Hard score in your seat.")
            )
        self.footnote.setText("\n".join(notes))
        self.footnote.setVisible(bool(notes))

    def _check_again(self, stored: DailyResult) -> None:
        """It may have been stored by a release whose Medium played otherwise, or that did not try it."""

        def done(result: DailyResult) -> None:
            self._checked_again[stored] = result
            if result.verified:
                self._results.add(result)
            self.refresh()

        text = tr("Checking the result of {name}…", name=stored.name)
        self.working.run(text, lambda cancel, _: days.check_again(stored, cancel), done)

    def _ask_computers(self, daily: DailyDeals, levels: list[Level]) -> None:
        def done(result: DailyResult) -> None:
            if self._results.add(result):
                self.refresh()

        if levels:
            self.working.run(
                tr("{level} is playing your cards…", level=level_name(levels[0])),
                partial(days.computer_result, daily, levels[0]),
                done,
            )

    def _start(self) -> None:
        if self._follow_clock():
            text = tr("There are new deals for today. Press Play to begin them.")
            tell(self, tr("A new day has begun"), text)
            return
        with telling_failure(self, tr("The game cannot be opened")):
            self._context.games.begin_daily(self.daily, self.profile.value, self._today)
            self.accept()

    @property
    def _chosen_friend(self) -> DailyResult | None:
        rows = (index.row() for index in self.board.selectionModel().selectedRows())
        chosen = (self._listed[at] for at in rows if at < len(self._listed))
        return next((result for result in chosen if result.source is Source.FRIEND), None)

    def _ask_to_remove(self) -> None:
        def remove(result: DailyResult) -> None:
            self._results.remove_friend(result)
            self.refresh()

        if result := self._chosen_friend:
            text = tr(
                "The result of {name} ({score}) leaves this leaderboard. Pasting its code brings it back.",
                name=result.name,
                score=score_text(result),
            )
            ask(self, tr("Remove this result?"), text, tr("Remove"), partial(remove, result))

    def _copy_code(self) -> None:
        if own := self._results.own_result(self.daily, self.profile.value):
            CopyCodeDialog(self, own).open()

    def _paste_code(self) -> None:
        PasteCodeDialog(self, self._context, lambda result: self._turn_to(result.game, result.day)).open()

    def _turn_to(self, game: str, day: date) -> None:
        self._game = game
        self.calendar.setSelectedDate(qt_date(day))
        self.refresh()
