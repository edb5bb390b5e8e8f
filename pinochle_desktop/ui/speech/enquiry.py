"""What a key can ask to hear."""

from enum import Enum, auto


class Enquiry(Enum):
    HAND = auto()
    TRICK = auto()
    SCORE = auto()
    NEEDED = auto()
    AGAIN = auto()
