import os
import sys

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # the offscreen platform does not look for the system's fonts
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ.get("WINDIR", r"C:\Windows") + r"\Fonts")


@pytest.fixture(scope="session")
def qapp_cls():
    from pinochle_desktop.ui.system_events import Application

    return Application
