"""How long the history and the statistics take from the menu to the screen, after years of play.

python -m benchmarks.study_opening [--games 10000]
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from benchmarks.many_games import fill
from pinochle_desktop.app import application
from pinochle_desktop.startup.inspection import InspectedWindow, session
from pinochle_desktop.startup.pilot import idle

_SCREENS = "history", "statistics", "daily"
_TIMES = 5


def _seconds(window: InspectedWindow, name: str) -> float:
    action = window.findChild(QAction, name)
    assert action is not None
    start = time.perf_counter()
    action.trigger()
    dialog = QApplication.activeModalWidget()
    assert dialog is not None
    dialog.grab()
    taken = time.perf_counter() - start
    dialog.close()
    idle(20)
    return taken


def _measure(games: int) -> dict[str, list[float]]:
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch), games)
        with session(Path(scratch)) as window:
            window.store.rename_profile("José", "Ann")  # every game is then the one profile's
            window.change_settings(
                window.settings.changed(names=("Ann", "", "", ""), volume=0, pace="instant")
            )
            idle(1000)
            times = {name: [_seconds(window, name) for _ in range(_TIMES)] for name in _SCREENS}
            assert window.store.profiles() == ["Ann"] and window.store.history.count() == games
            window.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    many, few = _measure(games), _measure(1)  # in this order, the large folder pays for the imports
    print(f"{'seconds':12}{'1 game':>8}{f'{games} games':>14}{'at worst':>10}")
    for name in _SCREENS:
        usual = statistics.median(few[name]), statistics.median(many[name])
        print(f"{name:12}{usual[0]:8.2f}{usual[1]:14.2f}{max(many[name]):10.2f}")


if __name__ == "__main__":
    main()
