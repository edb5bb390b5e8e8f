"""What a panel is given, and what it hands back to the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.spots import Marks, Spot
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.panels.inputs import Inputs
from pinochle_engine.rules import Held


class Region(Enum):
    """Where a panel's content goes."""

    CENTRE = auto()
    """Between the seats, taking only the room that it needs."""
    BAR = auto()
    """At the foot of the centre, under the auction."""
    HAND = auto()
    """Over the person's cards."""
    SHEET = auto()
    """Over everything below the boards."""


@dataclass(frozen=True)
class Context:
    frame: Frame
    marks: Marks
    own: Sequence[Spot]
    """The person's cards, by slot."""
    settings: Settings
    art: CardArt
    geometry: Geometry
    do: Inputs
    earned: Callable[[], Sequence[str]]
    """Gives a sentence for each achievement that this hand has earned."""

    def px(self, size: float) -> int:
        return round(size * self.geometry.scale)


@dataclass(frozen=True)
class Panel:
    prompt: str
    content: QWidget | None = None
    region: Region = Region.CENTRE
    buttons: Sequence[QPushButton] = ()
    """For the hint line."""
    focus: QWidget | None = None
    """With none, the keyboard goes to the cards."""
    lit: tuple[Held, ...] = ()
    """The cards to light at first."""
    picked: Callable[[Spot], None] | None = None
    """Set if the person's cards can be clicked."""
    thrown: Callable[[Spot], None] | None = None
    """Set if dragging a card out of the hand differs from clicking it."""
    keys: str = ""
    """Said on Enter while no button has the focus: a key that hurries the table must not decide."""
    on_keys: Callable[[], None] | None = None
    """Shows `keys`, for a panel that covers the hint line."""
    apart: QPushButton | None = None
    """A costly choice, for the far end of the hint line from `buttons`."""
    wide: bool = False
    """The hint line takes the tools' room as well."""
    width: int = 0
    """The width that the content would like, at scale 1."""
