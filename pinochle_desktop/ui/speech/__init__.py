"""The game for the ear: through this computer's voice, or through a screen reader."""

import sys
from enum import Enum, auto

SYSTEM_ENGINE = "speechd" if sys.platform == "linux" else ""
"""Qt's name for the speech engine that a player hears. Empty leaves the choice to Qt."""
CHILD_FLAG = "--speak-for-the-game"
"""A bundle has no Python with which to run the module `startup.voice`, so it runs itself with this."""


class Enquiry(Enum):
    """What a key can ask to hear."""

    HAND = auto()
    TRICK = auto()
    SCORE = auto()
    NEEDED = auto()
    AGAIN = auto()
