import gc
import importlib
import os
import sys
import tempfile

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # the offscreen platform does not look for the system's fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ.get("WINDIR", r"C:\Windows") + r"\Fonts")
if sys.platform == "darwin":  # the offscreen platform asks for "Sans Serif", and Qt warns that no Mac has it
    os.environ["QT_LOGGING_RULES"] = "qt.qpa.fonts.warning=false"


@pytest.fixture(scope="session")
def qapp_cls():
    from pinochle_desktop.ui.system_events import Application

    return Application


@pytest.fixture
def sound_libraries():
    """For a test that speaks or plays sounds. Qt for Linux takes their libraries from the system."""
    from PySide6.QtCore import qInstallMessageHandler

    usual = qInstallMessageHandler(lambda *complaint: None)  # about each sound server that is absent
    try:
        for module in "QtMultimedia", "QtTextToSpeech":
            importlib.import_module(f"PySide6.{module}")
    except ImportError as error:
        leave = pytest.fail if os.environ.get("PINOCHLE_NO_SKIPS") else pytest.skip
        leave(f"needs the sound libraries (on Debian: libpulse0 libva2 libva-drm2): {error}")
    finally:
        qInstallMessageHandler(usual)


def pytest_configure(config):
    """If Python may write no bytecode, each process that a test starts would compile the program anew."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        bytecode = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode.name
        config.add_cleanup(bytecode.cleanup)


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the garbage collector need not go through them."""
    gc.freeze()
