"""Two-handed decisions by simulation: the unseen cards are shared between the other hand and the stock."""

from . import cython
from .bits import CERTAIN, Dice, decay, logistic
from .policy import Net, Policy, play_out
from .search import Scoreboard
from .solver import GAME
from .stock import NO_MELD, THE_DIX, Stock
from .stock_policy import play_out_stock
from .table import Table

# A candidate is a card plus 32 times its place. After a trick it is a meld's index, plus 16 times the place
# of its points in `meld_points`, plus its table cards shifted by TABLE_CARDS.
TABLE_CARDS = 10
POINTS = 63


@cython.cclass
class StockSearch:
    known: Stock  # the position, without the unseen cards
    sampled: Stock
    stock: Stock
    table: Table
    early: Policy
    late: Policy
    dice: Dice
    board: Scoreboard
    loose = cython.declare(cython.longlong[48])  # the first `in_hand` are the other player's
    loose_count: int
    in_hand: int
    tilt = cython.declare(cython.short[24])  # the cost of each card's being kept in hand
    idle_cost: int  # the cost of the other hand's having a meld ready
    meld_points = cython.declare(cython.longlong[64])  # for each candidate that is a meld

    def __init__(
        self, known: Stock, stocks: tuple[Stock, Stock], table: Table, nets: tuple[Net, Net], seed: int
    ):
        self.known, self.table = known, table
        self.sampled, self.stock = stocks
        self.early, self.late = Policy(nets[0]), Policy(nets[1])
        self.dice, self.board = Dice(seed), Scoreboard()

    def run(self, deals: int) -> None:
        """Add so many more deals to the scoreboard."""
        with cython.nogil:
            self.batch(deals)

    @cython.cfunc
    def batch(self, deals: int) -> None:
        for _ in range(deals):
            for _attempt in range(8):
                self.sample()
                if self.sampled.best_meld(self.known.turn ^ 1) == NO_MELD:
                    break
                if self.dice.below(CERTAIN) < decay(self.idle_cost):
                    break
            for index in range(self.board.count):
                self.stock.copy(self.sampled)
                self.act(self.board.candidates[index])
                self.finish(index)

    @cython.cfunc
    def sample(self) -> None:
        """Players keep good cards and throw poor ones, so the other hand is better than the stock."""
        below = self.loose_count - self.in_hand
        for _ in range(4 * self.loose_count if self.in_hand else 0):
            one, other = self.dice.below(self.in_hand), self.in_hand + self.dice.below(below)
            if self.dice.below(CERTAIN + 256) < decay(
                self.tilt[self.loose[other]] - self.tilt[self.loose[one]]
            ):
                self.loose[one], self.loose[other] = self.loose[other], self.loose[one]
        self.sampled.copy(self.known)
        for index in range(self.in_hand):
            self.sampled.add(self.known.turn ^ 1, self.loose[index])
        for index in range(self.in_hand, self.loose_count):
            other = index + self.dice.below(self.loose_count - index)
            self.loose[index], self.loose[other] = self.loose[other], self.loose[index]
            self.sampled.pile[1 + index - self.in_hand] = self.loose[index]

    @cython.cfunc
    def act(self, candidate: int) -> None:
        if not self.stock.may_meld and not self.stock.may_dix:
            self.stock.play(candidate & 31, candidate >> 5)
        elif candidate == NO_MELD:
            self.stock.draw()
        elif candidate == THE_DIX:
            self.stock.declare_dix()
            if not self.stock.may_meld:
                self.stock.draw()
        else:
            self.stock.lay(
                candidate & 15, self.meld_points[(candidate >> 4) & POINTS], candidate >> TABLE_CARDS
            )
            self.stock.may_meld = 0
            if not self.stock.may_dix:
                self.stock.draw()

    @cython.cfunc
    def finish(self, index: int) -> None:
        play_out_stock(self.early, self.stock)
        if not self.stock.over():
            self.stock.pick_up(self.table)
            self.play_strictly()
        me = self.known.turn
        margin = self.stock.points[me] - self.stock.points[me ^ 1]
        short, their_short = self.stock.goal[me] - self.stock.points[me], self.stock.goal[me ^ 1]
        their_short -= self.stock.points[me ^ 1]
        if self.stock.over():
            chance = CERTAIN * (short <= 0)
        else:
            chance = logistic(their_short - short, 50 + min(short, their_short) // 6)
        game = (chance * (50 + min(self.stock.goal[0], self.stock.goal[1]) // 6)) >> 6
        self.board.worth[index] += (game + 16 * min(max(margin, -GAME), GAME)) >> 1
        self.board.margin[index] += margin
        self.board.counters[index] += self.stock.counters[me]

    @cython.cfunc
    def play_strictly(self) -> None:
        """The last twelve tricks, one at a time, since the game may end in any of them."""
        while self.table.tricks and all_short(self.stock, self.table):
            play_out(self.late, self.table, self.table.tricks - 1)
        for seat in range(2):
            self.stock.points[seat] += self.table.won[seat]
            self.stock.counters[seat] += self.table.won[seat]


@cython.cfunc
def all_short(stock: Stock, table: Table) -> int:
    return stock.points[0] + table.won[0] < stock.goal[0] and stock.points[1] + table.won[1] < stock.goal[1]
