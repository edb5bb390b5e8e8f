"""How much work Hard may do. There is one Hard: uncompiled, it only gets less of everything."""

import math
import os

from pinochle_engine.ai.kernel import COMPILED
from pinochle_engine.rules import Phase, Rules

SLOWDOWN = 1 if COMPILED else 200
NOISE = math.sqrt(SLOWDOWN)
"""How many times greater the errors of the smaller search are. Hard's habits weigh so many times more."""

HINT_EFFORT = 100
CARD_EFFORT = 600
"""The most that Hard spends on a card of its own, in percent of a hint. Only a close choice takes it all."""


def playing_effort(phase: Phase) -> int:
    """The `effort` at which an evaluation is the very search that Hard plays by."""
    return CARD_EFFORT if phase is Phase.PLAY else HINT_EFFORT


def scaled(work: int) -> int:
    return max(work // SLOWDOWN, 1)


def one_percent(rules: Rules) -> float:
    """Of all the counters, in points. Hard's handicaps are in percent, so that they suit any pack."""
    return rules.total_counters / 100


def useful_cores() -> int:
    """One is left to the interface, where there are more than two. Interpreted code can use only one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return scaled(cores - (cores > 2))
