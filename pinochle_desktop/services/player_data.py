"""The data folder as the screens may use it: everything but the cards of the stored games."""

from datetime import date
from typing import Protocol

from pinochle_desktop.services.sealing import sealed
from pinochle_desktop.settings import Settings
from pinochle_desktop.storage import DailyResult, GameInfo, SaveInfo, Search, Store


class GameList(Protocol):
    def count(self, search: Search | None = None) -> int: ...

    def page(self, search: Search | None = None, start: int = 0, size: int = 50) -> list[GameInfo]: ...


class SaveList(Protocol):
    def all(self) -> list[SaveInfo]: ...

    def delete(self, save_id: str) -> None: ...


class Leaderboard(Protocol):
    def results(self, day: date, game: str) -> list[DailyResult]: ...

    def add(self, result: DailyResult) -> bool: ...


class PlayerData:
    """No member may give a `Sitting` or a `Game`. `Games` opens and saves those."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.folder = store.folder
        self.history: GameList = sealed(store.history, GameList)
        self.saves: SaveList = sealed(store.saves, SaveList)
        self.daily: Leaderboard = sealed(store.daily, Leaderboard)
        self.statistics = sealed(store.statistics)

    @property
    def settings(self) -> Settings:
        return self._store.settings

    def save_settings(self, settings: Settings) -> None:
        self._store.save_settings(settings)

    def profiles(self) -> list[str]:
        return self._store.profiles()

    def flush(self) -> bool:
        """Try again to write what waits. False means that closing now would lose something."""
        return self._store.flush()
