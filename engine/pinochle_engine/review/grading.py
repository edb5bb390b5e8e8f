"""Grades one decision from its seat's view alone, so never on hindsight. See docs/dev/coach.md."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import hypot, sqrt

from pinochle_engine.ai import (
    ContractChances,
    Estimate,
    Evaluation,
    Level,
    contract_chances,
    evaluate,
)
from pinochle_engine.ai.levels import Computer
from pinochle_engine.ai.search.budget import NOISE, playing_effort
from pinochle_engine.review.verdict import Mark as Mark
from pinochle_engine.rules import Action, Bid, Pass, Phase, Play, Suit
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view import View

SURE = 2.0
"""A difference of fewer standard errors may be chance."""

_SCREENING_SEED, _CONFIRMING_SEED = 1, 2  # not the table's seed, so that Hard is graded like anybody else
# In percent of Hard's budget. Where that is scaled down, a grade gets some of it back: it can wait longer.
_FORCED_EFFORT, _SCREENING_EFFORT, _CONFIRMING_EFFORT = (round(each * sqrt(NOISE)) for each in (15, 40, 100))
_WORTH_TELLING = 0.01  # of a hand's counters: choices that are closer are called level


_LEAST_LOSS = (Mark.BLUNDER, 0.32), (Mark.MISTAKE, 0.1), (Mark.SLIP, 0.02)
"""As a share of a hand's counters: 80, 25 and 5 points of 250. Less is within the search's own bias."""


@dataclass(frozen=True)
class Grade:
    view: View
    played: Estimate
    evaluation: Evaluation
    chances: Mapping[Suit, ContractChances] = field(default_factory=dict)
    """Of a contract in each trump, once `with_chances` has added them."""

    @property
    def advised(self) -> Estimate:
        """What Hard would do."""
        return self.evaluation.of(self.evaluation.choice)

    def apart(self, better: Estimate, worse: Estimate) -> bool:
        """Whether one choice is ahead of the other by enough to speak of."""
        if self._is_no_worse(worse, better):
            return False
        gap = better.margin - worse.margin
        least = 0 if self.exact else _WORTH_TELLING * self.view.rules.total_counters
        return gap > max(SURE * hypot(better.error, worse.error), least)

    def _is_no_worse(self, one: Estimate, other: Estimate) -> bool:
        """The play-outs have habits of their own, so cards that do the same work can average far apart."""
        if not (isinstance(one.action, Play) and isinstance(other.action, Play)) or self.view.table.stock:
            return False
        return not self.exact and Reading(self.view).is_no_worse(one.action.card, other.action.card)

    @property
    def rivals(self) -> list[Estimate]:
        """The best first. In the auction a bid is set against passing, and that against the lowest bid."""
        others = [other for other in self.evaluation.estimates if other != self.played]
        if self.view.table.phase is Phase.BIDDING and Pass() not in self.view.legal:
            return [other for other in others if isinstance(other.action, Bid)]
        if isinstance(self.played.action, Bid):
            return [other for other in others if other.action == Pass()]
        lowest = next((action for action in self.view.legal if isinstance(action, Bid)), None)
        return others if lowest is None else [other for other in others if other.action == lowest]

    @property
    def worse_choices(self) -> list[Estimate]:
        """The best first, and after those that are clearly worse, those that only seem so."""
        behind = [
            each
            for each in self.rivals
            if each.margin < self.played.margin and each not in self.level_choices
        ]
        return sorted(behind, key=lambda other: not self.apart(self.played, other))

    @property
    def level_choices(self) -> list[Estimate]:
        """Those that would not be a fault either, and are not clearly worse."""
        rivals = (other for other in self.rivals if not self.apart(self.played, other))
        return [
            other
            for other in rivals
            if self.advised.margin - other.margin < self._least_fault(other)
            or self._is_no_worse(other, self.advised)
        ]

    def _least_fault(self, other: Estimate) -> float:
        slip = _LEAST_LOSS[-1][1] * self.view.rules.total_counters
        return slip + min(SURE * other.error, slip)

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
        if self.gap <= SURE * self.error or self._is_no_worse(self.played, self.advised):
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


def _searched(view: View, action: Action, seed: int, cancel: threading.Event | None, effort: int) -> Grade:
    evaluation = evaluate(view, seed, cancel, also=action, effort=effort)
    return Grade(view, evaluation.of(action), evaluation)


def with_chances(found: Grade, cancel: threading.Event | None = None) -> Grade:
    """Before trump is named, adds the chance of making each bid."""
    if found.view.table.phase not in (Phase.BIDDING, Phase.TRUMP):
        return found
    return replace(found, chances=contract_chances(found.view, 0, cancel))


def hint_for(view: View, cancel: threading.Event | None = None) -> Grade:
    """What Hard would do in the seat, by the search that it plays by, but quicker over a close card."""
    evaluation = evaluate(view, 0, cancel)
    return with_chances(Grade(view, evaluation.of(evaluation.choice), evaluation), cancel)


def grade_of_anybody(
    view: View, action: Action, level: Computer | None, cancel: threading.Event | None = None
) -> Grade:
    """Hard's own decision is graded by the search that made it, if this build repeats that."""
    if level is Level.HARD:
        own = evaluate(view, 0, cancel, effort=playing_effort(view.table.phase))
        if own.choice == action:
            return with_chances(Grade(view, own.of(action), own), cancel)
    return with_chances(grade(view, action, cancel), cancel)


def grade(view: View, action: Action, cancel: threading.Event | None = None) -> Grade:
    """A quick search looks for a fault, and a full one on fresh deals must confirm and measure it.

    One search for both would report its own lucky draws as the player's losses.
    """
    effort = _FORCED_EFFORT if len(view.legal) == 1 else _SCREENING_EFFORT
    first = _searched(view, action, _SCREENING_SEED, cancel, effort)
    if first.exact or first.gap <= first.error:
        return first
    return _searched(view, action, _CONFIRMING_SEED, cancel, _CONFIRMING_EFFORT)
