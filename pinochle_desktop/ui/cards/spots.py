"""A card's place and look on the table."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QRectF

from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.rules import Card, Held, Seat
from pinochle_engine.rules.checks import changed

RAISE = 0.12 * ASPECT
"""How far a card stands out of the hand, in card widths."""


class Zone(Enum):
    """The cards of a zone lie on those of a lower one."""

    STOCK = 0
    PILE = 25
    """Gathered tricks. The `seat` of such a card is its side."""
    WIDOW = 50
    """The widow, and later the buried cards."""
    SPREAD = 100
    MELD = 150
    TRICK = 200
    HAND = 300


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
    x: float = 0
    y: float = 0
    """The card's middle."""
    width: int = 0
    z: int = 0
    angle: float = 0
    look: Look = Look.PLAIN
    ribbon: str = ""
    """A word across the card, such as "Wins"."""
    note: str = ""
    """A word at the foot of a card in the trick, such as "Led"."""
    tags: str = ""
    """Letters under the index: the melds that a table card has served in."""
    held: Held | None = None
    """Set on the viewer's own cards, as is `slot`, which tells identical ones apart."""
    slot: int | None = None
    focused: bool = False
    trump: bool = False
    strip: int = 0
    """How much of its width the next card leaves in view; 0 for all of it."""

    @property
    def rect(self) -> QRectF:
        high = self.width * ASPECT
        return QRectF(self.x - self.width / 2, self.y - high / 2, self.width, high)

    def raised(self, share: float = 1) -> "Spot":
        return changed(self, y=self.y - share * RAISE * self.width)

    def settled(self) -> "Spot":
        """At its zone's height, and with its corner on a pixel, where alone an upright card is sharp."""
        half_w, half_h = self.width / 2, round(self.width * ASPECT) / 2
        return changed(
            self,
            x=round(self.x - half_w) + half_w,
            y=round(self.y - half_h) + half_h,
            z=self.z + self.zone.value,
        )


@dataclass(frozen=True)
class Marks:
    """What the person has pointed at or picked among their own cards."""

    selected: frozenset[int] = frozenset()
    """By slot."""
    lit: tuple[Held, ...] = ()
    focus: int | None = None
