"""Self-play that teaches a network.

At each decision every legal card is played out on the true deal by the network as it stands. Its ratings
are then moved towards the points that each card brought, most of all for the cards it would consider.
"""

from pinochle_engine.ai.kernel import cython
from pinochle_engine.ai.kernel.bits import CARD_KINDS, first_card
from pinochle_engine.ai.kernel.card_sense import play_out, rate
from pinochle_engine.ai.kernel.chances import CERTAIN, Dice, decay
from pinochle_engine.ai.kernel.inputs import MAX_INPUTS, STOCK_CARD_END, STRICT_CARD_END, WIDTH
from pinochle_engine.ai.kernel.network import MAX_WEIGHT, NETWORK_WEIGHTS, RATING_SCALE, CardSense, Network
from pinochle_engine.ai.kernel.play import PlayState
from pinochle_engine.ai.kernel.shape import MAX_SIDES
from pinochle_engine.ai.kernel.stock import StockState, opponent
from pinochle_engine.ai.kernel.stock_sense import play_out_stock, rate_with_stock

PARAMETERS = NETWORK_WEIGHTS + WIDTH  # the rows, then the output
ROW_SCALE = 64  # stored weights for one real one
OUTPUT_SCALE = RATING_SCALE // ROW_SCALE

# Adam forgets one part in so many of its averages at each step. The floor under its divisor lets rarely seen
# rows move only slowly, and every weight shrinks by one part in SHRINKAGE of the pace.
MOMENTUM_STEPS = 10
ENERGY_STEPS = 200
ENERGY_FLOOR = 25
SHRINKAGE = 100

# Chances, out of CERTAIN, that even the worst card is given: in the lesson, and of being played.
LEAST_ATTENTION = 150
LEAST_CURIOSITY = 100
ALWAYS_TRIED = CERTAIN // 3  # the interest from which a card is always played out
EXPLORING_TRIES = 12
LAST_PLAYED = CARD_KINDS  # its play-out is kept after those of the cards
BIDDERS_POINTS = 3  # with three sides, a defender gives one point to keep so many from the bidder


@cython.cfunc
def _rounded(number: float) -> int:
    """Casting cuts towards zero, so the number is first made positive."""
    return cython.cast(cython.sint, number + MAX_WEIGHT + 1.5) - MAX_WEIGHT - 1


