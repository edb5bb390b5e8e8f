"""A Mac's keys and sheets, on any system. To Qt, a Mac's Command key is Ctrl and its Control key is Meta."""

import re
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.ui.kit import mac
from tests.ui.fit import opens_a_dialog

WITH_COMMAND = "H Alt+H M W Space Tab ` ? Shift+/ Shift+Q Shift+3 Shift+4 Shift+5 Alt+D F5"
SYSTEM_KEYS = {f"Ctrl+{key}" for key in WITH_COMMAND.split()}
MY_LEAD = "bid 300, pass, pass, pass, trump S"


@pytest.fixture(autouse=True)
def on_a_mac(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")


def test_no_shortcut_is_the_systems_own_or_needs_fn(window):
    """Qt gives each system its own key for the full screen."""
    actions = [action for action in window.menus.actions() if action.objectName() != "full screen"]
    every = [keys.toString() for action in actions for keys in action.shortcuts()]
    shown = [action.shortcut().toString() for action in actions]
    assert len(every) == len(set(every))
    assert not SYSTEM_KEYS & set(every)
    assert [keys for keys in shown if re.search(r"F\d|Home|End", keys)] == []
    assert mac.shortcuts_for("F11") == ()


def test_command_3_turns_speech_on_and_it_names_the_return_key(at, ear, window):
    at(MY_LEAD)
    ear.press("Right")
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    heard = ear.hear("Your lead")
    assert "Return takes one. Return: " in heard
    assert "Enter" not in heard


@pytest.mark.parametrize("speech", ["off", "full"])
@pytest.mark.parametrize("key", ["Meta", "Control"])
def test_the_control_key_stops_the_voice(at, ear, key, speech):
    at(MY_LEAD, speech=speech)
    ear.patient = True
    ear.ask("Y", "Your hand")
    assert ear.voice.busy
    ear.press(key)
    assert not ear.voice.busy


def test_every_dialog_begins_with_its_title_once(at, window, top):
    at(MY_LEAD)
    titled = 0
    for action in filter(opens_a_dialog, window.menus.actions()):
        action.trigger()
        dialog = top()
        labels = [found for found in dialog.findChildren(QLabel) if found.isVisible() and found.text()]
        first, *rest = sorted(labels, key=lambda found: found.mapTo(dialog, found.rect().topLeft()).y())
        assert first.text() == dialog.windowTitle()
        assert first.text() not in [found.text() for found in rest[:1]]
        titled += 1
        dialog.reject()
        idle(1)
    assert titled > 10
