"""What the menus' items do. Each dialog is imported as it opens, so that a launch does not wait for it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pinochle_desktop.controller import Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.storage import StorageError
from pinochle_desktop.storage.saves import tidy_title
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Message, NamePrompt, ask, tell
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

    def _attempt(self, work: Callable[[], object], failure: str) -> bool:
        """Whether it succeeded. If not, the player is told why, under the heading `failure`."""
        try:
            work()
        except StorageError as error:
            tell(self._window, failure, str(error))
            return False
        return True

    # The Game menu

    def home(self) -> None:
        from pinochle_desktop.ui.dialogs.home_screen import home_screen

        ways = {
            "continue": self._table.uncover,
            "new game": self.new_game,
            "daily": self.daily_deals,
            "puzzle": self.todays_puzzle,
            "learn": self.lessons,
            "record": self.statistics,
            "saves": self.saved_games,
            "preferences": self.preferences,
        }
        self._table.cover(
            lambda scale, height: home_screen(self._context, self._table.frame, ways, scale, height)
        )

    def offer_size(self) -> None:
        from pinochle_desktop.ui.dialogs.size_offer import SizeOffer

        SizeOffer(self._window, self._context.settings, self._context.change_settings).open()

    def new_game(self) -> None:
        from pinochle_desktop.ui.dialogs.new_game import NewGameDialog

        context, on_table = self._context, self._games.on_table
        note = tr("The game in progress stays in your history.") if on_table and not on_table.over else ""
        NewGameDialog(
            self._window,
            context.settings,
            context.art(),
            context.data.profiles(),
            note,
            self._take_seating,
            self._games.begin,
            self.lessons,
        ).open()

    def _take_seating(self, new: Settings) -> None:
        """An owner who gives their name for the first time keeps the games played without one."""
        old = self._context.settings
        self._context.change_settings(new)
        if old.own_name == Settings().own_name:
            self._games.follow_names(old, new)

    def end_game(self, frame: Frame, agreed: Callable[[], None]) -> None:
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
        ask(self._window, tr("End the game here?"), " ".join(said), tr("End the game"), agreed)

    def go_back(self) -> None:
        self._attempt(self._games.go_back, tr("The game cannot be opened"))

    def saved_games(self) -> None:
        from pinochle_desktop.ui.dialogs.saves import SavesDialog

        SavesDialog(self._context).open()

    def save_as(self) -> None:
        suggestion = f"{game_title(self._context.game)} {self._context.today()}"
        NamePrompt(self._window, tr("Save this game"), suggestion, self._save).open()

    def _save(self, name: str) -> None:
        def save() -> None:
            self._attempt(lambda: self._games.save_as(name), tr("The game was not saved"))

        if any(old.name == tidy_title(name) for old in self._context.data.saves.all()):
            text = tr("There is already a save called “{name}”.", name=name)
            ask(self._window, tr("Replace the save?"), text, tr("Replace"), save)
        else:
            save()

    def open_record(self) -> None:
        kinds = tr("Game records (*.json);;All files (*)")
        choose_file(self._window, tr("Open a game record"), kinds, self.open_file)

    def open_file(self, path: Path) -> bool:
        return self._attempt(lambda: self._games.open_record(path), tr("The record cannot be opened"))

    def export_record(self) -> None:
        def export(path: Path) -> None:
            self._attempt(lambda: self._games.export_record(path), tr("The record was not exported"))

        title, suggestion = tr("Export the game record"), f"pinochle-{self._context.today()}.json"
        choose_destination(self._window, title, tr("Game records (*.json)"), suggestion, export)

    def people(self) -> None:
        from pinochle_desktop.ui.dialogs.people import PeopleDialog

        def changed() -> None:
            self._games.follow_people()
            self._context.change_settings(self._context.settings)

        PeopleDialog(self._context, changed).open()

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

        context = self._context
        PreferencesDialog(self._window, context.settings, context.game, self._take_preferences).open()

    def _take_preferences(self, new: Settings, game: str) -> None:
        context, old = self._context, self._context.settings
        context.change_settings(new)
        self._games.follow_names(old, new)
        new_rules = new.rules_for(game) != old.rules_for(game)
        new_levels = (new.partner_level, new.opponent_level) != (old.partner_level, old.opponent_level)
        new_agreements = new.agreements != old.agreements and new.rules_for(game).has_partners
        if not (new_rules or new_levels or new_agreements):
            return

        def begin() -> None:
            context.change_settings(context.settings.changed(game=game))
            rules = new.rules_for(game)
            self._games.begin(rules, new.seated(rules))

        if new_rules:
            title = tr("The new rules begin with the next game")
        elif new_levels:
            title = tr("The new levels begin with the next game")
        else:
            title = tr("The new agreements begin with the next game")
        text = tr(
            "A game keeps the rules, levels and agreements that it began with. "
            "Start a new game of {game} now?",
            game=game_title(game),
        )
        Message(self._window, title, text, tr("Start a new game"), begin, no=tr("Not now")).open()

    # The Table menu

    def score_sheet(self) -> None:
        from pinochle_desktop.ui.dialogs.score_sheet import ScoreSheet

        if frame := self._table.frame:
            ScoreSheet(self._window, frame, self._table.art, self.review).open()

    def rules_in_force(self) -> None:
        from pinochle_desktop.ui.dialogs.facts import RulesInForce

        if on_table := self._games.on_table:
            RulesInForce(self._window, on_table.rules, on_table.deal_number).open()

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

    def statistics(self) -> None:
        from pinochle_desktop.ui.statistics.dialog import StatisticsDialog

        StatisticsDialog(self._context).open()

    def daily_deals(self) -> None:
        from pinochle_desktop.ui.daily.dialog import DailyDialog

        DailyDialog(self._context).open()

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
