"""The one verdict on a position, from which the hint, the warning, the grade and a puzzle's answer are read.

It follows from the seat's view alone: never from hindsight, nor from who asks. See docs/dev/coach.md.
"""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import islice

from pinochle_engine.ai import ContractChances, Estimate, contract_chances
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.estimates import Drawback, HeadToHead, Weighing
from pinochle_engine.ai.levels import stop_if_cancelled
from pinochle_engine.ai.players.evaluation import head_to_head, weigh
from pinochle_engine.ai.search.budget import HINT_EFFORT, NOISE
from pinochle_engine.language import tr
from pinochle_engine.review.taught import Advice, advice_for
from pinochle_engine.rules import Action, Bid, IllegalAction, Phase, Play, Suit
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view import View

SURE = 2.0
"""A difference of fewer standard errors may be chance."""

_SEED, _TESTING_SEED = 1, 2  # not the table's, so that Hard is graded like anybody else
_FORCED_EFFORT = 10  # percent of a hint: with no choice, the figures only serve the review's graph
_MOST_ROUNDS = round(4 * NOISE**0.5)  # of the test of a fault; uncompiled, a round is a single deal in a lane
_PRECISION = 1 / 6  # a loss is measured no further once its error is this share of it
_REMEMBERED = 48  # verdicts: those of a hand, so that its review need not repeat its hints


class Mark(StrEnum):
    FORCED = auto()
    BEST = auto()
    GOOD = auto()
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()


# As shares of a hand's counters.
_TRIFLE = 0.01  # choices that are closer are level: 2.5 points of 250
_SLIP = 0.02  # 5 points; less is within the search's own bias
_LEAST_COST = {Mark.BLUNDER: 0.32, Mark.MISTAKE: 0.1, Mark.SLIP: _SLIP}


