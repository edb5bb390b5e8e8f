"""Self-play that teaches a network, compiled together with the kernel.

At each decision every legal card is played out on the true deal by the network as it stands. Its ratings
are then moved towards the points that each card brought, most of all for the cards it would consider.
"""

from pinochle_engine.ai.kernel import cython
from pinochle_engine.ai.kernel.bits import CERTAIN, SUIT_OF, Dice, decay, first_card
from pinochle_engine.ai.kernel.policy import (
    CARD_ROWS,
    FIRST_CARD_ROW,
    FIRST_SUIT_ROW,
    POSITION_ROWS,
    RATING_SHIFT,
    SUIT_ROWS,
    WEIGHTS,
    WIDTH,
    Net,
    Policy,
    play_out,
    rate,
)
from pinochle_engine.ai.kernel.stock import Stock
from pinochle_engine.ai.kernel.stock_policy import play_out_stock, rate_with_stock
from pinochle_engine.ai.kernel.table import Table

PARAMETERS = 114720  # the rows, then the output
BATCH = 2048
ROW_SCALE = 64  # stored weights for one real one
OUTPUT_SCALE = 32


@cython.cfunc
def _rounded(number: float) -> int:
    return cython.cast(cython.sint, number + 200.5) - 200


@cython.cclass
class Learner:
    policy: Policy
    prober: Policy  # plays the play-outs, so that `policy` keeps its notes
    dice: Dice
    real = cython.declare(cython.double[PARAMETERS])
    slope = cython.declare(cython.double[PARAMETERS])
    momentum = cython.declare(cython.double[PARAMETERS])
    energy = cython.declare(cython.double[PARAMETERS])
    units = cython.declare(cython.double[WIDTH])
    gain = cython.declare(cython.double[24])  # of each card, in the units of the ratings
    rows = cython.declare(cython.longlong[16])
    pace: float
    points_per_nat: float
    decisions: int

    def __init__(self, net: Net, seed: int) -> None:
        self.policy, self.prober, self.dice = Policy(net), Policy(net), Dice(seed)

    @cython.cfunc
    def learn(self, cards: int, best: int) -> None:
        weights: float = 0
        mean: float = 0
        rest = cards
        while rest:
            card = first_card(rest)
            rest &= rest - 1
            self.gain[card] -= self.policy.rating[card] / 2048.0
            weights += self.attention(card, best)
            mean += self.attention(card, best) * self.gain[card]
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            self.push(card, self.attention(card, best) / weights * (self.gain[card] - mean / weights))
        self.decisions += 1
        if self.decisions % BATCH == 0:
            self.step()

    @cython.cfunc
    def attention(self, card: int, best: int) -> float:
        return decay((self.policy.rating[best] - self.policy.rating[card]) >> (RATING_SHIFT + 1)) + 150.0

    @cython.cfunc
    def push(self, card: int, error: float) -> None:
        """Add the slope of one card's rating, times `error`."""
        for index in range(POSITION_ROWS):
            self.rows[index] = self.policy.rows[index]
        for index in range(SUIT_ROWS):
            row = self.policy.rows[FIRST_SUIT_ROW + SUIT_OF[card] * SUIT_ROWS + index]
            self.rows[POSITION_ROWS + index] = row
        for index in range(CARD_ROWS):
            row = self.policy.rows[FIRST_CARD_ROW + card * CARD_ROWS + index]
            self.rows[POSITION_ROWS + SUIT_ROWS + index] = row
        for unit in range(WIDTH):
            self.units[unit] = 0
        for index in range(16):
            row = self.rows[index] * WIDTH
            for unit in range(WIDTH):
                self.units[unit] += self.policy.net.weights[row + unit]
        for unit in range(WIDTH):
            self.slope[WEIGHTS + unit] += error * max(self.units[unit], 0.0) / ROW_SCALE
            self.units[unit] = error * self.real[WEIGHTS + unit] if self.units[unit] > 0 else 0.0
        for index in range(16):
            row = self.rows[index] * WIDTH
            for unit in range(WIDTH):
                self.slope[row + unit] += self.units[unit]

    @cython.ccall
    def step(self) -> None:
        """Adam, with a floor under the divisor so that rarely seen rows move slowly."""
        for index in range(PARAMETERS):
            self.momentum[index] += 0.1 * (self.slope[index] - self.momentum[index])
            self.energy[index] += 0.005 * (self.slope[index] * self.slope[index] - self.energy[index])
            self.real[index] += self.pace * self.momentum[index] / (self.energy[index] + 25.0) ** 0.5
            self.real[index] = min(max(self.real[index] * (1 - 0.01 * self.pace), -1.98), 1.98)
            self.slope[index] = 0
        for index in range(WEIGHTS):
            self.policy.net.weights[index] = _rounded(self.real[index] * ROW_SCALE)
        for index in range(WIDTH):
            self.policy.net.output[index] = _rounded(self.real[WEIGHTS + index] * OUTPUT_SCALE)

    @cython.cfunc
    def explore(self, cards: int, best: int) -> int:
        """Mostly the best card, so that the positions met are those of good play and of slips from it."""
        for _ in range(12):
            card = self.dice.below(24)
            loss = (self.policy.rating[best] - self.policy.rating[card]) >> RATING_SHIFT
            if (cards >> card) & 1 and self.dice.below(CERTAIN) < decay(loss) + 100:
                return card
        return best

    @cython.ccall
    def study_strict(self, table: Table, trial: Table) -> None:
        while table.tricks:
            cards = table.legal()
            if not cards & (cards - 1):
                table.play(first_card(cards))
                continue
            best = rate(self.policy, table, cards)
            rest = cards
            while rest:
                card = first_card(rest)
                rest &= rest - 1
                trial.copy(table)
                trial.play(card)
                play_out(self.prober, trial, 0)
                self.gain[card] = trial.won[table.turn & 1] / self.points_per_nat
            self.learn(cards, best)
            table.play(self.explore(cards, best))

    @cython.ccall
    def study_stock(self, stock: Stock, trial: Stock, late: Policy, table: Table) -> None:
        while stock.size:
            me = stock.turn
            best = rate_with_stock(self.policy, stock)
            rest = stock.once[me]
            while rest:
                card = first_card(rest)
                rest &= rest - 1
                trial.copy(stock)
                trial.play(card, trial.spare_place(me, card))
                play_out_stock(self.prober, trial)
                trial.pick_up(table)
                play_out(late, table, 0)
                margin = trial.points[me] + table.won[me] - trial.points[me ^ 1] - table.won[me ^ 1]
                self.gain[card] = margin / self.points_per_nat
            self.learn(stock.once[me], best)
            card = self.explore(stock.once[me], best)
            stock.play(card, stock.spare_place(me, card))
            if stock.lead < 0:
                stock.meld_and_draw()
