"""`pinochle-desktop --self-test`: a hand of each game in the real window, with a save and a resume."""

import sys
import tempfile
import traceback
from contextlib import closing
from pathlib import Path

from PySide6.QtTest import QTest

import pinochle_assets as assets
from pinochle_desktop.app import application
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.inspection import session
from pinochle_desktop.startup.pilot import Pilot, Stuck, quick_hands
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.dialogs import manual
from pinochle_engine.ai import compiled
from pinochle_engine.rules import VARIANTS, Rules

_SETTINGS = Settings(pace="instant", trick_pause="none")
_SEED = 2


def _require(held: object, otherwise: str) -> None:
    if not held:
        raise Stuck(otherwise)


def _play_a_hand(folder: Path, rules: Rules) -> None:
    with closing(Store(folder, print)) as store:
        store.save_settings(_SETTINGS.changed(volume=0))
        store.autosave(Sitting.new(rules, _SETTINGS.against_computers(rules), _SEED))
    with session(folder) as window:
        _require(QTest.qWaitForWindowExposed(window), "the window did not appear")
        window.sounds.load()
        Pilot(window).play_until(lambda frame: frame.table.tricks and frame.table.trick)
        left = window.sitting
        assert left is not None
        window.store.saves.add("Self-test", left)
        window.close()
    with session(folder) as window:
        QTest.qWaitForWindowExposed(window)
        _require(window.sitting == left, "the game did not resume where it was left")
        saves = window.store.saves
        _require(saves.load(saves.all()[0].id).game == left.game, "the named save came back changed")
        pilot = Pilot(window)
        pilot.play_until(lambda frame: frame.table.result)
        _require(pilot.scene_matches, "the cards on the table are not those of the game")
        window.close()


def _check_speech() -> None:
    """The system may have no voice, but the program must have brought the means to use one."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ModuleNotFoundError:
        raise
    except ImportError:  # as on a Linux without the sound libraries
        print("speech: this system lacks its libraries")
        return
    engines = sorted(set(QTextToSpeech.availableEngines()) - {"mock"})
    _require(engines, "there is no speech engine")
    print(f"speech: {', '.join(engines)}")


def run() -> int:
    application()
    faults: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: faults.append(error)
    try:
        _require(not (absent := assets.missing()), f"missing files: {', '.join(map(str, absent))}")
        manual.pages()  # raises if a page was not installed
        _check_speech()
        with tempfile.TemporaryDirectory() as scratch, quick_hands():
            for game, variant in VARIANTS.items():
                _play_a_hand(Path(scratch, game), variant.standard)
                print(f"{game}: played, saved and resumed", flush=True)
    except Exception as error:
        faults.append(error)
    finally:
        sys.excepthook = usual_hook
    for fault in faults:
        traceback.print_exception(fault)
    kernel = "compiled" if compiled() else "interpreted"
    print("self-test failed" if faults else f"self-test passed ({kernel} kernel)")
    return 1 if faults else 0