@dataclass(frozen=True, eq=False)
class Verdict:
    """Get one from `verdict_on`."""

    view: View
    weighing: Weighing
    _grades: dict[Action, "Grade"] = field(default_factory=dict, repr=False)
    _chances: dict[Suit, ContractChances] = field(default_factory=dict, repr=False)

    @property
    def exact(self) -> bool:
        return self.weighing.evaluation.exact

    @cached_property
    def choices(self) -> Mapping[Action, Estimate]:
        """What each is worth, the most first. Of calls, passes and burials there is only a shortlist."""
        return {each.action: each for each in self.weighing.evaluation.estimates}

    def drawback(self, action: Action) -> Drawback | None:
        if action not in self.choices and broken_promise(self.view, action):
            return Drawback.AGREEMENT
        return self.weighing.drawbacks.get(action)

    @cached_property
    def taught(self) -> Advice | None:
        """What the course's rules say here."""
        return advice_for(self.view)

    @cached_property
    def hint(self) -> Action:
        """Hard's choice, unless one without a drawback surely brings more, or the course's is as good.

        Of cards that do the same for a trick, it is the lowest.
        """
        sound = [action for action in self.choices if not self.drawback(action)]
        leader = self._surest_gain(sound, self.weighing.evaluation.choice)
        taught = self.taught.actions if self.taught and leader not in self.taught.actions else ()
        leader = next((each for each in taught if each in sound and self._is_level(each, leader)), leader)
        if not (isinstance(leader, Play) and self.view.table.trick):
            return leader
        alike = [each for each in sound if isinstance(each, Play) and self._is_no_worse(each, leader)]
        return max(alike, key=lambda each: each.card.rank, default=leader)

    @cached_property
    def as_good(self) -> tuple[Action, ...]:
        """The other choices that are level with the hint, and have no drawback of their own."""
        allowed = None, self.drawback(self.hint)
        others = (each for each in self.choices if each != self.hint and self.drawback(each) in allowed)
        return tuple(each for each in others if self._is_level(each, self.hint))

    @cached_property
    def best(self) -> Action:
        """The hint, unless that gives up points for the sake of a habit or a signal."""
        unusual = (each for each in self.choices if self.drawback(each) in (Drawback.HABIT, Drawback.SIGNAL))
        return self._surest_gain(unusual, self.hint)

    def is_ahead(self, one: Action, other: Action) -> bool:
        """Whether one of the `choices` is ahead of another by enough to speak of."""
        points, error = self.weighing.lead(one, other)
        least = 0 if self.exact else self._points(_TRIFLE)
        return points > max(SURE * error, least) and not self._is_no_worse(other, one)

    def chances(self, cancel: threading.Event | None = None) -> Mapping[Suit, ContractChances]:
        """Before trump is named: the chance of making each bid, with each trump."""
        if not self._chances and self.view.table.phase in (Phase.BIDDING, Phase.TRUMP):
            self._chances.update(contract_chances(self.view, 0, cancel))
        return self._chances

    def grade(self, action: Action, cancel: threading.Event | None = None) -> "Grade":
        """Of any legal action. One that seems to be a fault is tested against each style, on fresh deals."""
        if reason := self.view.refusal(action):
            raise IllegalAction(reason)
        if action not in self._grades:
            self._grades[action] = self._graded(action, cancel)
        return self._grades[action]

    def accepts(self, action: Action, cancel: threading.Event | None = None) -> bool:
        return not self.grade(action, cancel).cost

    def costs(self, cancel: threading.Event | None = None) -> dict[Action, float]:
        """What the review would charge for each of the `choices`, the hint first."""
        return {action: self.grade(action, cancel).cost for action in (self.hint, *self.choices)}

    def _points(self, share: float) -> float:
        return share * self.view.rules.total_counters

    def _surest_gain(self, actions: Iterable[Action], usual: Action) -> Action:
        def sure_gain(action: Action) -> float:
            points, error = self.weighing.lead(action, usual)
            return points - error

        return max((each for each in actions if self.is_ahead(each, usual)), key=sure_gain, default=usual)

    def _is_level(self, action: Action, leader: Action) -> bool:
        """A choice that the search dropped early is too roughly known to be vouched for."""
        points, error = self.weighing.lead(leader, action)
        if self.exact:
            return points <= 0
        near = points < self._points(_TRIFLE) and points + error < self._points(2 * _SLIP)
        return near or self._is_no_worse(action, leader)

    def _is_no_worse(self, one: Action, other: Action) -> bool:
        """The play-outs have habits of their own, so cards that do the same work can average far apart."""
        if not (isinstance(one, Play) and isinstance(other, Play)) or self.view.table.stock or self.exact:
            return False
        return Reading(self.view).is_no_worse(one.card, other.card)

    def _graded(self, action: Action, cancel: threading.Event | None) -> "Grade":
        better = self._yardstick(action)
        advised, played = self.choices[better], self.choices.get(action)
        if played and (
            action in (self.hint, self.best, *self.as_good) or not self._is_suspect(action, better)
        ):
            return Grade(
                self, played, advised, self._praise(action), self.weighing.lead(better, action).error
            )
        if played and self.exact:
            test = HeadToHead(self.weighing.lead(better, action), (advised, played))
        else:
            test = self._tested(action, better, cancel)
        (points, error), (advised, played) = test.lead, test.closest
        is_behind = points > SURE * error and test.helps_the_game
        shown = round(test.least_lead) if test.least_lead >= self._points(_SLIP) else 0
        marks = (mark for mark, least in _LEAST_COST.items() if shown >= self._points(least))
        mark = next(marks, Mark.GOOD) if is_behind else Mark.GOOD
        by_style = is_behind and mark is Mark.GOOD and points >= self._points(_SLIP)
        return Grade(self, played, advised, mark, error, by_style)

    def _yardstick(self, action: Action) -> Action:
        """Nobody is faulted for keeping to a habit. A card that breaks one has no such excuse."""
        if self.drawback(action):
            return self.best if isinstance(action, Play) else self.hint
        if self.drawback(self.hint):
            return next((each for each in self.choices if not self.drawback(each)), self.hint)
        return action if action == self.weighing.usual_jump and isinstance(self.hint, Bid) else self.hint

    def _is_suspect(self, action: Action, better: Action) -> bool:
        points, error = self.weighing.lead(better, action)
        return points + error >= self._points(_SLIP) and not self._is_no_worse(action, better)

    def _praise(self, action: Action) -> Mark:
        if len(self.view.legal) == 1:
            return Mark.FORCED
        is_equal = action in self.as_good and self.weighing.lead(self.best, action).points <= 0
        return Mark.BEST if action == self.best or is_equal else Mark.GOOD

    def _tested(self, action: Action, better: Action, cancel: threading.Event | None) -> HeadToHead:
        """On fresh deals, since the search that found a suspect would charge its own lucky draws."""
        for test in islice(head_to_head(self.view, better, action, _TESTING_SEED, cancel), _MOST_ROUNDS):
            points, error = test.lead
            if points + error < self._points(_SLIP) or error < _PRECISION * points:
                break
        return test


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    played: Estimate
    advised: Estimate
    """What it was measured from. For a fault, both figures are against the style that is kindest to it."""
    mark: Mark
    error: float
    """The standard error of their difference."""
    by_style: bool = False
    """Whether it is spared only because it costs little against players of some style."""
    same_miss_as: int | None = None
    """In a review: the step at which this miss is charged, if it was made more than once."""

    @property
    def view(self) -> View:
        return self.verdict.view

    @property
    def action(self) -> Action:
        return self.played.action

    @property
    def cost(self) -> float:
        """In points of the hand's margin; 0 unless it is a fault."""
        return self.advised.margin - self.played.margin if self.mark in _LEAST_COST else 0.0

    @property
    def loss(self) -> float:
        """What is charged for it: its cost, unless the same miss is charged at another step."""
        return self.cost if self.same_miss_as is None else 0.0

    @property
    def costly(self) -> bool:
        return self.mark in (Mark.MISTAKE, Mark.BLUNDER)


