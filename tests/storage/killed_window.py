"""The victim of `tests.storage.kills --window`: the whole app, launched as usual and played by clicks."""

import os
import random
import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pinochle_desktop import app
from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.inspection import InspectedWindow, session
from pinochle_desktop.startup.pilot import Pilot, idle, quick_hands
from pinochle_engine.ai import Level
from pinochle_engine.rules import VARIANTS, make_rules
from tests.storage.kills import report, say


def _new_game(window: InspectedWindow) -> None:
    rules = make_rules(random.choice(list(VARIANTS)))
    window.start(replace(Sitting.new(rules, window.settings.against_computers(rules)), hand_limit=1))


def _play(window: InspectedWindow) -> None:
    if window.sitting:
        report("resumed", window.sitting)
        if box := QApplication.activeModalWidget():
            say("notice", box.windowTitle())
    while box := QApplication.activeModalWidget():
        box.close()
    levels = dict.fromkeys(["partner_level", "opponent_level"], Level.EASY)
    window.change_settings(window.settings.changed(pace="instant", trick_pause="none", volume=0, **levels))
    # The game may be one move ahead of the frame, so this asks for a little more than was shown.
    window.table.shown.connect(lambda _: report("shown", window.sitting) if window.sitting else None)
    pilot = Pilot(window)
    with quick_hands():
        while True:
            if window.sitting is None or pilot.settle().cue is Cue.OVER:
                _new_game(window)
            pilot.step()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.application()
    say("starting")
    try:
        with session(Path(sys.argv[1])) as opened:
            idle(1)  # lets any notice about the files appear
            _play(opened)
    except Exception as error:
        say("notice", repr(error))
        os._exit(1)
