"""The game for the ear: through this computer's voice, or through a screen reader."""

from enum import Enum, auto

CHILD_FLAG = "--speak-for-the-game"
"""A bundle has no Python with which to run the module `startup.voice`, so it runs itself with this."""


class Enquiry(Enum):
    """What a key can ask to hear."""

    HAND = auto()
    TRICK = auto()
    SCORE = auto()
    NEEDED = auto()
    AGAIN = auto()
