"""Deals that fit all that a seat has seen, each as often as it is likely.

A Markov chain swaps unseen cards between the other hands and the pile. A swap is refused if it gives a seat
a card that play has ruled out, or a meld that the seat did not show, or takes a card of the widow from the
bidder. After a run of swaps, the new deal is kept or dropped (Metropolis' rule) by how well it explains the
calls, the burial and the cards that the others chose.
"""

from . import cython
from .auction import PASS, AuctionState
from .bidding import ClubBidder
from .bits import CARD_KINDS, MAX_PACK, check_range, first_card, length
from .card_sense import rate
from .chances import CERTAIN, COST_SCALE, IMPOSSIBLE, Dice, decay, logistic, surprise
from .exchanges import burial, worth_after_burying
from .hands import HOPELESS, WHOLE_SHARE, best_trump, worth, worth_of_best
from .holdings import PILE, Holdings
from .knowledge import COPY_COSTS, UNKNOWN, Knowledge
from .melds import aces_around, meld
from .network import CardSense, Network
from .play import PlayState
from .reading import cost_of_call
from .terms import Terms

MOST_SWAPS = 16  # tried between two judgements, on average
FIRST_DEAL_TRIES = 200000
UPHILL_ODDS = 60  # in the search for a first deal, one in so many swaps that add to its faults is kept
THREE_WAY_ODDS = 4  # one move in so many passes three cards round
# Players keep to the usual card even where another does as well, so any other is a little more telling.
# That does not hold of players whose choices are read with a blur.
NOT_THE_USUAL_CARD = COST_SCALE // 3
# A burial that gives away 2% of the counters is e times less likely before any blur, up to this cost.
ODDEST_BURIAL = 8 * COST_SCALE


