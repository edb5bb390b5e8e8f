"""Deals that fit all that a seat has seen, each as often as it is likely.

A Markov chain swaps unseen cards between the other hands. A swap is refused if it gives a seat a card that
play has ruled out, or a meld that the seat did not show. After a run of swaps, the new deal is kept or
dropped (Metropolis' rule) by how well it explains the calls and the cards that the others chose.
"""

from . import cython
from .auction import PASS, Auction
from .bits import CERTAIN, Dice, decay, logistic, surprise
from .deal import Deal
from .hands import worth
from .policy import Net, Policy, rate
from .table import Table
from .terms import Terms, aces_around, meld

ANY_MELD = -1
MAX_CALLS = 320


@cython.cclass
class Knowledge:
    """What one seat knows of a hand. Read only once filled in."""

    seat: int
    dealer: int
    calls = cython.declare(cython.longlong[MAX_CALLS])
    call_count: int
    last_bids = cython.declare(cython.longlong[4])  # the index of each seat's last bid
    judged: int  # the other seats that still hold the cards they bid on
    bidder: int
    bid: int
    trump: int  # -1 until it is named
    moon: int
    plays = cython.declare(cython.longlong[80])
    play_count: int

    fixed: Deal  # every card whose owner is known, played or not
    shown: Deal  # the meld cards that everybody saw
    loose = cython.declare(cython.longlong[80])  # the other cards
    owners = cython.declare(cython.longlong[80])  # as many of each seat as it has unknown cards
    loose_count: int
    possible = cython.declare(cython.longlong[4])
    melds = cython.declare(cython.longlong[4])  # the points that each seat showed, or ANY_MELD
    withheld: int  # whether the defenders showed only aces around
    tilt = cython.declare(cython.short[480])  # the cost of each seat, card and copy held (1 to 4)
    constrained: int  # whether anything makes one deal more likely than another before the players are judged

    def __init__(self) -> None:
        self.fixed, self.shown = Deal(), Deal()


@cython.cfunc
def lay_out(table: Table, deal: Deal, shown: Deal, trump: int, bidder: int, tricks: int) -> None:
    """Set the table for the first lead."""
    table.clear(trump, bidder, tricks)
    for index in range(16):
        seat = index >> 2
        table.held[index] = deal.held[index]
        table.shown[index] = shown.held[index]
        table.unplayed[index & 3] += deal.held[index]
        table.hidden[seat] |= deal.layers[index] & ~shown.layers[index]
    for seat in range(4):
        table.hand[seat] = deal.layers[seat * 4]
        table.known[seat] = shown.layers[seat * 4]


