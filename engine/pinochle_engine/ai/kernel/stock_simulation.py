"""Two-handed decisions by simulation: the unseen cards are shared between the other hand and the stock."""

from . import cython
from .bits import CARD_BITS, CARD_KINDS, CARD_SPAN, cards_in, check_card, check_range
from .card_sense import play_out
from .chances import CERTAIN, Dice, decay, logistic
from .network import CardSense, Network
from .play import PlayState
from .settlement import POINT
from .solver import GAME
from .stock import (
    LAST_TRICKS,
    MELD_KINDS,
    MELD_SPAN,
    NO_MELD,
    PLAYERS,
    TABLE_PLACES,
    THE_DIX,
    StockState,
    opponent,
)
from .stock_sense import play_out_stock
from .styles import Styles
from .totals import MAX_CANDIDATES, Totals

# A candidate is a card plus CARD_SPAN times its place. After a trick it is NO_MELD, THE_DIX, or
# (table cards * MAX_CANDIDATES + the index of its points in `meld_points`) * MELD_SPAN + the meld.
MOST_UNSEEN = 2 * CARD_KINDS
RESAMPLES = 8  # the most tries for a deal in which the other player has no meld ready
REFUSED_SWAPS = CERTAIN // 16  # were no swap refused, an even number of them would reach only half the deals

# The lead that makes the odds of the game e to 1 is LEAST_SPREAD, and a point more for so many still to go.
LEAST_SPREAD = 50
TO_GO_A_POINT = 6


