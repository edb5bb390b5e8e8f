"""Four-seat decisions by simulation: every candidate is tried on the same sampled deals."""

from . import cython
from .auction import PASS, Auction
from .bits import ACES, MARRIAGE, PINOCHLE, RUN, first_card
from .deal import Deal
from .hands import HOPELESS, gives_up, pass_back, pass_to_bidder, share
from .policy import Policy, play_out
from .quick import Maxims, play_out_quickly
from .sampler import Knowledge, Sampler, lay_out
from .solver import UNSOLVED, Solver
from .table import Table
from .terms import Result, Terms, meld

# The kinds of decision, and what their candidates are.
CARD = 0  # a card, or one of the next three
CALL = 1  # an amount or PASS, or DEAL_AGAIN
TRUMP = 2  # a suit
GIVE = 3  # a parcel
PLAY_ON = 24
SURRENDER = 25
MOON = 26
DEAL_AGAIN = -1

MAX_CANDIDATES = 64
MAX_TOTAL = 1023


@cython.cclass
class Scoreboard:
    """Sums over the deals of one batch, for each candidate."""

    candidates = cython.declare(cython.longlong[MAX_CANDIDATES])
    count: int
    worth = cython.declare(cython.longlong[MAX_CANDIDATES])  # what the choice is made by, in 16ths of a point
    margin = cython.declare(cython.longlong[MAX_CANDIDATES])
    made = cython.declare(cython.longlong[MAX_CANDIDATES])
    counters = cython.declare(cython.longlong[MAX_CANDIDATES])

    @cython.ccall
    def clear(self) -> None:
        for index in range(self.count):
            self.worth[index] = self.margin[index] = self.made[index] = self.counters[index] = 0


@cython.cfunc
def show_meld(shown: Deal, deal: Deal, seat: int, trump: int, aces_only: int) -> None:
    """Put the seat's meld cards in `shown`."""
    for layer in range(4):
        shown.layers[seat * 4 + layer] = shown.held[seat * 4 + layer] = 0
    for layer in range(4):
        cards = deal.layers[seat * 4 + layer]
        melded = (cards & (cards >> 6) & (cards >> 12) & (cards >> 18) & (1 if aces_only else 29)) * ACES
        if not aces_only:
            melded |= ((cards >> 2) & (cards >> 3) & ACES) * MARRIAGE | (cards & (32 << (6 * trump)))
            melded |= PINOCHLE * ((cards & PINOCHLE) == PINOCHLE)
            melded |= (RUN << (6 * trump)) * (((cards >> (6 * trump)) & RUN) == RUN)
        while melded:
            shown.add(seat, first_card(melded))
            melded &= melded - 1


