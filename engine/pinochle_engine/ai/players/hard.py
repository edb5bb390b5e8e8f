"""Hard: each candidate is played out on deals that fit all that the seat has seen."""

import threading
from collections.abc import Sequence

from pinochle_engine.ai.players import endings
from pinochle_engine.ai.players.questions import Question, question
from pinochle_engine.ai.search.budget import playing_effort, scaled
from pinochle_engine.ai.search.contest import Contender, contest, paired
from pinochle_engine.rules import Action, Play
from pinochle_engine.view import View

_TRIFLE = 1 / 1000
"""A gain of less than this share of all the counters is not worth more thought."""
_MOST_PATIENCE = 8
"""Up to so many times a hint's effort, a search has more rounds. Beyond that its rounds grow longer."""


def choose(view: View, seed: int, cancel: threading.Event | None, effort: int | None = None) -> Action:
    if endings.is_open(view):
        return Play(endings.best_card(view, cancel))
    asked = question(view, seed)
    if len(asked.handicaps) == 1:
        return next(iter(asked.handicaps))
    return deliberate(view, asked, cancel, effort=effort or playing_effort(view.table.phase))[0]


def deliberate(
    view: View,
    asked: Question,
    cancel: threading.Event | None,
    for_review: Sequence[Action] = (),
    effort: int = 100,
) -> tuple[Action, dict[Action, Contender]]:
    """Hard's choice, and the results of every action tried. Those `for_review` do not change the choice."""
    ranked = sorted(asked.handicaps, key=asked.handicaps.__getitem__)
    ways = {
        action: [Contender(code, asked.handicaps[action]) for code in asked.codes(action)]
        for action in ranked
    }
    for action in for_review:
        ways.setdefault(action, [Contender(code, for_review_only=True) for code in asked.codes(action)])
    everyone = [contender for contenders in ways.values() for contender in contenders]
    play_outs, trifle = scaled(asked.play_outs * effort // 100), view.rules.total_counters * _TRIFLE
    patience = min(max(effort // 100, 1), _MOST_PATIENCE)
    winner = contest(asked.lanes, everyone, play_outs, trifle, cancel, patience)

    def merit(contender: Contender) -> tuple[bool, float]:
        return contender is winner, paired(contender.worth, winner.worth)[0]

    best = {action: max(contenders, key=merit) for action, contenders in ways.items()}
    return next(action for action, contender in best.items() if contender is winner), best
