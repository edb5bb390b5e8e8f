"""Unexpected errors: in play, at the launch, and with nowhere to write."""

import sys
from contextlib import closing, contextmanager

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from pinochle_desktop import app
from pinochle_desktop.controller.loop import Controller
from pinochle_desktop.settings import Settings
from pinochle_desktop.startup import crash_report, launch, linux
from pinochle_desktop.startup.inspection import session
from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.kit.dialog import Message
from tests.sittings import after, begun

pytestmark = pytest.mark.qt_no_exception_capture


def fail(*_):
    raise KeyError("a <b>fault</b>")


def answer(window):
    """Press "Carry on" in each message that is open, and give their texts."""
    idle(20)
    messages = [message for message in window.findChildren(Message) if message.isVisible()]
    texts = [message.text.text() for message in messages]
    for message in messages:
        message.reject()
    return texts


@pytest.fixture
def sitting(qapp, tmp_path, monkeypatch):
    """A stored game in which the person is to act."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    app.application()
    sitting = after(begun(), 12)
    while sitting.game.to_act != 0:
        sitting = after(sitting, 1)
    with closing(Store(tmp_path, pytest.fail)) as store:
        store.save_settings(Settings(pace="instant", volume=0))
        store.autosave(sitting)
    return sitting


@pytest.fixture
def window(sitting, tmp_path):
    with opened(tmp_path) as window:
        yield window


@contextmanager
def opened(folder):
    with session(folder, guard=crash_report.reported) as window:
        yield window
        for dialog in window.findChildren(QDialog):
            dialog.close()
        window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_an_error_in_a_slot_is_logged_and_the_game_is_kept(window, sitting, tmp_path):
    QTimer.singleShot(0, fail)
    (text,) = answer(window)
    log = tmp_path / crash_report.LOG_NAME
    assert str(log) in text
    assert "in fail" in log.read_text("utf-8")
    assert window.sitting == window.store.current() == sitting


def test_a_fault_that_comes_back_at_once_leaves_the_player_free(window, sitting):
    window.program.controller.show = fail
    QTimer.singleShot(0, lambda: window.start(sitting))
    assert [len(answer(window)) for _ in range(3)] == [1, 0, 0]
    QTimer.singleShot(0, lambda: window.start(begun(seed=2)))
    assert len(answer(window)) == 1


def test_a_game_that_trips_a_fault_as_it_resumes_does_not_end_the_launch(sitting, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Controller, "start", fail)
        with opened(tmp_path) as window:
            (text,) = answer(window)
            assert "begin a new game" in text
            assert window.isVisible()
    with opened(tmp_path) as window:
        assert window.sitting == sitting


def test_the_log_keeps_to_its_size(window, tmp_path):
    log = tmp_path / crash_report.LOG_NAME
    log.write_text("old " * 200_000)
    QTimer.singleShot(0, fail)
    answer(window)
    assert (log.stat().st_size < 5000, (tmp_path / "errors.log.1").stat().st_size) == (True, 800_000)


def test_details_that_cannot_be_logged_are_shown(window, tmp_path):
    (tmp_path / crash_report.LOG_NAME).mkdir()
    QTimer.singleShot(0, fail)
    (text,) = answer(window)
    assert "KeyError('a <b>fault</b>')" in text


def test_an_error_before_there_is_a_window_is_logged_and_told(sitting, tmp_path, monkeypatch):
    monkeypatch.setattr(linux, "ready", lambda: True)
    monkeypatch.setattr(app, "run", fail)
    texts = []

    def read():
        box = QApplication.activeModalWidget()
        texts.append(box.text())
        box.accept()

    QTimer.singleShot(0, read)
    assert launch.main(["--data-dir", str(tmp_path)]) == 1
    assert str(tmp_path / crash_report.LOG_NAME) in texts[0]
    assert "in fail" in (tmp_path / crash_report.LOG_NAME).read_text("utf-8")
