"""The menus, their shortcuts, and which of their items can be chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from pinochle_desktop.controller import Controls, Cue, Frame
from pinochle_desktop.ui.commands import Commands
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.mac import shortcuts_for
from pinochle_desktop.ui.panels.look_back import LookBack, can_look_back
from pinochle_desktop.ui.speech import Enquiry
from pinochle_desktop.ui.speech.switch import Speech
from pinochle_desktop.ui.table.table import GameTable
from pinochle_engine.language import tr

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


def _add(menu: QMenu, name: str, text: str, run: Callable[[], object], *keys: str | _Key) -> QAction:
    """`name` is how panels and tests find it. The menu shows the first of `keys` that this system has."""
    action = menu.addAction(text)
    action.setObjectName(name)
    action.setMenuRole(_Role.NoRole)
    sequences: list[QKeySequence] = []
    for key in keys:
        sequences += (
            map(QKeySequence, shortcuts_for(key)) if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    action.setShortcuts(list(dict.fromkeys(sequences)))
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: run())
    return action


class Menus:
    def __init__(
        self,
        context: DialogContext,
        commands: Commands,
        controls: Controls,
        table: GameTable,
        speech: Speech,
        show_log: QAction,
        hint: Callable[[], None],
    ) -> None:
        self._context, self._commands, self._table = context, commands, table
        self._switches: dict[str, QAction] = {}
        """The items that turn a setting on and off, by its name."""
        titles = tr("&Game"), tr("&Table"), tr("&Improve"), tr("&Speech"), tr("&Help")
        self._menus = [context.window.menuBar().addMenu(title) for title in titles]
        game_menu, table_menu, improve_menu, speech_menu, help_menu = self._menus
        self._fill_game(game_menu, controls)
        self._fill_table(table_menu, controls, show_log)
        self._fill_improve(improve_menu, hint)
        self._fill_speech(speech_menu, speech)
        self._fill_help(help_menu)
        last_trick, meld = self._look_backs[LookBack.LAST_TRICK], self._look_backs[LookBack.MELD]
        for action in (self.undo, last_trick, meld, self._hint):
            table.displays.add_tool(action)

    def actions(self) -> list[QAction]:
        return [action for menu in self._menus for action in menu.actions()]

    def choose(self, name: str) -> None:
        next(action for action in self.actions() if action.objectName() == name).trigger()

    def _fill_game(self, menu: QMenu, controls: Controls) -> None:
        commands = self._commands
        _add(menu, "home", tr("&Home"), commands.home, "Ctrl+Home")
        _add(menu, "new", tr("&New Game…"), commands.new_game, _Key.New)
        self._rematch = _add(menu, "rematch", tr("Re&match"), commands.rematch)
        _add(menu, "club", tr("&Club Night…"), commands.club, "Ctrl+U")
        _add(menu, "score pad", tr("Score Pad &for Real Cards…"), commands.score_pad)
        self._back = _add(menu, "back to game", tr("&Back to My Game"), commands.go_back, "Ctrl+B")
        self._end = _add(menu, "end game", tr("End by Agreemen&t…"), partial(commands.end_game, controls))
        _add(menu, "saves", tr("Saved &Games…"), commands.saved_games, _Key.Open)
        self._save = _add(menu, "save", tr("&Save As…"), commands.save_as, _Key.Save)
        menu.addSeparator()
        _add(menu, "open", tr("&Open a Record…"), commands.open_record)
        self._export = _add(menu, "export", tr("&Export the Record…"), commands.export_record)
        menu.addSeparator()
        _add(menu, "back up", tr("Back &Up Everything…"), commands.back_up)
        _add(menu, "restore", tr("&Restore from a Backup…"), commands.restore)
        _add(menu, "data folder", tr("Open the &Data Folder"), commands.open_data_folder)
        menu.addSeparator()
        _add(menu, "people", tr("Peop&le…"), commands.people)
        preferences = _add(menu, "preferences", tr("&Preferences…"), commands.preferences, "Ctrl+,")
        preferences.setMenuRole(_Role.PreferencesRole)
        _add(menu, "quit", tr("&Quit"), self._context.window.close, "Ctrl+Q").setMenuRole(_Role.QuitRole)

    def _fill_table(self, menu: QMenu, controls: Controls, show_log: QAction) -> None:
        table, commands = self._table, self._commands
        self.undo = _add(menu, "undo", tr("&Undo"), controls.undo, _Key.Undo)
        self.redo = _add(menu, "redo", tr("&Redo"), controls.redo, _Key.Redo, "Ctrl+Y")
        self._play_out = _add(
            menu,
            "play it out",
            tr("&Play It Out for Me"),
            lambda: controls.play_out(table.frame.revision) if table.frame else None,
        )
        menu.addSeparator()
        self._look_backs: dict[LookBack, QAction] = {}
        for subject, name, text, key in (
            (LookBack.LAST_TRICK, "last trick", tr("&Last Trick"), "L"),
            (LookBack.MELD, "meld", tr("&Meld"), "M"),
            (LookBack.AUCTION, "auction", tr("A&uction"), "U"),
            (LookBack.WIDOW, "widow", tr("&Widow and Buried Cards"), "W"),
        ):
            self._look_backs[subject] = _add(menu, name, text, partial(table.toggle_look_back, subject), key)
            self._look_backs[subject].setCheckable(True)
        self._look_backs[LookBack.LAST_TRICK].setIconText(tr("Last trick"))
        table.look_back_changed.connect(self._show_look_back)
        self._sheet = _add(menu, "score sheet", tr("&Score Sheet"), commands.score_sheet, "Ctrl+T")
        self._rules = _add(menu, "rules", tr("Rules in &Force"), commands.rules_in_force, "Ctrl+R")
        self._standings = _add(menu, "standings", tr("S&tandings of the Night"), commands.standings)
        self._compare = _add(menu, "compare", tr("Compare the &Other Tables"), commands.compare)
        self._add_switch(menu, "keep meld", tr("&Keep Shown Cards on View"), "keep_meld_on_view")
        show_log.setText(tr("Lo&g of the Hand"))
        show_log.setShortcut(QKeySequence("Ctrl+L"))
        menu.addAction(show_log)
        menu.addSeparator()
        _add(menu, "full screen", tr("Full S&creen"), self._toggle_full_screen, _Key.FullScreen, "F11")

    def _fill_improve(self, menu: QMenu, hint: Callable[[], None]) -> None:
        commands = self._commands
        self._hint = _add(menu, "hint", tr("&Hint"), hint, "F2", "?")
        self._memory = self._add_switch(menu, "memory aid", tr("&Memory Aid"), "memory_aid")
        self._warn = self._add_switch(menu, "warn", tr("&Warn Before a Costly Move"), "warn_costly")
        menu.addSeparator()
        self._review = _add(menu, "review", tr("&Review the Last Hand"), commands.review_last_hand, "Ctrl+E")
        _add(menu, "history", tr("H&istory"), commands.history, "Ctrl+G")
        _add(menu, "statistics", tr("&Statistics"), commands.statistics, "Ctrl+I")
        _add(menu, "rating", tr("&Your Rating"), commands.rating)
        _add(menu, "regulars", tr("The Re&gulars"), commands.regulars)
        menu.addSeparator()
        _add(menu, "daily", tr("&Daily Deals"), commands.daily_deals, "Ctrl+D")
        _add(menu, "practice", tr("Pra&ctice Deals…"), commands.practice)
        _add(menu, "puzzles", tr("&Puzzles and Drills"), commands.puzzles)
        _add(menu, "puzzle of the day", tr("&Today’s Puzzle"), commands.todays_puzzle)
        self._enter = _add(menu, "enter a hand", tr("&Enter a Hand…"), commands.enter_hand)

    def _fill_speech(self, menu: QMenu, speech: Speech) -> None:
        _add(menu, "speech level", tr("&Speech: Full, Brief or Off"), speech.step_level, "F3")
        menu.addSeparator()
        for question, text, key in (
            (Enquiry.HAND, tr("Say M&y Hand"), "Y"),
            (Enquiry.TRICK, tr("Say the &Trick"), "T"),
            (Enquiry.SCORE, tr("Say the &Game’s Score"), "G"),
            (Enquiry.NEEDED, tr("Say What Is &Needed"), "N"),
            (Enquiry.AGAIN, tr("Say It &Again"), "A"),
        ):
            _add(menu, f"say {question.name.lower()}", text, partial(speech.answer, question), key)

    def _fill_help(self, menu: QMenu) -> None:
        commands = self._commands
        _add(menu, "help", tr("&How to Play"), commands.how_to_play, "F1")
        _add(menu, "meld table", tr("&Table of Melds"), lambda: commands.how_to_play(melds_first=True))
        _add(menu, "lesson", tr("&Learn the Game"), commands.lessons)
        _add(menu, "manual", tr("&Manual"), commands.manual)
        _add(menu, "keys", tr("&Keys"), partial(commands.manual, "keys.md"), "Ctrl+K")
        _add(menu, "about", tr("&About Pinochle"), commands.about).setMenuRole(_Role.AboutRole)

    def _toggle_full_screen(self) -> None:
        window = self._context.window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _add_switch(self, menu: QMenu, name: str, text: str, setting: str) -> QAction:
        def take() -> None:
            self._context.change_settings(self._context.settings.changed(**{setting: action.isChecked()}))

        self._switches[setting] = action = _add(menu, name, text, take)
        action.setCheckable(True)
        return action

    def _show_look_back(self) -> None:
        for subject, action in self._look_backs.items():
            action.setChecked(self._table.look_back is subject)

    def follow(self, frame: Frame | None) -> None:
        """Enable and tick the items as this moment and the settings require."""
        games, settings = self._context.games, self._context.settings
        on_table = games.on_table
        aids_allowed = not (on_table and on_table.is_contest_under_way)
        self._back.setEnabled(games.can_go_back)
        self._rematch.setEnabled(bool(frame and frame.cue is Cue.OVER))
        self._standings.setEnabled(bool(on_table and on_table.night))
        self._compare.setEnabled(
            bool(frame and frame.finished and on_table and (on_table.night or on_table.day))
        )
        for action in (self._sheet, self._rules):
            action.setEnabled(frame is not None)
        for action in (self._save, self._export):
            action.setEnabled(frame is not None and aids_allowed)
        for action in (self._enter, self._memory, self._warn):
            action.setEnabled(aids_allowed)
        for setting, action in self._switches.items():
            action.setChecked(getattr(settings, setting))
        self._hint.setEnabled(bool(frame and frame.cue is Cue.DECIDE and aids_allowed))
        self._review.setEnabled(bool(frame and frame.finished))
        self.undo.setEnabled(bool(frame and frame.can_undo))
        self.redo.setEnabled(bool(frame and frame.can_redo))
        self._end.setEnabled(bool(frame and frame.can_end_by_agreement))
        self._play_out.setEnabled(bool(frame and frame.can_play_out))
        for subject, action in self._look_backs.items():
            action.setEnabled(bool(frame and can_look_back(frame, subject)))
        for subject in (LookBack.MELD, LookBack.AUCTION):
            self._look_backs[subject].setVisible(frame is None or not frame.rules.has_stock)
        self._look_backs[LookBack.WIDOW].setVisible(bool(frame and frame.rules.widow))