_lately: OrderedDict[View, Verdict] = OrderedDict()
_lock = threading.Lock()


def verdict_on(view: View, cancel: threading.Event | None = None) -> Verdict:
    """For the seat whose turn it is. Raises `Cancelled` once `cancel` is set."""
    if not view.legal:
        raise IllegalAction(tr("It is not your turn."))
    stop_if_cancelled(cancel)
    with _lock:
        found = _lately.get(view)
    if found is None:
        found = Verdict(
            view, weigh(view, _SEED, cancel, _FORCED_EFFORT if len(view.legal) == 1 else HINT_EFFORT)
        )
        with _lock:
            _lately[view] = found
            if len(_lately) > _REMEMBERED:
                _lately.popitem(last=False)
    return found


def grade(view: View, action: Action, cancel: threading.Event | None = None) -> Grade:
    return verdict_on(view, cancel).grade(action, cancel)


def charged_once(grades: Mapping[int, Grade]) -> dict[int, Grade]:
    """A seat's grades in one hand, by step. A choice that is put off turn after turn is one miss.

    It is charged where it cost most.
    """
    misses: list[list[int]] = []
    still_open: dict[tuple[Action, bool], list[int]] = {}
    for step, each in sorted(grades.items()):
        on_lead = not each.view.table.trick
        if each.cost:
            remedies = each.advised.action, each.verdict.hint, *each.verdict.as_good
            known = (still_open[key] for action in remedies if (key := (action, on_lead)) in still_open)
            if (miss := next(known, None)) is None:
                misses.append(miss := [])
            miss.append(step)
            still_open[each.advised.action, on_lead] = miss
        still_open = {key: miss for key, miss in still_open.items() if key[0] != each.action}
    charged = dict(grades)
    for miss in misses:
        worst = max(miss, key=lambda step: grades[step].cost)
        charged |= {step: replace(grades[step], same_miss_as=worst) for step in miss if step != worst}
    return charged
