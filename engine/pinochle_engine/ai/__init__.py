"""The computer players. Each gets one seat's view and nothing else.

Importing this package is cheap: the kernel and the weights are loaded by the first call that needs them.
"""

import threading

from pinochle_engine.ai.conventions.meanings import bid_meaning
from pinochle_engine.ai.estimates import ContractChances, Estimate, Evaluation
from pinochle_engine.ai.levels import (
    MEDIUM_VERSION,
    Cancelled,
    Computer,
    Level,
    Regular,
    as_computer,
    stop_if_cancelled,
)
from pinochle_engine.ai.regulars import CHAMPION, REGULARS
from pinochle_engine.ai.vetting import vet_view
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, IllegalAction, Phase, Suit
from pinochle_engine.rules.checks import as_whole, quoted
from pinochle_engine.view import View

__all__ = [
    "MEDIUM_VERSION", "Cancelled", "ContractChances", "Estimate", "Evaluation", "Level", "Regular",
    "bid_meaning", "choose", "compiled", "contract_chances", "evaluate",
]  # fmt: skip

_MOST_EFFORT = 100_000  # percent: minutes for one decision


def choose(view: View, level: Computer, seed: int = 0, cancel: threading.Event | None = None) -> Action:
    """What that computer does in the seat, which depends only on the view, the level and the seed.

    Those that search also depend on `compiled()`. Raises `ValueError` for a view that no game gave,
    `IllegalAction` if it is not the seat's turn, and `Cancelled` once `cancel` is set.
    """
    from pinochle_engine.ai.players import easy, hard, medium, styled

    level, seed = as_computer(level), as_whole(seed)
    _vet_cancel(cancel)
    stop_if_cancelled(cancel)
    _vet_turn(view)
    if len(view.legal) == 1:
        return view.legal[0]
    if level in (Level.HARD, CHAMPION):
        return hard.choose(view, seed, cancel)
    if isinstance(level, Regular):
        return styled.choose(view, REGULARS[level].style, seed, cancel)
    return easy.choose(view, seed) if level is Level.EASY else medium.choose(view)


def evaluate(
    view: View,
    seed: int = 0,
    cancel: threading.Event | None = None,
    *,
    also: Action | None = None,
    effort: int = 100,
) -> Evaluation:
    """Weigh every card, meld or trump, or a shortlist of calls, passes or burials that includes `also`.

    `effort` scales Hard's budget, in percent. Raises as `choose` does, and `IllegalAction` if `also` is not
    legal.
    """
    from pinochle_engine.ai.players import evaluation

    if not 1 <= as_whole(effort) <= _MOST_EFFORT:
        raise ValueError(f"effort must be from 1 to {_MOST_EFFORT} percent, not {effort}")
    _vet_turn(view)
    if also is not None and (reason := view.refusal(also)):
        raise IllegalAction(reason)
    _vet_cancel(cancel)
    stop_if_cancelled(cancel)
    return evaluation.evaluate(view, as_whole(seed), cancel, also, as_whole(effort))


def contract_chances(
    view: View, seed: int = 0, cancel: threading.Event | None = None
) -> dict[Suit, ContractChances]:
    """For each trump that the seat could name, its chances as the bidder, given the calls so far.

    They allow for what a pass or the widow may bring. While cards are being buried, the only suit is trump.
    Raises `ValueError` for a view that no game gave, and once cards have been passed, buried or melded.
    """
    from pinochle_engine.ai.players import evaluation

    _vet_cancel(cancel)
    vet_view(view)
    if view.table.phase not in (Phase.BIDDING, Phase.TRUMP, Phase.BURYING):
        raise ValueError(tr("The chances of a contract are known only before trump is named."))
    return evaluation.contract_chances(view, as_whole(seed), cancel)


def compiled() -> bool:
    """Whether the search runs as machine code. If not, Hard thinks less deeply; the others are unchanged."""
    from pinochle_engine.ai.kernel import COMPILED

    return COMPILED


def _vet_cancel(cancel: object) -> None:
    if cancel is not None and (isinstance(cancel, type) or not hasattr(cancel, "is_set")):
        raise ValueError(tr("cancel must be a threading.Event, not {value}", value=quoted(cancel)))


def _vet_turn(view: View) -> None:
    vet_view(view)
    if not view.legal:
        raise IllegalAction(tr("It is not your turn."))
