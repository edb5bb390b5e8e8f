"""How storage copes with years of play, against a folder that holds one game.

python -m benchmarks.storage [--games 10000]
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle, product
from pathlib import Path

from pinochle_desktop.sitting import fresh_id
from pinochle_desktop.storage import Filter, Search, Store
from pinochle_desktop.storage.dbfile import NAME, DatabaseFile
from pinochle_desktop.storage.rows import Version, store_sitting
from pinochle_desktop.storage.schema import transaction
from pinochle_desktop.storage.troubles import Notices
from pinochle_engine.ai import Level, Regular
from pinochle_engine.rules import VARIANTS
from tests.sittings import after, begun, onward


def fill(folder: Path, games: int) -> None:
    """Finished games with every hand reviewed, five to a day, and one game in its third hand to resume."""
    mixes = enumerate(product(VARIANTS, [*Level, Regular.LOU], ["Ann", "José"]))
    models = cycle([after(begun(game, seed, name, level)) for seed, (game, level, name) in mixes])
    with closing(DatabaseFile(folder, Notices(folder, print)).open()) as db, transaction(db):
        for number in range(games - 1):
            day = date(2020, 1, 1) + timedelta(days=number // 5)
            store_sitting(db, Version(replace(next(models), id=fresh_id())), day)
        db.execute("INSERT INTO reviews SELECT key, seat, number, 12.5, 14 FROM shares")
    with closing(Store(folder, print)) as store:
        store.autosave(after(begun(hand_limit=None), 128))


def milliseconds(work: Callable[[], object], times: int = 5) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) * 1000

    return statistics.median(once() for _ in range(times))


def measure(folder: Path) -> dict[str, float]:
    def resume() -> None:
        with closing(Store(folder, print)) as opened:
            opened.current()

    times = {"open and resume": milliseconds(resume)}
    store, ann, search = Store(folder, print), Filter(profile="Ann"), Search("jose double")
    figures, moves = store.statistics, iter(list(onward(begun()))[200:])
    queries = figures.wins, figures.bids, figures.averages, figures.losses, figures.dealt, figures.rule_sets
    return times | {
        "autosave": milliseconds(lambda: store.autosave(next(moves)), 101),
        "history": milliseconds(lambda: (store.profiles(), store.history.count(), store.history.page())),
        "search": milliseconds(lambda: (store.history.count(search), store.history.page(search))),
        "statistics, one profile": milliseconds(lambda: [query(ann) for query in queries]),
        "statistics, everybody": milliseconds(lambda: [query(Filter()) for query in queries]),
        "the regulars' page": milliseconds(lambda: figures.meetings(Filter("Ann", "partnership"))),
        "CSV export": milliseconds(lambda: figures.export_csv(folder / "all.csv", Filter()), 1),
        "Back Up Everything": milliseconds(lambda: store.backups.write(folder / "all.zip"), 1),
        "Restore": milliseconds(lambda: store.backups.restore(folder / "all.zip"), 1),
        "close, with the backup": milliseconds(store.close, 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        fill(small, 1)
        fill(large, games)
        print(f"{games} games take {(large / NAME).stat().st_size / 1e6:.0f} MB")
        few, many = measure(small), measure(large)
    print(f"{'ms':24}{'1 game':>10}{f'{games} games':>14}")
    for name in few:
        print(f"{name:24}{few[name]:10.1f}{many[name]:14.1f}")


if __name__ == "__main__":
    main()
