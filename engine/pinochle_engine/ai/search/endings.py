"""Hands in which no card is hidden any longer, played exactly."""

import threading

from pinochle_engine.ai import learned
from pinochle_engine.ai.conventions import manners
from pinochle_engine.ai.kernel import COMPILED, core
from pinochle_engine.ai.players import medium
from pinochle_engine.ai.search.contest import check
from pinochle_engine.ai.search.knowledge import public_table
from pinochle_engine.ai.search.terms import new_table
from pinochle_engine.rules import Card
from pinochle_engine.view import View

_SLICE = 100_000 if COMPILED else 500  # nodes between looks at the cancel event
_SLICES = 120 if COMPILED else 12  # for each card


def is_open(view: View) -> bool:
    """Whether the seat knows the other hand by elimination."""
    return view.rules.stock_size > 0 and not view.table.stock


def points_by_card(view: View, cancel: threading.Event | None, *, racing: bool = False) -> dict[Card, int]:
    """The points that the seat will still take after each card, with best play on both sides.

    If `racing`, reaching the target first counts for more than any points. Where the budget of nodes runs
    out, the next trick is played by card sense and the rest is tried again.
    """
    table, trial = public_table(view), new_table(view.rules)
    stake = view.rules.total_counters - sum(view.table.counters)
    solver, policy = core.Solver(len(view.cards)), core.Policy(learned.strict_net(view.rules))
    solver.racing, solver.goal = racing, [view.rules.target - score for score in view.table.scores]
    points, guess = {}, -1
    for card in manners.playable_cards(view):
        trial.copy(table)
        trial.play(card.code)
        while (value := _solve(solver, trial, guess, cancel)) is None:
            core.play_out(policy, trial, trial.tricks - 1 if COMPILED else min(trial.tricks - 1, 6))
        guess = value - trial.won[0]
        points[card] = stake - value if view.side else value
    return points


def _solve(solver: core.Solver, table: core.Table, guess: int, cancel: threading.Event | None) -> int | None:
    """Side 0's points from the start of this ending."""
    won = table.won
    for side in (0, 1) if solver.racing else ():
        if won[side] >= solver.goal[side]:
            return -core.GAME if side else core.GAME
    for _ in range(_SLICES if COMPILED or table.tricks <= 7 else 0):
        check(cancel)
        value = solver.run(table, guess, _SLICE)
        if value != core.UNSOLVED:
            return won[0] + value
    return None


def best_card(view: View, cancel: threading.Event | None, points: dict[Card, int] | None = None) -> Card:
    """Among the cards that are best against best play, the one that card sense prefers."""
    stake = view.rules.total_counters - sum(view.table.counters)
    if max(view.table.scores) + stake >= view.rules.target:
        points = points_by_card(view, cancel, racing=True)
        if max(points.values()) < -core.GAME // 2:  # lost against best play, so take what can be had
            points = points_by_card(view, cancel)
        points = {card: min(value, core.GAME // 2) for card, value in points.items()}
    exact, rated = points or points_by_card(view, cancel), medium.ratings(view)
    return max(exact, key=lambda card: (exact[card], rated[card]))
