import pytest

from pinochle_engine.ai.kernel import source
from pinochle_engine.ai.search import positions, terms


@pytest.fixture
def interpreted(monkeypatch):
    """Positions are built in the kernel's source, where Python can call the functions that C would hide."""
    for module in (positions, terms):
        monkeypatch.setattr(module, "core", source)
    # Without the cache, or terms made for one kernel would be handed to the other.
    monkeypatch.setattr(terms, "_terms", terms._terms.__wrapped__)
