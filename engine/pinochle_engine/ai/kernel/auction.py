"""The course of an auction, and what each call shows."""

from . import cython
from .bits import check_range
from .convention_table import (
    EVERY_ACE,
    NO_CONVENTION,
    SHOWS_MELD,
    SHUTS_OUT,
    WANTS_CONTRACT,
    WHEN_FIRST_TURN,
    WHEN_JUMPING,
    WHEN_OPENING,
    WHEN_PARTNER_ASKED,
    WHEN_PARTNER_MAY_BE_STUCK,
    WHEN_PARTNER_TO_CALL,
    WHEN_SHOWED_MELD,
    WHEN_STUCK,
)
from .shape import NOBODY
from .terms import ACES_AROUND, Terms

# A call is the amount of a bid, or one of these.
PASS = 0
PASS_WITH_HELP = -1
DEAL_AGAIN = -2


@cython.cclass
class AuctionState:
    terms: Terms
    dealer: int
    turn: int
    high: int  # 0 before any bid
    holder: int
    # Each of these has a bit for each seat.
    passed: int
    spoken: int
    keen: int  # those whose bids have wanted the contract
    insistent: int  # those who have taken it from a partner who wanted it
    shutting: int  # those who have shut partner out
    helpers: int  # those who have passed with help
    shown = cython.declare(cython.longlong[NOBODY + 1])  # the meld that each seat's bids have shown

    def __init__(self, terms: Terms) -> None:
        terms.check()
        self.terms = terms

    def replay(self, dealer: int, calls: list[int], seats: list[int]) -> None:
        """`begin` and `call`, for Python. A call must come from its seat, unless that is NOBODY."""
        self.terms.shape.check_seat(dealer)
        self.begin(dealer)
        for amount, seat in zip(calls, seats, strict=True):
            if self.over() or seat not in (self.turn, NOBODY):
                raise ValueError("these calls could not have been made in this order")
            if amount not in (PASS, PASS_WITH_HELP):
                check_range("a bid", amount, self.lowest(), self.terms.max_bid)
            self.call(amount)

    @cython.cfunc
    def begin(self, dealer: int) -> None:
        self.dealer = dealer
        self.turn = self.terms.shape.left_of[dealer]
        self.high = self.holder = self.passed = self.spoken = self.helpers = 0
        self.keen = self.insistent = self.shutting = 0
        for seat in range(NOBODY):
            self.shown[seat] = 0

    @cython.cfunc
    def partner(self) -> int:
        """Of the seat to speak."""
        return self.terms.shape.partner_of[self.turn]

    @cython.cfunc
    def partner_is(self, among: int) -> int:
        return (among >> self.partner()) & 1

    @cython.cfunc
    def opponents_are_out(self) -> int:
        everybody = self.terms.shape.everybody
        return ((self.passed | (1 << self.turn) | (1 << self.partner())) & everybody) == everybody

    @cython.ccall
    def over(self) -> int:
        everybody = self.terms.shape.everybody
        if self.terms.one_round:
            return self.spoken == everybody
        return self.passed == everybody or (self.high > 0 and (self.passed | (1 << self.holder)) == everybody)

    @cython.cfunc
    def stuck(self) -> int:
        others_out = (self.passed | (1 << self.turn)) == self.terms.shape.everybody
        return others_out and not self.high and not self.terms.all_pass

    @cython.ccall
    def lowest(self) -> int:
        """The next bid, which may be past the highest allowed."""
        if self.high:
            return self.after(self.high)
        return self.terms.min_bid - self.terms.step * self.terms.stuck_under * self.stuck()

    @cython.cfunc
    def after(self, bid: int) -> int:
        if bid < self.terms.step_ends:
            return bid + self.terms.step
        return bid + (self.terms.big_step if bid < self.terms.big_step_ends else self.terms.biggest_step)

    @cython.cfunc
    def side(self) -> int:
        """Of the seat to speak."""
        return self.terms.shape.side_of[self.turn]

    @cython.cfunc
    def partner_to_call(self) -> int:
        """Whether partner will have another turn, in which to act on what he is told."""
        out = self.spoken if self.terms.one_round else self.passed
        return self.partner() != NOBODY and not self.partner_is(out)

    @cython.cfunc
    def partner_asked(self) -> int:
        return self.shown[self.partner()] > 0 and not (self.keen >> self.turn) & 1

    @cython.cfunc
    def jump_to(self, amount: int) -> int:
        return amount - (self.high or self.terms.min_bid)

    @cython.cfunc
    def convention(self, amount: int) -> int:
        """The row by which this call of the seat to speak would be read."""
        if amount <= PASS:
            return NO_CONVENTION
        may_be_stuck = self.partner() == self.dealer and not self.high and not self.terms.all_pass
        moment = WHEN_STUCK * self.stuck() | WHEN_OPENING * (self.high == 0)
        moment |= WHEN_FIRST_TURN * (1 - ((self.spoken >> self.turn) & 1))
        moment |= WHEN_JUMPING * (amount > self.lowest()) | WHEN_SHOWED_MELD * (self.shown[self.turn] > 0)
        moment |= WHEN_PARTNER_TO_CALL * self.partner_to_call() | WHEN_PARTNER_ASKED * self.partner_asked()
        moment |= WHEN_PARTNER_MAY_BE_STUCK * may_be_stuck
        return self.terms.conventions.find(self.side(), moment, self.jump_to(amount), amount)

    @cython.ccall
    def purpose(self, amount: int) -> int:
        return self.terms.conventions.purpose[self.convention(amount)]

    @cython.ccall
    def meld_shown(self, amount: int) -> int:
        """The points that this call would promise, whatever is trump."""
        row = self.convention(amount)
        if self.terms.conventions.features[row] & EVERY_ACE:
            return self.terms.melds[ACES_AROUND + 1]
        by_jump = self.terms.conventions.meld_a_point[row] * self.jump_to(amount)
        return self.terms.conventions.meld[row] + by_jump

    @cython.cfunc
    def call(self, amount: int) -> None:
        seat, purpose = self.turn, self.purpose(amount)
        if purpose in (WANTS_CONTRACT, SHUTS_OUT):
            self.insistent |= self.against_partner() << seat
            self.keen |= 1 << seat
            self.shutting |= (purpose == SHUTS_OUT) << seat
        elif purpose == SHOWS_MELD:  # it asks for a suit, even where house rules make aces worth nothing
            self.shown[seat] = max(self.meld_shown(amount), 1)
        self.spoken |= 1 << seat
        if amount <= PASS:
            self.passed |= 1 << seat
            self.helpers |= (amount == PASS_WITH_HELP) << seat
        else:
            self.high = amount
            self.holder = seat
        for _ in range(self.terms.shape.seats):
            self.turn = self.terms.shape.left_of[self.turn]
            if not (self.passed >> self.turn) & 1:
                break

    @cython.cfunc
    def against_partner(self) -> int:
        """Whether a bid now would take the contract from a partner who wants it."""
        return self.high > 0 and self.holder == self.partner() and self.partner_is(self.keen)
