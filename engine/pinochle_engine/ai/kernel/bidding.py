"""A club player's bidding. Medium bids so; Hard uses it to foresee the auction and to read the calls made."""

from . import cython
from .auction import PASS, AuctionState
from .bits import NO_TRUMP, check_range
from .convention_table import A_SUIT, SAVES_DEALER, SHOWS_MELD, SHUTS_OUT, SIDE_ROWS, WANTS_CONTRACT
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
from .promises import PROMISE_KEPT, breach, features_of, must_answer, must_stay_out, way_to_pass
from .shape import MAX_SEATS, NOBODY
from .terms import Terms

# Each of these is a percentage of all the counters, so that it suits a single pack and a double one.
MELD_OVER_SHOWN = 6  # a meld bid is rounded down, so partner holds this much more than he shows
MELD_TO_SPARE = 4  # a hand is bid lower unless its side expects this much more meld than the rules ask for
SUIT_TO_INSIST = 18  # a suit this much better than usual is bid for the contract, and the meld is not shown
COUNTERS_TO_SHOW_MELD = 66  # meld is shown only at a bid that so many counters would make
MORE_THAN_A_SAVE = (
    20  # worth this much over the minimum, the dealer's partner opens one higher, to be believed
)
OPENING_MARGIN = 6  # in a double pack, a suit is always opened if it expects this much more than the minimum
BOLD_STRETCH = 8  # a partner who has agreed to be bold bids this much higher
MELD_TO_HOPE = (
    16  # with less meld than this, and no suit, a steady player does not bid in the hope of the pass
)
PASSED_PARTNERS_CARDS = 10  # a steady player expects this much less from the cards of a partner who never bid
MELD_HOPED_FOR = 12  # a steady player counts on at most this much new meld from such a partner's cards
LONGEST_JUMP = 8  # a jump goes at most this far above the lowest bid
JUMP_MARGIN = 20  # a jump stays this far below the hand's limit
SHUT_OUT_MARGIN = 8  # a shut-out to where the bids go by fives stays this far below the hand's limit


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
    features = cython.declare(cython.longlong[MAX_SEATS])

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
        self.features[seat] = features_of(self.terms, hands, seat, self.plain_meld[seat])

    @cython.cfunc
    def percent(self, count: int) -> int:
        """So many percent of all the counters, in points."""
        return count * self.terms.total // 100

    @cython.ccall
    def breach(self, amount: int) -> int:
        seat = self.auction.turn
        return breach(self.auction, amount, self.plain_meld[seat], self.features[seat])

    @cython.ccall
    def way_to_pass(self) -> int:
        return way_to_pass(self.auction, self.features[self.auction.turn])

    @cython.cfunc
    def suit_worth(self) -> int:
        """The part of the hand's worth that needs its own trump. Other meld scores whoever names it."""
        return self.worth[self.auction.turn] - self.plain_meld[self.auction.turn]

    @cython.ccall
    def has_suit(self) -> int:
        return (self.features[self.auction.turn] & A_SUIT) != 0

    @cython.cfunc
    def has_strong_suit(self) -> int:
        return self.has_suit() and self.suit_worth() >= self.terms.usual_suit + self.percent(SUIT_TO_INSIST)

    @cython.ccall
    def has_run(self) -> int:
        """Or any meld as rich that needs its own trump."""
        return self.own_meld[self.auction.turn] - self.plain_meld[self.auction.turn] >= self.terms.total // 4

    @cython.ccall
    def must_open(self) -> int:
        """Lying in wait for a stuck dealer can pay, but no partner forgives it with a good hand."""
        if self.auction.high or self.auction.partner() == NOBODY:
            return 0
        worth = self.worth[self.auction.turn]
        if self.terms.copies > 2 and self.has_suit():
            worth += self.partners_help() - self.percent(OPENING_MARGIN)
        return self.has_run() or worth >= self.terms.min_bid

    @cython.ccall
    def must_save(self) -> int:
        """Where trump needs a marriage the dealer may have none, so his partner saves with any good suit."""
        is_save = self.auction.purpose(self.auction.lowest()) == SAVES_DEALER
        return is_save and self.terms.marriage_needed and self.has_suit()

    @cython.ccall
    def meld_covers_bid(self) -> int:
        """Whether the next bid over an opponent is as good as made once the seat's own meld is down."""
        if self.auction.high and self.auction.holder == self.auction.partner():
            return 0
        has_counters = self.has_suit() or not self.terms.min_counters
        return has_counters and self.own_meld[self.auction.turn] >= self.auction.lowest()

    @cython.cfunc
    def must_yield(self) -> int:
        """Partners do not bid each other up: it takes a good suit to do it once, and a double run twice."""
        if not self.auction.against_partner():
            return 0
        if (self.auction.insistent >> self.auction.turn) & 1:
            return self.suit_worth() < 2 * self.terms.total
        is_better = self.has_suit() and self.suit_worth() >= self.terms.usual_suit + self.terms.total // 8
        return not self.has_run() and not is_better

    @cython.cfunc
    def partner_never_bid(self) -> int:
        """He has passed, and without wanting the contract first."""
        return self.auction.partner_is(self.auction.passed & ~self.auction.keen)

    @cython.cfunc
    def is_steady_with_passing(self) -> int:
        return self.terms.passing > 0 and self.terms.conventions.steady[self.auction.side()]

    @cython.cfunc
    def has_only_hope(self) -> int:
        """A steady player does not bid a hand with neither meld nor a suit on the hope of the pass."""
        if not self.is_steady_with_passing() or self.has_suit() or self.auction.shown[self.auction.partner()]:
            return 0
        return self.own_meld[self.auction.turn] < max(self.percent(MELD_TO_HOPE), self.terms.min_meld)

    @cython.ccall
    def will_not_bid(self) -> int:
        """For the contract, however low the bid and whatever the score."""
        seat = self.auction.turn
        if self.worth[seat] <= HOPELESS >> 1 or must_stay_out(self.auction, self.features[seat]):
            return 1
        return self.must_yield() or self.has_only_hope()

    @cython.cfunc
    def situation(self) -> int:
        alone = self.auction.partner() == NOBODY
        partner_out = self.auction.passed != 0 if alone else self.auction.partner_is(self.auction.passed)
        partner_keen = self.auction.partner_is(self.auction.keen)
        if not self.auction.high:
            if self.terms.all_pass:
                return OPEN_OR_DEAL_AGAIN
            if self.auction.purpose(self.auction.lowest()) == SAVES_DEALER:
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
            return self.auction.shown[self.auction.partner()] + self.percent(MELD_OVER_SHOWN)
        if self.auction.partner_is(self.auction.helpers):
            return self.terms.usual_meld + self.terms.total // 8
        if not self.partner_never_bid():
            return self.terms.usual_meld
        # A pass denies the best hands, and more of them where it could have told of help.
        less = self.percent(PASSED_PARTNERS_CARDS) * self.is_steady_with_passing()
        if self.terms.pass_with_help:
            return self.terms.usual_meld * 2 // 3 - less
        return self.terms.usual_meld * 7 // 8 - less

    @cython.ccall
    def reach(self) -> int:
        """If partner never bid, a steady player's bid can be made though the pass brings little meld."""
        if not self.is_steady_with_passing() or not self.partner_never_bid():
            return self.terms.max_bid
        side_meld = self.own_meld[self.auction.turn] + self.partners_help() + self.percent(MELD_HOPED_FOR)
        return side_meld + self.terms.total

    @cython.ccall
    def limit(self) -> int:
        """The most that the seat to speak would bid for the contract."""
        seat = self.auction.turn
        if self.will_not_bid():
            return HOPELESS
        help_, situation = self.partners_help(), self.situation()
        better = min(self.suit_worth() - self.terms.usual_suit, self.terms.total // 2)
        stretch = self.terms.boldness[situation] + ((self.terms.suit_bonus[situation] * better) >> 4)
        if self.has_run():  # a run is wasted unless its suit is trump, so it is never bid timidly
            stretch = max(stretch, -(self.terms.total // 6))
        limit = self.worth[seat] + help_ + stretch
        limit += self.percent(BOLD_STRETCH) * self.terms.conventions.bold[self.auction.side()]
        if self.terms.min_meld:
            limit -= max(self.terms.min_meld + self.percent(MELD_TO_SPARE) - self.own_meld[seat] - help_, 0)
        limit = min(limit, self.reach())
        if self.must_open() or self.must_save():
            limit = max(limit, self.terms.min_bid)
        return max(limit, self.own_meld[seat]) if self.meld_covers_bid() else limit

    @cython.ccall
    def meld_bid(self) -> int:
        """The bid that shows the most of the seat's meld, if it has any to show to a partner who needs it."""
        if self.auction.shown[self.auction.partner()] or (
            self.auction.high and self.auction.opponents_are_out()
        ):
            return PASS  # partner has asked for our suit, or has the contract already
        points, base = self.plain_meld[self.auction.turn], self.auction.high or self.terms.min_bid
        most = points + self.terms.usual_meld + self.percent(COUNTERS_TO_SHOW_MELD)
        most += self.terms.total // 4 * self.auction.partner_is(self.auction.keen)
        first, best, best_shown = self.auction.side() * SIDE_ROWS, PASS, -1
        for row in range(first, first + self.terms.conventions.rows[self.auction.side()]):
            if self.terms.conventions.purpose[row] != SHOWS_MELD:
                continue
            a_point = self.terms.conventions.meld_a_point[row]
            jump = points // a_point if a_point else self.terms.conventions.least_jump[row]
            amount = min(base + jump, self.terms.conventions.most_bid[row])
            is_open = self.auction.lowest() <= amount <= min(self.terms.max_bid, amount if a_point else most)
            if not is_open or self.auction.convention(amount) != row or self.breach(amount):
                continue
            if self.auction.meld_shown(amount) > best_shown:
                best, best_shown = amount, self.auction.meld_shown(amount)
        return best

    @cython.ccall
    def contract_bid(self, most: int) -> int:
        """The highest bid up to `most` that partner will read rightly as for the contract, or the lowest.

        Where bids go by ones and there are several rounds, any small jump would be taken for a meld bid.
        """
        best = amount = self.auction.lowest()
        while self.auction.after(amount) <= min(most, self.terms.max_bid):
            amount = self.auction.after(amount)
            purpose = self.auction.purpose(amount)
            is_clear = self.terms.step > 1 or self.terms.one_round or amount == self.terms.min_bid + 1
            is_plain = purpose == WANTS_CONTRACT and is_clear
            if (is_plain or purpose == SHUTS_OUT) and self.breach(amount) == PROMISE_KEPT:
                best = amount
        return best

    @cython.cfunc
    def raise_towards(self, limit: int) -> int:
        """A fight that would go far is not fought step by step, once partner has had his say."""
        lowest = self.auction.lowest()
        halfway = lowest + (limit - lowest) // 2
        if self.terms.one_round:  # there is no second turn, so the bid must be hard to top
            is_last = self.auction.turn == self.auction.dealer
            return lowest if is_last else self.contract_bid(min(halfway, lowest + self.terms.total // 3))
        if self.auction.purpose(lowest) == SAVES_DEALER and self.terms.step == 1:
            return self.contract_bid(lowest + (limit >= lowest + self.percent(MORE_THAN_A_SAVE)))
        if not self.auction.high or self.auction.holder == self.auction.partner():
            return lowest
        may_want_it = self.auction.partner_to_call() and not self.auction.shown[self.auction.partner()]
        if may_want_it and not (self.auction.partner_is(self.auction.spoken) and self.has_strong_suit()):
            return lowest
        if self.terms.step == 1 and lowest < self.terms.step_ends:
            return self.contract_bid(min(limit - self.percent(SHUT_OUT_MARGIN), self.terms.step_ends))
        return self.contract_bid(min(limit - self.percent(JUMP_MARGIN), lowest + self.percent(LONGEST_JUMP)))

    @cython.ccall
    def choice(self, past_limit: int) -> int:
        """The call of the seat to speak, who will go so many points past its limit."""
        lowest = self.auction.lowest()
        if self.auction.stuck():
            return lowest
        if lowest > self.terms.max_bid:
            return self.way_to_pass()
        # Going past the limit can turn a pass into a bid, but never a bid into a jump.
        limit = self.limit() + min(past_limit, 0)
        is_bound = self.meld_covers_bid() and not self.will_not_bid()
        wants_it = is_bound or limit + max(past_limit, 0) >= lowest
        showing = self.meld_bid()
        if showing and not (wants_it and self.has_strong_suit()):
            return showing
        if wants_it or must_answer(self.auction, self.features[self.auction.turn]):
            return self.raise_towards(max(limit, lowest))
        return self.way_to_pass()
