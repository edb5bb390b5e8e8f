"""How long Hard goes on after it is told to stop, at a random moment of each decision of a few hands."""

import argparse
import random
import statistics
import threading
import time

from pinochle_engine.ai import Cancelled, Level, choose
from pinochle_engine.arena.speed import TIMED, decisions
from pinochle_engine.view import View


def delay(view: View, after: float) -> float | None:
    """Seconds from when the cancel was due until the search returned; None if it had finished by then."""
    cancel = threading.Event()
    timer, due = threading.Timer(after, cancel.set), time.perf_counter() + after
    timer.start()
    try:
        choose(view, Level.HARD, cancel=cancel)
    except Cancelled:
        return time.perf_counter() - due
    finally:
        timer.cancel()
    late = time.perf_counter() - due
    return late if late > 0 else None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cancelling", description=__doc__)
    parser.add_argument("--hands", type=int, default=3, help="of each game (3)")
    hands, rng = parser.parse_args().hands, random.Random(1)
    print(f"{'Milliseconds to stop':28}{'cancels':>8}{'median':>8}{'longest':>8}")
    for title, rules in TIMED.items():
        tries = (delay(view, rng.uniform(0.001, 0.04)) for view in decisions(rules, hands))
        delays = [1000 * seconds for seconds in tries if seconds is not None]
        print(f"  {title:26}{len(delays):8}{statistics.median(delays):8.1f}{max(delays):8.1f}")


if __name__ == "__main__":
    main()
