"""Why an action is good or bad, in facts that its own seat could see."""

from pinochle_engine.review.reasons import calls, stock, tricks
from pinochle_engine.review.reasons.reason import Reason, Why
from pinochle_engine.rules import Action, Card, Phase, Play, Suit
from pinochle_engine.view import View

__all__ = ["Reason", "Why", "contrast", "reasons_for"]


def reasons_for(view: View, action: Action, trump: Suit | None = None) -> tuple[Reason, ...]:
    """What speaks for and against a legal action, weightiest first. Each is certainly true.

    A bid is described with `trump` in mind, or else the suit that looks best.
    """
    found = [Reason(Why.FORCED)] if len(view.legal) == 1 else []
    if isinstance(action, Play):
        if view.table.stock:
            found += stock.about_card(view, action)
        found += tricks.about_card(view, action.card)
    elif view.table.phase is Phase.MELD:
        found += stock.about_declaring(view, action)
    else:
        found += calls.about(view, action, trump)
    return tuple(found)


def _plays(action: Action, card: Card | None) -> bool:
    return isinstance(action, Play) and action.card == card


def contrast(
    view: View, better: Action, worse: Action, trump: Suit | None = None
) -> tuple[tuple[Reason, ...], tuple[Reason, ...]]:
    """What speaks for `better` alone, and what against `worse` alone."""
    good, bad = reasons_for(view, better, trump), reasons_for(view, worse, trump)
    shared = {reason.why for reason in good if reason.against} - {Why.OVERPAYS}
    bad = tuple(each for each in bad if each.why is not Why.OVERPAYS or _plays(better, each.card))
    return (
        tuple(reason for reason in good if not reason.against and reason not in bad),
        tuple(reason for reason in bad if reason.against and reason.why not in shared),
    )
