"""Deals that fit all that a seat has seen, each as often as it is likely.

A Markov chain swaps unseen cards between the other hands and the pile. A swap is refused if it gives a seat
a card that play has ruled out, or a meld that the seat did not show, or takes a card of the widow from the
bidder. After a run of swaps, the new deal is kept or dropped (Metropolis' rule) by the `Evidence` for it.
"""

from . import cython
from .bits import CARD_KINDS, MAX_COPIES, MAX_PACK, check_range, first_card, length
from .chances import CERTAIN, Dice, decay
from .evidence import Evidence
from .holdings import HOLDERS, PILE, Holdings
from .knowledge import COPY_COSTS, UNKNOWN, Knowledge
from .melds import aces_around, meld, melded_in
from .network import Network
from .play import PlayState
from .shape import MAX_SEATS
from .terms import Terms

MOST_SWAPS = 16  # tried between two judgements, on average
FIRST_DEAL_TRIES = 200000
UPHILL_ODDS = 60  # in the search for a first deal, one in so many swaps that add to its faults is kept
THREE_WAY_ODDS = 4  # one move in so many passes three cards round


@cython.cclass
class Sampler:
    terms: Terms
    facts: Knowledge
    dice: Dice
    evidence: Evidence
    hands: Holdings
    kept: Holdings  # the deal to go back to, if a proposal is dropped
    cards = cython.declare(cython.longlong[MAX_PACK])  # the loose cards, in the order of facts.owners
    kept_cards = cython.declare(cython.longlong[MAX_PACK])
    first_place = cython.declare(cython.longlong[HOLDERS + 1])  # where each holder's loose cards begin
    cost: int
    judgements: int  # between deals; with none, the players' choices are not read

    def __init__(self, terms: Terms, facts: Knowledge, network: Network, state: PlayState, seed: int) -> None:
        """`facts` must have passed their `check`."""
        check_range("the seats in play", state.shape.seats, terms.shape.seats, terms.shape.seats)
        self.terms, self.facts, self.dice = terms, facts, Dice(seed)
        self.evidence, self.hands, self.kept = Evidence(terms, facts, network, state), Holdings(), Holdings()
        self.cards = list(facts.loose)
        owners = list(facts.owners)[: facts.loose_count]
        for holder in range(HOLDERS):
            self.first_place[holder + 1] = self.first_place[holder] + owners.count(holder)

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
            self.stir(4 * count, self.facts.seat, 0)
        self.cost = self.evidence.cost(self.hands) if self.judgements else 0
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
            cost = self.evidence.cost(self.hands)
            if self.dice.below(CERTAIN) < decay(cost - self.cost):
                self.cost = cost
            else:
                self.hands.copy(self.kept)
                for index in range(self.facts.loose_count):
                    self.cards[index] = self.kept_cards[index]

    @cython.cfunc
    def propose(self) -> None:
        """Mostly between two holders, since the fewer hands change, the likelier the deal is to be kept.

        Few burials make sense, so a hidden one is changed by itself, in small steps.
        """
        if not self.facts.constrained and (not self.judgements or self.dice.below(2)):
            self.shuffle()
            return
        tries = 1 + self.dice.below(2 * min(self.facts.loose_count, MOST_SWAPS))
        if self.facts.burial_hidden and self.dice.below(2):
            self.stir(1 + tries // 4, self.facts.seat, 1)
        elif self.terms.shape.seats == MAX_SEATS:
            self.stir(tries, self.dice.below(MAX_SEATS), 0)
        else:
            self.stir(tries, PILE if self.facts.burial_hidden else self.facts.seat, 0)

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
    def any_place(self, resting: int) -> int:
        """That of a loose card which is not the `resting` holder's."""
        skipped = self.first_place[resting + 1] - self.first_place[resting]
        place = self.dice.below(self.facts.loose_count - skipped)
        return place + skipped * (place >= self.first_place[resting])

    @cython.cfunc
    def stir(self, tries: int, resting: int, with_pile: int) -> None:
        """Try swaps that leave the `resting` holder's cards alone. `with_pile`, each has a buried card in it.

        Some moves pass three cards round, since voids can make every swap of two impossible.
        """
        count = self.facts.loose_count
        for _ in range(tries if count > self.first_place[resting + 1] - self.first_place[resting] else 0):
            one = count - 1 - self.dice.below(self.terms.widow) if with_pile else self.any_place(resting)
            two = self.any_place(resting)
            three = two if self.dice.below(THREE_WAY_ODDS) else self.any_place(resting)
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
                or self.makes_meld(one)
                or self.makes_meld(two)
                or (three != two and self.makes_meld(three))
                or (self.facts.burial_hidden and self.burial_faults())
            ):
                if three != two:
                    self.swap(two, three)
                self.swap(one, two)

    @cython.cfunc
    def makes_meld(self, place: int) -> int:
        """Whether the card that has come to this place gives its holder meld that he did not show."""
        holder, card = self.facts.owners[place], self.cards[place]
        if holder == PILE or self.facts.melds[holder] == UNKNOWN:
            return 0
        copies = self.hands.layers[holder * MAX_COPIES + self.hands.count(holder, card) - 1]
        may_meld = (melded_in(copies, self.facts.trump) >> card) & 1 or self.terms.run_extra
        return may_meld and self.meld_fault(holder)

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
