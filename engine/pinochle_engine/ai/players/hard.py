"""Hard: each candidate is played out on deals that fit all that the seat has seen."""

import threading
from collections.abc import Sequence

from pinochle_engine.ai.kernel import COMPILED
from pinochle_engine.ai.search import endings
from pinochle_engine.ai.search.contest import Budget, Entry, contest
from pinochle_engine.ai.search.questions import Question, question
from pinochle_engine.rules import Action, Play
from pinochle_engine.view import View

_ROUNDS = 6 if COMPILED else 1
_SLOWDOWN = 1 if COMPILED else 200


def choose(view: View, seed: int, cancel: threading.Event | None) -> Action:
    if endings.is_open(view):
        return Play(endings.best_card(view, cancel))
    asked = question(view, seed)
    if len(asked.handicaps) == 1:
        return next(iter(asked.handicaps))
    return deliberate(view, asked, cancel)[0]


def budget_for(view: View, play_outs: int, effort: int) -> Budget:
    return Budget(play_outs * effort // 100 // _SLOWDOWN, _ROUNDS, view.rules.total_counters / 1000)


def deliberate(
    view: View,
    asked: Question,
    cancel: threading.Event | None,
    guests: Sequence[Action] = (),
    effort: int = 100,
) -> tuple[Action, dict[Action, Entry]]:
    """Hard's choice, and the results of every action tried. The `guests` do not change the choice."""
    ranked = sorted(asked.handicaps, key=asked.handicaps.__getitem__)
    entries = {action: Entry(asked.code(action), asked.handicaps[action]) for action in ranked}
    entries |= {action: Entry(asked.code(action), guest=True) for action in guests if action not in entries}
    winner = contest(asked.lanes, list(entries.values()), budget_for(view, asked.play_outs, effort), cancel)
    return next(action for action, entry in entries.items() if entry is winner), entries
