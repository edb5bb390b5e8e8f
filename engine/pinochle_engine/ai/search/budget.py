"""How much work Hard may do. There is one Hard: uncompiled, it only gets less of everything."""

import math
import os

from pinochle_engine.ai.kernel import COMPILED
from pinochle_engine.rules import Phase, Rules

SLOWDOWN = 1 if COMPILED else 200
NOISE = math.sqrt(SLOWDOWN)
"""How much further a result of the scaled budget strays. Hard's habits count for so much more against it."""

card_effort = 400
"""The most that Hard spends on a card of its own, in percent of what a hint does. Only a close choice takes
it all. Lowered to 100 by callers that check the program and not the play.
"""


def playing_effort(phase: Phase) -> int:
    """The `effort` at which an evaluation is the very search that Hard plays by."""
    return card_effort if phase is Phase.PLAY else 100


def scaled(work: int) -> int:
    return max(work // SLOWDOWN, 1)


def fiftieth(rules: Rules) -> float:
    """Of all the counters, in points: the unit of Hard's handicaps, which is one counter in double deck."""
    return rules.total_counters / 50


def useful_cores() -> int:
    """One is left to the interface, where there are more than two. Interpreted code can use only one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return scaled(cores - (cores > 2))
