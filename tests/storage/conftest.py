import os

import pytest

from pinochle_desktop.storage import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Données de José 日本 #1 100%"


@pytest.fixture
def enlarge(folder):
    """Pads the database to a size at which a launch no longer checks all of it."""
    return lambda: os.truncate(folder / "games.sqlite3", 2**22)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def launch(folder, notices):
    """Opens the store as a launch does, after closing it if it was open."""
    stores = []

    def launch(where=folder):
        if stores:
            stores[-1].close()
        stores.append(Store(where, notices.append))
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def store(launch):
    return launch()
