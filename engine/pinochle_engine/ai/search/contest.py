"""Weighing candidates against each other on shared deals, in rounds, until one is clearly best.

The deals come in a fixed number of lanes, each with dice of its own, and a round's result is the sum of its
lanes. So the answer is the same on any number of cores.
"""

import math
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Protocol

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.levels import stop_if_cancelled
from pinochle_engine.ai.search.budget import NOISE, scaled, useful_cores

LANES = 8
_ROUNDS = 6  # into which the play-outs would go if no candidate dropped out
_MOST_ROUNDS = 3 * _ROUNDS
_SLICE = scaled(250)  # play-outs between looks at the cancel event
# In standard errors: how far behind the leader a candidate drops out, in the first round and later, and how
# far ahead of the habitual choice another must be to replace it.
_CLEAR_AT_FIRST = 3.0
_CLEAR = 2.25
_OVER_HABIT = 0.4 * math.sqrt(NOISE)

max_threads = LANES
"""Lowered by callers that already keep every core busy."""


class Lane(Protocol):
    totals: core.Totals

    def begin(self, candidates: list[int]) -> None: ...

    def run(self, deals: int) -> None: ...


@dataclass
class Contender:
    """A candidate's results: one mean for each lane of each round that it took part in."""

    code: int
    handicap: float = 0
    """Points that it must gain over the others before it is preferred."""
    for_review_only: bool = False
    """The review needs this action's figures, so it stays in every round, but Hard never chooses it."""
    worth: list[float] = field(default_factory=list)
    margin: list[float] = field(default_factory=list)
    """Over each other side, summed."""
    made: list[float] = field(default_factory=list)
    counters: list[float] = field(default_factory=list)

    @property
    def standing(self) -> float:
        return mean(self.worth) - self.handicap


def mean(numbers: Sequence[float]) -> float:
    return math.fsum(numbers) / len(numbers)


def paired(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """The mean difference over the batches that both took part in, and its standard error."""
    gaps = [one - other for one, other in zip(ours, theirs, strict=False)]
    middle = mean(gaps)
    squares = math.fsum((gap - middle) * (gap - middle) for gap in gaps)
    return middle, math.sqrt(squares / max(len(gaps) - 1, 1) / len(gaps))


def play_round(
    lanes: Sequence[Lane],
    contenders: Sequence[Contender],
    deals: int,
    cancel: threading.Event | None,
    threads: int = 0,
) -> None:
    """Try every contender on so many deals of each lane: on all useful cores, unless `threads` is given."""
    threads = threads or min(max_threads, useful_cores())

    def work(lane: Lane) -> list[list[int]]:
        lane.begin([contender.code for contender in contenders])
        step = max(_SLICE // len(contenders), 1)
        for done in range(0, deals, step):
            stop_if_cancelled(cancel)
            lane.run(min(step, deals - done))
        totals = lane.totals
        return [list(sums) for sums in (totals.worth, totals.margin, totals.made, totals.counters)]

    if threads == 1:
        results = [work(lane) for lane in lanes]
    else:
        with ThreadPoolExecutor(threads, thread_name_prefix="pinochle-search") as pool:
            results = list(pool.map(work, lanes))
    for worth, margin, made, counters in results:
        for index, contender in enumerate(contenders):
            contender.worth.append(worth[index] / core.POINT / deals)
            contender.margin.append(margin[index] / deals)
            contender.made.append(made[index] / deals)
            contender.counters.append(counters[index] / deals)


def contest(
    lanes: Sequence[Lane],
    contenders: Sequence[Contender],
    play_outs: int,
    trifle: float,
    cancel: threading.Event | None,
    patience: int = 1,
) -> Contender:
    """The best contender. The first is the habitual choice, and is kept unless another looks better.

    `play_outs` counts one for each candidate on each deal. `trifle` is a gain not worth more thought.
    With more `patience` the play-outs go into so many times more rounds, and a clear choice is made sooner.
    """
    running = [each for each in contenders if not each.for_review_only]
    reviewed = [each for each in contenders if each.for_review_only]
    deals = max(play_outs // (_ROUNDS * patience * len(lanes) * len(running)), 1)
    spent = 0
    for _ in range(_MOST_ROUNDS * patience):
        play_round(lanes, running + reviewed, deals, cancel)
        spent += deals * len(lanes) * len(running)
        leader = max(running, key=lambda each: each.standing)
        running = [each for each in running if each is leader or _in_reach(each, leader, trifle)]
        if len(running) == 1 or spent >= play_outs:
            break
    habit = contenders[0]
    if any(each is habit for each in running):
        _, error = paired(leader.worth, habit.worth)
        if leader.standing - habit.standing <= error * _OVER_HABIT:
            return habit
    return leader


def _in_reach(contender: Contender, leader: Contender, trifle: float) -> bool:
    _, error = paired(contender.worth, leader.worth)
    caution = _CLEAR_AT_FIRST if len(contender.worth) <= LANES else _CLEAR
    return contender.standing - leader.standing + caution * error > trifle
