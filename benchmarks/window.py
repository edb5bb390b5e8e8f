"""Opens the real window for a benchmark."""

import json
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pinochle_desktop.app import application
from pinochle_desktop.controller.loop import Choose
from pinochle_desktop.startup.inspection import InspectedWindow, session
from pinochle_desktop.startup.pilot import quick_hands
from pinochle_engine.ai import choose


def _pretend_screens(sizes: Sequence[str]) -> None:
    """Side by side, each named for its size."""
    screens = [
        {"name": size, "x": 4000 * place, "y": 0, "width": int(width), "height": int(height)}
        for place, size in enumerate(sizes)
        for width, height in [size.split("x")]
    ]
    Path("screens.json").write_text(json.dumps({"screens": screens}))
    os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screens.json"


@contextmanager
def opened(
    screens: Sequence[str] = (), elsewhere: Choose = choose, **settings: object
) -> Iterator[InspectedWindow]:
    """On an empty data folder. Given `screens` such as "1024x600", it runs on those, not the real one."""
    with tempfile.TemporaryDirectory() as scratch:
        with chdir(scratch):  # the platform's options cannot hold the colon of a Windows path
            if screens:
                _pretend_screens(screens)
            application()
        with quick_hands(), session(Path(scratch), elsewhere=elsewhere) as window:
            QApplication.activeModalWidget().close()  # type: ignore[union-attr]
            window.change_settings(window.settings.changed(**settings))
            yield window
            window.close()
