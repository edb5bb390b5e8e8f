"""Chances as integers, and the kernel's random numbers.

A chance is out of CERTAIN. A *cost* is minus the natural logarithm of a chance, times COST_SCALE: costs add
where chances would multiply, and something that costs COST_SCALE more is e times less likely.
"""

import math

from . import cython
from .bits import check_range

CERTAIN = 4096
COST_SCALE = 32
IMPOSSIBLE = 10 * COST_SCALE  # a cost whose chance rounds to nothing
LEAST_CHANCE = 0.04  # anyone may do the unexpected, so no player's choice is held less likely than this

LOGISTIC_REACH = 8  # in spreads either way; further out, a chance is as good as 0 or 1
LOGISTIC_STEPS = 16  # entries to a spread
BETWEEN_STEPS = 64  # the parts into which interpolation divides a step
LOGISTIC_SIZE = 2 * LOGISTIC_REACH * LOGISTIC_STEPS + 2
SURPRISE_STEPS = 256

DECAY = cython.declare(
    cython.short[IMPOSSIBLE], [round(CERTAIN * math.exp(-cost / COST_SCALE)) for cost in range(IMPOSSIBLE)]
)
LOGISTIC = cython.declare(
    cython.short[LOGISTIC_SIZE],
    [
        round(CERTAIN / (1 + math.exp(LOGISTIC_REACH - step / LOGISTIC_STEPS)))
        for step in range(LOGISTIC_SIZE)
    ],
)
SURPRISE = cython.declare(
    cython.short[SURPRISE_STEPS + 1],
    [
        round(-COST_SCALE * math.log(LEAST_CHANCE + (1 - LEAST_CHANCE) * step / SURPRISE_STEPS))
        for step in range(SURPRISE_STEPS + 1)
    ],
)

DICE_BITS = 31
DICE_MASK = (1 << DICE_BITS) - 1
DICE_MULTIPLIER = 1327218963  # times 2**31, less one, is a safe prime
SEED_BITS = 58


@cython.cfunc
def logistic(excess: int, spread: int) -> int:
    """The chance 1 / (1 + exp(-excess / spread))."""
    within = min(max(excess + LOGISTIC_REACH * spread, 0), 2 * LOGISTIC_REACH * spread)
    at = within * LOGISTIC_STEPS * BETWEEN_STEPS // spread
    step, part = at // BETWEEN_STEPS, at % BETWEEN_STEPS
    return LOGISTIC[step] + (LOGISTIC[step + 1] - LOGISTIC[step]) * part // BETWEEN_STEPS


@cython.cfunc
def decay(cost: int) -> int:
    """The chance that has this cost."""
    return DECAY[min(max(cost, 0), IMPOSSIBLE - 1)]


@cython.cfunc
def surprise(chance: int) -> int:
    """The cost of seeing a player do what our model of players gives this chance."""
    return SURPRISE[chance * SURPRISE_STEPS // CERTAIN]


@cython.cclass
class Dice:
    """A multiply-with-carry generator in base 2**31, with a period near 2**60."""

    state: int

    def __init__(self, seed: int) -> None:
        """`seed` should be well mixed, as a hash is."""
        check_range("a seed", seed, 0, 2**SEED_BITS - 1)
        self.state = seed + 1

    @cython.ccall
    def below(self, limit: int) -> int:
        self.state = (self.state & DICE_MASK) * DICE_MULTIPLIER + (self.state >> DICE_BITS)
        return ((self.state & DICE_MASK) * limit) >> DICE_BITS
