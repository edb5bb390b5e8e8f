"""A club player's bidding. Medium bids so; Hard uses it to foresee the auction and to read the calls made."""

from . import cython
from .bits import CERTAIN, NO_TRUMP, logistic, surprise
from .deal import Deal
from .hands import HOPELESS, best_trump
from .terms import Terms, meld

PASS = 0
MELD_BIDS_END = 60
WANTS_CONTRACT = 1  # what a call shows; more than these is meld, in points
SAVES_DEALER = 2

# The situations of Terms.daring.
FIRST_TO_OPEN = 0
THIRD_TO_OPEN = 1
DEALERS_PARTNER = 2
CONTEST = 3
CONTEST_ALONE = 4
CONTEST_WITH_PARTNER = 5
OVER_PARTNER = 6
OVER_PARTNER_UNOPPOSED = 7
RELIEVE_PARTNER = 8
OVER_INSISTENT_PARTNER = 9
OPEN_OR_DEAL_AGAIN = 10


@cython.cclass
class Auction:
    terms: Terms
    dealer: int
    turn: int
    high: int  # 0 before any bid
    holder: int
    passed: int  # masks of seats
    spoken: int
    keen: int  # those whose bids have wanted the contract
    insistent: int  # those who have taken it from a partner who wanted it
    shown = cython.declare(cython.longlong[4])  # meld, by a meld bid

    # Each seat's private appraisal of its hand.
    worth = cython.declare(cython.longlong[4])
    trump = cython.declare(cython.longlong[4])
    own_meld = cython.declare(cython.longlong[4])
    plain_meld = cython.declare(cython.longlong[4])  # whatever is trump

    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    @cython.ccall
    def begin(self, dealer: int) -> None:
        self.dealer = dealer
        self.turn = (dealer + 1) & 3
        self.high = self.holder = self.passed = self.spoken = self.keen = self.insistent = 0
        for seat in range(4):
            self.shown[seat] = 0

    @cython.ccall
    def appraise(self, deal: Deal, seat: int) -> None:
        best = best_trump(self.terms, deal, seat)
        self.worth[seat] = best >> 2
        self.trump[seat] = best & 3
        self.plain_meld[seat] = meld(self.terms, deal, seat, NO_TRUMP)
        self.own_meld[seat] = meld(self.terms, deal, seat, best & 3)

    @cython.ccall
    def over(self) -> int:
        return self.passed == 15 or (self.high > 0 and (self.passed | (1 << self.holder)) == 15)

    @cython.cfunc
    def stuck(self) -> int:
        return not self.high and not self.terms.all_pass and (self.passed | (1 << self.turn)) == 15

    @cython.ccall
    def lowest(self) -> int:
        """The next bid, which may be past the highest allowed."""
        return self.after(self.high) if self.high else self.terms.min_bid

    @cython.cfunc
    def after(self, bid: int) -> int:
        return bid + (self.terms.step if bid < self.terms.step_ends else self.terms.big_step)

    @cython.ccall
    def meaning(self, amount: int) -> int:
        """What this call by the seat to speak would show."""
        if amount == PASS or self.stuck():
            return 0
        if self.terms.meld_bids and not (self.spoken >> self.turn) & 1 and amount < MELD_BIDS_END:
            jump = amount - (self.high or self.terms.min_bid)
            if jump >= 2:
                return 10 * jump
        if amount == self.terms.min_bid and self.turn == self.dealer ^ 2 and not self.terms.all_pass:
            return SAVES_DEALER
        return WANTS_CONTRACT

    @cython.ccall
    def call(self, amount: int) -> None:
        seat = self.turn
        shows = self.meaning(amount)
        if shows == WANTS_CONTRACT and self.against_partner():
            self.insistent |= 1 << seat
        self.keen |= (shows == WANTS_CONTRACT) << seat
        if shows > SAVES_DEALER:
            self.shown[seat] = shows
        self.spoken |= 1 << seat
        if amount == PASS:
            self.passed |= 1 << seat
        else:
            self.high = amount
            self.holder = seat
        for _ in range(4):
            self.turn = (self.turn + 1) & 3
            if not (self.passed >> self.turn) & 1:
                break

    @cython.ccall
    def against_partner(self) -> int:
        """Whether a bid now would take the contract from a partner who wants it."""
        return self.high > 0 and self.holder == self.turn ^ 2 and ((self.keen >> self.holder) & 1) == 1

    @cython.ccall
    def suit_worth(self) -> int:
        """The part of the hand's worth that needs its own trump. Other meld scores whoever names it."""
        return self.worth[self.turn] - self.plain_meld[self.turn]

    @cython.ccall
    def has_run(self) -> int:
        """Or any meld as rich that needs its own trump."""
        return self.own_meld[self.turn] - self.plain_meld[self.turn] >= self.terms.total // 4

    @cython.ccall
    def must_open(self) -> int:
        """Lying in wait for a stuck dealer can pay. No partner forgives it with a run or the bid in hand."""
        return not self.high and (self.has_run() or self.worth[self.turn] >= self.terms.min_bid)

    @cython.ccall
    def must_yield(self) -> int:
        """Partners do not bid each other up: it takes a good suit to do it once, and a double run twice."""
        if not self.against_partner():
            return 0
        if (self.insistent >> self.turn) & 1:
            return self.suit_worth() < 2 * self.terms.total
        return not self.has_run() and self.suit_worth() < self.terms.usual_suit + self.terms.total // 8

    @cython.cfunc
    def situation(self) -> int:
        partner = self.turn ^ 2
        partner_out = (self.passed >> partner) & 1
        if not self.high:
            if self.terms.all_pass:
                return OPEN_OR_DEAL_AGAIN
            if partner == self.dealer:
                return DEALERS_PARTNER
            return THIRD_TO_OPEN if partner_out else FIRST_TO_OPEN
        if self.holder == partner:
            if not (self.keen >> partner) & 1:
                return RELIEVE_PARTNER
            if (self.insistent >> partner) & 1:
                return OVER_INSISTENT_PARTNER
            return OVER_PARTNER_UNOPPOSED if self.passed == (5 << (~partner & 1)) else OVER_PARTNER
        if not (self.spoken >> partner) & 1:
            return CONTEST
        return CONTEST_WITH_PARTNER if (self.keen >> partner) & 1 and not partner_out else CONTEST_ALONE

    @cython.ccall
    def limit(self) -> int:
        """The most that the seat to speak would bid for the contract."""
        seat = self.turn
        if self.worth[seat] <= HOPELESS >> 1 or self.must_yield():
            return HOPELESS
        help_ = self.terms.usual_meld
        if self.shown[seat ^ 2]:
            help_ = self.shown[seat ^ 2] + 3
        elif self.terms.meld_bids and (self.passed >> (seat ^ 2)) & 1 and not (self.keen >> (seat ^ 2)) & 1:
            help_ = min(help_, 11)
        situation = self.situation()
        better = min(self.suit_worth() - self.terms.usual_suit, self.terms.total >> 1)
        daring = self.terms.daring[situation] + ((self.terms.pride[situation] * better) >> 4)
        if self.has_run():
            daring = max(daring, -(self.terms.total // 6))
        if self.must_open():
            daring = max(daring, -help_)
        limit = self.worth[seat] + help_ + daring
        if self.terms.min_meld:
            limit -= max(self.terms.min_meld + 2 - self.own_meld[seat] - help_, 0)
        return limit

    @cython.ccall
    def meld_bid(self) -> int:
        """The jump that shows the seat's meld, if it has one to show to a partner who can use it."""
        seat = self.turn
        if not self.may_show_meld() or self.plain_meld[seat] < 20:
            return PASS
        base = self.high or self.terms.min_bid
        return min(base + self.plain_meld[seat] // 10, MELD_BIDS_END - 1)

    @cython.cfunc
    def may_show_meld(self) -> int:
        seat = self.turn
        if not self.terms.meld_bids or (self.spoken >> seat) & 1 or (self.passed >> (seat ^ 2)) & 1:
            return 0
        if self.shown[seat ^ 2] or (self.high and (self.passed | (1 << seat) | (1 << (seat ^ 2))) == 15):
            return 0  # partner has asked for our suit, or has the contract already
        return (self.high or self.terms.min_bid) + 2 < MELD_BIDS_END

    @cython.ccall
    def choice(self, nerve: int) -> int:
        """The call of the seat to speak, if it will go `nerve` points past its limit."""
        lowest = self.lowest()
        if self.stuck():
            return lowest
        if lowest > self.terms.max_bid:
            return PASS
        limit = self.limit() + nerve
        jump = self.meld_bid()
        if jump and (limit < lowest or self.suit_worth() < 40):
            return jump
        if limit < lowest:
            return PASS
        if self.terms.meld_bids and self.meaning(lowest) == SAVES_DEALER and limit >= lowest + 10:
            return self.after(lowest)  # more than a save
        return lowest

    @cython.cfunc
    def eagerness(self, amount: int) -> int:
        """The chance that a player with this hand wants the contract at `amount`."""
        if amount > self.terms.max_bid:
            return 0
        return logistic(self.limit() - amount, self.terms.total // 12)

    @cython.cfunc
    def cost_of_opening(self, amount: int) -> int:
        """How surprising the seat's first call is as a statement about its meld."""
        shows, points = self.meaning(amount), self.plain_meld[self.turn]
        if shows > SAVES_DEALER:
            return 0 if shows - 2 <= points < shows + 10 else 40 if points >= shows else 130
        return 50 if amount == PASS and points >= 20 and self.may_show_meld() else 0

    @cython.cfunc
    def cost_of_call(self, amount: int, last_bid: int) -> int:
        """How surprising a call is. Of a seat's bids for the contract, only the `last_bid` says anything."""
        if self.stuck():
            return 0
        cost = self.cost_of_opening(amount)
        if amount == PASS:
            return cost + surprise(CERTAIN - self.eagerness(self.lowest()))
        if last_bid and self.meaning(amount) <= SAVES_DEALER:
            cost += surprise(self.eagerness(amount))
        return cost
