"""Whole hands dealt and played inside the kernel."""

from pinochle_engine.ai.kernel import cython
from pinochle_engine.ai.kernel.auction import AuctionState
from pinochle_engine.ai.kernel.bidding import ClubBidder
from pinochle_engine.ai.kernel.bits import CARD_KINDS, MAX_PACK, SUIT_OF
from pinochle_engine.ai.kernel.card_sense import pick
from pinochle_engine.ai.kernel.chances import Dice
from pinochle_engine.ai.kernel.contract import ContractPlay
from pinochle_engine.ai.kernel.hands import HOPELESS, best_trump, suit_of_best
from pinochle_engine.ai.kernel.holdings import HOLDERS, PILE, Holdings
from pinochle_engine.ai.kernel.network import CardSense
from pinochle_engine.ai.kernel.play import PlayState
from pinochle_engine.ai.kernel.stock import PLAYERS, STOCK_CARDS, StockState, opponent
from pinochle_engine.ai.kernel.stock_sense import play_by_sense
from pinochle_engine.ai.kernel.terms import MOST_POINTS, Terms

STUCK_ODDS = 3  # one contract in so many goes to any seat, and not to the best hand


@cython.cfunc
def play_against(state: PlayState, side: int, ours: CardSense, theirs: CardSense) -> None:
    while state.tricks:
        if state.shape.side_of[state.turn] == side:
            state.play(pick(ours, state))
        else:
            state.play(pick(theirs, state))


@cython.cclass
class ContractDealer:
    """Deals for a game with an auction. `contract.state` is then ready for the first lead."""

    terms: Terms
    contract: ContractPlay
    bidder: ClubBidder
    dice: Dice
    dealt: Holdings
    trial: PlayState
    pack = cython.declare(cython.longlong[MAX_PACK])
    seat: int  # the bidder's
    trump: int

    def __init__(self, contract: ContractPlay, pack: list[int], seed: int) -> None:
        self.terms, self.contract, self.trial = contract.terms, contract, contract.state.twin()
        self.bidder = ClubBidder(contract.terms, AuctionState(contract.terms))
        self.dice, self.dealt = Dice(seed), Holdings()
        self.pack = pack + [0] * (MAX_PACK - len(pack))

    @cython.cfunc
    def shuffle(self) -> None:
        """Deal, and appraise every hand."""
        in_hands = self.terms.shape.seats * self.terms.hand_size
        for holder in range(HOLDERS):
            self.dealt.clear(holder)
        for index in range(in_hands + self.terms.widow):
            other = index + self.dice.below(in_hands + self.terms.widow - index)
            self.pack[index], self.pack[other] = self.pack[other], self.pack[index]
            self.dealt.add(index % self.terms.shape.seats if index < in_hands else PILE, self.pack[index])
        for seat in range(self.terms.shape.seats):
            self.bidder.appraise(self.dealt, seat)

    @cython.cfunc
    def take_contract(self, seat: int, trump: int) -> None:
        """With a negative `trump`, the bidder chooses it, having seen any widow."""
        self.contract.hands.copy(self.dealt)
        self.contract.hands.take_pile(seat)
        self.seat, self.trump = seat, trump
        if trump < 0:
            self.trump = suit_of_best(best_trump(self.terms, self.contract.hands, seat, not self.terms.widow))
        self.contract.exchange(seat, self.trump)

    @cython.ccall
    def deal(self, trump: int) -> None:
        while True:
            self.shuffle()
            seat = self.dice.below(self.terms.shape.seats)
            if self.dice.below(STUCK_ODDS):
                for other in range(self.terms.shape.seats):
                    if self.bidder.worth[other] > self.bidder.worth[seat]:
                        seat = other
            if self.bidder.worth[seat] > HOPELESS:
                break
        self.take_contract(seat, trump)
        self.contract.count_meld(self.contract.hands, seat, self.trump)
        self.contract.lay_meld(seat, self.trump)

    def margin(self, ours: CardSense, theirs: CardSense) -> float:
        """Deal once, and play it from each side: our counters less the others' average, for one hand."""
        self.deal(-1)
        sides = self.terms.shape.sides
        total = 0
        for side in range(sides):
            self.trial.copy(self.contract.state)
            play_against(self.trial, side, ours, theirs)
            total += sides * self.trial.won[side] - sum(self.trial.won)
        return total / sides / (sides - 1)


@cython.cclass
class StockDealer:
    """Deals for the game with a stock."""

    dealt: StockState
    stock: StockState
    state: PlayState
    dice: Dice
    pack = cython.declare(cython.longlong[2 * CARD_KINDS])

    def __init__(self, dealt: StockState, stock: StockState, state: PlayState, seed: int) -> None:
        self.dealt, self.stock, self.state, self.dice = dealt, stock, state, Dice(seed)
        self.stock.same_draws = 1

    @cython.ccall
    def deal(self) -> None:
        for index in range(2 * CARD_KINDS):
            other = self.dice.below(index + 1)
            self.pack[index] = self.pack[other]
            self.pack[other] = index // 2
        self.dealt.clear(SUIT_OF[self.pack[0]])
        for index in range(STOCK_CARDS):
            self.dealt.pile[index] = self.pack[index]
            self.dealt.add(index % PLAYERS, self.pack[STOCK_CARDS + index])
        self.dealt.size = STOCK_CARDS
        self.dealt.turn = 0
        self.dealt.goal[0] = self.dealt.goal[1] = MOST_POINTS
        self.stock.copy(self.dealt)

    @cython.ccall
    def play_stock(self, seat: int, ours: CardSense, theirs: CardSense, size: int) -> None:
        """Play from the deal until the stock is down to `size`; if it is gone, pick up for strict play."""
        self.stock.copy(self.dealt)
        while self.stock.size > size:
            if self.stock.turn == seat:
                play_by_sense(ours, self.stock)
            else:
                play_by_sense(theirs, self.stock)
        if not size:
            self.stock.pick_up(self.state)

    def margin(self, early: tuple[CardSense, CardSense], late: tuple[CardSense, CardSense]) -> float:
        """Deal once, and play it from each seat. Each pair is ours and theirs."""
        self.deal()
        total = 0
        for seat in range(PLAYERS):
            self.play_stock(seat, early[0], early[1], 0)
            play_against(self.state, seat, late[0], late[1])
            total += self.stock.points[seat] + self.state.won[seat]
            total -= self.stock.points[opponent(seat)] + self.state.won[opponent(seat)]
        return total / PLAYERS
