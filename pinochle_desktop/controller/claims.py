"""A computer that can prove that it has the rest of the tricks lays its cards down."""

import threading
from collections.abc import Sequence

from pinochle_desktop.sitting import Player
from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game
from pinochle_engine.rules import Action, Moon
from pinochle_engine.view.claim import winning_lead


def has_the_rest(game: Game, players: Sequence[Player]) -> bool:
    """Whether a computer is to lead, and knows from its own view that every trick left is its own."""
    if game.to_act is None or players[game.to_act].level is None:
        return False
    view = game.view(game.to_act)
    return len(view.cards) > 1 and winning_lead(view) is not None and Moon() not in view.legal


def the_rest(game: Game, cancel: threading.Event, *, leads_as_medium: bool) -> list[Action]:
    """The plays that finish the hand. Medium follows for everybody, since no card of theirs can matter.

    A daily result is checked against Medium's own moves, so there the computer `leads_as_medium`. If that
    would lose a trick, it has nothing to lay down, and only its next lead is given.
    """
    claimer, done, plays = game.to_act, len(game.table.tricks), list[Action]()
    assert claimer is not None
    while (seat := game.to_act) is not None:
        view = game.view(seat)
        lead = winning_lead(view) if seat == claimer and not leads_as_medium else None
        plays.append(lead or choose(view, Level.MEDIUM, cancel=cancel))
        game = game.apply(plays[-1])
    winners = {game.rules.side_of(trick.winner) for trick in game.table.tricks[done:]}
    return plays if winners == {game.rules.side_of(claimer)} else plays[:1]


def steps_to_grade(game: Game, number: int, players: Sequence[Player]) -> range:
    """The steps of hand `number` until a computer has the rest. Step n follows the nth action."""
    claims = (step for step, state in enumerate(game.states(number)) if has_the_rest(state, players))
    return range(next(claims, len(game.hands[number].actions)) + 1)
