"""What the teaching screens need of the main window."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from PySide6.QtWidgets import QWidget

from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.kit.art import CardArt


@dataclass(frozen=True)
class Desk:
    window: QWidget
    store: Store
    art: Callable[[], CardArt]
    sitting: Callable[[], Sitting | None]
    """The one on the table."""
    start: Callable[[Sitting], None]
    today: Callable[[], date] = date.today

    def profiles(self) -> list[str]:
        """The owner first."""
        return list(dict.fromkeys([self.store.settings.own_name, *self.store.profiles()]))

    @property
    def game(self) -> str:
        sitting = self.sitting()
        return sitting.game.rules.game if sitting else self.store.settings.game
