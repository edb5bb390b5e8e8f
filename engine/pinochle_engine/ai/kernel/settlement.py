"""What a hand scores for each side, whether that ends the game, and what it is worth to a side."""

import math

from . import cython
from .bits import check_range
from .chances import CERTAIN, logistic
from .shape import MAX_SIDES
from .terms import Terms

POINT = 16  # the worth of one point
NO_WINNER = -1

# Where Settlement.figures holds what. The first three are by side.
MELD = 0
COUNTERS = MELD + MAX_SIDES  # from tricks
TRICKS = COUNTERS + MAX_SIDES  # only whether a side has any is relied on
BURIED = TRICKS + MAX_SIDES  # the points of the buried cards
EXPECTED = BURIED + 1  # the share of the counters that the bidder expected, by which he throws in or not
FIGURES = EXPECTED + 1

# The hands still to play are counted in quarters. Half a hand is added, since even a game that is nearly
# over is not decided. ROOTS holds eight times the square root of that.
QUARTERS = 64
ROOTS = cython.declare(cython.short[QUARTERS], [math.isqrt(64 * (left + 2)) for left in range(QUARTERS)])
ONE_HAND = 19  # ROOTS with one hand to play, when a lead of all the counters makes the odds e to 1


@cython.cclass
class Settlement:
    """How a hand came out, and from `settle`, what it scores."""

    terms: Terms
    bidders: int  # the side
    figures = cython.declare(cython.longlong[FIGURES])
    surrendered: int

    redealt: int
    made: int
    points = cython.declare(cython.longlong[MAX_SIDES])

    def __init__(self, terms: Terms) -> None:
        terms.check()
        self.terms = terms

    def outcome(self, bidders: int, bid: int, moon: int) -> tuple[list[int], int]:
        """`settle`, for Python: each side's points, and the winner of the game or NO_WINNER."""
        check_range("a side", bidders, 0, self.terms.shape.sides - 1)
        self.bidders = bidders
        self.settle(bid, moon)
        return list(self.points)[: self.terms.shape.sides], self.winner()

    @cython.cfunc
    def has_trick(self, side: int) -> int:
        return self.figures[(COUNTERS if self.terms.trick_needs_points else TRICKS) + side] > 0

    @cython.cfunc
    def counters(self, side: int) -> int:
        """With the buried cards, for the bidders."""
        return self.figures[COUNTERS + side] + self.figures[BURIED] * (side == self.bidders)

    @cython.cfunc
    def highest_made(self) -> int:
        """The highest bid that the bidders have made, or 0."""
        counters = self.counters(self.bidders)
        if self.figures[MELD + self.bidders] < self.terms.min_meld or counters < self.terms.min_counters:
            return 0
        if self.terms.bidders_need_trick and not self.has_trick(self.bidders):
            return 0
        return self.figures[MELD + self.bidders] + counters

    @cython.cfunc
    def defenders_points(self, side: int) -> int:
        melded = self.figures[MELD + side] if self.figures[MELD + side] >= self.terms.min_meld else 0
        if self.surrendered:
            return melded
        if self.terms.defenders_need_trick and not self.has_trick(side):
            return 0
        return melded + self.counters(side) if self.counters(side) >= self.terms.counters_to_save else 0

    @cython.cfunc
    def settle(self, bid: int, moon: int) -> None:
        """With no `bid`, the hand is dealt again."""
        self.redealt = not bid
        tricks_lost = 0
        for side in range(self.terms.shape.sides):
            if side != self.bidders:
                self.points[side] = self.defenders_points(side)
                tricks_lost += self.figures[TRICKS + side]
        if self.surrendered:
            self.made = 0
        else:
            self.made = not tricks_lost if moon else self.highest_made() >= bid
        stake = bid
        if not self.surrendered:
            stake = self.terms.target if moon else bid * (1 + self.terms.double_set)
        if self.made:
            self.points[self.bidders] = stake if moon else self.highest_made()
        elif self.terms.set_to_opponents:
            for side in range(self.terms.shape.sides):
                self.points[side] = 0 if side == self.bidders else self.points[side] + stake
        else:
            self.points[self.bidders] = -stake
        if self.terms.all_tricks_bonus and not self.surrendered:
            self.add_bonus(tricks_lost + self.figures[TRICKS + self.bidders])

    @cython.cfunc
    def add_bonus(self, all_tricks: int) -> None:
        """For a side that took every trick, unless it bid and was set."""
        for side in range(self.terms.shape.sides):
            if 0 < all_tricks == self.figures[TRICKS + side] and (self.made or side != self.bidders):
                self.points[side] += self.terms.all_tricks_bonus

    @cython.cfunc
    def score(self, side: int) -> int:
        return self.terms.scores[side] + self.points[side]

    @cython.cfunc
    def margin(self, side: int) -> int:
        """The side's points less each other side's, summed over those sides."""
        margin = 0
        for other in range(self.terms.shape.sides):
            margin += self.points[side] - self.points[other]
        return margin

    @cython.cfunc
    def winner(self) -> int:
        if self.redealt:
            return NO_WINNER
        leader, highest, lowest = 0, self.score(0), self.score(0)
        for side in range(1, self.terms.shape.sides):
            if self.score(side) >= highest:
                leader = side if self.score(side) > highest else NO_WINNER
            highest, lowest = max(highest, self.score(side)), min(lowest, self.score(side))
        if self.terms.hands_left:
            return leader if self.terms.hands_left == 1 else NO_WINNER
        if self.made and self.score(self.bidders) >= self.terms.target and not self.terms.higher_wins:
            return self.bidders
        if highest >= self.terms.target and not self.terms.bid_to_win:
            return leader
        return leader if self.terms.mercy and lowest <= -self.terms.target else NO_WINNER

    @cython.cfunc
    def spread(self, counted: int) -> int:
        """The lead that makes the odds of the game e to 1, before this hand or with it `counted`.

        It grows as the root of the hands still to play, each worth about half the counters to a side.
        """
        if self.terms.hands_left:
            quarters = 4 * max(self.terms.hands_left - counted * (1 - self.redealt), 1)
        else:
            to_go = 1 << 40
            for side in range(self.terms.shape.sides):
                score = self.score(side) if counted else self.terms.scores[side]
                to_go = min(to_go, self.terms.target - score)
                if self.terms.mercy:
                    to_go = min(to_go, 2 * (self.terms.target + score))  # only a set brings it nearer
            quarters = 4 * 2 * max(to_go, 0) // self.terms.total
        return self.terms.total * ROOTS[min(quarters, QUARTERS - 1)] // ONE_HAND

    @cython.cfunc
    def chance_of_game(self, side: int) -> int:
        """The odds against a side are the sum of those that each rival alone would make."""
        winner = self.winner()
        if winner != NO_WINNER:
            return CERTAIN * (side == winner)
        spread, chance = self.spread(1), CERTAIN
        for other in range(self.terms.shape.sides):
            if other != side:
                alone = logistic(self.score(side) - self.score(other), spread)
                chance = CERTAIN * chance * alone // max(CERTAIN * (chance + alone) - chance * alone, 1)
        return chance

    @cython.cfunc
    def worth(self, side: int) -> int:
        """In POINTs: three parts the chance of the game to one part the margin of the hand.

        The chance is scaled so that in a level game a point is a point, the logistic's slope being a quarter.
        The margin is capped, lest a freak meld be all that counts.
        """
        game = self.chance_of_game(side) * self.spread(0) * 4 * POINT // CERTAIN
        rivals = self.terms.shape.sides - 1
        cap = self.terms.target * rivals
        margin = min(max(self.margin(side), -cap), cap) * (POINT // rivals)
        return (3 * game + margin) >> 2
