"""Whole hands dealt and played inside the kernel, for the trainer. Compiled together with the kernel."""

from pinochle_engine.ai.kernel import cython
from pinochle_engine.ai.kernel.auction import Auction
from pinochle_engine.ai.kernel.bits import Dice
from pinochle_engine.ai.kernel.deal import Deal
from pinochle_engine.ai.kernel.hands import HOPELESS, pass_back, pass_to_bidder, strength_row
from pinochle_engine.ai.kernel.policy import Policy, pick, rate
from pinochle_engine.ai.kernel.quick import RATED, case_of
from pinochle_engine.ai.kernel.sampler import lay_out
from pinochle_engine.ai.kernel.search import Search, show_meld
from pinochle_engine.ai.kernel.stock import Stock
from pinochle_engine.ai.kernel.stock_policy import rate_with_stock
from pinochle_engine.ai.kernel.table import Table

STORED_DEALS = 40000
PACK = cython.declare(cython.longlong[48])


@cython.ccall
def deal_contract(search: Search) -> int:
    """Shuffle, and give the contract to the best hand or, as if stuck, to any. Returns the bidder."""
    while True:
        search.sampler.shuffle()
        bidder = search.sampler.dice.below(4)
        search.auction.appraise(search.sampler.deal, bidder)
        if search.sampler.dice.below(3):
            for seat in range(4):
                search.auction.appraise(search.sampler.deal, seat)
                if search.auction.worth[seat] > search.auction.worth[bidder]:
                    bidder = seat
        if search.auction.worth[bidder] > HOPELESS:
            search.deal.copy(search.sampler.deal)
            return bidder


@cython.ccall
def set_table(search: Search, bidder: int, trump: int) -> None:
    """Pass, meld, and lay the deal on the search's table."""
    if search.terms.passing:
        search.deal.hand_over(bidder ^ 2, pass_to_bidder(search.terms, search.deal, bidder ^ 2, trump))
        search.deal.hand_over(bidder, pass_back(search.terms, search.deal, bidder, trump))
    search.count_meld(search.deal, bidder, trump)
    withheld = search.result.defenders_meld < search.terms.min_meld
    for seat in range(4):
        show_meld(search.shown, search.deal, seat, trump, withheld & (seat ^ bidder))
    lay_out(search.table, search.deal, search.shown, trump, bidder, search.terms.hand_size)


@cython.ccall
def play_between(table: Table, even: Policy, odd: Policy) -> int:
    """Side 0's counters, with a policy for each side."""
    while table.tricks:
        if table.turn & 1:
            table.play(pick(odd, table))
        else:
            table.play(pick(even, table))
    return table.won[0]


