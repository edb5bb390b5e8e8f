"""A hand that a lesson goes through. Every seat's moves are written down, so no computer is asked."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pinochle_engine.ai import compiled
from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.review.taught import advice_for
from pinochle_engine.review.verdict import verdict_on
from pinochle_engine.rules import Action, Phase
from pinochle_engine.teaching.exercise import Exercise, buttons_for, picks_in
from pinochle_engine.teaching.positions import LEARNER, actions_in, after
from pinochle_engine.view import View

Otherwise = str | Callable[[View, Any], str]
"""A reply, or what makes one from the position and the move."""


class ScriptedHand:
    """Moves are written as `positions.actions_in` reads them."""

    def __init__(self, game: Game, so_far: str = "") -> None:
        self.game = after(game, so_far)

    @property
    def view(self) -> View:
        return self.game.view(LEARNER)

    def skip(self, script: str) -> None:
        """Moves that the learner is only told of."""
        self.game = after(self.game, script)

    def decide(
        self,
        teaching: str,
        question: str,
        right: str,
        reason: str,
        wrong: Mapping[str, str] | None = None,
        otherwise: Otherwise = "",
        then: str = "",
    ) -> Exercise:
        """The learner's turn. The hand goes on with the first of the `right` moves, and `then` those.

        `wrong` has a reply for each group of moves, and `otherwise` answers the rest. Neither is given for
        a move that the verdict accepts.
        """
        view, answers = self.view, tuple(actions_in(right))
        replies = {move: reply for moves, reply in (wrong or {}).items() for move in actions_in(moves)}
        if stray := [move for move in (*answers, *replies) if move not in view.legal]:
            raise ValueError(f"the lesson speaks of {stray[0]}, which is not legal")

        def why_not(answer: Action) -> str:
            return replies.get(answer) or (otherwise(view, answer) if callable(otherwise) else otherwise)

        sequel = []
        for move in (answers[0], *actions_in(then)):
            self.game = self.game.apply(move)
            sequel.append(self.view)
        if (taught := advice_for(view)) and answers[0] in taught.actions:
            reason += " " + tr("The rule is “{rule}”.", rule=taught.rule.name)
        exercise = Exercise(
            view=view,
            teaching=teaching,
            question=question,
            right=answers,
            reason=reason,
            why_not=why_not,
            buttons=buttons_for(
                view, (*answers, *replies) if view.table.phase is Phase.BIDDING else view.legal
            ),
            picks=picks_in(view),
            sequel=tuple(sequel),
            known=frozenset(answers),
        )
        return _under_the_verdict(exercise) if compiled() else exercise


def _under_the_verdict(exercise: Exercise) -> Exercise:
    """Only for the compiled search: the other is so rough that it would spare a blunder."""

    def weigh(action: Action, cancel: threading.Event | None) -> Exercise:
        spared = {action} if verdict_on(exercise.view, cancel).accepts(action, cancel) else set()
        return _under_the_verdict(
            replace(exercise, known=exercise.known | {action}, spared=exercise.spared | spared)
        )

    return replace(exercise, weigh=weigh)
