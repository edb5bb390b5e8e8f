import ctypes
import sys
from types import SimpleNamespace

from pinochle_desktop.startup import voice, windows
from pinochle_desktop.ui import speech


def test_the_icu_of_the_system_is_loaded_and_not_the_first_that_a_search_finds(monkeypatch):
    loaded = []
    monkeypatch.setattr(ctypes, "CDLL", lambda name, winmode: loaded.append((name, winmode)))
    assert windows.ready()
    assert loaded == [("icuuc.dll", 0x800)]  # LOAD_LIBRARY_SEARCH_SYSTEM32


def test_the_voices_process_loads_it_too_and_may_crash_without_a_box(monkeypatch):
    steps = []
    kernel32 = SimpleNamespace(SetErrorMode=steps.append)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(ctypes, "CDLL", lambda name, winmode: steps.append(name))
    monkeypatch.setattr(speech, "engine", SimpleNamespace(main=lambda *_: steps.append("Qt")), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    voice.main("mock", "en_US")
    assert steps == [0x2, "icuuc.dll", "Qt"]  # SEM_NOGPFAULTERRORBOX


def test_a_qt_that_does_not_load_is_told_in_a_box(monkeypatch):
    boxes = []
    user32 = SimpleNamespace(MessageBoxW=lambda owner, text, title, icon: boxes.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    assert not windows.ready()
    assert "did not load" in boxes[0] and "PySide6.QtWidgets" in boxes[0]
