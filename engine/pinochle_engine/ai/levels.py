"""The three computers, and how one is told to stop thinking."""

import threading
from enum import StrEnum

MEDIUM_VERSION = 5
"""Medium's choices are part of the daily deals, so any change to them needs a new number here."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Cancelled(Exception):
    """The `cancel` event was set before a choice was made."""


def stop_if_cancelled(cancel: threading.Event | None) -> None:
    if cancel is not None and cancel.is_set():
        raise Cancelled
