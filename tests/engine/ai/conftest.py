import pytest

from pinochle_engine.ai.kernel import source
from pinochle_engine.ai.search import positions, terms


@pytest.fixture
def interpreted(monkeypatch):
    """Positions are built in the kernel's source, where Python can call the functions that C would hide."""
    for module in (positions, terms):
        monkeypatch.setattr(module, "core", source)
