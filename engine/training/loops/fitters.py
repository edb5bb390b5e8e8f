"""Fits the small tables to hands that card sense has played."""

from pinochle_engine.ai.kernel import cython
from pinochle_engine.ai.kernel.bidding import ClubBidder
from pinochle_engine.ai.kernel.bits import SUITS
from pinochle_engine.ai.kernel.card_sense import play_out
from pinochle_engine.ai.kernel.exchanges import BURIED_SHARE
from pinochle_engine.ai.kernel.hands import HOPELESS, WHOLE_SHARE, length_row, top_row
from pinochle_engine.ai.kernel.holdings import Holdings
from pinochle_engine.ai.kernel.inputs import STRENGTH_ROWS
from pinochle_engine.ai.kernel.settlement import BURIED, FIGURES
from pinochle_engine.ai.kernel.shape import MAX_SEATS
from pinochle_engine.ai.kernel.terms import AS_DEALT, AS_PLAYED

from .dealer import ContractDealer

STORED_DEALS = 40000
STORED_HANDS = STORED_DEALS * MAX_SEATS
BOLDNESSES = 7  # the rivals' boldness takes so many values in turn, from a little timid to twice as bold


@cython.cclass
class StrengthFitter:
    """Least squares, by small steps, of a side's counters on the rows that describe the bidder's hand."""

    weights = cython.declare(cython.double[2 * STRENGTH_ROWS])

    @cython.ccall
    def watch(self, dealer: ContractDealer, pace: float) -> None:
        """Play the contract just dealt."""
        play_out(dealer.contract.sense, dealer.contract.state, 0)
        won = dealer.contract.state.won[dealer.contract.result.bidders] * WHOLE_SHARE
        buried = dealer.contract.result.figures[BURIED]
        share: float = 1.0 * (won + buried * WHOLE_SHARE) / dealer.terms.total
        self.fit(dealer.dealt, dealer.seat, dealer.trump, AS_DEALT, share, pace)
        share -= 1.0 * buried * BURIED_SHARE / dealer.terms.total
        self.fit(dealer.contract.hands, dealer.seat, dealer.trump, AS_PLAYED, share, pace)

    @cython.cfunc
    def fit(self, hands: Holdings, seat: int, trump: int, table: int, share: float, pace: float) -> None:
        for suit in range(SUITS):
            share -= self.weights[table + length_row(hands.tally(seat, suit), suit == trump)]
            share -= self.weights[table + top_row(hands.tally(seat, suit), suit == trump)]
        for suit in range(SUITS):
            row = table + length_row(hands.tally(seat, suit), suit == trump)
            self.weights[row] += pace * share
            row = table + top_row(hands.tally(seat, suit), suit == trump)
            self.weights[row] += pace * share


@cython.cclass
class AuctionTrials:
    """Stored deals with each seat's contract played out, on which ways of bidding are compared."""

    dealer: ContractDealer
    rival: ClubBidder  # in the dealer's auction, but by other habits
    worth = cython.declare(cython.longlong[STORED_HANDS])
    own_meld = cython.declare(cython.short[STORED_HANDS])
    plain_meld = cython.declare(cython.short[STORED_HANDS])
    features = cython.declare(cython.short[STORED_HANDS])
    outcomes = cython.declare(cython.short[STORED_HANDS * FIGURES])

    def __init__(self, dealer: ContractDealer, rival: ClubBidder) -> None:
        self.dealer, self.rival = dealer, rival
        self.fill()

    @cython.cfunc
    def fill(self) -> None:
        for deal in range(STORED_DEALS):
            self.dealer.shuffle()
            for seat in range(self.dealer.terms.shape.seats):
                hand = deal * MAX_SEATS + seat
                self.worth[hand] = self.dealer.bidder.worth[seat]
                self.own_meld[hand] = self.dealer.bidder.own_meld[seat]
                self.plain_meld[hand] = self.dealer.bidder.plain_meld[seat]
                self.features[hand] = self.dealer.bidder.features[seat]
                if self.worth[hand] > HOPELESS:
                    self.dealer.take_contract(seat, -1)
                    self.dealer.contract.play(seat, self.dealer.trump)
                    for index in range(FIGURES):
                        self.outcomes[hand * FIGURES + index] = self.dealer.contract.result.figures[index]

    @cython.ccall
    def margin(self, spread: int) -> int:
        """Side 0's margin over all the deals. The other sides bid as `rival`, give or take `spread`."""
        total = 0
        for deal in range(STORED_DEALS):
            for seat in range(self.dealer.terms.shape.seats):
                hand = deal * MAX_SEATS + seat
                self.dealer.bidder.worth[seat] = self.rival.worth[seat] = self.worth[hand]
                self.dealer.bidder.own_meld[seat] = self.rival.own_meld[seat] = self.own_meld[hand]
                self.dealer.bidder.plain_meld[seat] = self.rival.plain_meld[seat] = self.plain_meld[hand]
                self.dealer.bidder.features[seat] = self.rival.features[seat] = self.features[hand]
            for dealer in range(self.dealer.terms.shape.seats):
                self.rival.auction.begin(dealer)
                while not self.rival.auction.over():
                    if self.dealer.terms.shape.side_of[self.rival.auction.turn]:
                        self.rival.auction.call(self.rival.choice(spread * (deal % BOLDNESSES) // 2 - spread))
                    else:
                        self.rival.auction.call(self.dealer.bidder.choice(0))
                total += self.conclude(deal, self.rival.auction.holder, self.rival.auction.high)
        return total

    @cython.cfunc
    def conclude(self, deal: int, seat: int, bid: int) -> int:
        hand = deal * MAX_SEATS + seat
        self.dealer.contract.forfeit(seat)
        if bid and self.worth[hand] > HOPELESS:
            for index in range(FIGURES):
                self.dealer.contract.result.figures[index] = self.outcomes[hand * FIGURES + index]
            self.dealer.contract.face_bid(bid)
        self.dealer.contract.result.settle(bid, 0)
        return self.dealer.contract.result.margin(0)
