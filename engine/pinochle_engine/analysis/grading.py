"""Grades one decision from its seat's view alone, so never on hindsight. See docs/review.md."""

import threading
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import hypot

from pinochle_engine.ai import Estimate, Evaluation, evaluate
from pinochle_engine.rules import Action
from pinochle_engine.view import View

NOISE = 2.0
"""A difference of fewer standard errors than this is no mistake."""

_SCREENING_SEED, _CONFIRMING_SEED = 1, 2  # not the table's seed, so that Hard is graded like anybody else
_SCREENING_EFFORT, _FORCED_EFFORT = 40, 15


class Mark(StrEnum):
    FORCED = auto()
    BEST = auto()
    GOOD = auto()
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()


_LEAST_LOSS = (Mark.BLUNDER, 0.32), (Mark.MISTAKE, 0.1), (Mark.SLIP, 0.008)
"""As a share of a hand's counters: 80, 25 and 2 points of 250."""


@dataclass(frozen=True)
class Grade:
    view: View
    played: Estimate
    evaluation: Evaluation

    @property
    def advised(self) -> Estimate:
        """What Hard would do."""
        return self.evaluation.of(self.evaluation.choice)

    @property
    def runner_up(self) -> Estimate | None:
        """The best action other than the one played."""
        return next((other for other in self.evaluation.estimates if other != self.played), None)

    @property
    def exact(self) -> bool:
        return self.evaluation.exact

    def of(self, action: Action) -> "Grade | None":
        """The grade of another action by the same search, if that weighed it."""
        weighed = (other for other in self.evaluation.estimates if other.action == action)
        return next((replace(self, played=other) for other in weighed), None)

    @property
    def gap(self) -> float:
        return self.advised.margin - self.played.margin

    @property
    def error(self) -> float:
        return hypot(self.advised.error, self.played.error)

    @property
    def mark(self) -> Mark:
        if len(self.view.legal) == 1:
            return Mark.FORCED
        if self.gap <= 0:
            return Mark.BEST
        if self.gap <= NOISE * self.error:
            return Mark.GOOD
        share = self.gap / self.view.rules.total_counters
        return next((mark for mark, least in _LEAST_LOSS if share >= least), Mark.GOOD)

    @property
    def loss(self) -> float:
        """What the action cost, in points of the hand's margin; 0 unless that is beyond the noise."""
        return 0.0 if self.mark in (Mark.FORCED, Mark.BEST, Mark.GOOD) else self.gap

    @property
    def costly(self) -> bool:
        return self.mark in (Mark.MISTAKE, Mark.BLUNDER)


def grade_from(view: View, action: Action, evaluation: Evaluation) -> Grade:
    """Raises `KeyError` if the evaluation did not weigh the action."""
    return Grade(view, evaluation.of(action), evaluation)


def grade(view: View, action: Action, cancel: threading.Event | None = None) -> Grade:
    """A quick search looks for a fault, and a full one on fresh deals must confirm and measure it.

    One search for both would report its own lucky draws as the player's losses.
    """
    effort = _FORCED_EFFORT if len(view.legal) == 1 else _SCREENING_EFFORT
    first = grade_from(view, action, evaluate(view, _SCREENING_SEED, cancel, also=action, effort=effort))
    if first.exact or first.gap <= first.error:
        return first
    return grade_from(view, action, evaluate(view, _CONFIRMING_SEED, cancel, also=action))
