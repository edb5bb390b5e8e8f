"""Two-handed endings, in which no card is hidden any longer, played exactly."""

import threading

from pinochle_engine.ai import weights
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.levels import stop_if_cancelled
from pinochle_engine.ai.players import going_out, medium
from pinochle_engine.ai.search.budget import scaled
from pinochle_engine.ai.search.positions import public_state
from pinochle_engine.rules import Card
from pinochle_engine.tactics.reading import playable_cards
from pinochle_engine.view import View

_SLICE = scaled(100_000)  # nodes between looks at the cancel event
_SLICES = 120  # for each card
_GROWTH = 3  # of the work, with each further trick


def is_open(view: View) -> bool:
    """Whether the seat knows the other hand by elimination."""
    return view.rules.has_stock and not view.table.stock


def points_by_card(view: View, cancel: threading.Event | None, *, racing: bool = False) -> dict[Card, int]:
    """The points that the seat will still take after each card, with best play on both sides.

    If `racing`, reaching the target first counts for more than any points. Where the budget of nodes runs
    out, or plainly would, the next trick is played by card sense and the rest is tried again.
    """
    rules, state = view.rules, public_state(view)
    stake = rules.total_counters - sum(view.table.counters)
    solver = going_out.race_solver(view, state) if racing else core.Solver(state.shape, len(view.cards))
    sense = core.CardSense(weights.network(weights.network_name(rules)))
    points, guess = {}, core.UNKNOWN
    for card in playable_cards(view):
        trial = state.twin()
        trial.play_card(view.seat, card.code)
        while (value := _solve(solver, trial, guess, rules.hand_size, cancel)) is None:
            core.play_until(sense, trial, trial.tricks - 1)
        guess = value - trial.won[0]
        points[card] = stake - value if view.side else value
    return points


def _solve(
    solver: core.Solver, state: core.PlayState, guess: int, most_tricks: int, cancel: threading.Event | None
) -> int | None:
    """Side 0's points from the start of this ending. The whole budget is meant for `most_tricks`."""
    won = state.won
    for side in (0, 1) if solver.racing else ():
        if won[side] >= solver.goal[side]:
            return -core.GAME if side else core.GAME
    for _ in range(_SLICES if _GROWTH**state.tricks <= scaled(_GROWTH**most_tricks) else 0):
        stop_if_cancelled(cancel)
        value = solver.run(state, guess, _SLICE)
        if value != core.UNSOLVED:
            return won[0] + value
    return None


def best_card(view: View, cancel: threading.Event | None, points: dict[Card, int] | None = None) -> Card:
    """Among the cards that are best against best play, the one that card sense prefers."""
    if at_once := going_out.out_with_this_trick(view):
        return max(at_once, key=medium.ratings(view).__getitem__)
    stake = view.rules.total_counters - sum(view.table.counters)
    if max(view.table.scores) + stake >= view.rules.target:
        points = points_by_card(view, cancel, racing=True)
        if max(points.values()) < -core.GAME // 2:  # lost against best play, so take what can be had
            points = points_by_card(view, cancel)
        points = {card: min(value, core.GAME // 2) for card, value in points.items()}
    exact, rated = points or points_by_card(view, cancel), medium.ratings(view)
    return max(exact, key=lambda card: (exact[card], rated[card]))