@cython.cclass
class Learner:
    sense: CardSense
    prober: CardSense  # plays the play-outs, so that `sense` keeps its rows
    dice: Dice
    real = cython.declare(cython.double[PARAMETERS])
    slope = cython.declare(cython.double[PARAMETERS])
    momentum = cython.declare(cython.double[PARAMETERS])
    energy = cython.declare(cython.double[PARAMETERS])
    units = cython.declare(cython.double[WIDTH])
    gain = cython.declare(cython.double[CARD_KINDS])  # of each card, in RATING_SCALEs
    won = cython.declare(cython.longlong[(CARD_KINDS + 1) * MAX_SIDES])  # by each side, in each play-out
    pace: float
    points_a_scale: float  # the gain that one RATING_SCALE stands for
    batch: int
    decisions: int

    def __init__(self, network: Network, real: list[float], seed: int) -> None:
        self.sense, self.prober, self.dice = CardSense(network), CardSense(network), Dice(seed)
        self.sense.keeps_rows, self.real, self.pace = 1, real, 0.0
        self.step()

    @cython.cfunc
    def learn(self, cards: int, best: int, inputs: int) -> None:
        weights: float = 0
        mean: float = 0
        rest = cards
        while rest:
            card = first_card(rest)
            rest &= rest - 1
            self.gain[card] -= self.sense.rating[card] / (1.0 * RATING_SCALE)
            weights += self.attention(card, best)
            mean += self.attention(card, best) * self.gain[card]
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            self.push(card, inputs, self.attention(card, best) / weights * (self.gain[card] - mean / weights))
        self.decisions += 1
        if self.decisions % self.batch == 0:
            self.step()

    @cython.cfunc
    def attention(self, card: int, best: int) -> float:
        """A card that is tried only now and then counts for so much more when it is."""
        return max(self.interest(card, best), ALWAYS_TRIED)

    @cython.cfunc
    def interest(self, card: int, best: int) -> int:
        return decay(self.sense.cost_behind(card, best, 1)) + LEAST_ATTENTION

    @cython.cfunc
    def worth_trying(self, cards: int, best: int) -> int:
        """Play-outs are the cost of training, so a poor card gets one only now and then."""
        tried = 0
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            tried |= (self.dice.below(ALWAYS_TRIED) < self.interest(card, best)) << card
        return tried

    @cython.cfunc
    def push(self, card: int, inputs: int, error: float) -> None:
        """Add the slope of one card's rating, times `error`."""
        for unit in range(WIDTH):
            self.units[unit] = 0
        for index in range(inputs):
            row = self.sense.kept_rows[card * MAX_INPUTS + index]
            for unit in range(WIDTH):
                self.units[unit] += self.sense.network.weights[row + unit]
        for unit in range(WIDTH):
            self.slope[NETWORK_WEIGHTS + unit] += error * max(self.units[unit], 0.0) / ROW_SCALE
            self.units[unit] = error * self.real[NETWORK_WEIGHTS + unit] if self.units[unit] > 0 else 0.0
        for index in range(inputs):
            row = self.sense.kept_rows[card * MAX_INPUTS + index]
            for unit in range(WIDTH):
                self.slope[row + unit] += self.units[unit]

    @cython.cfunc
    def step(self) -> None:
        most: float = 1.0 * MAX_WEIGHT / ROW_SCALE
        for index in range(PARAMETERS):
            self.momentum[index] += (self.slope[index] - self.momentum[index]) / MOMENTUM_STEPS
            self.energy[index] += (self.slope[index] * self.slope[index] - self.energy[index]) / ENERGY_STEPS
            self.real[index] += self.pace * self.momentum[index] / (self.energy[index] + ENERGY_FLOOR) ** 0.5
            self.real[index] = min(max(self.real[index] * (1 - self.pace / SHRINKAGE), -most), most)
            self.slope[index] = 0
        for index in range(NETWORK_WEIGHTS):
            self.sense.network.weights[index] = _rounded(self.real[index] * ROW_SCALE)
        for index in range(WIDTH):
            self.sense.network.output[index] = _rounded(self.real[NETWORK_WEIGHTS + index] * OUTPUT_SCALE)

    @cython.cfunc
    def explore(self, cards: int, best: int) -> int:
        """Mostly the best card, so that the positions met are those of good play and of slips from it."""
        for _ in range(EXPLORING_TRIES):
            card = self.dice.below(CARD_KINDS)
            chance = decay(self.sense.cost_behind(card, best, 0)) + LEAST_CURIOSITY
            if (cards >> card) & 1 and self.dice.below(CERTAIN) < chance:
                return card
        return best

    @cython.cfunc
    def note_result(self, card: int, trial: PlayState) -> None:
        for side in range(MAX_SIDES):
            self.won[card * MAX_SIDES + side] = trial.won[side]

    @cython.cfunc
    def copy_result(self, source: int, target: int) -> None:
        for side in range(MAX_SIDES):
            self.won[target * MAX_SIDES + side] = self.won[source * MAX_SIDES + side]

    @cython.cfunc
    def points_after(self, card: int, state: PlayState) -> float:
        """What the card's play-out is worth to the seat to play."""
        points: float = self.won[card * MAX_SIDES + state.shape.side_of[state.turn]]
        if state.shape.sides > 2 and state.turn != state.bidder:
            points -= 1.0 * self.won[card * MAX_SIDES + state.shape.side_of[state.bidder]] / BIDDERS_POINTS
        return points

    @cython.ccall
    def study_strict(self, state: PlayState, trial: PlayState) -> None:
        """The best card's play-out is the rest of that of the card last played, so it is not run again."""
        foreseen = 0
        while state.tricks:
            cards = state.legal()
            if not cards & (cards - 1):
                state.play(first_card(cards))
                continue
            best = rate(self.sense, state, cards)
            chosen = self.explore(cards, best)
            cards = rest = self.worth_trying(cards, best) | 1 << chosen
            while rest:
                card = first_card(rest)
                rest &= rest - 1
                if not foreseen or card != best:
                    trial.copy(state)
                    trial.play(card)
                    play_out(self.prober, trial, 0)
                    self.note_result(card, trial)
                else:
                    self.copy_result(LAST_PLAYED, card)
                self.gain[card] = self.points_after(card, state) / self.points_a_scale
            self.learn(cards, best, STRICT_CARD_END)
            state.play(chosen)
            self.copy_result(chosen, LAST_PLAYED)
            foreseen = 1

    @cython.ccall
    def study_stock(self, stock: StockState, trial: StockState, late: CardSense, state: PlayState) -> None:
        trial.same_draws = 1
        while stock.size:
            me, other = stock.turn, opponent(stock.turn)
            best = rate_with_stock(self.sense, stock)
            cards = rest = self.worth_trying(stock.once[me], best)
            while rest:
                card = first_card(rest)
                rest &= rest - 1
                trial.copy(stock)
                trial.play(card, trial.spare_place(me, card))
                play_out_stock(self.prober, trial)
                trial.pick_up(state)
                play_out(late, state, 0)
                margin = trial.points[me] + state.won[me] - trial.points[other] - state.won[other]
                self.gain[card] = margin / self.points_a_scale
            self.learn(cards, best, STOCK_CARD_END)
            card = self.explore(stock.once[me], best)
            stock.play(card, stock.spare_place(me, card))
            if stock.lead < 0:
                stock.meld_and_draw()
