"""A club player's bidding. Medium bids so; Hard uses it to foresee the auction and to read the calls made."""

from . import cython
from .auction import (
    LEAST_JUMP,
    MELD_A_STEP,
    MELD_BIDS_END,
    PASS,
    PASS_WITH_HELP,
    SAVES_DEALER,
    AuctionState,
)
from .bits import ACE, NO_TRUMP, SUITS, check_range, copies
from .chances import CERTAIN, logistic, surprise
from .hands import HOPELESS, best_trump, suit_of_best, worth_of_best
from .holdings import Holdings
from .inputs import (
    CONTEST,
    CONTEST_ALONE,
    CONTEST_WITH_PARTNER,
    DEALERS_PARTNER,
    FIRST_TO_OPEN,
    LAST_TO_OPEN,
    OPEN_OR_DEAL_AGAIN,
    OVER_INSISTENT_PARTNER,
    OVER_PARTNER,
    OVER_PARTNER_UNOPPOSED,
    RELIEVE_PARTNER,
)
from .melds import meld
from .own_hand import OwnHand
from .shape import MAX_SEATS, NOBODY
from .terms import Terms

# Points, in a game with meld bids.
LEAST_MELD_SHOWN = LEAST_JUMP * MELD_A_STEP
MELD_OVER_SHOWN = 3  # a jump rounds its meld down, so partner has this much more on average
MELD_STRETCH = 2  # a person may round up by this much
MELD_OF_A_PASS = 11  # the most to expect from a partner who passed rather than show meld
MELD_TO_SPARE = 2  # above the side's minimum; a hand that expects less is marked down
SUIT_TO_INSIST = 40  # with a suit worth this, a hand bids for the contract rather than show its meld
MORE_THAN_A_SAVE = 10  # this far past the minimum, the dealer's partner opens one higher, to be believed

# The costs of a call that misdescribes the hand.
MELD_UNDERSTATED = 40
MELD_OVERSTATED = 130
MELD_NOT_SHOWN = 50
HELP_NOT_TOLD = 40
HELP_NOT_HELD = 80


