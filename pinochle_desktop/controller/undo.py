"""Finds the moment that undo goes back to."""

from collections.abc import Collection

from pinochle_engine.game import Game
from pinochle_engine.rules import Action, Seat

Moment = tuple[int, int]
"""The number of hands dealt, and of actions in the last of them."""


def moment(game: Game) -> Moment:
    return len(game.hands), len(game.hand.actions)


def last_decision(game: Game, people: Collection[Seat], unasked: Collection[Moment]) -> Game | None:
    """The latest earlier state in which a person had a real choice, and was asked for it."""
    if game.ended_by_agreement:
        return Game(game.hands)
    for number in reversed(range(len(game.hands))):
        for state in reversed(list(game.states(number))[:-1]):
            if state.to_act in people and moment(state) not in unasked and len(state.legal) > 1:
                return state
    return None


def action_after(earlier: Game, later: Game) -> Action | None:
    """What was done in the `earlier` state, on the way to the `later` one."""
    hands, actions = moment(earlier)
    return next(iter(later.hands[hands - 1].actions[actions:]), None)