@cython.cclass
class StockSimulation:
    known: StockState  # the position, without the unseen cards
    sampled: StockState
    stock: StockState
    state: PlayState
    early: CardSense  # while the stock lasts
    late: CardSense
    dice: Dice
    styles: Styles
    totals: Totals
    loose = cython.declare(cython.longlong[MOST_UNSEEN])  # the first `in_hand` are the other player's
    loose_count: int
    in_hand: int
    melding: int  # whether the seat has won a trick, and has yet to draw
    holding_cost = cython.declare(cython.short[CARD_KINDS])  # of each card's being kept in hand
    idle_cost: int  # the cost of the other hand's having a meld ready
    meld_points = cython.declare(cython.longlong[MAX_CANDIDATES])

    def __init__(
        self,
        known: StockState,
        stocks: tuple[StockState, StockState],
        state: PlayState,
        networks: tuple[Network, Network],
        styles: Styles,
    ) -> None:
        check_range("the seats in a game with a stock", state.shape.seats, PLAYERS, PLAYERS)
        self.known, self.state = known, state
        self.sampled, self.stock = stocks
        self.early, self.late = CardSense(networks[0]), CardSense(networks[1])
        self.styles, self.dice, self.totals = styles, styles.dice, Totals()

    def begin(self, candidates: list[int]) -> None:
        """Start new totals, for a whole position and candidates that the seat could really choose."""
        self.known.check()
        in_stock = self.known.size - 1  # all but the turned card
        check_range("the unseen cards in the stock", self.loose_count - self.in_hand, in_stock, in_stock)
        for card in list(self.loose)[: self.loose_count]:
            check_card(card)
        melding = bool(self.melding)
        for seat in range(PLAYERS):
            is_other = seat != self.known.turn
            size = (
                cards_in(self.known.once[seat]) + cards_in(self.known.twice[seat]) + self.in_hand * is_other
            )
            owed = LAST_TRICKS - (melding or (is_other and self.known.lead >= 0))
            check_range("a hand's cards", size, owed, owed)
        for candidate in candidates:
            check_range(
                "a candidate", candidate, 0, 1 << 60 if melding else CARD_SPAN * (TABLE_PLACES + 1) - 1
            )
            if melding and candidate != NO_MELD:
                check_range("a meld", candidate % MELD_SPAN, 0, MELD_KINDS - 1)
            elif not melding and not (self.known.once[self.known.turn] >> (candidate & CARD_BITS)) & 1:
                raise ValueError("the kernel was asked about a card that the seat does not hold")
        self.totals.begin(candidates)

    def run(self, deals: int) -> None:
        """Add so many more deals to the totals."""
        check_range("a number of candidates", self.totals.count, 1, MAX_CANDIDATES)
        with cython.nogil:
            self.batch(deals)

    @cython.cfunc
    def batch(self, deals: int) -> None:
        self.stock.same_draws = 1
        for _ in range(deals):
            for _attempt in range(RESAMPLES):
                self.sample()
                if self.sampled.best_meld(opponent(self.known.turn)) == NO_MELD:
                    break
                if self.dice.below(CERTAIN) < decay(self.idle_cost):
                    break
            self.styles.draw_for(opponent(self.known.turn), self.early)
            for index in range(self.totals.count):
                self.stock.copy(self.sampled)
                self.act(self.totals.candidates[index])
                self.finish(index)
        self.stock.same_draws = 0  # a play-out that is written down must draw as the rules say

    @cython.cfunc
    def sample(self) -> None:
        """Players keep good cards and throw poor ones, so the other hand is better than the stock."""
        for _ in range(4 * self.loose_count if self.in_hand else 0):
            one = self.dice.below(self.in_hand)
            other = self.in_hand + self.dice.below(self.loose_count - self.in_hand)
            cost = self.holding_cost[self.loose[other]] - self.holding_cost[self.loose[one]]
            if self.dice.below(CERTAIN + REFUSED_SWAPS) < decay(cost):
                self.loose[one], self.loose[other] = self.loose[other], self.loose[one]
        self.sampled.copy(self.known)
        for index in range(self.in_hand):
            self.sampled.add(opponent(self.known.turn), self.loose[index])
        for index in range(self.in_hand, self.loose_count):
            other = index + self.dice.below(self.loose_count - index)
            self.loose[index], self.loose[other] = self.loose[other], self.loose[index]
            self.sampled.pile[1 + index - self.in_hand] = self.loose[index]

    @cython.cfunc
    def act(self, candidate: int) -> None:
        if not self.melding:
            self.stock.play(candidate & CARD_BITS, candidate // CARD_SPAN)
        elif candidate == NO_MELD:
            self.stock.draw()
        elif candidate == THE_DIX:
            self.stock.declare_dix()
            if not self.stock.may_meld:
                self.stock.draw()
        else:
            rest = candidate // MELD_SPAN
            self.stock.lay(
                candidate % MELD_SPAN, self.meld_points[rest % MAX_CANDIDATES], rest // MAX_CANDIDATES
            )
            self.stock.may_meld = 0
            if not self.stock.may_dix:
                self.stock.draw()

    @cython.cfunc
    def finish(self, index: int) -> None:
        """The worth is half the margin, and half the chance of the game, scaled as in `Settlement.worth`."""
        play_out_stock(self.early, self.stock)
        if not self.stock.over():
            self.stock.pick_up(self.state)
            self.play_strictly()
        me, other = self.known.turn, opponent(self.known.turn)
        margin = self.stock.points[me] - self.stock.points[other]
        to_go = self.stock.goal[me] - self.stock.points[me]
        theirs_to_go = self.stock.goal[other] - self.stock.points[other]
        if self.stock.over():
            chance = CERTAIN * (to_go <= 0)
        else:
            chance = logistic(theirs_to_go - to_go, LEAST_SPREAD + min(to_go, theirs_to_go) // TO_GO_A_POINT)
        spread = LEAST_SPREAD + min(self.stock.goal[me], self.stock.goal[other]) // TO_GO_A_POINT
        game = chance * spread * 4 * POINT // CERTAIN
        self.totals.worth[index] += (game + POINT * min(max(margin, -GAME), GAME)) >> 1
        self.totals.margin[index] += margin
        self.totals.counters[index] += self.stock.counters[me]

    @cython.cfunc
    def play_strictly(self) -> None:
        """The last tricks, one at a time, since the game may end in any of them."""
        while self.state.tricks and self.is_short(0) and self.is_short(1):
            play_out(self.late, self.state, self.state.tricks - 1)
        for seat in range(PLAYERS):
            self.stock.points[seat] += self.state.won[seat]
            self.stock.counters[seat] += self.state.won[seat]

    @cython.cfunc
    def is_short(self, seat: int) -> int:
        return self.stock.points[seat] + self.state.won[seat] < self.stock.goal[seat]
