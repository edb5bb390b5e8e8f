"""Settings, saves, history and statistics in the player's data folder. No Qt. See docs/dev/data.md."""

from pinochle_desktop.storage.daily_results import DailyResult, Source
from pinochle_desktop.storage.folder import default_folder
from pinochle_desktop.storage.history import GameInfo, Search
from pinochle_desktop.storage.saves import SaveInfo
from pinochle_desktop.storage.statistics import Filter
from pinochle_desktop.storage.store import Store
from pinochle_desktop.storage.troubles import StorageError

__all__ = [
    "DailyResult", "Filter", "GameInfo", "SaveInfo", "Search", "Source", "StorageError", "Store",
    "default_folder",
]  # fmt: skip
