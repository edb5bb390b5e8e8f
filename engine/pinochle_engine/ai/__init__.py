"""The computer players. Each gets one seat's view and nothing else."""

import threading

from pinochle_engine.ai import kernel
from pinochle_engine.ai.conventions.meanings import bid_meaning
from pinochle_engine.ai.levels import Cancelled, Level
from pinochle_engine.ai.players import easy, hard, medium
from pinochle_engine.ai.players.evaluation import (
    ContractChances,
    Estimate,
    Evaluation,
    contract_chances,
    evaluate,
)
from pinochle_engine.ai.players.medium import MEDIUM_VERSION
from pinochle_engine.ai.search.contest import check
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, IllegalAction
from pinochle_engine.view import View

__all__ = [
    "MEDIUM_VERSION", "Cancelled", "ContractChances", "Estimate", "Evaluation", "Level", "bid_meaning",
    "choose", "compiled", "contract_chances", "evaluate",
]  # fmt: skip


def choose(view: View, level: Level, seed: int = 0, cancel: threading.Event | None = None) -> Action:
    """What that computer does in the seat, which depends only on the view, the level and the seed.

    Hard alone also depends on `compiled()`. Raises `IllegalAction` if it is not the seat's turn, and
    `Cancelled` once `cancel` is set.
    """
    level = Level(level)
    check(cancel)
    if not view.legal:
        raise IllegalAction(tr("It is not your turn."))
    if len(view.legal) == 1:
        return view.legal[0]
    if level is Level.HARD:
        return hard.choose(view, seed, cancel)
    return easy.choose(view, seed) if level is Level.EASY else medium.choose(view)


def compiled() -> bool:
    """Whether the search runs as machine code. If not, Hard thinks less deeply; the others are unchanged."""
    return kernel.COMPILED
