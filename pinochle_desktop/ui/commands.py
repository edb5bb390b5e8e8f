"""What the menus' items do. Each dialog is imported as it opens, so that a launch does not wait for it."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from pinochle_desktop.controller import Controls
from pinochle_desktop.storage.saves import tidy_title
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import NamePrompt, ask, telling_failure
from pinochle_desktop.ui.kit.files import choose_destination, choose_file
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_desktop.ui.table.table import GameTable
from pinochle_engine.language import tr
from pinochle_engine.rules.scoring import sole_leader
from pinochle_engine.words.names import side_name


class Commands:
    def __init__(self, context: DialogContext, table: GameTable) -> None:
        self._context, self._table = context, table
        self._window, self._games = context.window, context.games

    # The Game menu

    def home(self) -> None:
        from pinochle_desktop.ui.dialogs.home_screen import home_screen

        ways = {
            "continue": self._table.uncover,
            "new game": self.new_game,
            "club": self.club,
            "practice": self.practice,
            "daily": self.daily_deals,
            "puzzle": self.todays_puzzle,
            "learn": self.lessons,
            "record": self.statistics,
            "rating": self.rating,
            "saves": self.saved_games,
            "score pad": self.score_pad,
        }
        self._table.cover(
            lambda scale, height: home_screen(self._context, self._table.frame, ways, scale, height)
        )

    def offer_size(self) -> None:
        from pinochle_desktop.ui.dialogs.size_offer import SizeOffer

        SizeOffer(self._context).open()

    def new_game(self) -> None:
        from pinochle_desktop.ui.dialogs.new_game import NewGameDialog

        NewGameDialog(self._context, self.lessons).open()

    def rematch(self) -> None:
        with telling_failure(self._window, tr("No such hand was found")):
            self._games.rematch()

    def club(self) -> None:
        from pinochle_desktop.ui.club.lobby import ClubDialog

        ClubDialog(self._context).open()

    def score_pad(self) -> None:
        from pinochle_desktop.ui.dialogs.score_pad_games import open_score_pad

        open_score_pad(self._context)

    def end_game(self, controls: Controls) -> None:
        frame = self._table.frame
        assert frame is not None
        scores = frame.table.scores
        standing = ", ".join(
            f"{side_name(frame.rules, frame.names, side)} {frame.rules.show(score)}"
            for side, score in enumerate(scores)
        )
        said = [tr("The score so far decides: {standing}.", standing=standing)]
        if sole_leader(scores) is None:
            said.append(tr("That makes it a draw."))
        if not (frame.table.result or frame.rules.has_stock):
            said.append(tr("The hand under way does not count."))
        ask(
            self._window,
            tr("End the game here?"),
            " ".join(said),
            tr("End the game"),
            controls.end_by_agreement,
        )

    def go_back(self) -> None:
        with telling_failure(self._window, tr("The game cannot be opened")):
            self._games.go_back()

    def saved_games(self) -> None:
        from pinochle_desktop.ui.dialogs.saves import SavesDialog

        SavesDialog(self._context).open()

    def save_as(self) -> None:
        suggestion = f"{game_title(self._context.game)} {self._context.today()}"
        NamePrompt(self._window, tr("Save this game"), suggestion, self._save).open()

    def _save(self, name: str) -> None:
        def save() -> None:
            with telling_failure(self._window, tr("The game was not saved")):
                self._games.save_as(name)

        if any(old.name == tidy_title(name) for old in self._context.data.saves.all()):
            text = tr("There is already a save called “{name}”.", name=name)
            ask(self._window, tr("Replace the save?"), text, tr("Replace"), save)
        else:
            save()

    def open_record(self) -> None:
        kinds = tr("Game records (*.json);;All files (*)")
        choose_file(self._window, tr("Open a game record"), kinds, self.open_file)

    def open_file(self, path: Path) -> bool:
        """Tells whether it opened."""
        with telling_failure(self._window, tr("The record cannot be opened")):
            self._games.open_record(path)
            return True
        return False

    def export_record(self) -> None:
        title, suggestion = tr("Export the game record"), f"pinochle-{self._context.today()}.json"
        kinds, failure = tr("Game records (*.json)"), tr("The record was not exported")
        choose_destination(self._window, title, kinds, suggestion, self._games.export_record, failure)

    def people(self) -> None:
        from pinochle_desktop.ui.dialogs.people import PeopleDialog

        PeopleDialog(self._context).open()

    def back_up(self) -> None:
        from pinochle_desktop.ui.dialogs.backups import back_up_everything

        back_up_everything(self._context)

    def restore(self) -> None:
        from pinochle_desktop.ui.dialogs.backups import restore

        def restored() -> None:
            if not self._games.follow_restore():
                self._table.stop()
                self.home()
            self._context.change_settings(self._context.settings)

        restore(self._context, restored)

    def open_data_folder(self) -> None:
        from pinochle_desktop.ui.dialogs.backups import open_data_folder

        open_data_folder(self._context)

    def preferences(self) -> None:
        from pinochle_desktop.ui.dialogs.preferences import PreferencesDialog

        PreferencesDialog(self._context).open()

    # The Table menu

    def score_sheet(self) -> None:
        from pinochle_desktop.ui.dialogs.score_sheet import ScoreSheet

        if frame := self._table.frame:
            ScoreSheet(self._context, frame, self.review).open()

    def rules_in_force(self) -> None:
        from pinochle_desktop.ui.dialogs.facts import RulesInForce

        if on_table := self._games.on_table:
            RulesInForce(self._window, on_table.rules, on_table.deal_number).open()

    def standings(self) -> None:
        from pinochle_desktop.ui.club.lobby import open_night

        if (on_table := self._games.on_table) and on_table.night:
            open_night(self._context, on_table.night)

    def compare(self) -> None:
        from pinochle_desktop.ui.club.compare import compare

        if on_table := self._games.on_table:
            compare(self._context, self._window, [on_table.id])

    # The Improve menu

    def review_last_hand(self) -> None:
        if frame := self._table.frame:
            self.review(len(frame.finished) - 1)

    def review(self, number: int) -> None:
        """`number` counts the hands of the game on the table, from 0."""
        from pinochle_desktop.ui.review.dialog import ReviewDialog

        on_table = self._games.on_table
        hands = self._games.finished_hands(on_table.id) if on_table else None
        if hands and number in hands.numbers:  # a score sheet may still list a hand that was undone
            under = QApplication.activeModalWidget()
            dialog = ReviewDialog(self._context, hands, number, under)
            if under:
                dialog.accepted.connect(under.close)
            dialog.open()

    def history(self) -> None:
        from pinochle_desktop.ui.statistics.history import HistoryDialog

        HistoryDialog(self._context).open()

    def regulars(self) -> None:
        from pinochle_desktop.ui.dialogs.regulars import RegularsDialog

        RegularsDialog(self._context).open()

    def rating(self) -> None:
        from pinochle_desktop.ui.statistics.rating import RatingDialog

        RatingDialog(self._context).open()

    def statistics(self) -> None:
        from pinochle_desktop.ui.statistics.dialog import StatisticsDialog

        StatisticsDialog(self._context).open()

    def daily_deals(self) -> None:
        from pinochle_desktop.ui.daily.dialog import DailyDialog

        DailyDialog(self._context).open()

    def practice(self) -> None:
        from pinochle_desktop.ui.club.practice import PracticeDialog

        PracticeDialog(self._context).open()

    def enter_hand(self) -> None:
        from pinochle_desktop.ui.coach.enter_hand import EnterHandDialog

        EnterHandDialog(self._context).open()

    # The Help menu

    def how_to_play(self, *, melds_first: bool = False) -> None:
        from pinochle_desktop.ui.coach.help import HelpDialog

        HelpDialog(self._context, self.lessons, melds_first=melds_first).open()

    def lessons(self, game: str | None = None) -> None:
        from pinochle_desktop.ui.learn.dialog import LearnDialog

        LearnDialog(self._context, game=game).open()

    def puzzles(self) -> None:
        from pinochle_desktop.ui.learn.dialog import LearnDialog, Page

        LearnDialog(self._context, Page.PUZZLES).open()

    def todays_puzzle(self) -> None:
        from pinochle_desktop.ui.learn.puzzles import open_todays_puzzle

        context = self._context
        open_todays_puzzle(self._window, context, context.settings.own_name, context.game)

    def manual(self, page: str = "README.md") -> None:
        from pinochle_desktop.ui.dialogs.manual import Manual

        Manual(self._window, page).open()

    def about(self) -> None:
        from pinochle_desktop.ui.dialogs.facts import About

        About(self._window, self._context.data.folder).open()
