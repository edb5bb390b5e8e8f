"""The rules that the course teaches, by name. A lesson shows them, and a grade can name an exception."""

from pinochle_engine.review.taught import calls, cards, stock
from pinochle_engine.review.taught.advice import Advice, TaughtRule
from pinochle_engine.rules import Phase
from pinochle_engine.view import View

__all__ = ["Advice", "TaughtRule", "advice_for"]


def advice_for(view: View) -> Advice | None:
    """The taught rule that decides the seat's turn, and what it picks. None where the course has no rule."""
    if len(view.legal) < 2:
        return None
    if view.table.phase is Phase.BIDDING:
        return calls.advice_for(view)
    if view.table.phase is not Phase.PLAY or view.table.moon:
        return None
    return stock.advice_for(view) if view.table.stock else cards.advice_for(view)
