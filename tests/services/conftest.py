from contextlib import closing

import pytest

from pinochle_desktop.storage import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, pytest.fail)) as store:
        yield store
