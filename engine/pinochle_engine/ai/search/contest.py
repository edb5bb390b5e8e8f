"""Weighing candidates against each other on shared deals, in rounds, until one is clearly best.

The deals come in a fixed number of lanes, each with dice of its own, and a round's result is the sum of its
lanes. So the answer is the same on any number of cores.
"""

import math
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Protocol

from pinochle_engine.ai.kernel import COMPILED, core
from pinochle_engine.ai.levels import Cancelled
from pinochle_engine.ai.search.knowledge import padded

LANES = 8 if COMPILED else 4
POINT = 16  # the kernel's worth of one point
_SLICE = 250 if COMPILED else 1  # play-outs between looks at the cancel event
_CLEAR = 3.0  # standard errors behind the leader, at which a candidate drops out

max_threads = LANES
"""Lowered by callers that already keep every core busy."""


class Lane(Protocol):
    board: core.Scoreboard

    def run(self, deals: int) -> None: ...


@dataclass
class Entry:
    """A candidate's results: one mean for each lane of each round that it took part in."""

    code: int
    handicap: float = 0
    """Points that it must gain over the others before it is preferred."""
    guest: bool = False
    """Measured to the end, but never chosen, and without effect on the rest."""
    worth: list[float] = field(default_factory=list)
    margin: list[float] = field(default_factory=list)
    made: list[float] = field(default_factory=list)
    counters: list[float] = field(default_factory=list)

    @property
    def standing(self) -> float:
        return mean(self.worth) - self.handicap


@dataclass(frozen=True)
class Budget:
    play_outs: int
    """In all, counting one for each candidate on each deal."""
    rounds: int
    """Into how many the play-outs would go if no candidate dropped out."""
    trifle: float
    """A gain, in points, that is not worth more thought."""


def mean(numbers: Sequence[float]) -> float:
    return math.fsum(numbers) / len(numbers)


def paired(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """The mean difference over the batches that both took part in, and its standard error."""
    gaps = [one - other for one, other in zip(ours, theirs, strict=False)]
    middle = mean(gaps)
    squares = math.fsum((gap - middle) * (gap - middle) for gap in gaps)
    return middle, math.sqrt(squares / max(len(gaps) - 1, 1) / len(gaps))


def check(cancel: threading.Event | None) -> None:
    if cancel is not None and cancel.is_set():
        raise Cancelled


def _threads() -> int:
    """One core is left to the interface, where there are more than two."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(max_threads, cores - (cores > 2)) if COMPILED else 1


def run_lanes(lanes: Sequence[Lane], work: Callable[[Lane], list[list[int]]]) -> list[list[list[int]]]:
    if _threads() == 1:
        return [work(lane) for lane in lanes]
    with ThreadPoolExecutor(_threads(), thread_name_prefix="pinochle-search") as pool:
        return list(pool.map(work, lanes))


def play_round(
    lanes: Sequence[Lane], entries: Sequence[Entry], deals: int, cancel: threading.Event | None
) -> None:
    """Try every entry on so many deals of each lane."""

    def work(lane: Lane) -> list[list[int]]:
        board = lane.board
        board.candidates, board.count = padded([e.code for e in entries], core.MAX_CANDIDATES), len(entries)
        board.clear()
        step = max(_SLICE // len(entries), 1)
        for done in range(0, deals, step):
            check(cancel)
            lane.run(min(step, deals - done))
        return [list(sums) for sums in (board.worth, board.margin, board.made, board.counters)]

    for worth, margin, made, counters in run_lanes(lanes, work):
        for index, entry in enumerate(entries):
            entry.worth.append(worth[index] / POINT / deals)
            entry.margin.append(margin[index] / deals)
            entry.made.append(made[index] / deals)
            entry.counters.append(counters[index] / deals)


def contest(
    lanes: Sequence[Lane], entries: Sequence[Entry], budget: Budget, cancel: threading.Event | None
) -> Entry:
    """The best entry. The first is the habitual choice, and is kept unless another looks better."""
    running = [entry for entry in entries if not entry.guest]
    guests = [entry for entry in entries if entry.guest]
    deals = max(budget.play_outs // (budget.rounds * len(lanes) * len(running)), 1)
    spent = 0
    while True:
        play_round(lanes, running + guests, deals, cancel)
        spent += deals * len(lanes) * len(running)
        leader = max(running, key=lambda entry: entry.standing)
        running = [entry for entry in running if entry is leader or _in_reach(entry, leader, budget.trifle)]
        if (
            len(running) == 1
            or spent >= budget.play_outs
            or len(leader.worth) >= 3 * budget.rounds * len(lanes)
        ):
            break
    if any(entry is entries[0] for entry in running):
        _, error = paired(leader.worth, entries[0].worth)
        if leader.standing - entries[0].standing <= error * (0.4 if COMPILED else 1.5):
            return entries[0]
    return leader


def _in_reach(entry: Entry, leader: Entry, trifle: float) -> bool:
    _, error = paired(entry.worth, leader.worth)
    caution = _CLEAR if len(entry.worth) <= LANES else _CLEAR * 0.75
    return entry.standing - leader.standing + caution * error > trifle