@cython.cclass
class Sampler:
    terms: Terms
    facts: Knowledge
    dice: Dice
    policy: Policy
    auction: Auction
    table: Table  # after `position`, the deal as the hand now stands
    deal: Deal
    kept: Deal
    cards = cython.declare(cython.longlong[80])  # the loose cards, in the order of facts.owners
    kept_cards = cython.declare(cython.longlong[80])
    cost: int
    swaps: int  # tried between judgements
    judgements: int  # between deals; with none, the players' choices are not read

    def __init__(self, terms: Terms, facts: Knowledge, net: Net, table: Table, seed: int) -> None:
        self.terms, self.facts, self.table = terms, facts, table
        self.dice, self.policy, self.auction = Dice(seed), Policy(net), Auction(terms)
        self.deal, self.kept = Deal(), Deal()

    @cython.cfunc
    def start(self, warm_up: int) -> None:
        """Find a deal that fits, by swaps that seldom add to its faults, and let the chain forget it."""
        for index in range(self.facts.loose_count):
            self.cards[index] = self.facts.loose[index]
        self.shuffle()
        if self.facts.constrained:
            faults = self.faults()
            for _ in range(200000):
                if not faults:
                    break
                one, other = self.dice.below(self.facts.loose_count), self.dice.below(self.facts.loose_count)
                self.swap(one, other)
                after = self.faults()
                if after <= faults or not self.dice.below(60):
                    faults = after
                else:
                    self.swap(one, other)
            self.stir(4 * self.facts.loose_count)
        self.cost = self.judge() if self.judgements else 0
        for _ in range(warm_up):
            self.advance()

    @cython.cfunc
    def advance(self) -> None:
        """Move on to the next deal."""
        if not self.judgements:
            self.propose()
        for _ in range(self.judgements):
            self.kept.copy(self.deal)
            for index in range(self.facts.loose_count):
                self.kept_cards[index] = self.cards[index]
            self.propose()
            cost = self.judge()
            if self.dice.below(CERTAIN) < decay(cost - self.cost):
                self.cost = cost
            else:
                self.deal.copy(self.kept)
                for index in range(self.facts.loose_count):
                    self.cards[index] = self.kept_cards[index]

    @cython.cfunc
    def propose(self) -> None:
        if not self.facts.constrained and (not self.judgements or self.dice.below(2)):
            self.shuffle()
        else:
            self.stir(1 + self.dice.below(2 * self.swaps))

    @cython.cfunc
    def shuffle(self) -> None:
        self.deal.copy(self.facts.fixed)
        count = self.facts.loose_count
        for index in range(count):
            other = index + self.dice.below(count - index)
            card = self.cards[other]
            self.cards[other] = self.cards[index]
            self.cards[index] = card
            self.deal.add(self.facts.owners[index], card)

    @cython.cfunc
    def swap(self, one: int, other: int) -> int:
        """Exchange two loose cards; return what that adds to the deal's tilt."""
        card, second = self.cards[one], self.cards[other]
        self.cards[one], self.cards[other] = second, card
        return self.move(card, one, other) + self.move(second, other, one)

    @cython.cfunc
    def move(self, card: int, source: int, place: int) -> int:
        giver, taker = self.facts.owners[source], self.facts.owners[place]
        tilt = self.facts.tilt[(giver * 24 + card) * 5 + self.deal.count(giver, card)]
        self.deal.remove(giver, card)
        self.deal.add(taker, card)
        return self.facts.tilt[(taker * 24 + card) * 5 + self.deal.count(taker, card)] - tilt

    @cython.cfunc
    def allowed(self, card: int, place: int) -> int:
        return (self.facts.possible[self.facts.owners[place]] >> card) & 1

    @cython.cfunc
    def stir(self, tries: int) -> None:
        """Some moves pass three cards round, since voids can make every swap of two impossible."""
        count = self.facts.loose_count
        for _ in range(tries if count else 0):
            one, two = self.dice.below(count), self.dice.below(count)
            three = two if self.dice.below(4) else self.dice.below(count)
            if self.facts.owners[one] == self.facts.owners[two] or one == three:
                continue
            if not self.allowed(self.cards[two], one) or not self.allowed(self.cards[one], three):
                continue
            if three != two and not self.allowed(self.cards[three], two):
                continue
            tilt = self.swap(one, two)
            if three != two:
                tilt += self.swap(two, three)
            if (
                (tilt > 0 and self.dice.below(CERTAIN) >= decay(tilt))
                or self.meld_fault(self.facts.owners[one])
                or self.meld_fault(self.facts.owners[two])
                or (three != two and self.meld_fault(self.facts.owners[three]))
            ):
                if three != two:
                    self.swap(two, three)
                self.swap(one, two)

    @cython.cfunc
    def meld_fault(self, seat: int) -> int:
        """By how many points the seat's hand contradicts what was shown."""
        shown = self.facts.melds[seat]
        if shown == ANY_MELD:
            return 0
        points = meld(self.terms, self.deal, seat, self.facts.trump)
        if self.facts.withheld and (seat ^ self.facts.bidder) & 1:
            points += meld(self.terms, self.deal, seat ^ 2, self.facts.trump)
            return max(points + 1 - self.terms.min_meld, 0) + aces_around(self.terms, self.deal, seat) - shown
        return max(points - shown, shown - points)

    @cython.cfunc
    def faults(self) -> int:
        faults = 0
        for index in range(self.facts.loose_count):
            faults += self.terms.total * (1 - self.allowed(self.cards[index], index))
        for seat in range(4):
            faults += self.meld_fault(seat)
        return faults

    @cython.cfunc
    def judge(self) -> int:
        """The cost of the others' choices, had they held this deal."""
        cost = self.judge_calls() if self.facts.judged else 0
        return cost + self.position(1) if self.facts.play_count else cost

    @cython.cfunc
    def judge_calls(self) -> int:
        cost = 0
        self.auction.begin(self.facts.dealer)
        for seat in range(4):
            if (self.facts.judged >> seat) & 1:
                self.auction.appraise(self.deal, seat)
        for index in range(self.facts.call_count):
            seat, amount = self.auction.turn, self.facts.calls[index]
            if (self.facts.judged >> seat) & 1 and (
                amount == PASS or index < 4 or index == self.facts.last_bids[seat]
            ):
                cost += self.auction.cost_of_call(amount, index == self.facts.last_bids[seat])
            self.auction.call(amount)
        bidder = self.facts.bidder
        if self.facts.trump >= 0 and (self.facts.judged >> bidder) & 1:
            regret = worth(self.terms, self.deal, bidder, self.facts.trump) - self.auction.worth[bidder]
            cost += 2 * surprise(min(2 * logistic(regret, self.terms.total // 16), CERTAIN))
            if regret < -100 * self.terms.total:  # a suit that could not have been named
                cost += 320
        return cost

    @cython.cfunc
    def position(self, judging: int) -> int:
        """Replay the hand's cards on the deal. If `judging`, return the cost of the others' choices."""
        lay_out(
            self.table, self.deal, self.facts.shown, self.facts.trump, self.facts.bidder, self.terms.hand_size
        )
        cost = 0
        for index in range(self.facts.play_count):
            card = self.facts.plays[index]
            if judging and self.table.turn != self.facts.seat:
                cards = self.table.legal() | (1 << card)
                if cards & (cards - 1):
                    best = rate(self.policy, self.table, cards)
                    cost += surprise(self.policy.chance_of(card, cards, best, 1))
            self.table.play(card)
        return cost
