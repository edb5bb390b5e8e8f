"""Who sits where, and on which side. The kernel is told this, and refuses a table that it cannot hold."""

from . import cython
from .bits import check_range

MIN_SEATS = 2
MAX_SEATS = 4
MIN_SIDES = 2
MAX_SIDES = 3
MAX_TRICKS = 20
NOBODY = MAX_SEATS  # the partner of a seat that plays alone: he holds no card and makes no call


@cython.cclass
class GameShape:
    """Read only. Seats are numbered clockwise, and the sides take them in turn."""

    seats: int
    sides: int
    everybody: int  # a bit for each seat
    side_of = cython.declare(cython.longlong[MAX_SEATS])
    left_of = cython.declare(cython.longlong[MAX_SEATS])
    right_of = cython.declare(cython.longlong[MAX_SEATS])
    partner_of = cython.declare(cython.longlong[MAX_SEATS])
    steps = cython.declare(cython.longlong[MAX_SEATS * MAX_SEATS])  # clockwise, from each seat to each

    def __init__(self, seats: int, sides: int) -> None:
        check_range("a number of seats", seats, MIN_SEATS, MAX_SEATS)
        check_range("a number of sides", sides, MIN_SIDES, MAX_SIDES)
        if seats % sides:
            raise ValueError(f"the kernel cannot share {seats} seats evenly among {sides} sides")
        self.seats, self.sides, self.everybody = seats, sides, (1 << seats) - 1
        for seat in range(seats):
            self.side_of[seat] = seat % sides
            self.left_of[seat] = (seat + 1) % seats
            self.right_of[seat] = (seat + seats - 1) % seats
            self.partner_of[seat] = (seat + sides) % seats if seats > sides else NOBODY
            for other in range(seats):
                self.steps[seat * MAX_SEATS + other] = (other + seats - seat) % seats

    def check_seat(self, seat: int) -> None:
        check_range("a seat", seat, 0, self.seats - 1)
