"""The three sizes of corner index, and how much of a card must show for each to be read."""

from typing import NamedTuple

from pinochle_desktop.settings import Settings


class IndexStyle(NamedTuple):
    """All in card widths."""

    letter: float
    """The height of the rank."""
    wide: float
    deep: float
    """From the card's top to the foot of the suit."""


STANDARD = IndexStyle(55 / 250, 0.28, 0.5)
BIG = IndexStyle(79 / 250, 0.33, 0.7)
JUMBO = IndexStyle(112 / 250, 0.46, 0.95)

_SMALL_CARD = 72


def index_style(settings: Settings, width: float = _SMALL_CARD) -> IndexStyle:
    """For a card so many pixels wide. A small one never has the standard index."""
    if settings.card_size == "largest":
        return JUMBO
    return BIG if settings.big_index or width < _SMALL_CARD else STANDARD
