"""The computers by name, and how one is told to stop thinking."""

import threading
from enum import StrEnum, auto

from pinochle_engine.language import tr
from pinochle_engine.rules.checks import quoted

MEDIUM_VERSION = 5
"""Medium's choices are part of the daily deals, so any change to them needs a new number here."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Regular(StrEnum):
    """The club's regulars, weakest first. `regulars.py` says how each plays."""

    BENNY = auto()
    LOU = auto()
    EDDIE = auto()
    GUS = auto()
    WALT = auto()
    DOTTIE = auto()
    SAL = auto()
    HAZEL = auto()
    OTTO = auto()
    VERA = auto()
    STAN = auto()
    IRENE = auto()


Computer = Level | Regular
COMPUTERS: tuple[Computer, ...] = (*Level, *Regular)


def as_computer(name: object) -> Computer:
    """The level or the regular with this id."""
    for computer in COMPUTERS:
        if isinstance(name, str) and name == computer:
            return computer
    raise ValueError(tr("{value} is not a valid Level, nor one of the regulars", value=quoted(name)))


class Cancelled(Exception):
    """The `cancel` event was set before a choice was made."""


def stop_if_cancelled(cancel: threading.Event | None) -> None:
    if cancel is not None and cancel.is_set():
        raise Cancelled