@cython.ccall
def deal_stock(stock: Stock, dice: Dice) -> None:
    for index in range(48):
        other = dice.below(index + 1)
        PACK[index] = PACK[other]
        PACK[other] = index >> 1
    stock.clear(PACK[0] // 6)
    for index in range(24):
        stock.pile[index] = PACK[index]
        stock.add(index & 1, PACK[24 + index])
    stock.size = 24
    stock.turn = 0
    stock.goal[0] = stock.goal[1] = 1 << 20


@cython.ccall
def play_stock(stock: Stock, even: Policy, odd: Policy, size: int) -> None:
    """Play until the stock is down to `size`, and then, if it is gone, no further."""
    while stock.size > size:
        card = rate_with_stock(odd, stock) if stock.turn else rate_with_stock(even, stock)
        stock.play(card, stock.spare_place(stock.turn, card))
        if stock.lead < 0:
            stock.meld_and_draw()


@cython.ccall
def pick_up(stock: Stock, table: Table) -> None:
    stock.pick_up(table)


@cython.cclass
class Fitter:
    """Least squares, by small steps, of a side's counters on the rows that describe the bidder's hand."""

    weights = cython.declare(cython.double[128])

    @cython.ccall
    def fit(self, deal: Deal, seat: int, trump: int, share: float, pace: float) -> None:
        for index in range(8):
            share -= self.weights[
                strength_row(deal.held[seat * 4 + (index >> 1)], index >> 1 == trump, index & 1)
            ]
        for index in range(8):
            row = strength_row(deal.held[seat * 4 + (index >> 1)], index >> 1 == trump, index & 1)
            self.weights[row] += pace * share


@cython.cclass
class Distiller:
    """Fits the quick player's ratings to card sense, in the positions that card sense reaches."""

    rating = cython.declare(cython.double[RATED])
    gap = cython.declare(cython.double[24])

    @cython.ccall
    def watch(self, policy: Policy, table: Table, pace: float) -> None:
        while table.tricks:
            cards = table.legal()
            best = rate(policy, table, cards)
            total: float = 0
            for card in range(24):
                if (cards >> card) & 1:
                    self.gap[card] = (
                        2.718281828 ** self.rating[case_of(table, card // 6, cards) * 6 + card % 6]
                    )
                    total += self.gap[card]
            for card in range(24):
                if (cards >> card) & 1:
                    wanted: float = policy.chance_of(card, cards, best, 0) / 4096.0
                    at = case_of(table, card // 6, cards) * 6 + card % 6
                    self.rating[at] += pace * (wanted - self.gap[card] / total)
            table.play(best)


@cython.cclass
class Club:
    """Stored deals with each seat's contract played out, on which auctions are compared."""

    search: Search
    rival: Auction  # the same auction, by other habits
    hands = cython.declare(cython.short[1280000])  # STORED_DEALS, four seats, eight figures

    def __init__(self, search: Search, rival: Auction) -> None:
        self.search, self.rival = search, rival

    @cython.ccall
    def fill(self) -> None:
        for at in range(0, STORED_DEALS * 32, 8):
            seat = (at >> 3) & 3
            if not seat:
                self.search.sampler.shuffle()
            self.search.auction.appraise(self.search.sampler.deal, seat)
            self.hands[at] = max(self.search.auction.worth[seat], -999)
            self.hands[at + 1] = self.search.auction.own_meld[seat]
            self.hands[at + 2] = self.search.auction.plain_meld[seat]
            if self.hands[at] > -999:
                self.search.outcomes[seat * 5] = -1
                self.hands[at + 3] = self.search.outcome_for(seat)
                for index in range(1, 5):
                    self.hands[at + 3 + index] = self.search.outcomes[seat * 5 + index]

    @cython.ccall
    def margin(self, nerve: int) -> int:
        """Side 0's points less side 1's, over all the deals. Side 1 bids as `rival`, give or take `nerve`."""
        total = 0
        for deal in range(STORED_DEALS):
            for seat in range(4):
                at = deal * 32 + seat * 8
                worth = self.hands[at] if self.hands[at] > -999 else HOPELESS
                self.search.auction.worth[seat] = self.rival.worth[seat] = worth
                self.search.auction.own_meld[seat] = self.rival.own_meld[seat] = self.hands[at + 1]
                self.search.auction.plain_meld[seat] = self.rival.plain_meld[seat] = self.hands[at + 2]
            for dealer in range(4):
                self.search.auction.begin(dealer)
                self.rival.begin(dealer)
                while not self.rival.over():
                    if self.rival.turn & 1:
                        amount = self.rival.choice(nerve * (deal % 7 - 2) // 2)
                    else:
                        amount = self.search.auction.choice(0)
                    self.rival.call(amount)
                    self.search.auction.call(amount)
                total += self.score(deal * 32 + self.rival.holder * 8)
        return total

    @cython.cfunc
    def score(self, at: int) -> int:
        bidder = self.rival.holder
        if not self.rival.high or self.hands[at] == -999:
            self.search.forfeit(bidder)
        else:
            for index in range(5):
                self.search.outcomes[bidder * 5 + index] = self.hands[at + 3 + index]
            self.search.face_bid(self.search.outcome_for(bidder), self.rival.high)
        self.search.result.settle(self.search.terms, self.rival.high, 0)
        return self.search.result.points[0] - self.search.result.points[1]
