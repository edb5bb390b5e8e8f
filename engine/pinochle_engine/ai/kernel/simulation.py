"""Decisions in a game with an auction, by simulation: every candidate is tried on the same sampled deals."""

from . import cython
from .auction import DEAL_AGAIN, AuctionState
from .bidding import ClubBidder
from .bits import CARD_KINDS, CARD_SPAN, SUITS, check_range
from .contract import ContractPlay
from .hands import HOPELESS, best_trump, suit_of_best, worth, worth_of_best
from .holdings import PILE, Holdings
from .knowledge import Knowledge
from .sampler import Sampler
from .settlement import FIGURES, POINT
from .shape import MAX_SEATS
from .styles import Styles
from .terms import Terms
from .totals import Totals

# The kinds of decision, and what their candidates are.
CARD = 0  # a card, PLAY_ON, SURRENDER or MOON
CALL = 1  # a call
TRUMP = 2  # a suit, plus SUITS times the packed cards to bury; with none, they are buried by rule of thumb
GIVE = 3  # packed cards
PLAY_ON = CARD_KINDS
SURRENDER = PLAY_ON + 1
MOON = SURRENDER + 1

EXACT_TRICKS = 3  # the end of a card's play-out that is solved
# The points that a card brings are a steadier guide than the contract alone, which a long play-out often
# gets wrong. So each is worth a bonus, and at the first lead a further one, which is gone by the exact
# tricks. With three sides that one is halved, since a defender's own counters tell less about the set.
COUNTERS_BONUS = 2 * POINT
EARLY_COUNTERS_BONUS = 12 * POINT
BID_STEPS = 1024  # how many bids the chances of a contract are counted for

# What is known, on the present deal, of a seat's contract.
NOT_PLAYED = 0
PLAYED = 1
NO_SUIT = 2


