"""The rules of a contract as plain numbers: meld, the score of a hand, and what that is worth to the game."""

import math

from . import cython
from .bits import ACES, CERTAIN, PINOCHLE, RUN, logistic
from .deal import Deal

# Rows of Terms.melds, each with the worth of 0 to 4 copies. The four arounds follow in order of rank.
RUNS = 0
ROYAL_MARRIAGES = 5
MARRIAGES = 10
DIXES = 15
AROUNDS = 20
PINOCHLES = 40

SITUATIONS = 11
STRENGTH_ROWS = 128

ROOT = cython.declare(cython.short[64], [math.isqrt(64 * (quarters + 2)) for quarters in range(64)])


@cython.cclass
class Terms:
    """Read only once filled in. The switches are 0 or 1."""

    copies: int
    hand_size: int
    total: int  # all the counters
    melds = cython.declare(cython.longlong[45])
    run_extra: int
    min_meld: int
    min_counters: int
    defenders_need_trick: int
    twenty_to_save: int
    marriage_needed: int
    throw_in: int
    passing: int
    all_pass: int
    bid_to_win: int
    meld_bids: int
    min_bid: int
    step: int  # between bids up to `step_ends`, and `big_step` from there to `max_bid`
    step_ends: int
    big_step: int
    max_bid: int
    target: int
    scores = cython.declare(cython.longlong[2])

    usual_meld: int  # what a partner can be expected to hold
    strength = cython.declare(
        cython.short[256]
    )  # counters by features of a hand: as dealt, then after passing
    daring = cython.declare(cython.longlong[SITUATIONS])  # how far past its worth a hand is bid
    pride = cython.declare(cython.longlong[SITUATIONS])  # 16ths more, for each point of a better suit
    usual_suit: int  # what the trump of an ordinary bidding hand brings, in counters and meld


@cython.ccall
def meld(terms: Terms, deal: Deal, seat: int, trump: int) -> int:
    """All the seat's meld; `trump` may be NO_TRUMP."""
    runs = dixes = pinochles = marriages = arounds = 0
    for layer in range(terms.copies):
        cards = deal.layers[seat * 4 + layer]
        trumps = cards >> (6 * trump)
        runs += (trumps & RUN) == RUN
        dixes += (trumps >> 5) & 1
        pinochles += (cards & PINOCHLE) == PINOCHLE
        marriages += (cards >> 2) & (cards >> 3) & ACES
        ranks = cards & (cards >> 6) & (cards >> 12) & (cards >> 18)
        arounds += (ranks & 1) + ((ranks & 4) << 4) + ((ranks & 8) << 9) + ((ranks & 16) << 14)
    points = terms.melds[RUNS + runs] + terms.melds[DIXES + dixes] + terms.melds[PINOCHLES + pinochles]
    for index in range(4):
        points += terms.melds[AROUNDS + 5 * index + ((arounds >> (6 * index)) & 7)]
        pairs = (marriages >> (6 * index)) & 7
        if index != trump:
            points += terms.melds[MARRIAGES + pairs]
        elif runs and terms.run_extra:
            spare = deal.layers[seat * 4 + runs] >> (6 * trump)
            points += terms.run_extra * (((spare >> 2) & 1) + ((spare >> 3) & 1))
        else:
            points += terms.melds[ROYAL_MARRIAGES + pairs - runs]
    return points


@cython.cfunc
def aces_around(terms: Terms, deal: Deal, seat: int) -> int:
    sets = 0
    for layer in range(terms.copies):
        sets += (deal.layers[seat * 4 + layer] & ACES) == ACES
    return terms.melds[AROUNDS + sets]


@cython.cclass
class Result:
    """How a hand came out, and from `settle`, what it scores."""

    bidders: int  # the side
    meld: int
    counters: int
    swept: int  # whether the bidders took every trick
    defenders_meld: int
    surrendered: int

    made: int
    points = cython.declare(cython.longlong[2])

    @cython.ccall
    def settle(self, terms: Terms, bid: int, moon: int) -> None:
        theirs = self.defenders_meld if self.defenders_meld >= terms.min_meld else 0
        if self.surrendered:
            self.made = 0
            ours = -bid
        else:
            saved = terms.total - self.counters
            theirs += saved
            if (terms.defenders_need_trick and self.swept) or (
                terms.twenty_to_save and saved < terms.min_counters
            ):
                theirs = 0
            if moon:
                self.made = self.swept
                ours = terms.target if self.swept else -terms.target
            else:
                self.made = self.meld + self.counters >= bid and self.counters >= terms.min_counters
                ours = self.meld + self.counters if self.made else -bid
        self.points[self.bidders] = ours
        self.points[self.bidders ^ 1] = theirs

    @cython.cfunc
    def worth(self, terms: Terms, side: int) -> int:
        """In 16ths of a point: the margin, weighed with the chance of the game as the target comes near."""
        ours = terms.scores[side] + self.points[side]
        theirs = terms.scores[side ^ 1] + self.points[side ^ 1]
        declarers = ours if side == self.bidders else theirs
        if declarers >= terms.target and (self.made or not terms.bid_to_win):
            chance = CERTAIN * (side == self.bidders)
        elif max(ours, theirs) >= terms.target and not terms.bid_to_win:
            chance = CERTAIN * (side != self.bidders)
        else:
            chance = logistic(ours - theirs, _spread(terms, max(ours, theirs)))
        # Scaled so that in a level game a point is a point; capped, lest a freak meld be all that counts.
        game = (chance * _spread(terms, max(terms.scores[0], terms.scores[1]))) >> 6
        margin = min(max(self.points[side] - self.points[side ^ 1], -terms.target), terms.target)
        return (3 * game + 16 * margin) >> 2


@cython.cfunc
def _spread(terms: Terms, leader: int) -> int:
    """The lead that makes the odds e to 1. It grows as the root of the hands still to play."""
    quarters = min(8 * max(terms.target - leader, 0) // terms.total, 63)
    return terms.total * ROOT[quarters] // 19
