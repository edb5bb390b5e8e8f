"""What the Game menu does: beginning, saving, loading, and the preferences."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.storage import StorageError, files
from pinochle_desktop.storage.saves import tidy_title
from pinochle_desktop.ui.dialogs.facts import RulesInForce
from pinochle_desktop.ui.dialogs.new_game import NewGameDialog
from pinochle_desktop.ui.dialogs.preferences import PreferencesDialog
from pinochle_desktop.ui.dialogs.saves import SavesDialog
from pinochle_desktop.ui.dialogs.score_sheet import ScoreSheet
from pinochle_desktop.ui.kit.dialog import Message, NamePrompt, ask, tell
from pinochle_desktop.ui.kit.files import choose_destination, choose_file
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr

if TYPE_CHECKING:
    from pinochle_desktop.ui.window import MainWindow


class Commands:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._store = window, window.store

    def new_game(self) -> None:
        window, sitting = self._window, self._window.sitting
        note = tr("The game in progress stays in your history.") if sitting and not sitting.over else ""
        lesson = window.findChild(QAction, "lesson")
        NewGameDialog(
            window,
            window.settings,
            window.table.art,
            self._store.profiles(),
            note,
            self._take_seating,
            window.start,
            lesson.trigger if lesson else None,
        ).open()

    def _take_seating(self, new: Settings) -> None:
        """An owner who gives their name for the first time keeps the games played without one."""
        old = self._window.settings
        self._window.change_settings(new)
        if old.own_name == Settings().own_name:
            self._rename(old, new)

    def saved_games(self) -> None:
        SavesDialog(self._window, self._store, self._window.start).open()

    def save_as(self) -> None:
        if sitting := self._window.sitting:
            suggestion = f"{game_title(sitting.game.rules.game)} {date.today()}"
            NamePrompt(
                self._window, tr("Save this game"), suggestion, lambda name: self._save(name, sitting)
            ).open()

    def _save(self, name: str, sitting: Sitting) -> None:
        def save() -> None:
            try:
                self._store.saves.add(name, sitting)
            except StorageError as error:
                tell(self._window, tr("The game was not saved"), str(error))

        if any(old.name == tidy_title(name) for old in self._store.saves.all()):
            ask(
                self._window,
                tr("Replace the save?"),
                tr("There is already a save called “{name}”.", name=name),
                tr("Replace"),
                save,
            )
        else:
            save()

    def open_record(self) -> None:
        choose_file(
            self._window, tr("Open a game record"), tr("Game records (*.json);;All files (*)"), self.open_file
        )

    def open_file(self, path: Path) -> bool:
        try:
            sitting = files.open_record(path)
        except StorageError as error:
            tell(self._window, tr("The record cannot be opened"), str(error))
            return False
        self._window.start(sitting)
        return True

    def export_record(self) -> None:
        sitting = self._window.sitting
        if sitting is None:
            return

        def export(path: Path) -> None:
            try:
                files.export_record(path, sitting)
            except StorageError as error:
                tell(self._window, tr("The record was not exported"), str(error))

        suggestion = f"pinochle-{date.today()}.json"
        choose_destination(
            self._window, tr("Export the game record"), tr("Game records (*.json)"), suggestion, export
        )

    def score_sheet(self) -> None:
        window = self._window
        if frame := window.table.frame:
            ScoreSheet(window, frame, window.table.art, window.review_requested.emit).open()

    def rules_in_force(self) -> None:
        if sitting := self._window.sitting:
            shareable = sitting.kind is Kind.REGULAR
            RulesInForce(self._window, sitting.game.rules, sitting.seed if shareable else None).open()

    def preferences(self) -> None:
        window = self._window
        game = window.sitting.game.rules.game if window.sitting else window.settings.game
        PreferencesDialog(window, window.settings, game, self._take_preferences).open()

    def _take_preferences(self, new: Settings, game: str) -> None:
        window, old = self._window, self._window.settings
        window.change_settings(new)
        self._rename(old, new)
        new_rules = new.rules_for(game) != old.rules_for(game)
        new_levels = (new.partner_level, new.opponent_level) != (old.partner_level, old.opponent_level)
        if not (new_rules or new_levels):
            return

        def begin() -> None:
            window.change_settings(window.settings.changed(game=game))
            rules = new.rules_for(game)
            window.start(Sitting.new(rules, new.seated(rules)))

        title = (
            tr("The new rules begin with the next game")
            if new_rules
            else tr("The new levels begin with the next game")
        )
        text = tr(
            "A game keeps the rules and levels that it began with. Start a new game of {game} now?",
            game=game_title(game),
        )
        Message(window, title, text, tr("Start a new game"), begin, no=tr("Not now")).open()

    def _rename(self, old: Settings, new: Settings) -> None:
        """A new name for the owner takes their profile along, unless it is somebody else's."""
        renamed = new.own_name != old.own_name and new.own_name not in self._store.profiles()
        if renamed:
            self._store.rename_profile(old.own_name, new.own_name)
        sitting = self._window.sitting
        if sitting is None or new.names == old.names:
            return
        rules, names = sitting.game.rules, []
        for seat, player in enumerate(sitting.players):
            if player.level and seat:
                names.append(new.computer(seat, rules).name)
            else:
                names.append(new.own_name if renamed and player.name == old.own_name else player.name)
        self._window.controller.rename(tuple(names))
