"""Overlapping cards in rows, as large as their room allows with every rank and suit in view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil

from PySide6.QtCore import QRectF

from pinochle_desktop.ui.cards.spots import RAISE, Spot
from pinochle_desktop.ui.kit.art import ASPECT, IndexStyle
from pinochle_engine.rules import Suit
from pinochle_engine.rules.checks import changed

IndexAt = Callable[[float], IndexStyle]
"""Gives the corner index that a card has at a width."""

# In card widths: from a card to the next at most, and to one that lies clear of it; and the extra room
# between two groups that cannot lie clear.
_WIDEST_STEP, CLEAR, _GROUP_GAP = 0.74, 1.07, 0.16
_BACK = 0.4
"""How much of a face-down card shows, against one that is face up."""
_MOST_ROWS = 5


def row_width(cards: float, index: IndexStyle) -> float:
    """In card widths, what so many cards of a hand need in one row, with its suits apart."""
    return 1 + (cards - 1) * index.wide + min(cards / 5, len(Suit) - 1) * _GROUP_GAP


def rows_height(rows: int, index: IndexStyle, rise: float = RAISE) -> float:
    """In card widths. Each row leaves the indices behind it in view, even if a card rises by `rise`."""
    return ASPECT + (rows - 1) * (index.deep + rise)


@dataclass(frozen=True)
class Room:
    """A place for some cards."""

    rect: QRectF
    widest: float
    """No card is wider than this."""
    index: IndexAt
    across: float = 0.5
    down: float = 0.5
    """Where the cards lie if there is room to spare: from 0 for the left or top, to 1."""
    rise: float = RAISE

    def width_for(self, count: int) -> int:
        """The widest that so many cards can be."""

        def fitting(index: IndexStyle) -> float:
            return max(
                min(
                    self.widest,
                    self.rect.width() / (1 + max(ceil(count / rows) - 1, 0) * index.wide),
                    self.rect.height() / rows_height(rows, index, self.rise),
                )
                for rows in range(1, _MOST_ROWS + 1)
            )

        first = fitting(self.index(self.widest))
        return max(int(fitting(self.index(first))), 1)  # a small card has a larger index

    def lay(self, groups: Sequence[Sequence[Spot]]) -> list[Spot]:
        """Give each card its place. The groups, such as suits or melds, lie as far apart as they can."""
        spots = [spot for group in groups for spot in group]
        if not spots:
            return []
        starts = set(accumulate(map(len, groups)))
        saved = int(sum(spot.card is None for spot in spots) * (1 - _BACK))  # backs come first, and lie close
        count = len(spots) - saved
        width = self.width_for(count)
        index, across = self.index(width), self.rect.width() / width
        rows = 1
        while row_width(ceil(count / rows), index) > across and rows < min(count, _MOST_ROWS):
            if width * rows_height(rows + 1, index, self.rise) > self.rect.height() + 1:
                break
            rows += 1
        even = [0, *(saved + ceil(count * row / rows) for row in range(1, rows + 1))]
        cuts = [min((0, *starts), key=lambda start: abs(start - cut)) for cut in even]
        if any(start == end or row_width(end - start, index) > across for start, end in pairwise(cuts)):
            cuts = even  # a group must be parted between two rows
        top = self.rect.top() + (self.rect.height() - width * rows_height(rows, index, self.rise)) * self.down
        laid: list[Spot] = []
        for row, (start, end) in enumerate(pairwise(cuts), 1):
            steps = _steps(spots[start:end], [at in starts for at in range(start + 1, end)], across, index)
            x = self.rect.left() + width * ((across - 1 - sum(steps)) * self.across + 0.5)
            y = top + width * (rows_height(row, index, self.rise) - ASPECT / 2)
            for spot, step in zip(spots[start:end], [*steps, 1], strict=True):
                laid.append(
                    changed(spot, x=x, y=y, width=width, z=len(laid), strip=round(min(step, 1) * width))
                )
                x += step * width
        return laid


def _steps(row: Sequence[Spot], ends: Sequence[bool], across: float, index: IndexStyle) -> list[float]:
    """From each card to the next. `ends` tells which end a group; lengths are in card widths."""
    shares = [1 if spot.card else _BACK for spot in row[:-1]]
    within = sum(share for share, end in zip(shares, ends, strict=True) if not end)
    spare = across - 1 - sum(ends) * CLEAR
    if spare >= within * (index.wide + CLEAR - 1):
        step = min(spare / (within or 1), _WIDEST_STEP)
        return [CLEAR if end else step * share for share, end in zip(shares, ends, strict=True)]
    gap = min(max(across - 1 - sum(shares) * index.wide, 0) / (sum(ends) or 1), _GROUP_GAP)
    step = min((across - 1 - sum(ends) * gap) / (sum(shares) or 1), _WIDEST_STEP)
    return [step * share + gap * end for share, end in zip(shares, ends, strict=True)]
