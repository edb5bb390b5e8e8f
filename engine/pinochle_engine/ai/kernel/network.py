"""A small integer network that rates cards. inputs.py lists what it reads.

Each input picks a row of weights: some for the whole position, some for a card's suit and some for the card.
The sum of the rows, clipped at zero and weighted by the output row, is the card's rating.
"""

from . import cython
from .bits import CARD_KINDS, CARD_SPAN, check_range, first_card
from .chances import CERTAIN, COST_SCALE, decay
from .inputs import MAX_INPUTS, NETWORK_ROWS, WIDTH
from .shape import MAX_SEATS

NETWORK_WEIGHTS = NETWORK_ROWS * WIDTH
MAX_WEIGHT = 127  # so that a sum of MAX_INPUTS rows fits in 16 bits
RATING_SHIFT = 6  # from ratings to costs
RATING_SCALE = COST_SCALE << RATING_SHIFT  # a card rated this much lower is chosen e times less often
LOWEST_RATING = -(1 << 40)


@cython.cclass
class Network:
    """Read only, and so shared between threads."""

    weights = cython.declare(cython.short[NETWORK_WEIGHTS])
    output = cython.declare(cython.short[WIDTH])

    def __init__(self, numbers: list[int]) -> None:
        """The weights of each row, and then those of the output."""
        count = len(numbers) - WIDTH
        check_range("a number of weights", count, 0, NETWORK_WEIGHTS)
        check_range("weights", max(max(numbers), -min(numbers)), 0, MAX_WEIGHT)
        self.weights = numbers[:count] + [0] * (NETWORK_WEIGHTS - count)
        self.output = numbers[count:]


@cython.cclass
class CardSense:
    """One thread's use of a network: `note` and sum the position's inputs, a suit's, and a card's."""

    network: Network
    rows = cython.declare(cython.longlong[MAX_INPUTS])  # where each input's row begins, among the weights
    position_sum = cython.declare(cython.short[WIDTH])
    suit_sum = cython.declare(cython.short[WIDTH])
    rating = cython.declare(cython.longlong[CARD_KINDS])
    # What each seat adds to each card's rating when it chooses. All are 0 unless a simulation sets them.
    whims = cython.declare(cython.longlong[MAX_SEATS * CARD_KINDS])
    blur: int  # in `chance_of`, each step of this halves our trust in the ratings
    keeps_rows: int  # set by the trainer, which needs each card's `rows` afterwards
    kept_rows = cython.declare(cython.longlong[CARD_KINDS * MAX_INPUTS])

    def __init__(self, network: Network) -> None:
        self.network = network

    @cython.cfunc
    def note(self, named_input: int, value: int) -> None:
        self.rows[named_input % MAX_INPUTS] = (named_input // MAX_INPUTS + value) * WIDTH

    @cython.cfunc
    def sum_position(self, end: int) -> None:
        for unit in range(WIDTH):
            total: cython.sshort = 0
            for index in range(end):
                total += self.network.weights[self.rows[index] + unit]
            self.position_sum[unit] = total

    @cython.cfunc
    def sum_suit(self, start: int, end: int) -> None:
        for unit in range(WIDTH):
            total: cython.sshort = self.position_sum[unit]
            for index in range(start, end):
                total += self.network.weights[self.rows[index] + unit]
            self.suit_sum[unit] = total

    @cython.cfunc
    def rate_card(self, card: int, start: int, end: int) -> int:
        """Rate a card of the suit last summed. Returns `rating * CARD_SPAN + card`."""
        rating: cython.sint = 0
        for unit in range(WIDTH):
            total: cython.sshort = self.suit_sum[unit]
            for index in range(start, end):
                total += self.network.weights[self.rows[index] + unit]
            active: cython.sshort = total if total > 0 else 0
            rating += active * self.network.output[unit]
        if self.keeps_rows:
            for index in range(end):
                self.kept_rows[card * MAX_INPUTS + index] = self.rows[index]
        self.rating[card] = rating
        return self.rating[card] * CARD_SPAN + card

    @cython.cfunc
    def cost_behind(self, card: int, best: int, blur: int) -> int:
        """The cost of choosing `card` over `best`. Each step of `blur` halves our trust in the ratings."""
        return (self.rating[best] - self.rating[card]) >> (RATING_SHIFT + blur)

    @cython.cfunc
    def appeal(self, card: int, best: int, second_best: int) -> int:
        return decay(self.cost_behind(card, best, self.blur) + second_best * (card != best))

    @cython.cfunc
    def chance_of(self, card: int, cards: int, best: int, second_best: int) -> int:
        """How likely a player is to pick `card` of the `cards` just rated.

        `second_best` is a further cost of any card but the best, however little behind it is.
        """
        total = 0
        while cards:
            total += self.appeal(first_card(cards), best, second_best)
            cards &= cards - 1
        return CERTAIN * self.appeal(card, best, second_best) // total
