import os
import sys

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
