"""The voice itself: its process, its speed, and the device that it speaks through."""

from itertools import pairwise
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal

from pinochle_desktop.ui.speech import voice
from pinochle_desktop.ui.speech.rates import qt_rate
from pinochle_desktop.ui.speech.speaker import FASTEST
from tests.ui.by_ear import engine_at_hand


def test_it_speaks_in_its_own_process_and_comes_back_after_a_crash(sound_libraries, window, pilot):
    speaker, reports, failures = voice.Voice(window, "mock"), [], []
    speaker.failed.connect(failures.append)
    speaker.say("Zoë led.")
    speaker.engine.reported.connect(reports.append)
    pilot.wait(lambda: not speaker.busy, "the line")
    assert (reports, failures) == (["Loaded", "Speaking", "Ready"], [])
    speaker.say("This line is cut off.")
    speaker.engine.process.kill()
    pilot.wait(lambda: not speaker.busy, "the crash")
    assert (len(failures), speaker.engine) == (1, None)
    reports.clear()
    speaker.say("Again.")
    speaker.engine.reported.connect(reports.append)
    pilot.wait(lambda: reports == ["Loaded", "Speaking", "Ready"], "another process")
    speaker.close()


SPEED_AT_RATE = {
    "winrt": lambda rate: 1 + rate * (5 if rate > 0 else 0.5),
    "sapi": lambda rate: 3 ** (int(rate * 10) / 10),
    "darwin": lambda rate: 1 + rate * (3 if rate > 0 else 0.5),
    "speechd": lambda rate: 1 + int(rate * 100) * (279 if rate > 0 else 90) / 100 / 170,
}
"""What each engine makes of Qt's rate, as a multiple of its usual speed."""


@pytest.mark.parametrize("engine", SPEED_AT_RATE)
def test_each_notch_is_a_little_faster_and_all_by_as_much(engine):
    rates = [qt_rate(engine, notch / FASTEST) for notch in range(-FASTEST, FASTEST + 1)]
    speeds = list(map(SPEED_AT_RATE[engine], rates))
    steps = [faster / slower for slower, faster in pairwise(speeds)]
    assert -1 <= rates[0] < rates[FASTEST] == 0 < rates[-1] <= 1
    assert 1.05 < min(steps) <= max(steps) < min(1.12, min(steps) + 0.03)


def test_the_engine_is_given_its_own_rate(ear, monkeypatch):
    ear.voice.load()
    speech = ear.voice.engine.speech
    monkeypatch.setattr(speech, "engine", lambda: "winrt")
    ear.voice.rate = FASTEST
    ear.voice.say("Twice as fast.")
    assert speech.rate() == pytest.approx(0.2)


class Devices(QObject):
    audioOutputsChanged = Signal()
    default = "loudspeakers"

    def defaultAudioOutput(self):
        return SimpleNamespace(id=lambda: self.default)


@pytest.fixture
def on_windows(sound_libraries, window, monkeypatch):
    """A voice that keeps to the device that it was made with; the devices; and each line with its device."""
    from pinochle_desktop.ui.speech import engine

    speaker, devices, heard = voice.Voice(window, "mock"), Devices(window), []

    class Speech(engine.QTextToSpeech):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.device = devices.default

        def say(self, text):
            heard.append((text, self.device))
            super().say(text)

    monkeypatch.setattr(engine, "QTextToSpeech", Speech)
    speaker.start_engine = lambda *arguments: engine_at_hand(*arguments, devices)
    return speaker, devices, heard


def test_a_line_goes_to_earphones_plugged_in_since_the_last(on_windows, pilot):
    speaker, devices, heard = on_windows
    speaker.say("Hello.")
    pilot.wait(lambda: not speaker.busy, "the line")
    devices.default = "earphones"
    speaker.say("Spades.")
    pilot.wait(lambda: not speaker.busy, "the line")
    assert heard == [("Hello.", "loudspeakers"), ("Spades.", "earphones")]


def test_a_change_of_device_ends_the_line_under_way_and_is_no_failure(on_windows, pilot):
    speaker, devices, heard = on_windows
    failures = []
    speaker.failed.connect(failures.append)
    speaker.say("Your hand.")
    speaker.say("Next.")
    speech = speaker.engine.speech
    devices.audioOutputsChanged.emit()  # a device that is not the default has come or gone
    assert speech.state().name == "Speaking"
    devices.default = "earphones"
    devices.audioOutputsChanged.emit()
    assert speech.state().name == "Ready"
    pilot.wait(lambda: not speaker.busy, "the next line")
    assert (heard, failures) == ([("Your hand.", "loudspeakers"), ("Next.", "earphones")], [])