@cython.cclass
class Search:
    """One chain of deals and all that is needed to play them. Each thread runs searches of its own."""

    terms: Terms
    facts: Knowledge
    sampler: Sampler
    policy: Policy
    maxims: Maxims
    quick: int  # whether contracts are played by the maxims, and not by card sense
    solver: Solver
    table: Table
    auction: Auction
    deal: Deal
    shown: Deal
    result: Result
    board: Scoreboard
    kind: int
    exact_tricks: int  # the end of each play-out that is solved
    node_budget: int
    warm_up: int  # deals to discard before the first batch, and -1 after it
    guess: int
    nerve = cython.declare(cython.longlong[4])
    outcomes = cython.declare(cython.longlong[20])  # for each bidder: whether played out, then the Result
    totals = cython.declare(
        cython.longlong[4096]
    )  # for each trump, how often each bid (by steps) is the most made

    def __init__(self, sampler: Sampler, table: Table, kind: int, exact_tricks: int) -> None:
        self.terms, self.facts, self.sampler = sampler.terms, sampler.facts, sampler
        self.policy, self.table, self.kind, self.exact_tricks = sampler.policy, table, kind, exact_tricks
        self.solver, self.auction = Solver(exact_tricks), Auction(sampler.terms)
        self.deal, self.shown, self.result, self.board = Deal(), Deal(), Result(), Scoreboard()

    def run(self, deals: int) -> None:
        """Add so many more deals to the scoreboard."""
        with cython.nogil:
            self.batch(deals)

    @cython.cfunc
    def batch(self, deals: int) -> None:
        if self.warm_up >= 0:
            self.sampler.start(self.warm_up)
            self.warm_up = -1
        for _ in range(deals):
            self.sampler.advance()
            if self.kind == CARD:
                self.try_cards()
            elif self.kind == CALL:
                self.try_calls()
            else:
                self.try_contracts()

    @cython.cfunc
    def record(self, index: int, bid: int, moon: int) -> None:
        side = self.facts.seat & 1
        self.result.settle(self.terms, bid, moon)
        counters = (
            self.result.counters if side == self.result.bidders else self.terms.total - self.result.counters
        )
        if self.result.surrendered:
            counters = 0
        self.board.worth[index] += self.result.worth(self.terms, side)
        self.board.margin[index] += self.result.points[side] - self.result.points[side ^ 1]
        self.board.made[index] += self.result.made
        self.board.counters[index] += counters
        if self.kind == CARD and self.board.candidates[0] < PLAY_ON:
            self.board.worth[index] += 32 * counters  # steadier than the contract alone

    @cython.cfunc
    def try_cards(self) -> None:
        self.sampler.position(0)
        self.count_meld(self.sampler.deal, self.facts.bidder, self.facts.trump)
        for index in range(self.board.count):
            card = self.board.candidates[index]
            self.table.copy(self.sampler.table)
            self.result.surrendered = card == SURRENDER
            if card < PLAY_ON:
                self.table.play(card)
            if card != SURRENDER:
                self.finish(0 if self.facts.moon or card == MOON else self.exact_tricks)
            self.record(index, self.facts.bid, self.facts.moon or card == MOON)

    @cython.cfunc
    def finish(self, exact_tricks: int) -> None:
        """Play to the end of the hand. The solver counts no tricks, so it waits for the defenders' first."""
        bidders = self.result.bidders
        play_out(self.policy, self.table, exact_tricks)
        while self.table.tricks and self.terms.defenders_need_trick and not self.table.taken[bidders ^ 1]:
            play_out(self.policy, self.table, self.table.tricks - 1)
        rest = self.solver.solve(self.table, self.guess, self.node_budget)
        if rest == UNSOLVED:
            play_out(self.policy, self.table, 0)
            rest = 0
        self.guess = rest
        counters = self.table.won[0] + rest
        self.result.counters = self.terms.total - counters if bidders else counters
        self.result.swept = self.table.taken[bidders ^ 1] == 0

    @cython.cfunc
    def count_meld(self, deal: Deal, bidder: int, trump: int) -> None:
        self.result.bidders = bidder & 1
        self.result.meld = meld(self.terms, deal, bidder, trump) + meld(self.terms, deal, bidder ^ 2, trump)
        self.result.defenders_meld = meld(self.terms, deal, bidder ^ 1, trump)
        self.result.defenders_meld += meld(self.terms, deal, bidder ^ 3, trump)

    @cython.cfunc
    def play_contract(self, bidder: int, trump: int, passes: int) -> int:
        """Make the last `passes` passes, meld, and play `deal`. Returns the share the bidder expects."""
        if self.terms.passing and passes == 2:
            self.deal.hand_over(bidder ^ 2, pass_to_bidder(self.terms, self.deal, bidder ^ 2, trump))
        if self.terms.passing and passes:
            self.deal.hand_over(bidder, pass_back(self.terms, self.deal, bidder, trump))
        self.count_meld(self.deal, bidder, trump)
        self.result.counters = self.result.swept = 0
        if self.result.meld >= self.terms.min_meld and self.quick:
            lay_out(self.table, self.deal, self.facts.shown, trump, bidder, self.terms.hand_size)
            play_out_quickly(self.maxims, self.table)
            self.result.counters = self.table.won[bidder & 1]
            self.result.swept = self.table.taken[~bidder & 1] == 0
        elif self.result.meld >= self.terms.min_meld:
            withheld = self.result.defenders_meld < self.terms.min_meld
            for seat in range(4):
                show_meld(self.shown, self.deal, seat, trump, withheld & (seat ^ bidder))
            lay_out(self.table, self.deal, self.shown, trump, bidder, self.terms.hand_size)
            self.finish(0)
        return share(self.terms, self.deal, bidder, trump, 1)

    @cython.cfunc
    def face_bid(self, expected: int, bid: int) -> None:
        self.result.surrendered = self.result.meld < self.terms.min_meld or (
            self.terms.throw_in and gives_up(self.terms, expected, bid, self.result.meld)
        )

    @cython.cfunc
    def try_contracts(self) -> None:
        seat = self.facts.seat
        for index in range(self.board.count):
            candidate = self.board.candidates[index]
            self.deal.copy(self.sampler.deal)
            if self.kind == GIVE:
                self.deal.hand_over(seat, candidate)
                expected = self.play_contract(self.facts.bidder, self.facts.trump, seat != self.facts.bidder)
            else:
                expected = self.play_contract(seat, candidate, 2)
                most = self.result.meld + self.result.counters
                if self.result.meld < self.terms.min_meld or self.result.counters < self.terms.min_counters:
                    most = 0
                self.totals[candidate * (MAX_TOTAL + 1) + min(most // self.terms.step, MAX_TOTAL)] += 1
            self.face_bid(expected, self.facts.bid)
            self.record(index, self.facts.bid, 0)

    @cython.cfunc
    def try_calls(self) -> None:
        """Let the auction run on after each call. Nobody is sure how bold the others are."""
        reach = self.terms.total // 5
        for seat in range(4):
            self.auction.appraise(self.sampler.deal, seat)
            self.outcomes[seat * 5] = -1
            self.nerve[seat] = self.sampler.dice.below(reach + 1) - self.sampler.dice.below(reach + 1)
        self.nerve[self.facts.seat] = 0
        for index in range(self.board.count):
            self.auction.begin(self.facts.dealer)
            for made in range(self.facts.call_count):
                self.auction.call(self.facts.calls[made])
            if self.board.candidates[index] != DEAL_AGAIN:
                self.auction.call(self.board.candidates[index])
                while not self.auction.over():
                    self.auction.call(self.auction.choice(self.nerve[self.auction.turn]))
            if self.board.candidates[index] == DEAL_AGAIN or self.auction.high == PASS:
                self.forfeit(0)
            elif self.auction.worth[self.auction.holder] == HOPELESS:
                self.forfeit(self.auction.holder)
            else:
                self.face_bid(self.outcome_for(self.auction.holder), self.auction.high)
            self.record(index, 0 if self.board.candidates[index] == DEAL_AGAIN else self.auction.high, 0)

    @cython.cfunc
    def forfeit(self, bidder: int) -> None:
        """Nothing is scored but the loss of the bid, if there was one."""
        self.result.bidders = bidder & 1
        self.result.surrendered = 1
        self.result.defenders_meld = 0

    @cython.cfunc
    def outcome_for(self, bidder: int) -> int:
        """As `play_contract`, but each seat's contract is played only once on a deal."""
        at = bidder * 5
        if self.outcomes[at] < 0:
            self.deal.copy(self.sampler.deal)
            self.outcomes[at] = self.play_contract(bidder, self.auction.trump[bidder], 2)
            self.outcomes[at + 1], self.outcomes[at + 2] = self.result.meld, self.result.defenders_meld
            self.outcomes[at + 3], self.outcomes[at + 4] = self.result.counters, self.result.swept
        self.result.bidders = bidder & 1
        self.result.meld, self.result.defenders_meld = self.outcomes[at + 1], self.outcomes[at + 2]
        self.result.counters, self.result.swept = self.outcomes[at + 3], self.outcomes[at + 4]
        return self.outcomes[at]
