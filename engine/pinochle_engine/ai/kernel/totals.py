"""The candidates of one batch of deals, and what each has brought."""

from . import cython
from .bits import check_range

MAX_CANDIDATES = 64


@cython.cclass
class Totals:
    """Sums over the deals, for each candidate, of what the deciding side gets."""

    candidates = cython.declare(cython.longlong[MAX_CANDIDATES])
    count: int
    worth = cython.declare(cython.longlong[MAX_CANDIDATES])  # what the choice is made by, in POINTs
    margin = cython.declare(cython.longlong[MAX_CANDIDATES])  # over each other side, summed
    made = cython.declare(cython.longlong[MAX_CANDIDATES])
    counters = cython.declare(cython.longlong[MAX_CANDIDATES])

    def begin(self, candidates: list[int]) -> None:
        check_range("a number of candidates", len(candidates), 1, MAX_CANDIDATES)
        self.count = len(candidates)
        for index in range(self.count):
            self.candidates[index] = candidates[index]
            self.worth[index] = self.margin[index] = self.made[index] = self.counters[index] = 0
