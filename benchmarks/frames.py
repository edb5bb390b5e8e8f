"""How smoothly cards move while Hard thinks: python -m benchmarks.frames [--game double_deck] [--rounds 2]

The same tricks are played at 1920x1080 with the computer idle, and with Hard thinking without a pause.
It needs a screen of that size; `xvfb-run -s "-screen 0 1920x1080x24"` gives one.
"""

import argparse
import statistics
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import cycle

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.window import opened
from pinochle_desktop.background import give_way
from pinochle_desktop.controller import Frame
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.ui.table.table import GameTable
from pinochle_engine.ai import Cancelled, Level, choose
from pinochle_engine.rules import VARIANTS, Phase, make_rules
from pinochle_engine.view import View

MOST_RATIO, LEAST_RATE = 1.5, 60
_TRICKS = 6


class Gaps(QObject):
    """Milliseconds between paints of the felt while cards move, and from a motion's start to its first."""

    def __init__(self, table: GameTable) -> None:
        super().__init__(table)
        self._table, self._last = table, 0.0
        self.taken: list[float] = []
        table.canvas.viewport().installEventFilter(self)
        table.shown.connect(self._restart)

    def _restart(self, frame: Frame) -> None:
        self._last = time.perf_counter()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint and self._table.scene.moving:
            now = time.perf_counter()
            self.taken.append((now - self._last) * 1000)
            self._last = now
        return False


@contextmanager
def hard_thinking(views: Sequence[View]) -> Iterator[None]:
    stop = threading.Event()

    def think() -> None:
        give_way()
        with suppress(Cancelled):
            for view in cycle(views):
                choose(view, Level.HARD, cancel=stop)
                if stop.is_set():
                    return

    thread = threading.Thread(target=think)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def tricks(pilot: Pilot, gaps: Gaps, sitting: Sitting) -> list[float]:
    pilot.window.start(sitting)
    pilot.settle()
    gaps.taken = []
    while len(pilot.frame.table.tricks) < _TRICKS:
        idle(300)  # the playable cards have risen
        pilot.step()
        pilot.settle()
    return gaps.taken


def report(name: str, gaps: Sequence[float]) -> tuple[float, float]:
    p99, rate = statistics.quantiles(gaps, n=100)[-1], 1000 / statistics.fmean(gaps)
    print(
        f"{name:14} {len(gaps):5} frames, {rate:5.1f} a second; p99 gap {p99:5.1f} ms, worst {max(gaps):5.1f}"
    )
    return p99, rate


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=VARIANTS, default="partnership")
    parser.add_argument("--rounds", type=int, default=2)
    arguments = parser.parse_args()
    rules = make_rules(arguments.game)
    with opened(pace="instant", trick_pause="none", partner_level="easy", opponent_level="easy") as window:
        window.setGeometry(0, 0, 1920, 1080)
        QTest.qWaitForWindowExposed(window)
        pilot, gaps = Pilot(window), Gaps(window.table)
        window.start(Sitting.new(rules, window.settings.against_computers(rules), 1))
        pilot.play_until(lambda frame: frame.view.legal and frame.table.phase is Phase.PLAY)
        start = window.sitting
        assert start is not None
        pilot.play_until(lambda frame: len(frame.table.tricks) >= _TRICKS)
        assert window.sitting is not None
        states = window.sitting.game.states(len(window.sitting.game.hands) - 1)
        views = [s.view(s.to_act) for s in states if s.to_act is not None and len(s.legal) > 1]
        window.change_settings(window.settings.changed(pace="normal"))
        calm: list[float] = []
        busy: list[float] = []
        for _ in range(arguments.rounds):
            calm += tricks(pilot, gaps, start)
            with hard_thinking(views):
                busy += tricks(pilot, gaps, start)
        print(f"{arguments.game} at {window.width()}x{window.height()} on {QApplication.platformName()}")
    (calm_p99, _), (busy_p99, rate) = report("idle", calm), report("Hard thinking", busy)
    print(f"ratio of the p99 gaps: {busy_p99 / calm_p99:.2f} (at most {MOST_RATIO})")
    return 0 if busy_p99 <= MOST_RATIO * calm_p99 and rate >= LEAST_RATE else 1


if __name__ == "__main__":
    sys.exit(main())
