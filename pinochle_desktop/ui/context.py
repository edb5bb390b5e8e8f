"""What a dialog is given when it opens."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from PySide6.QtWidgets import QMainWindow

from pinochle_desktop.services.games import Games
from pinochle_desktop.services.player_data import PlayerData
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.kit.art import CardArt


@dataclass(frozen=True)
class DialogContext:
    window: QMainWindow
    data: PlayerData
    games: Games
    art: Callable[[], CardArt]
    change_settings: Callable[[Settings], None]
    """Stores the settings, and has the window follow them."""
    voice_engine: str
    today: Callable[[], date] = date.today

    @property
    def settings(self) -> Settings:
        return self.data.settings

    def profiles(self) -> list[str]:
        """The owner first."""
        return list(dict.fromkeys([self.settings.own_name, *self.data.profiles()]))

    @property
    def game(self) -> str:
        """The game on the table, or else the one chosen last."""
        on_table = self.games.on_table
        return on_table.rules.game if on_table else self.settings.game
