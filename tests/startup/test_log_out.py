"""A signal or a log-out closes the program as Quit does."""

import signal
import subprocess
import sys
from contextlib import closing

import pytest

from pinochle_desktop.storage import Store
from tests.project import ROOT
from tests.sittings import begun
from tests.startup.test_launch import OFFSCREEN

PROGRAM = """
import os, signal, sys
from contextlib import contextmanager
from pathlib import Path
from PySide6.QtCore import QMetaObject, QTimer
from PySide6.QtWidgets import QApplication
from pinochle_desktop import app
from pinochle_desktop.ui.kit.dialog import Message, tell

def log_out_as_windows_does():
    QMetaObject.invokeMethod(app.application(), "aboutToQuit")
    os._exit(0)

def read_and_close():
    if isinstance(box := app.application().activeModalWidget(), Message):
        print(box.text.text(), flush=True)
        box.accept()

@contextmanager
def guard(window):
    yield
    QTimer.singleShot(0, lambda: exec(sys.argv[2], globals(), {"window": window}))

if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may run under nohup
sys.exit(app.run(Path(sys.argv[1]), None, guard))
"""
QUIT = "QTimer(window, timeout=read_and_close).start(20); window.close()"


@pytest.fixture
def folder(tmp_path):
    with closing(Store(tmp_path, pytest.fail)) as store:
        store.autosave(begun())
    for backup in tmp_path.glob("backups/*"):
        backup.unlink()
    return tmp_path


def run(folder, ending):
    command = [sys.executable, "-c", PROGRAM, folder, ending]
    done = subprocess.run(command, cwd=ROOT, env=OFFSCREEN, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    return done.stdout


def by_signal(name):
    ending = f"os.kill(os.getpid(), signal.{name})"
    ending = f"tell(window, 'A dialog', 'is open'); {ending}"
    return pytest.param(
        ending, id=name, marks=pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="POSIX")
    )


@pytest.mark.parametrize("ending", [by_signal("SIGTERM"), by_signal("SIGHUP"), "log_out_as_windows_does()"])
def test_the_window_is_remembered_the_journal_emptied_and_a_backup_made(folder, ending):
    run(folder, ending)
    assert not list(folder.glob("*-wal")) and list(folder.glob("backups/*.games.sqlite3"))
    with closing(Store(folder, pytest.fail)) as store:
        assert store.settings.window and store.current()


def test_a_last_backup_that_fails_is_told_at_quit_or_after_a_log_out_at_the_next_launch(folder):
    (folder / "backups").rmdir()
    (folder / "backups").write_text("in the way")
    assert "No backup could be made" in run(folder, QUIT)
    run(folder, "log_out_as_windows_does()")
    (folder / "backups").unlink()
    assert "No backup could be made" in run(folder, f"QApplication.processEvents(); read_and_close(); {QUIT}")
    assert not (folder / "notice.txt").exists()
