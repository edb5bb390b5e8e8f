"""The data folder as the screens may use it: everything but the cards of the stored games."""

from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from pinochle_desktop.services.sealing import sealed
from pinochle_desktop.settings import Settings
from pinochle_desktop.storage import Filter, GameInfo, SaveInfo, Search, Store
from pinochle_desktop.storage.learning import GradedHand
from pinochle_desktop.storage.nights import StoredNight

if TYPE_CHECKING:
    from pinochle_desktop.services.daily_play import Leaderboard
    from pinochle_desktop.services.progress import Progress
    from pinochle_desktop.storage.pads import Pads


class GameList(Protocol):
    def count(self, search: Search | None = None) -> int: ...

    def page(self, search: Search | None = None, start: int = 0, size: int = 50) -> list[GameInfo]: ...


class SaveList(Protocol):
    def all(self) -> list[SaveInfo]: ...

    def opens_as_practice(self, save_id: str) -> bool: ...

    def delete(self, save_id: str) -> None: ...


class PlayerData:
    """No member may give a `Sitting` or a `Game`. `Games` opens and saves those."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.folder = store.folder
        self.history: GameList = sealed(store.history, GameList)
        self.saves: SaveList = sealed(store.saves, SaveList)
        self.statistics = sealed(store.statistics)
        self.remarks = sealed(store.remarks)
        self.achievements = sealed(store.achievements)
        self.people = sealed(store.people)
        self.backups = sealed(store.backups)

    @cached_property
    def daily(self) -> "Leaderboard":
        from pinochle_desktop.services.daily_play import Leaderboard  # not needed at launch

        return sealed(Leaderboard(self._store))

    @cached_property
    def progress(self) -> "Progress":
        from pinochle_desktop.services.progress import Progress  # not needed at launch

        return sealed(Progress(self._store))

    @cached_property
    def pads(self) -> "Pads":
        return sealed(self._store.pads)

    def has_hands_to_grade(self) -> bool:
        return bool(self._store.learning.ungraded(Filter()))

    def hands_for_rating(self, profile: str, game: str) -> list[GradedHand]:
        return self._store.learning.hands_for_rating(profile, game)

    def latest_night(self, profile: str) -> StoredNight | None:
        return self._store.nights.latest(profile)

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
