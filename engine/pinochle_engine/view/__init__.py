"""What a seat knows, built only from the events that it may see."""

from pinochle_engine.view.agreements import Agreements
from pinochle_engine.view.seat import View
from pinochle_engine.view.table import Table

__all__ = ["Agreements", "Table", "View"]
