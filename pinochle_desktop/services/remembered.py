"""A hand that a player remembers from a real table, made whole so that it can be played or reviewed."""

import threading
from dataclasses import dataclass

from pinochle_desktop.services.games import FinishedHands
from pinochle_desktop.sitting import Player, fresh_id
from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.levels import stop_if_cancelled
from pinochle_engine.game.fitting import fit
from pinochle_engine.view import Table
from pinochle_engine.view.recollection import Recollection


@dataclass(frozen=True)
class WholeHand:
    hands: FinishedHands
    reached: int
    """The step at which what is remembered ends."""
    remembered: frozenset[int]
    """The steps that were remembered, and so may be graded."""


def table_reached(memory: Recollection, seed: int, cancel: threading.Event) -> Table:
    """How things stood after the last thing that is remembered. Raises `RecollectionError`."""
    return fit(memory, seed, lambda: stop_if_cancelled(cancel)).game.table


def made_whole(
    memory: Recollection, players: tuple[Player, ...], seed: int, cancel: threading.Event
) -> WholeHand:
    """Medium plays out the rest. Nothing is stored. Raises `RecollectionError`."""
    fitted = fit(memory, seed, lambda: stop_if_cancelled(cancel))
    game = fitted.game
    while game.to_act is not None:
        game = game.apply(choose(game.view(game.to_act), Level.MEDIUM, cancel=cancel))
    steps = frozenset(index + 1 for index in fitted.remembered)
    return WholeHand(FinishedHands(fresh_id(), game, players), len(fitted.game.hand.actions), steps)
