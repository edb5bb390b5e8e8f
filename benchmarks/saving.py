"""What saving a move costs as a game grows long. It should stay within twice the cost at 7 hands.

python -m benchmarks.saving [--hands 7 70 1001]
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path

from pinochle_desktop.storage import Store
from tests.sittings import onward, with_hands

_MOVES = 300
_TARGET_HANDS, _TARGET_RATIO = 70, 2


def measure(lengths: list[int], folder: Path) -> dict[int, float]:
    """The median milliseconds. The games take turns, so that a busy machine slows them all alike."""
    times: dict[int, list[float]] = {hands: [] for hands in lengths}
    with ExitStack() as stack:
        stores = {hands: stack.enter_context(closing(Store(folder / str(hands), print))) for hands in lengths}
        moves = {hands: list(islice(onward(with_hands(hands)), _MOVES)) for hands in lengths}
        for move in range(_MOVES):
            for hands in lengths:
                start = time.perf_counter()
                stores[hands].autosave(moves[hands][move])
                times[hands].append((time.perf_counter() - start) * 1000)
    return {hands: statistics.median(taken) for hands, taken in times.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, nargs="+", default=[7, _TARGET_HANDS, 1001])
    with tempfile.TemporaryDirectory() as folder:
        costs = measure(parser.parse_args().hands, Path(folder))
    first = next(iter(costs.values()))
    for hands, cost in costs.items():
        print(f"{hands:6} hands {cost:7.2f} ms {cost / first:6.2f} times the first")
    return costs.get(_TARGET_HANDS, 0) > _TARGET_RATIO * first


if __name__ == "__main__":
    sys.exit(main())