@cython.cclass
class Simulation:
    """One chain of deals and all that is needed to play them. Each thread runs simulations of its own."""

    terms: Terms
    facts: Knowledge
    sampler: Sampler
    contract: ContractPlay
    bidder: ClubBidder
    totals: Totals
    kind: int
    warm_up: int  # deals to discard before the first batch
    started: int
    styles: Styles
    deal: int  # the key of the deal that was last made ready
    progress = cython.declare(cython.longlong[MAX_SEATS])  # NOT_PLAYED, PLAYED or NO_SUIT
    outcomes = cython.declare(cython.longlong[MAX_SEATS * FIGURES])  # of each seat's contract, once PLAYED
    # For each trump and bid, on how many deals that was the highest bid to be made.
    highest_made = cython.declare(cython.longlong[SUITS * BID_STEPS])

    def __init__(self, sampler: Sampler, styles: Styles, kind: int) -> None:
        check_range("a kind of decision", kind, CARD, GIVE)
        self.terms, self.facts, self.sampler, self.kind = sampler.terms, sampler.facts, sampler, kind
        self.contract = ContractPlay(
            self.terms, sampler.evidence.sense.network, sampler.evidence.state.twin()
        )
        self.styles = styles
        self.bidder, self.totals = ClubBidder(sampler.terms, AuctionState(sampler.terms)), Totals()

    def begin(self, candidates: list[int]) -> None:
        """Start new totals, for candidates that the seat could really choose."""
        owed = self.terms.passing * (self.kind == GIVE and self.facts.seat == self.facts.bidder)
        check_range("the cards to pass back", self.facts.to_pass_back, owed, owed)
        if self.kind in (CARD, GIVE):
            check_range("a trump", self.facts.trump, 0, SUITS - 1)
        for candidate in candidates:
            if self.kind == CARD:
                self._check_play(candidate)
            elif self.kind == CALL:
                check_range("a call", candidate, DEAL_AGAIN, self.terms.max_bid)
            elif self.kind == GIVE:
                self._check_parting(candidate, self.terms.passing)
            else:
                check_range("a trump and burial", candidate, 0, SUITS * CARD_SPAN**self.terms.widow - 1)
                if candidate >= SUITS:
                    self._check_parting(candidate // SUITS, self.terms.widow)
        self.totals.begin(candidates)

    def _check_play(self, candidate: int) -> None:
        check_range("a card or a declaration", candidate, 0, MOON)
        if candidate < PLAY_ON and not (self.facts.legal >> candidate) & 1:
            raise ValueError(f"the kernel was asked about card {candidate}, which the seat may not play")

    def _check_parting(self, packed: int, count: int) -> None:
        """The seat must be known to hold so many cards, or to be about to take them from the widow."""
        check_range("packed cards", packed, CARD_SPAN ** max(count - 1, 0), CARD_SPAN**count - 1)
        hands: Holdings = Holdings()
        hands.copy(self.facts.fixed)
        hands.take_pile(self.facts.seat)
        hands.check_holds(self.facts.seat, packed)

    def run(self, deals: int) -> None:
        """Add so many more deals to the totals."""
        with cython.nogil:
            self.batch(deals)

    @cython.cfunc
    def batch(self, deals: int) -> None:
        if not self.started:
            self.sampler.start(self.warm_up)
            self.started = 1
        for _ in range(deals):
            self.sampler.advance()
            if self.sampler.hands.key_of_deal() != self.deal:
                self.make_ready()
            elif self.kind == CARD:  # judging a deal that was refused has left that deal's cards in play
                self.sampler.evidence.replay(self.sampler.hands, 0)
            if self.kind == CARD:
                self.try_cards()
            elif self.kind == CALL:
                self.try_calls()
            elif self.kind == TRUMP:
                self.try_trumps()
            else:
                self.try_passes()

    @cython.cfunc
    def make_ready(self) -> None:
        """The other seats keep their styles for the whole deal, so every candidate meets the same players."""
        self.deal = self.sampler.hands.key_of_deal()
        self.styles.shuffle(self.deal)
        for seat in range(self.terms.shape.seats):
            if seat != self.facts.seat:
                self.styles.draw_for(seat, self.contract.sense)
        if self.kind == CARD:
            self.sampler.evidence.replay(self.sampler.hands, 0)
            self.contract.count_meld(self.sampler.hands, self.facts.bidder, self.facts.trump)

    @cython.cfunc
    def record(self, index: int, bid: int, moon: int) -> None:
        side = self.terms.shape.side_of[self.facts.seat]
        self.contract.result.settle(bid, moon)
        counters = 0 if self.contract.result.surrendered else self.contract.result.counters(side)
        self.totals.worth[index] += self.contract.result.worth(side)
        self.totals.margin[index] += self.contract.result.margin(side)
        self.totals.made[index] += self.contract.result.made
        self.totals.counters[index] += counters
        if self.kind == CARD and self.totals.candidates[0] < PLAY_ON:
            self.totals.worth[index] += self.counters_bonus() * counters

    @cython.cfunc
    def counters_bonus(self) -> int:
        inexact = max(self.sampler.evidence.state.tricks - EXACT_TRICKS, 0)
        parts = (self.terms.hand_size - EXACT_TRICKS) * (self.terms.shape.sides - 1)
        return COUNTERS_BONUS + EARLY_COUNTERS_BONUS * inexact // parts

    @cython.cfunc
    def try_cards(self) -> None:
        for index in range(self.totals.count):
            card = self.totals.candidates[index]
            moon = self.facts.moon or card == MOON
            self.contract.state.copy(self.sampler.evidence.state)
            self.contract.result.surrendered = card == SURRENDER
            if card < PLAY_ON:
                self.contract.state.play(card)
            if card != SURRENDER:
                self.contract.finish(self.deal, 0 if moon else EXACT_TRICKS, self.facts.bid)
            self.record(index, self.facts.bid, moon)

    @cython.cfunc
    def try_passes(self) -> None:
        seat, bidder = self.facts.seat, self.facts.bidder
        for index in range(self.totals.count):
            self.contract.hands.copy(self.sampler.hands)
            self.contract.hands.hand_over(
                seat, self.terms.shape.partner_of[seat], self.totals.candidates[index]
            )
            if seat != bidder:
                self.contract.pass_back(bidder, self.facts.trump)
            self.contract.play(bidder, self.facts.trump)
            self.contract.face_bid(self.facts.bid)
            self.record(index, self.facts.bid, 0)

    @cython.cfunc
    def try_trumps(self) -> None:
        seat = self.facts.seat
        for index in range(self.totals.count):
            trump, packed = self.totals.candidates[index] % SUITS, self.totals.candidates[index] // SUITS
            self.contract.hands.copy(self.sampler.hands)
            self.contract.hands.take_pile(seat)
            most = 0
            if (
                self.terms.marriage_needed
                and worth(self.terms, self.contract.hands, seat, trump, 0) == HOPELESS
            ):
                self.contract.forfeit(seat)
            else:
                if packed:
                    self.contract.hands.hand_over(seat, PILE, packed)
                else:
                    self.contract.exchange(seat, trump)
                self.contract.play(seat, trump)
                most = self.contract.result.highest_made()
                self.contract.face_bid(self.facts.bid)
            at = trump * BID_STEPS + min(most // self.terms.step, BID_STEPS - 1)
            self.highest_made[at] += 1
            self.record(index, self.facts.bid, 0)

    @cython.cfunc
    def try_calls(self) -> None:
        """Let the auction run on after each call."""
        for seat in range(self.terms.shape.seats):
            self.bidder.appraise(self.sampler.hands, seat)
            self.progress[seat] = NOT_PLAYED
        for index in range(self.totals.count):
            bid = 0
            if self.totals.candidates[index] != DEAL_AGAIN:
                bid = self.run_auction(self.totals.candidates[index])
            self.conclude(self.bidder.auction.holder, bid)
            self.record(index, bid, 0)

    @cython.cfunc
    def run_auction(self, call: int) -> int:
        """The winning bid, or 0, if the seat makes this call now."""
        self.bidder.auction.begin(self.facts.dealer)
        for made in range(self.facts.call_count):
            self.bidder.auction.call(self.facts.calls[made])
        self.bidder.auction.call(call)
        while not self.bidder.auction.over():
            self.bidder.auction.call(self.bidder.choice(self.styles.past_limit[self.bidder.auction.turn]))
        return self.bidder.auction.high

    @cython.cfunc
    def conclude(self, seat: int, bid: int) -> None:
        """Put the seat's contract in the result. Each seat's is played only once on a deal."""
        if bid and self.progress[seat] == NOT_PLAYED:
            self.play_contract_of(seat)
        self.contract.forfeit(seat)
        if bid and self.progress[seat] == PLAYED:
            for index in range(FIGURES):
                self.contract.result.figures[index] = self.outcomes[seat * FIGURES + index]
            self.contract.face_bid(bid)

    @cython.cfunc
    def play_contract_of(self, seat: int) -> None:
        """The seat has been appraised. A widow may change its mind about trump."""
        self.contract.hands.copy(self.sampler.hands)
        trump, points = self.bidder.trump[seat], self.bidder.worth[seat]
        if self.terms.widow:
            self.contract.hands.take_pile(seat)
            best = best_trump(self.terms, self.contract.hands, seat, 0)
            trump, points = suit_of_best(best), worth_of_best(best)
        self.progress[seat] = NO_SUIT if points == HOPELESS else PLAYED
        if points != HOPELESS:
            self.contract.exchange(seat, trump)
            self.contract.play(seat, trump)
            for index in range(FIGURES):
                self.outcomes[seat * FIGURES + index] = self.contract.result.figures[index]
