"""Where each seat sits, for the table, the review, the text and the settings alike."""

from dataclasses import dataclass
from enum import IntEnum

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Rules, Seat


class Chair(IntEnum):
    """A place at the table, clockwise from the bottom of the screen. The settings keep names by these."""

    BOTTOM = 0
    LEFT = 1
    TOP = 2
    RIGHT = 3

    @property
    def compass_name(self) -> str:
        return tr(_COMPASS[self])


_CHAIRS_USED = {
    2: (Chair.BOTTOM, Chair.TOP),
    3: (Chair.BOTTOM, Chair.LEFT, Chair.RIGHT),
    4: tuple(Chair),
}
_COMPASS = {
    Chair.BOTTOM: later("South"),
    Chair.LEFT: later("West"),
    Chair.TOP: later("North"),
    Chair.RIGHT: later("East"),
}


@dataclass(frozen=True)
class Seating:
    """The seats of a game in their chairs, with `viewer` at the bottom."""

    rules: Rules
    viewer: Seat = 0

    @property
    def chairs(self) -> tuple[Chair, ...]:
        """By seat."""
        return tuple(map(self.chair, range(self.rules.seats)))

    @property
    def compass_names(self) -> tuple[str, ...]:
        """By seat: what it is called when nobody has given it a name."""
        return tuple(chair.compass_name for chair in self.chairs)

    def chair(self, seat: Seat) -> Chair:
        return _CHAIRS_USED[self.rules.seats][(seat - self.viewer) % self.rules.seats]

    def seat_in(self, chair: Chair) -> Seat | None:
        """None for a chair that this game leaves empty."""
        return self.chairs.index(chair) if chair in self.chairs else None
