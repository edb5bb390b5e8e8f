"""What Qt needs from Windows."""

import ctypes
import sys
from contextlib import suppress

_SEARCH_SYSTEM32_ONLY = 0x800
_ERROR_ICON = 0x10
_NO_CRASH_BOX = 0x2


def use_the_systems_icu() -> None:
    """Qt needs the icuuc.dll of Windows. Anaconda has another of that name, and puts it first in the search.

    Windows searches only for a library that is not loaded yet, so loading the right one settles it.
    """
    with suppress(OSError):  # a Qt before 6.10 does without it
        ctypes.CDLL("icuuc.dll", winmode=_SEARCH_SYSTEM32_ONLY)


def crash_quietly() -> None:
    """Otherwise a box says that Pinochle has stopped working, and holds the process until it is closed."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(_NO_CRASH_BOX)


def ready() -> bool:
    """Whether Qt loads. If not, say why in a box: a program that was started by its icon has no console."""
    use_the_systems_icu()
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        text = (
            f"Pinochle cannot start, because its window library (Qt) did not load.\n\n{error}\n\n"
            "It needs Windows 10 of October 2018, or later. If you have that, use Pinochle’s installer, "
            "or the Python from python.org."
        )
        print(text, file=sys.stderr)
        if sys.platform == "win32":
            ctypes.windll.user32.MessageBoxW(None, text, "Pinochle", _ERROR_ICON)
        return False
    return True
