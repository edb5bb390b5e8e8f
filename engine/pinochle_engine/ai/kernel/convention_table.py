"""Each side's bidding conventions as numbers. `conventions/bids.py` has the rows, and explains the fields."""

from . import cython
from .bits import check_range
from .shape import MAX_SIDES

# What is so at the moment of a bid, a bit for each.
WHEN_STUCK = 1 << 0
WHEN_OPENING = 1 << 1
WHEN_FIRST_TURN = 1 << 2
WHEN_JUMPING = 1 << 3
WHEN_PARTNER_TO_CALL = 1 << 4
WHEN_PARTNER_MAY_BE_STUCK = 1 << 5
WHEN_PARTNER_ASKED = 1 << 6
WHEN_SHOWED_MELD = 1 << 7

# What a call is for.
SHOWS_NOTHING = 0
WANTS_CONTRACT = 1
SHUTS_OUT = 2
SAVES_DEALER = 3
SHOWS_MELD = 4

# What a hand has, and a bid may promise, a bit for each.
A_SUIT = 1 << 0  # worth naming
EVERY_ACE = 1 << 1

SIDE_ROWS = 12
NO_CONVENTION = MAX_SIDES * SIDE_ROWS  # a blank row, for a pass


@cython.cclass
class ConventionTable:
    """Read only once filled in. A side's rows begin at `side * SIDE_ROWS`."""

    rows = cython.declare(cython.longlong[MAX_SIDES])  # how many each side has
    steady = cython.declare(cython.longlong[MAX_SIDES])
    bold = cython.declare(cython.longlong[MAX_SIDES])  # a player without a partner is neither

    when = cython.declare(cython.longlong[NO_CONVENTION + 1])
    least_jump = cython.declare(cython.longlong[NO_CONVENTION + 1])
    most_jump = cython.declare(cython.longlong[NO_CONVENTION + 1])
    least_bid = cython.declare(cython.longlong[NO_CONVENTION + 1])
    most_bid = cython.declare(cython.longlong[NO_CONVENTION + 1])
    purpose = cython.declare(cython.longlong[NO_CONVENTION + 1])
    meld = cython.declare(cython.longlong[NO_CONVENTION + 1])
    meld_a_point = cython.declare(cython.longlong[NO_CONVENTION + 1])
    features = cython.declare(cython.longlong[NO_CONVENTION + 1])

    def add(self, side: int, when: int, jumps: range, amounts: range, purpose: int) -> None:
        """A row that promises nothing as yet."""
        check_range("a side", side, 0, MAX_SIDES - 1)
        check_range("a side's conventions", self.rows[side] + 1, 1, SIDE_ROWS)
        row = side * SIDE_ROWS + self.rows[side]
        self.rows[side] += 1
        self.when[row], self.purpose[row] = when, purpose
        self.least_jump[row], self.most_jump[row] = jumps.start, jumps.stop - 1
        self.least_bid[row], self.most_bid[row] = amounts.start, amounts.stop - 1

    def promise(self, side: int, points: int, meld_a_point: int, features: int) -> None:
        """What the side's last row promises."""
        check_range("a side", side, 0, MAX_SIDES - 1)
        check_range("a side's conventions", self.rows[side], 1, SIDE_ROWS)
        row = side * SIDE_ROWS + self.rows[side] - 1
        self.meld[row], self.meld_a_point[row], self.features[row] = points, meld_a_point, features

    @cython.cfunc
    def find(self, side: int, moment: int, jump: int, amount: int) -> int:
        """The first of the side's rows that fits a bid."""
        for row in range(side * SIDE_ROWS, side * SIDE_ROWS + self.rows[side]):
            if (
                not self.when[row] & ~moment
                and self.least_jump[row] <= jump <= self.most_jump[row]
                and self.least_bid[row] <= amount <= self.most_bid[row]
            ):
                return row
        return NO_CONVENTION
