"""Keeps long thought from making the cards stutter."""

import os
import sys
import threading
from contextlib import suppress

_SWITCH_SECONDS = 0.0002
"""One frame takes the interpreter's lock dozens of times, and by default each would wait 5 ms for it."""
_NICENESS = 8


def give_way() -> None:
    """Let the window go before the calling thread, and before any thread that this one starts."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.platform == "linux":  # Windows and macOS favour a window's thread of their own accord
        with suppress(OSError):
            window = os.getpriority(os.PRIO_PROCESS, os.getpid())
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), window + _NICENESS)
