"""Memory over a long evening: python -m benchmarks.memory [--hands 200]

Hands of the four games in turn are played by clicks at 1920x1080, with Hard computers in every
tenth game. Before every seventh game there is a club night and a game on the score pad.
It reads the resident size from /proc, so it runs on Linux.
"""

import argparse
import re
import sys
from itertools import chain, count, cycle
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from benchmarks.window import opened
from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_engine.ai import Level
from pinochle_engine.rules import VARIANTS, make_rules
from tests.ui.club_walk import club_screens
from tests.ui.pad_walk import pad_screens

MOST_MB, MOST_GROWTH = 250, 1.05
_HANDS_A_GAME, _GAMES_A_VISIT = 3, 7


def megabytes(field: str) -> float:
    found = re.search(rf"{field}:\s+(\d+) kB", Path("/proc/self/status").read_text(encoding="utf-8"))
    assert found is not None
    return int(found[1]) / 1024


def play(pilot: Pilot, hands: int) -> list[float]:
    """The resident size after each hand."""
    window, games, seeds = pilot.window, cycle(VARIANTS), count()
    sizes: list[float] = []
    while len(sizes) < hands:
        if not sizes or pilot.frame.cue is Cue.OVER or pilot.frame.number == _HANDS_A_GAME:
            rules, seed = make_rules(next(games)), next(seeds)
            if seed % _GAMES_A_VISIT == 0:
                for _ in chain(club_screens(pilot, rules), pad_screens(pilot, rules)):
                    idle(20)
            level = Level.EASY if seed % 10 else Level.HARD
            seated = window.settings.changed(partner_level=level, opponent_level=level)
            window.start(Sitting.new(rules, seated.against_computers(rules), seed))
        else:
            pilot.step()
        while not pilot.settle().table.result:
            pilot.step()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sizes.append(megabytes("VmRSS"))
        if len(sizes) % 20 == 0:
            print(f"after {len(sizes)} hands: {sizes[-1]:.0f} MB", flush=True)
    return sizes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hands", type=int, default=200)
    hands = parser.parse_args().hands
    with opened(pace="instant", trick_pause="none") as window:
        window.setGeometry(0, 0, 1920, 1080)
        sizes = play(Pilot(window), hands)
    quarter, peak = max(hands // 4, 1), megabytes("VmHWM")
    growth = max(sizes[-quarter:]) / max(sizes[:quarter])
    print(
        f"peak {peak:.0f} MB (under {MOST_MB}); last quarter over first {growth:.3f} (at most {MOST_GROWTH})"
    )
    return 0 if peak < MOST_MB and growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
