import os
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from importlib.metadata import version
from itertools import count
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from pinochle_desktop import app, storage
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup import launch, linux
from pinochle_desktop.storage import Store
from pinochle_engine.rules import make_rules
from tests.project import ROOT
from tests.storage.kills import trial

OFFSCREEN = os.environ | {"QT_QPA_PLATFORM": "offscreen"}


@pytest.fixture
def runs(monkeypatch):
    made = []
    monkeypatch.setattr(linux, "ready", lambda: True)
    monkeypatch.setattr(app, "run", lambda *arguments: made.append(arguments[:2]) or 7)
    return made


def test_the_arguments_reach_the_app(runs):
    assert launch.main([]) == launch.main(["Zoë’s game.json", "--data-dir", "~/my games"]) == 7
    assert runs == [
        (storage.default_folder(), None),
        (Path.home() / "my games", Path.cwd() / "Zoë’s game.json"),
    ]


def test_garbage_is_collected_again_by_the_time_the_game_is_played(tmp_path):
    program = (
        "import gc, sys; from pinochle_desktop.startup import launch\n"
        "from PySide6.QtWidgets import QApplication\n"
        "QApplication.exec = lambda app: print(gc.isenabled())\n"
        "launch.main(sys.argv[1:])"
    )
    command = [sys.executable, "-c", program, "--data-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=OFFSCREEN, capture_output=True, text=True, timeout=60)
    assert done.stdout.split() == ["True"]


@pytest.mark.parametrize(("argument", "status"), [("--version", 0), ("--wrong", 2), ("--data-dir", 2)])
def test_calls_that_start_nothing(runs, capsys, argument, status):
    with pytest.raises(SystemExit) as stop:
        launch.main([argument])
    assert (stop.value.code, runs) == (status, [])
    assert (version("pinochle-desktop") in capsys.readouterr().out) == (status == 0)


@contextmanager
def running(*arguments):
    command, pipe = [sys.executable, "-m", *map(str, arguments)], subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, env=OFFSCREEN, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_second_launch_says_why_it_stops_and_the_first_plays_on(qtbot, tmp_path):
    with closing(Store(tmp_path, pytest.fail)) as store:
        rules = make_rules("partnership")
        store.autosave(Sitting.new(rules, store.settings.against_computers(rules)))
    with running("pinochle_desktop", "--data-dir", tmp_path) as first:
        path = tmp_path / app.LOCK_NAME
        qtbot.waitUntil(lambda: path.exists() and path.stat().st_size > 0, timeout=60_000)
        lock = path.read_bytes()
        with running("pinochle_desktop", "--data-dir", tmp_path) as second:
            assert any("already open" in line for line in second.stderr)
        assert (first.poll(), (tmp_path / app.LOCK_NAME).read_bytes()) == (None, lock)
    with closing(Store(tmp_path, pytest.fail)) as store:
        assert store.current() is not None
    taken = QLockFile(str(path))
    assert not app._in_use(taken)  # the first was killed, and left its lock behind
    taken.unlock()


@pytest.mark.parametrize(
    "content",
    [
        "",
        "\0" * 40,
        "garbage",
        "4000000\npython\nthe computer’s old name\n",
        f"{os.getpid()}\n{Path(sys.executable).resolve().stem}\n{socket.gethostname()}\n",
    ],
    ids=["empty", "zeros", "garbage", "another host", "a process number in use again"],
)
def test_a_lock_left_by_a_crash_keeps_nobody_out(qapp, tmp_path, content):
    path = tmp_path / app.LOCK_NAME
    path.write_text(content, "utf-8")
    lock = QLockFile(str(path))
    assert not app._in_use(lock)
    assert app._in_use(QLockFile(str(path)))
    lock.unlock()


def test_the_whole_app_resumes_with_every_move_after_a_kill(tmp_path):
    witness = trial(tmp_path, kills=4, seed=1, window=True)
    assert witness.faults == []
    assert witness.moves > 0


FIRST_FRAME = """
import os, sys
from pinochle_desktop.startup import launch
from pinochle_desktop.controller.loop import Controller
from PySide6.QtWidgets import QApplication

def report(controller):
    (window,) = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    print(len(window.table.scene.sprites), *sys.modules, flush=True)
    os._exit(0)

Controller.wake = report
launch.main(sys.argv[1:])
"""
LOADED_LATER = (
    *(f"pinochle_engine.ai.{part}" for part in ("kernel", "players", "search", "weights")),
    *(f"pinochle_engine.{part}" for part in ("review", "teaching", "daily", "arena", "club")),
    *(
        f"pinochle_desktop.ui.{part}"
        for part in ("dialogs", "review", "coach", "daily", "statistics", "club")
    ),
    "pinochle_desktop.ui.kit.charts",
    *(f"pinochle_desktop.ui.speech.{part}" for part in ("announcer", "script", "speaker", "voice")),
    "subprocess",
    "PySide6.QtMultimedia",
    "PySide6.QtTest",
    "PySide6.QtTextToSpeech",
)


def test_the_cards_are_shown_before_the_computers_the_review_or_a_dialog_is_loaded(tmp_path):
    with closing(Store(tmp_path, pytest.fail)) as store:
        rules = make_rules("partnership")
        games = (Sitting.new(rules, store.settings.against_computers(rules), seed) for seed in count())
        store.autosave(next(sitting for sitting in games if sitting.game.to_act != 0))
    command = [sys.executable, "-c", FIRST_FRAME, "--data-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=OFFSCREEN, capture_output=True, text=True, timeout=60)
    cards, *modules = done.stdout.split()
    assert int(cards) >= rules.hand_size
    assert [name for name in modules if name.startswith(LOADED_LATER)] == []
