"""A card's place and look on the table."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QRectF

from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.rules import Card, Held, Seat


class Zone(Enum):
    HAND = auto()
    SPREAD = auto()
    TRICK = auto()
    STOCK = auto()
    MELD = auto()
    PILE = auto()
    """Gathered tricks. The `seat` of such a card is its side."""
    WIDOW = auto()
    """The widow, and later the buried cards."""


class Look(Enum):
    PLAIN = auto()
    SHADED = auto()
    LIT = auto()


@dataclass(frozen=True)
class Spot:
    zone: Zone
    seat: Seat | None
    card: Card | None
    """None lies face down, and has no identity."""
    x: float
    y: float
    """The card's middle."""
    width: int
    z: int
    angle: float = 0
    look: Look = Look.PLAIN
    ribbon: str = ""
    """A word across the card, such as "Wins"."""
    tags: str = ""
    """Letters under the index: the melds that a table card has served in."""
    held: Held | None = None
    """Set on the viewer's own cards, as is `slot`, which tells identical ones apart."""
    slot: int | None = None
    focused: bool = False
    trump: bool = False
    strip: int = 0
    """How much of its width the next card leaves in view; 0 for all of it."""
    owner: str = ""
    """Who played it, where its place alone would not tell."""

    @property
    def rect(self) -> QRectF:
        high = self.width * ASPECT
        return QRectF(self.x - self.width / 2, self.y - high / 2, self.width, high)

    def on_whole_pixels(self, layer: int = 0) -> "Spot":
        """An upright card is sharp only if its corner lies on a pixel. `layer` is added to its `z`."""
        half_w, half_h = self.width / 2, round(self.width * ASPECT) / 2
        return replace(
            self, x=round(self.x - half_w) + half_w, y=round(self.y - half_h) + half_h, z=self.z + layer
        )


@dataclass(frozen=True)
class Marks:
    """What the person has pointed at or picked among their own cards."""

    selected: frozenset[int] = frozenset()
    """By slot."""
    lit: tuple[Held, ...] = ()
    focus: int | None = None
