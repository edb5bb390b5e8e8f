"""Counts the clicks that play no card, and the seconds spent waiting, over ten hands of each game.

python -m benchmarks.clicks [--only GAME] [--hands 10] [--seed 1]

The player chooses as Medium does, with the mouse alone, by the fewest clicks that the table offers, and
never hurries it. The window runs at once, and each moment is counted at the length that the standard
settings give it. Nobody's time to think is counted.
"""

import argparse
from collections import Counter
from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QWidget

from benchmarks.window import opened
from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.inspection import InspectedWindow
from pinochle_desktop.startup.pilot import Pilot
from pinochle_desktop.ui.table.pacing import timing
from pinochle_engine.ai import Level, choose
from pinochle_engine.rules import VARIANTS, Bid, Play, Rules, make_rules

GAMES = [game for game in VARIANTS if make_rules(game).has_auction]


class CountingPilot(Pilot):
    def __init__(self, window: InspectedWindow) -> None:
        super().__init__(window)
        self.clicks: Counter[str] = Counter()
        """By what they were for."""
        self.milliseconds = 0
        self._purpose = ""
        self.table.shown.connect(self._count_time)

    def _count_time(self, frame: Frame) -> None:
        motion, pause = timing(frame, Settings())
        self.milliseconds += 0 if pause is None else motion + pause

    def click_at(self, widget: QWidget, point: QPoint) -> None:
        if self._purpose:
            self.clicks[self._purpose] += 1
        super().click_at(widget, point)

    def _offers(self, name: str) -> bool:
        return any(found.isVisible() for found in self.table.findChildren(QAbstractButton, name))

    def step(self) -> None:
        frame = self.settle()
        if frame.cue is not Cue.DECIDE:
            self._purpose = frame.cue.name.lower()
            super().step()
            return
        action = choose(frame.view, Level.MEDIUM)
        self._purpose = "" if isinstance(action, Play) else frame.table.phase.value
        if isinstance(action, Bid) and self._offers(str(action)):
            self.press(str(action))
        else:
            self.make(action)

    def play_hands(self, rules: Rules, hands: int, seed: int) -> list[tuple[int, ...]]:
        """Game after game. Gives their scores, by which two runs can be seen to have gone alike."""
        scores = []
        while hands:
            sitting = Sitting.new(rules, self.window.settings.against_computers(rules), seed)
            self.window.start(replace(sitting, hand_limit=hands))
            last = self.play_until(lambda frame: frame.cue is Cue.OVER)
            print([[(c.seat,c.amount) for c in h.calls] for h in last.finished])
            scores.append(last.table.scores)
            hands, seed = hands - last.number, seed + 1
        return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=GAMES, action="append")
    parser.add_argument("--hands", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with opened(["1366x768"], pace="instant", trick_pause="none", volume=0, partner_level="medium") as window:
        window.resize(1366, 738)
        pilot = CountingPilot(window)
        for game in arguments.only or GAMES:
            pilot.clicks, pilot.milliseconds = Counter(), 0
            scores = pilot.play_hands(make_rules(game), arguments.hands, arguments.seed)
            purposes = ", ".join(f"{purpose} {count}" for purpose, count in pilot.clicks.most_common())
            print(
                f"{game}: {pilot.clicks.total()} clicks ({purposes}); "
                f"{pilot.milliseconds / 1000:.0f} s of waiting; scores {scores}"
            )


if __name__ == "__main__":
    main()
