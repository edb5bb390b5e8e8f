"""The daily deals: a calendar, the day's games, and the leaderboard."""

from datetime import date
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QButtonGroup, QGridLayout

from pinochle_desktop.services import daily_play as days
from pinochle_desktop.services.daily_play import Status
from pinochle_desktop.storage import DailyResult, Source
from pinochle_desktop.ui.club.compare import compare
from pinochle_desktop.ui.club.parts import Roll, Watch
from pinochle_desktop.ui.club.sharing import CopyCodeDialog, PasteCodeDialog
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.daily.calendar import Calendar
from pinochle_desktop.ui.kit.dialog import Dialog, ask, tell, telling_failure
from pinochle_desktop.ui.kit.parts import Picker, Working, day_name, qt_date, scaled
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, button, column, label, row, small_print
from pinochle_desktop.ui.kit.wording import game_title, level_name
from pinochle_engine.ai import Level, Regular
from pinochle_engine.ai.levels import Computer, as_computer
from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.daily.deals import SEAT, DailyDeals
from pinochle_engine.language import later, tr
from pinochle_engine.review.wording import figure
from pinochle_engine.rules import VARIANTS, make_rules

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


def score_text(result: DailyResult) -> str:
    rules = make_rules(result.game)
    return figure(rules, result.score, signed=not rules.has_stock)


def _computer(result: DailyResult) -> Computer | None:
    return as_computer(result.name) if result.source is Source.COMPUTER else None


def _message(result: DailyResult, name: str) -> str:
    text = tr(
        "Pinochle daily deals, {day}, {game}: {score}",
        day=result.day.isoformat(),
        game=game_title(result.game),
        score=score_text(result),
    )
    return f"{text}\n{days.signed_code(result, name)}"


def _cells(result: DailyResult, place: int | None) -> list[str]:
    name, note = result.name, tr("On this computer")
    if computer := _computer(result):
        name = REGULARS[computer].name if isinstance(computer, Regular) else level_name(computer)
        note = tr("In your seat")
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
        self.board, self.loss = Roll(tr("Leaderboard"), stretch=1), label("", "strong", wrap=True)
        self._watch = Watch(self, context, self._follow_field)
        self._field: list[DailyResult] = []
        self._losses: dict[str, float | None] = {}
        self._compare = button(tr("Compare hands"), self._compare_hands, name="compare")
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
        right = column(
            self._day,
            games,
            self.state,
            row(Stretched(self.loss), self._compare),
            Stretched(self.board),
            self.footnote,
            self.working,
        )
        friend = button(tr("Add a friend’s result…"), self._paste_code, name="friend")
        footer = self._share, friend, self._remove, None, self.close_button(), self._play
        self.fill(boxed(row(left, right, spacing=scaled(18))), *footer, width=1060, height=760)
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
        results, self._played = self._results.results(daily), self._played_game(status)
        # A day that was ranked against Easy, Medium and Hard keeps that leaderboard.
        self._has_field = bool(self._played) and not any(isinstance(_computer(e), Level) for e in results)
        if self._has_field:
            self._context.games.club.play_day(daily)
        self._compare.setVisible(self._has_field)
        self._rank()
        self.working.stop()
        self.loss.clear()
        if unchecked := [one for one in results if not one.verified and one not in self._checked_again]:
            self._check_again(unchecked[0])
        elif self._played and (own := self._results.own_result(daily, profile)):
            self._show_loss(self._played, own)

    def _played_game(self, status: Status) -> str | None:
        """The id of a finished game on these deals: the attempt that counts, or practice on the table."""
        if status is Status.DONE:
            return self._results.attempt(self.daily, self.profile.value)
        now = self._context.games.on_table
        practised = now and now.over and (now.rules.game, now.day) == (self._game, self.calendar.day)
        return now.id if now and practised and status is Status.MISSED else None

    def _follow_field(self) -> None:
        if self._results.field(self.daily) != self._field:
            self._rank()

    def _compare_hands(self) -> None:
        assert self._played is not None
        compare(self._context, self, [self._played])

    def _show_loss(self, game_id: str, own: DailyResult) -> None:
        """The score is mostly the cards' doing. This is the person's."""

        def done(loss: float | None) -> None:
            self._losses[game_id] = loss
            if loss is not None:
                text = tr(
                    "You scored {score}. Graded loss: {loss}, which is what your own choices cost.",
                    score=score_text(own),
                    loss=figure(make_rules(own.game), loss),
                )
                self.loss.setText(text)
                self._compare.setAccessibleDescription(text)

        if game_id in self._losses:
            done(self._losses[game_id])
        else:
            self.working.run(tr("Grading your decisions…"), partial(self._results.graded_loss, game_id), done)

    def _rank(self) -> None:
        self._field = self._results.field(self.daily) if self._has_field else []
        self._watch.waiting(self._has_field and len(self._field) < len(Regular))
        stored = (self._checked_again.get(result, result) for result in self._results.results(self.daily))
        results = sorted([*stored, *self._field], key=lambda result: -result.score)
        ranked = [result for result in results if result.ranked]
        false = [result for result in results if not result.ranked]
        rows = [_cells(result, 1 + sum(other.score > result.score for other in ranked)) for result in ranked]
        own = [
            at
            for at, one in enumerate(ranked)
            if (one.source, one.name) == (Source.PROFILE, self.profile.value)
        ]
        self._listed = ranked + false
        self.board.present(
            self._context,
            [tr("Place"), tr("Player"), tr("Score"), tr("From")],
            rows + [_cells(result, None) for result in false],
            [who if isinstance(who := _computer(each), Regular) else each.name for each in self._listed],
            next(iter(own), None),
            named_in=1,
            figures_from=2,
        )
        if not own:
            self.board.clearSelection()
        self._remove.setVisible(self._chosen_friend is not None)
        notes = _notes(self._listed)
        if not self._played and not results:
            notes.append(
                tr("Once you have played, you will see what each of the regulars scores in your seat.")
            )
        elif self._watch.isActive():
            notes.append(tr("Some of the regulars are still playing your cards."))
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
            CopyCodeDialog(self, own.name, partial(_message, own)).open()

    def _paste_code(self) -> None:
        today = self._context.today()

        def add(found: list[DailyResult]) -> list[str]:
            refusals = [why for result in found if (why := self._results.add_friend(result))]
            latest = max(reversed(found), key=lambda result: result.day)
            self._turn_to(latest.game, latest.day)
            return refusals

        PasteCodeDialog(self, lambda text, cancel: days.check_codes(text, today, cancel), add).open()

    def _turn_to(self, game: str, day: date) -> None:
        self._game = game
        self.calendar.setSelectedDate(qt_date(day))
        self.refresh()