@cython.cclass
class ClubBidder:
    """Speaks for whichever seat has the turn in `auction`, from that seat's hand alone."""

    terms: Terms
    auction: AuctionState
    # Each seat's private appraisal of its hand.
    worth = cython.declare(cython.longlong[MAX_SEATS])
    trump = cython.declare(cython.longlong[MAX_SEATS])
    own_meld = cython.declare(cython.longlong[MAX_SEATS])
    plain_meld = cython.declare(cython.longlong[MAX_SEATS])  # whatever is trump
    aces = cython.declare(cython.longlong[MAX_SEATS])

    def __init__(self, terms: Terms, auction: AuctionState) -> None:
        terms.check()
        self.terms, self.auction = terms, auction

    def look_at(self, hand: OwnHand) -> None:
        """`appraise`, for Python. It must be the hand of the seat to speak."""
        check_range("the seat to speak", hand.seat, self.auction.turn, self.auction.turn)
        self.appraise(hand.hands, hand.seat)

    @cython.cfunc
    def appraise(self, hands: Holdings, seat: int) -> None:
        best = best_trump(self.terms, hands, seat, 1)
        self.worth[seat], self.trump[seat] = worth_of_best(best), suit_of_best(best)
        self.plain_meld[seat] = meld(self.terms, hands, seat, NO_TRUMP)
        self.own_meld[seat] = meld(self.terms, hands, seat, self.trump[seat])
        self.aces[seat] = 0
        for suit in range(SUITS):
            self.aces[seat] += copies(hands.tally(seat, suit), ACE)

    @cython.cfunc
    def suit_worth(self) -> int:
        """The part of the hand's worth that needs its own trump. Other meld scores whoever names it."""
        return self.worth[self.auction.turn] - self.plain_meld[self.auction.turn]

    @cython.ccall
    def has_run(self) -> int:
        """Or any meld as rich that needs its own trump."""
        return self.own_meld[self.auction.turn] - self.plain_meld[self.auction.turn] >= self.terms.total // 4

    @cython.ccall
    def must_open(self) -> int:
        """Lying in wait for a stuck dealer can pay. No partner forgives it with a run or the bid in hand."""
        if self.auction.high or self.auction.partner() == NOBODY:
            return 0
        return self.has_run() or self.worth[self.auction.turn] >= self.terms.min_bid

    @cython.ccall
    def must_yield(self) -> int:
        """Partners do not bid each other up: it takes a good suit to do it once, and a double run twice."""
        if not self.auction.against_partner():
            return 0
        if (self.auction.insistent >> self.auction.turn) & 1:
            return self.suit_worth() < 2 * self.terms.total
        return not self.has_run() and self.suit_worth() < self.terms.usual_suit + self.terms.total // 8

    @cython.cfunc
    def situation(self) -> int:
        alone = self.auction.partner() == NOBODY
        partner_out = self.auction.passed != 0 if alone else self.auction.partner_is(self.auction.passed)
        partner_keen = self.auction.partner_is(self.auction.keen)
        if not self.auction.high:
            if self.terms.all_pass:
                return OPEN_OR_DEAL_AGAIN
            if self.auction.partner() == self.auction.dealer:
                return DEALERS_PARTNER
            return LAST_TO_OPEN if partner_out else FIRST_TO_OPEN
        if alone:
            return CONTEST_ALONE if self.auction.passed else CONTEST
        if self.auction.holder == self.auction.partner():
            if not partner_keen:
                return RELIEVE_PARTNER
            if self.auction.partner_is(self.auction.insistent):
                return OVER_INSISTENT_PARTNER
            return OVER_PARTNER_UNOPPOSED if self.auction.opponents_are_out() else OVER_PARTNER
        if not self.auction.partner_is(self.auction.spoken):
            return CONTEST
        return CONTEST_WITH_PARTNER if partner_keen and not partner_out else CONTEST_ALONE

    @cython.cfunc
    def partners_help(self) -> int:
        """The points that partner can be expected to add, by what he has called."""
        if self.auction.partner() == NOBODY:
            return 0
        if self.auction.shown[self.auction.partner()]:
            return self.auction.shown[self.auction.partner()] + MELD_OVER_SHOWN
        if self.auction.partner_is(self.auction.helpers):
            return self.terms.usual_meld + self.terms.total // 8
        if not self.auction.partner_is(self.auction.passed & ~self.auction.keen):
            return self.terms.usual_meld
        if self.terms.meld_bids:
            return min(self.terms.usual_meld, MELD_OF_A_PASS)
        return self.terms.usual_meld * 2 // 3 if self.terms.pass_with_help else self.terms.usual_meld

    @cython.ccall
    def limit(self) -> int:
        """The most that the seat to speak would bid for the contract."""
        seat = self.auction.turn
        if self.worth[seat] <= HOPELESS >> 1 or self.must_yield():
            return HOPELESS
        help_, situation = self.partners_help(), self.situation()
        better = min(self.suit_worth() - self.terms.usual_suit, self.terms.total // 2)
        stretch = self.terms.boldness[situation] + ((self.terms.suit_bonus[situation] * better) >> 4)
        if self.has_run():  # a run is wasted unless its suit is trump, so it is never bid timidly
            stretch = max(stretch, -(self.terms.total // 6))
        if self.must_open():
            stretch = max(stretch, -help_)
        limit = self.worth[seat] + help_ + stretch
        if self.terms.min_meld:
            limit -= max(self.terms.min_meld + MELD_TO_SPARE - self.own_meld[seat] - help_, 0)
        return limit

    @cython.ccall
    def meld_bid(self) -> int:
        """The jump that shows the seat's meld, if it has one to show to a partner who can use it."""
        points = self.plain_meld[self.auction.turn]
        if not self.may_show_meld() or points < LEAST_MELD_SHOWN:
            return PASS
        return min((self.auction.high or self.terms.min_bid) + points // MELD_A_STEP, MELD_BIDS_END - 1)

    @cython.cfunc
    def may_show_meld(self) -> int:
        if not self.auction.jump_shows_meld() or self.auction.partner_is(self.auction.passed):
            return 0
        if self.auction.shown[self.auction.partner()] or (
            self.auction.high and self.auction.opponents_are_out()
        ):
            return 0  # partner has asked for our suit, or has the contract already
        return (self.auction.high or self.terms.min_bid) + LEAST_JUMP < MELD_BIDS_END

    @cython.ccall
    def way_to_pass(self) -> int:
        """Help is clearly more meld than usual, or half as many aces again as a fair share."""
        if not self.terms.pass_with_help or self.auction.partner_is(self.auction.passed):
            return PASS
        seat = self.auction.turn
        has_meld = self.plain_meld[seat] >= self.terms.usual_meld + self.terms.total // 12
        return PASS_WITH_HELP if has_meld or 2 * self.aces[seat] >= 3 * self.terms.copies else PASS

    @cython.cfunc
    def only_bid(self, lowest: int, limit: int) -> int:
        """With no second turn to come, go half the way to the limit, so as not to be outbid cheaply."""
        most = min(lowest + min((limit - lowest) // 2, self.terms.total // 3), self.terms.max_bid)
        amount = lowest
        while self.auction.after(amount) <= most:
            amount = self.auction.after(amount)
        return amount if self.auction.meaning(amount) <= SAVES_DEALER else lowest

    @cython.ccall
    def choice(self, nerve: int) -> int:
        """The call of the seat to speak, if it will go `nerve` points past its limit."""
        lowest = self.auction.lowest()
        if self.auction.stuck():
            return lowest
        if lowest > self.terms.max_bid:
            return self.way_to_pass()
        limit = self.limit() + nerve
        jump = self.meld_bid()
        if jump and (limit < lowest or self.suit_worth() < SUIT_TO_INSIST):
            return jump
        if limit < lowest:
            return self.way_to_pass()
        if self.terms.one_round and self.auction.turn != self.auction.dealer:
            return self.only_bid(lowest, limit)
        if (
            self.terms.meld_bids
            and self.auction.meaning(lowest) == SAVES_DEALER
            and limit >= lowest + MORE_THAN_A_SAVE
        ):
            return self.auction.after(lowest)
        return lowest

    @cython.cfunc
    def eagerness(self, amount: int) -> int:
        """The chance that a player with this hand wants the contract at `amount`."""
        if amount > self.terms.max_bid:
            return 0
        return logistic(self.limit() - amount, self.terms.total // 12)

    @cython.cfunc
    def cost_of_signal(self, amount: int) -> int:
        """How surprising a call is as a statement about the seat's meld or help."""
        shows, points = self.auction.meaning(amount), self.plain_meld[self.auction.turn]
        if shows > SAVES_DEALER:
            if shows - MELD_STRETCH <= points < shows + MELD_A_STEP:
                return 0
            return MELD_UNDERSTATED if points >= shows else MELD_OVERSTATED
        if amount > PASS:
            return 0
        cost = MELD_NOT_SHOWN if points >= LEAST_MELD_SHOWN and self.may_show_meld() else 0
        if amount != self.way_to_pass():
            cost += HELP_NOT_TOLD if amount == PASS else HELP_NOT_HELD
        return cost

    @cython.cfunc
    def cost_of_call(self, amount: int, last_bid: int) -> int:
        """How surprising a call is. Of a seat's bids for the contract, only the `last_bid` says anything."""
        if self.auction.stuck():
            return 0
        cost = self.cost_of_signal(amount)
        if amount <= PASS:
            return cost + surprise(CERTAIN - self.eagerness(self.auction.lowest()))
        if last_bid and self.auction.meaning(amount) <= SAVES_DEALER:
            cost += surprise(self.eagerness(amount))
        return cost
