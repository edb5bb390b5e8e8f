"""A small integer network that rates cards. inputs.py lists what it reads.

Each input picks a row of weights: some for the whole position, some for a card's suit and some for the card.
The sum of the rows, clipped at zero and weighted by the output row, is the card's rating.
"""

from . import cython
from .bits import ACES, CARD_KINDS, CARD_SPAN, check_range, first_card
from .chances import CERTAIN, COST_SCALE, decay, surprise
from .inputs import MAX_INPUTS, NETWORK_ROWS, WIDTH
from .shape import MAX_SEATS

NETWORK_WEIGHTS = NETWORK_ROWS * WIDTH
MAX_WEIGHT = 127  # so that a sum of MAX_INPUTS rows fits in 16 bits
RATING_SHIFT = 6  # from ratings to costs
RATING_SCALE = COST_SCALE << RATING_SHIFT  # a card rated this much lower is chosen e times less often
LOWEST_RATING = -(1 << 40)
# A careful player keeps to the usual card even where another does as well, so any other has this cost too.
NOT_THE_USUAL_CARD = COST_SCALE // 3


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
    # What each seat's style adds to the rating of each card, and of a lead. All are 0 until a style is drawn.
    misjudged = cython.declare(cython.longlong[MAX_SEATS * CARD_KINDS])
    trump_leads = cython.declare(cython.longlong[MAX_SEATS])
    ace_leads = cython.declare(cython.longlong[MAX_SEATS])
    keeps_rows: int  # set by the trainer, which needs each card's `rows` afterwards
    kept_rows = cython.declare(cython.longlong[CARD_KINDS * MAX_INPUTS])

    def __init__(self, network: Network) -> None:
        self.network = network

    @cython.cfunc
    def note(self, named_input: int, value: int) -> None:
        self.rows[named_input % MAX_INPUTS] = (named_input // MAX_INPUTS + value) * WIDTH

    @cython.cfunc
    def leaning(self, seat: int, card: int, leading: int, is_trump: int) -> int:
        for_a_lead = self.trump_leads[seat] * is_trump + self.ace_leads[seat] * ((ACES >> card) & 1)
        return self.misjudged[seat * CARD_KINDS + card] + for_a_lead * leading

    # Each sum is made in a local array, which the C compiler can keep in vector registers.

    @cython.cfunc
    def sum_position(self, end: int) -> None:
        sums = cython.declare(cython.short[WIDTH])
        for unit in range(WIDTH):
            sums[unit] = self.network.weights[self.rows[0] + unit]
        for index in range(1, end):
            for unit in range(WIDTH):
                sums[unit] += self.network.weights[self.rows[index] + unit]
        for unit in range(WIDTH):
            self.position_sum[unit] = sums[unit]

    @cython.cfunc
    def sum_suit(self, start: int, end: int) -> None:
        sums = cython.declare(cython.short[WIDTH])
        for unit in range(WIDTH):
            sums[unit] = self.position_sum[unit]
        for index in range(start, end):
            for unit in range(WIDTH):
                sums[unit] += self.network.weights[self.rows[index] + unit]
        for unit in range(WIDTH):
            self.suit_sum[unit] = sums[unit]

    @cython.cfunc
    def rate_card(self, card: int, start: int, end: int, leaning: int) -> int:
        """Rate a card of the suit last summed. Returns `rating * CARD_SPAN + card`."""
        sums = cython.declare(cython.short[WIDTH])
        for unit in range(WIDTH):
            sums[unit] = self.suit_sum[unit]
        for index in range(start, end):
            for unit in range(WIDTH):
                sums[unit] += self.network.weights[self.rows[index] + unit]
        rating: cython.sint = 0
        for unit in range(WIDTH):
            active: cython.sshort = sums[unit] if sums[unit] > 0 else 0
            rating += active * self.network.output[unit]
        if self.keeps_rows:
            for index in range(end):
                self.kept_rows[card * MAX_INPUTS + index] = self.rows[index]
        self.rating[card] = rating + leaning
        return self.rating[card] * CARD_SPAN + card

    @cython.cfunc
    def cost_behind(self, card: int, best: int, loose: int) -> int:
        """The cost of choosing `card` over `best`. It is half as much for a `loose` player."""
        return (self.rating[best] - self.rating[card]) >> (RATING_SHIFT + loose)

    @cython.cfunc
    def appeal(self, card: int, best: int, loose: int) -> int:
        return decay(self.cost_behind(card, best, loose) + NOT_THE_USUAL_CARD * (card != best) * (1 - loose))

    @cython.cfunc
    def cost_of_choosing(self, card: int, cards: int, best: int, loose: int) -> int:
        """Of a careful or a `loose` player's picking `card` among the `cards` just rated."""
        total = 0
        while cards:
            total += self.appeal(first_card(cards), best, loose)
            cards &= cards - 1
        return surprise(CERTAIN * self.appeal(card, best, loose) // total)
