"""Overlapping cards in a row."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF

WIDEST_STEP = 0.74
"""From one card in a row to the next at most, in card widths."""


def across(gaps: Sequence[float], room: QRectF, width: int, widest: float = WIDEST_STEP) -> list[float]:
    """The middles of a centred row of cards. `gaps` has the extra room after each but the last, in widths."""
    spare = room.width() - width * (1 + sum(gaps))
    step = min(width * widest, spare / max(len(gaps), 1))
    xs = list(accumulate((step + gap * width for gap in gaps), initial=0.0))
    return [room.center().x() - xs[-1] / 2 + x for x in xs]
