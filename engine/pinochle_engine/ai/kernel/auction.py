"""The course of an auction, and what each call shows."""

from . import cython
from .bits import check_range
from .shape import NOBODY
from .terms import Terms

# A call is the amount of a bid, or one of these.
PASS = 0
PASS_WITH_HELP = -1
DEAL_AGAIN = -2

# What a call shows. Anything greater is meld, in points.
SHOWS_NOTHING = 0
WANTS_CONTRACT = 1
SAVES_DEALER = 2

# Meld bids: in the first round and below MELD_BIDS_END, a jump shows so much meld for each step.
MELD_BIDS_END = 60
MELD_A_STEP = 10
LEAST_JUMP = 2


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
    helpers: int  # those who have passed with help
    shown = cython.declare(cython.longlong[NOBODY + 1])  # meld, by a meld bid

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
        self.high = self.holder = self.passed = self.spoken = self.keen = self.insistent = self.helpers = 0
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
        return bid + (self.terms.step if bid < self.terms.step_ends else self.terms.big_step)

    @cython.cfunc
    def jump_shows_meld(self) -> int:
        """In a single round, a partner who has had his turn can make no use of it."""
        if self.terms.one_round and self.partner_is(self.spoken):
            return 0
        return self.terms.meld_bids and not (self.spoken >> self.turn) & 1

    @cython.ccall
    def meaning(self, amount: int) -> int:
        """What this call by the seat to speak would show."""
        if amount <= PASS or self.stuck():
            return SHOWS_NOTHING
        if self.jump_shows_meld() and amount < MELD_BIDS_END:
            jump = amount - (self.high or self.terms.min_bid)
            if jump >= LEAST_JUMP:
                return MELD_A_STEP * jump
        if amount == self.terms.min_bid and self.partner() == self.dealer and not self.terms.all_pass:
            return SAVES_DEALER
        return WANTS_CONTRACT

    @cython.cfunc
    def call(self, amount: int) -> None:
        seat = self.turn
        shows = self.meaning(amount)
        if shows == WANTS_CONTRACT and self.against_partner():
            self.insistent |= 1 << seat
        self.keen |= (shows == WANTS_CONTRACT) << seat
        if shows > SAVES_DEALER:
            self.shown[seat] = shows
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