@cython.cclass
class Sampler:
    terms: Terms
    facts: Knowledge
    dice: Dice
    sense: CardSense
    bidder: ClubBidder
    state: PlayState  # after `replay`, the deal as the hand now stands
    hands: Holdings
    kept: Holdings  # the deal to go back to, if a proposal is dropped
    earlier: Holdings  # the deal as it was before the bidder buried
    cards = cython.declare(cython.longlong[MAX_PACK])  # the loose cards, in the order of facts.owners
    kept_cards = cython.declare(cython.longlong[MAX_PACK])
    cost: int
    judgements: int  # between deals; with none, the players' choices are not read

    def __init__(self, terms: Terms, facts: Knowledge, network: Network, state: PlayState, seed: int) -> None:
        """`facts` must have passed their `check`."""
        check_range("the seats in play", state.shape.seats, terms.shape.seats, terms.shape.seats)
        self.terms, self.facts, self.state = terms, facts, state
        self.dice, self.sense = Dice(seed), CardSense(network)
        self.bidder = ClubBidder(terms, AuctionState(terms))
        self.hands, self.kept, self.earlier = Holdings(), Holdings(), Holdings()
        self.cards = list(facts.loose)

    @cython.cfunc
    def start(self, warm_up: int) -> None:
        """Find a deal that fits, by swaps that seldom add to its faults, and let the chain forget it."""
        count = self.facts.loose_count
        self.shuffle()
        if self.facts.constrained:
            faults = self.faults()
            for _ in range(FIRST_DEAL_TRIES if count else 0):
                if not faults:
                    break
                one = self.dice.below(count)
                other = self.dice.below(count)
                self.swap(one, other)
                after = self.faults()
                if after <= faults or not self.dice.below(UPHILL_ODDS):
                    faults = after
                else:
                    self.swap(one, other)
            self.stir(4 * count, 0, count)
        self.cost = self.judge() if self.judgements else 0
        for _ in range(warm_up):
            self.advance()

    @cython.cfunc
    def advance(self) -> None:
        """Move on to the next deal."""
        if not self.judgements:
            self.propose()
        for _ in range(self.judgements):
            self.kept.copy(self.hands)
            for index in range(self.facts.loose_count):
                self.kept_cards[index] = self.cards[index]
            self.propose()
            cost = self.judge()
            if self.dice.below(CERTAIN) < decay(cost - self.cost):
                self.cost = cost
            else:
                self.hands.copy(self.kept)
                for index in range(self.facts.loose_count):
                    self.cards[index] = self.kept_cards[index]

    @cython.cfunc
    def propose(self) -> None:
        """Few burials make sense, so a hidden one is changed by itself, in small steps that may be kept."""
        count = self.facts.loose_count
        if not self.facts.constrained and (not self.judgements or self.dice.below(2)):
            self.shuffle()
            return
        tries = 1 + self.dice.below(2 * min(count, MOST_SWAPS))
        if not self.facts.burial_hidden:
            self.stir(tries, 0, count)
        elif self.dice.below(2):
            self.stir(tries, 0, count - self.terms.widow)
        else:
            self.stir(1 + tries // 4, count - self.terms.widow, count)

    @cython.cfunc
    def shuffle(self) -> None:
        self.hands.copy(self.facts.fixed)
        count = self.facts.loose_count
        for index in range(count):
            other = index + self.dice.below(count - index)
            card = self.cards[other]
            self.cards[other] = self.cards[index]
            self.cards[index] = card
            self.hands.add(self.facts.owners[index], card)

    @cython.cfunc
    def swap(self, one: int, other: int) -> int:
        """Exchange two loose cards; return what that adds to the cost of the holdings."""
        card, second = self.cards[one], self.cards[other]
        self.cards[one], self.cards[other] = second, card
        cost = self.move(card, self.facts.owners[one], self.facts.owners[other])
        return cost + self.move(second, self.facts.owners[other], self.facts.owners[one])

    @cython.cfunc
    def move(self, card: int, giver: int, taker: int) -> int:
        before = self.cost_of_holding(giver, card)
        self.hands.remove(giver, card)
        self.hands.add(taker, card)
        return self.cost_of_holding(taker, card) - before

    @cython.cfunc
    def cost_of_holding(self, holder: int, card: int) -> int:
        return self.facts.holding_cost[
            (holder * CARD_KINDS + card) * COPY_COSTS + self.hands.count(holder, card)
        ]

    @cython.cfunc
    def allowed(self, card: int, place: int) -> int:
        return (self.facts.possible[self.facts.owners[place]] >> card) & 1

    @cython.cfunc
    def stir(self, tries: int, first: int, count: int) -> None:
        """Try swaps among the first `count` loose cards, each with one card that is at `first` or later.

        Some moves pass three cards round, since voids can make every swap of two impossible.
        """
        for _ in range(tries if count else 0):
            one = first + self.dice.below(count - first)
            two = self.dice.below(count)
            three = two if self.dice.below(THREE_WAY_ODDS) else self.dice.below(count)
            if self.facts.owners[one] == self.facts.owners[two] or one == three:
                continue
            if not self.allowed(self.cards[two], one) or not self.allowed(self.cards[one], three):
                continue
            if three != two and not self.allowed(self.cards[three], two):
                continue
            cost = self.swap(one, two)
            if three != two:
                cost += self.swap(two, three)
            if (
                (cost > 0 and self.dice.below(CERTAIN) >= decay(cost))
                or self.meld_fault(self.facts.owners[one])
                or self.meld_fault(self.facts.owners[two])
                or (three != two and self.meld_fault(self.facts.owners[three]))
                or (self.facts.burial_hidden and self.burial_faults())
            ):
                if three != two:
                    self.swap(two, three)
                self.swap(one, two)

    @cython.cfunc
    def meld_fault(self, holder: int) -> int:
        """By how many points a seat's hand contradicts what was shown."""
        if holder == PILE or self.facts.melds[holder] == UNKNOWN:
            return 0
        points, shown = meld(self.terms, self.hands, holder, self.facts.trump), self.facts.melds[holder]
        defends = self.terms.shape.side_of[holder] != self.terms.shape.side_of[self.facts.bidder]
        if self.facts.withheld and defends:
            points += meld(self.terms, self.hands, self.terms.shape.partner_of[holder], self.facts.trump)
            return (
                max(points + 1 - self.terms.min_meld, 0) + aces_around(self.terms, self.hands, holder) - shown
            )
        return max(points - shown, shown - points)

    @cython.cfunc
    def burial_faults(self) -> int:
        """The pile has as many trumps as the bidder said, and the widow's cards are there or in his hand."""
        faults = length(self.hands.tally(PILE, self.facts.trump)) - self.facts.buried_trumps
        faults = max(faults, -faults)
        cards = self.facts.shown.cards(PILE)
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            found = self.hands.count(self.facts.bidder, card) + self.hands.count(PILE, card)
            faults += max(self.facts.shown.count(PILE, card) - found, 0)
        return faults

    @cython.cfunc
    def faults(self) -> int:
        """In points, with all the counters for each card out of place."""
        misplaced = self.burial_faults() if self.facts.burial_hidden else 0
        for index in range(self.facts.loose_count):
            misplaced += 1 - self.allowed(self.cards[index], index)
        faults = misplaced * self.terms.total
        for seat in range(self.terms.shape.seats):
            faults += self.meld_fault(seat)
        return faults

    @cython.cfunc
    def judge(self) -> int:
        """The cost of the others' choices, had they held this deal."""
        cost = self.judge_contract() if self.facts.judged else 0
        return cost + self.replay(1) if self.facts.play_count else cost

    @cython.cfunc
    def judge_contract(self) -> int:
        bidder, cost = self.facts.bidder, 0
        for seat in range(self.terms.shape.seats):
            if (self.facts.judged >> seat) & 1 and not (self.facts.burial_hidden and seat == bidder):
                self.bidder.appraise(self.hands, seat)
        if self.facts.burial_hidden:
            cost = self.judge_burial()
        elif self.facts.trump != UNKNOWN and (self.facts.judged >> bidder) & 1:
            cost = self.cost_of_trump(
                worth(self.terms, self.hands, bidder, self.facts.trump, 1) - self.bidder.worth[bidder]
            )
        self.bidder.auction.begin(self.facts.dealer)
        for index in range(self.facts.call_count):
            seat, amount = self.bidder.auction.turn, self.facts.calls[index]
            is_last = index == self.facts.last_bids[seat]
            if (self.facts.judged >> seat) & 1 and (
                amount <= PASS or index < self.terms.shape.seats or is_last
            ):
                cost += cost_of_call(self.bidder, amount, is_last)
            self.bidder.auction.call(amount)
        return cost

    @cython.cfunc
    def cost_of_trump(self, gain: int) -> int:
        """`gain`, which is never positive, is the worth of the suit named less that of the best suit."""
        cost = 2 * surprise(min(2 * logistic(gain, self.terms.total // 16), CERTAIN))
        could_not_be_named = gain < HOPELESS // 4
        return cost + IMPOSSIBLE * could_not_be_named

    @cython.cfunc
    def judge_burial(self) -> int:
        """Go back through the bidder's burial and trump, and appraise the hand with which he bid."""
        bidder, trump = self.facts.bidder, self.facts.trump
        self.earlier.copy(self.hands)
        self.earlier.take_pile(bidder)
        best = worth_of_best(best_trump(self.terms, self.earlier, bidder, 0))
        cost = self.cost_of_trump(worth(self.terms, self.earlier, bidder, trump, 0) - best)
        packed = burial(self.terms, self.earlier, bidder, trump)
        self.earlier.hand_over(bidder, PILE, packed)
        regret = worth_after_burying(self.terms, self.earlier, bidder, trump)
        regret = max(regret - worth_after_burying(self.terms, self.hands, bidder, trump), 0)
        oddness = regret * 50 * COST_SCALE // (WHOLE_SHARE * self.terms.total)
        cost += min(oddness >> self.sense.blur, ODDEST_BURIAL)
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
    def replay(self, judging: int) -> int:
        """Play the hand's cards on the deal. If `judging`, return the cost of the others' choices."""
        self.state.lay_out(
            self.hands, self.facts.shown, self.facts.trump, self.facts.bidder, self.terms.hand_size
        )
        cost, unusual = 0, 0 if self.sense.blur else NOT_THE_USUAL_CARD
        for index in range(self.facts.play_count):
            card = self.facts.plays[index]
            if judging and self.state.turn != self.facts.seat:
                cards = self.state.legal() | (1 << card)
                if cards & (cards - 1):
                    best = rate(self.sense, self.state, cards)
                    cost += surprise(self.sense.chance_of(card, cards, best, unusual))
            self.state.play(card)
        return cost
