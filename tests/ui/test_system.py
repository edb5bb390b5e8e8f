"""What the system does to a running program: files sent by macOS, and sound that comes and goes."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.startup.linux import advice, packages
from pinochle_desktop.ui.sounds import sound_for
from tests.positions import EXAMPLE, dealt, played_out
from tests.project import ROOT

RECORD = str(ROOT / "tests" / "samples" / "record-1.json")


def send_file(path):
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(path))


def test_a_file_dropped_on_the_icon_takes_the_place_of_the_first_question(launch, top):
    with launch() as window:
        assert top().windowTitle() == "Welcome to Pinochle"
        send_file(RECORD)
        assert (top(), window.sitting.kind) == (None, Kind.PRACTICE)


def test_a_bad_file_dropped_on_the_icon_is_named_and_the_game_stays(window, begin, top, said, tmp_path):
    begin()
    before = window.sitting
    send_file(str(tmp_path / "gone.json"))
    assert "gone.json" in said(top())
    assert window.sitting == before


def test_the_command_lines_own_words_are_not_opened_as_files(window, top):
    send_file(sys.orig_argv[-1])
    assert (top(), window.sitting) == (None, None)


def test_sound_begins_when_a_device_is_plugged_in(window, monkeypatch):
    heard, plugged = [], []

    class Devices(QObject):
        audioOutputsChanged = Signal()

        @staticmethod
        def defaultAudioOutput():
            return SimpleNamespace(isNull=lambda: not plugged, name=plugged and plugged[-1])

    class Effect(QObject):
        def __init__(self, device, parent):
            super().__init__(parent)
            self.setSource = self.setVolume = lambda value: None
            self.play = lambda: heard.append(device.name)

    library = SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Effect)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", library)
    window.sounds.set_volume(50)
    window.sounds.load()
    window.sounds.play("card")
    for device in "speakers", "headphones":
        plugged.append(device)
        window.findChild(Devices).audioOutputsChanged.emit()
        window.sounds.play("card")
    assert heard == ["speakers", "headphones"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings its own libraries")
def test_silence_for_want_of_libraries_is_explained(window, pilot, top, said, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.setattr(advice.probing, "lacking", lambda library: {"libpulse.so.0", "libva-drm.so.2"})
    monkeypatch.setattr(packages.platform, "freedesktop_os_release", lambda: {"ID": "debian"})
    window.change_settings(window.settings.changed(volume=50))
    pilot.wait(top, "the message")
    assert "apt-get install libpulse0 libva-drm2" in said(top())
    pilot.press("yes", top())
    window.sounds.play("card")
    assert (window.settings.volume, top()) == (0, None)


def test_a_game_that_ends_at_its_hand_limit_has_the_sound_of_its_end(window, pilot):
    game = played_out(dealt("partnership", *EXAMPLE))
    window.start(Sitting(game, window.settings.against_computers(game.rules), hand_limit=1))
    ahead = game.scores[0] > game.scores[1]
    assert game.winner is None
    assert sound_for(replace(pilot.settle(), snap=False)) == ("win" if ahead else "lose")
