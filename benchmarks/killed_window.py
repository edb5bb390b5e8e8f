"""The victim of `benchmarks.kills --window`: the whole app, launched as usual and played by clicks."""

import os
import random
import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.kills import report, say
from pinochle_desktop import app
from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.pilot import Pilot, quick_hands
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.ai import Level
from pinochle_engine.rules import VARIANTS, make_rules


def _new_game(window: MainWindow) -> None:
    rules = make_rules(random.choice(list(VARIANTS)))
    window.start(replace(Sitting.new(rules, window.settings.against_computers(rules)), hand_limit=1))


def _play() -> None:
    (window,) = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow))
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


def _play_or_quit() -> None:
    try:
        _play()
    except Exception as error:
        say("notice", repr(error))
        os._exit(1)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.application()
    QTimer.singleShot(0, _play_or_quit)
    say("starting")
    app.run(Path(sys.argv[1]), None)
