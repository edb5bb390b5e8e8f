"""How well a deal explains what the other seats chose: their calls, trump, burial and cards.

A seat's choices depend on its own cards and on what everybody saw. So each seat has a cost of its own, which
is kept for when a later deal gives that seat the same cards.
"""

from . import cython
from .auction import PASS, AuctionState
from .bidding import ClubBidder
from .bits import first_card
from .card_sense import rate
from .chances import CERTAIN, COST_SCALE, IMPOSSIBLE, logistic, surprise
from .exchanges import burial, worth_after_burying
from .hands import HOPELESS, WHOLE_SHARE, best_trump, worth, worth_of_best
from .holdings import PILE, Holdings
from .knowledge import UNKNOWN, Knowledge
from .network import CardSense, Network
from .play import PlayState
from .reading import cost_of_call
from .shape import MAX_SEATS
from .terms import Terms

HANDS_KEPT = 2048  # a power of two
# A burial that gives away one part in so many of the counters is e times less likely, up to ODDEST_BURIAL.
ODD_BURIAL = 25
ODDEST_BURIAL = 8 * COST_SCALE


@cython.cclass
class Evidence:
    terms: Terms
    facts: Knowledge
    sense: CardSense
    bidder: ClubBidder
    state: PlayState  # after `replay`, the deal as the hand now stands
    earlier: Holdings  # the deal as it was before the bidder buried
    # By seat: the cost of its contract, and of its cards if it is a careful player and if it is a loose one.
    contract_cost = cython.declare(cython.longlong[MAX_SEATS])
    careful_cost = cython.declare(cython.longlong[MAX_SEATS])
    loose_cost = cython.declare(cython.longlong[MAX_SEATS])
    kept_keys = cython.declare(cython.longlong[HANDS_KEPT])
    kept_costs = cython.declare(cython.longlong[HANDS_KEPT])

    def __init__(self, terms: Terms, facts: Knowledge, network: Network, state: PlayState) -> None:
        self.terms, self.facts, self.state, self.sense = terms, facts, state, CardSense(network)
        self.bidder, self.earlier = ClubBidder(terms, AuctionState(terms)), Holdings()

    @cython.cfunc
    def key_of(self, hands: Holdings, seat: int) -> int:
        """Of all the cards that the seat has seen and we have not."""
        return hands.key[seat] + hands.key[PILE] * self.facts.burial_hidden * (seat == self.facts.bidder)

    @cython.ccall
    def cost(self, hands: Holdings) -> int:
        """Each seat is taken for a careful or a loose player, whichever better explains its cards."""
        total = new_hands = 0
        for seat in range(self.terms.shape.seats):
            if seat != self.facts.seat:
                key = self.key_of(hands, seat)
                if self.kept_keys[key & (HANDS_KEPT - 1)] == key:
                    total += self.kept_costs[key & (HANDS_KEPT - 1)]
                else:
                    new_hands |= 1 << seat
                    self.contract_cost[seat] = self.careful_cost[seat] = self.loose_cost[seat] = 0
        if new_hands & self.facts.judged:
            self.judge_contract(hands, new_hands & self.facts.judged)
        if new_hands and self.facts.play_count:
            self.replay(hands, new_hands)
        for seat in range(self.terms.shape.seats):
            if (new_hands >> seat) & 1:
                key = self.key_of(hands, seat)
                cost = self.contract_cost[seat] + min(self.careful_cost[seat], self.loose_cost[seat])
                self.kept_keys[key & (HANDS_KEPT - 1)], self.kept_costs[key & (HANDS_KEPT - 1)] = key, cost
                total += cost
        return total

    @cython.cfunc
    def judge_contract(self, hands: Holdings, seats: int) -> None:
        bidder = self.facts.bidder
        for seat in range(self.terms.shape.seats):
            if (seats >> seat) & 1 and not (self.facts.burial_hidden and seat == bidder):
                self.bidder.appraise(hands, seat)
        if (seats >> bidder) & 1 and self.facts.burial_hidden:
            self.contract_cost[bidder] = self.cost_of_burial(hands)
        elif (seats >> bidder) & 1 and self.facts.trump != UNKNOWN:
            named = worth(self.terms, hands, bidder, self.facts.trump, 1)
            self.contract_cost[bidder] = self.cost_of_trump(named - self.bidder.worth[bidder])
        self.bidder.auction.begin(self.facts.dealer)
        for index in range(self.facts.call_count):
            seat, amount = self.bidder.auction.turn, self.facts.calls[index]
            is_last = index == self.facts.last_bids[seat]
            if (seats >> seat) & 1 and (amount <= PASS or index < self.terms.shape.seats or is_last):
                self.contract_cost[seat] += cost_of_call(self.bidder, amount, is_last)
            self.bidder.auction.call(amount)

    @cython.cfunc
    def cost_of_trump(self, gain: int) -> int:
        """`gain`, which is never positive, is the worth of the suit named less that of the best suit."""
        cost = 2 * surprise(min(2 * logistic(gain, self.terms.total // 16), CERTAIN))
        could_not_be_named = gain < HOPELESS // 4
        return cost + IMPOSSIBLE * could_not_be_named

    @cython.cfunc
    def cost_of_burial(self, hands: Holdings) -> int:
        """Go back through the bidder's burial and trump, and appraise the hand with which he bid."""
        bidder, trump = self.facts.bidder, self.facts.trump
        self.earlier.copy(hands)
        self.earlier.take_pile(bidder)
        best = worth_of_best(best_trump(self.terms, self.earlier, bidder, 0))
        cost = self.cost_of_trump(worth(self.terms, self.earlier, bidder, trump, 0) - best)
        packed = burial(self.terms, self.earlier, bidder, trump)
        self.earlier.hand_over(bidder, PILE, packed)
        regret = worth_after_burying(self.terms, self.earlier, bidder, trump)
        regret = max(regret - worth_after_burying(self.terms, hands, bidder, trump), 0)
        cost += min(regret * ODD_BURIAL * COST_SCALE // (WHOLE_SHARE * self.terms.total), ODDEST_BURIAL)
        self.earlier.take_pile(bidder)
        cards = self.facts.shown.cards(PILE)
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            for _ in range(min(self.facts.shown.count(PILE, card), self.earlier.count(bidder, card))):
                self.earlier.remove(bidder, card)
        self.bidder.appraise(self.earlier, bidder)
        return cost

    @cython.cfunc
    def replay(self, hands: Holdings, seats: int) -> None:
        """Play the hand's cards on the deal, and judge the choices of these seats."""
        self.state.lay_out(hands, self.facts.shown, self.facts.trump, self.facts.bidder, self.terms.hand_size)
        for index in range(self.facts.play_count):
            seat, card = self.state.turn, self.facts.plays[index]
            if (seats >> seat) & 1:
                cards = self.state.legal() | (1 << card)
                if cards & (cards - 1):
                    best = rate(self.sense, self.state, cards)
                    self.careful_cost[seat] += self.sense.cost_of_choosing(card, cards, best, 0)
                    self.loose_cost[seat] += self.sense.cost_of_choosing(card, cards, best, 1)
            self.state.play(card)
