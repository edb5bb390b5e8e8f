"""Counts the clicks that play no card, and the seconds spent waiting, over ten hands of each game.

python -m benchmarks.clicks [--only GAME] [--hands 10] [--seed 1] [--meld-goes-on]

The player chooses as Medium does, with the mouse alone, by the fewest clicks that the table offers (so
he knows when a duel is coming), and never hurries it.
The window runs at once, and each moment is counted at the length that the standard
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
from pinochle_engine.rules import VARIANTS, Action, Bid, Phase, Play, PlayOn, Rules, make_rules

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
        motion, pause = timing(frame, Settings(meld_waits=self.table.settings.meld_waits))
        self.milliseconds += 0 if pause is None else motion + pause

    def click_at(self, widget: QWidget, point: QPoint) -> None:
        if self._purpose:
            self.clicks[self._purpose] += 1
        super().click_at(widget, point)

    def _offers(self, name: str) -> bool:
        return any(found.isVisible() for found in self.table.findChildren(QAbstractButton, name))

    def _duel_limit(self) -> int | None:
        """The last bid of a duel of single steps that is coming, if "Bid for me" would save a click in it."""
        assert self.window.sitting is not None
        game, own = self.window.sitting.game, list[Action]()
        while game.table.phase is Phase.BIDDING and (seat := game.to_act) is not None:
            call = choose(game.view(seat), Level.MEDIUM)
            ours = isinstance(call, Bid) and game.rules.side_of(seat) == 0
            if ours and (seat != 0 or call != Bid(game.table.open_bids[0])):
                return None
            own += [call] * (seat == 0)
            game = game.apply(call)
        return max(call.amount for call in own if isinstance(call, Bid)) if len(own) > 2 else None

    def _lead_from_meld(self) -> None:
        assert self.window.sitting is not None
        game, self._purpose = self.window.sitting.game, ""
        game = game.apply(PlayOn()) if PlayOn() in game.legal else game
        self.make(choose(game.view(0), Level.MEDIUM))

    def _bid(self, bid: Bid) -> None:
        if self._offers("for me") and (limit := self._duel_limit()):
            self.press("for me")
            if not self._offers(name := f"up to {limit}"):
                while not self.button(name := "bid").text().endswith(f" {limit}"):
                    self.press("higher")
            self.press(name)
        elif self._offers(str(bid)):
            self.press(str(bid))
        else:
            self.make(bid)

    def step(self) -> None:
        frame = self.settle()
        action = choose(frame.view, Level.MEDIUM) if frame.cue is Cue.DECIDE else None
        self._purpose = frame.table.phase.value if action else frame.cue.name.lower()
        if action in (None, PlayOn()) and self.table.input.panel.picked:
            self._lead_from_meld()
        elif isinstance(action, Bid):
            self._bid(action)
        else:
            self._purpose *= not isinstance(action, Play)
            super().step()

    def play_hands(self, rules: Rules, hands: int, seed: int) -> list[tuple[int, ...]]:
        """Game after game. Gives their scores, by which two runs can be seen to have gone alike."""
        scores = []
        while hands:
            sitting = Sitting.new(rules, self.window.settings.against_computers(rules), seed)
            self.window.start(replace(sitting, hand_limit=hands))
            last = self.play_until(lambda frame: frame.cue is Cue.OVER)
            scores.append(last.table.scores)
            hands, seed = hands - last.number, seed + 1
        return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=GAMES, action="append")
    parser.add_argument("--hands", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--meld-goes-on", action="store_true", help="the meld does not wait for a click")
    arguments = parser.parse_args()
    with opened(["1366x768"], pace="instant", trick_pause="none", volume=0, partner_level="medium") as window:
        window.change_settings(window.settings.changed(meld_waits=not arguments.meld_goes_on))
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
