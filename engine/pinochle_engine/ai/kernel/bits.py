"""Sets of cards as bits, chances as integers, and the kernel's random numbers.

A card is suit * 6 + rank, the ace being rank 0. A *mask* has one bit for each card. A *tally* counts the
cards of one suit, five bits to a rank. Everything is an integer that fits in 63 bits, and nothing negative
is divided, so compiled and interpreted code agree exactly.
"""

import math

from . import cython

ACE = 0
TEN = 1
KING = 2
QUEEN = 3
JACK = 4
NINE = 5
NO_TRUMP = 4

EVERY_CARD = 0xFFFFFF
ACES = 0x41041
RUN = 31  # shifted to the trump suit, as is MARRIAGE to its own
MARRIAGE = 12
PINOCHLE = 0x10008
RUNNING_SUM = 0x2108421  # a tally times this holds, for each rank, the cards of that rank or higher

NAT = 32  # a cost is minus the logarithm of a chance, in 32nds
CERTAIN = 4096
MULTIPLIER = 1327218963  # times 2**31, less one, is a safe prime

SUIT_OF = cython.declare(cython.short[24], [card // 6 for card in range(24)])
RANK_OF = cython.declare(cython.short[24], [card % 6 for card in range(24)])
ONE_OF = cython.declare(cython.longlong[24], [32 ** (card % 6) for card in range(24)])
BITS_IN = cython.declare(cython.short[64], [six.bit_count() for six in range(64)])
_DE_BRUIJN = {(0x077CB531 * 2**place >> 27) & 31: place for place in range(32)}
PLACE = cython.declare(cython.short[32], [_DE_BRUIJN[code] for code in range(32)])
DECAY = cython.declare(cython.short[320], [round(CERTAIN * math.exp(-cost / NAT)) for cost in range(320)])
LOGISTIC = cython.declare(
    cython.short[258], [round(CERTAIN / (1 + math.exp((128 - step) / 16))) for step in range(258)]
)
# Anyone may do the unexpected, so even a chance of nothing has a finite cost.
SURPRISE = cython.declare(
    cython.short[257], [round(-NAT * math.log(0.04 + 0.96 * step / 256)) for step in range(257)]
)


@cython.cfunc
def first_card(mask: int) -> int:
    """The lowest bit of a mask that is not empty: within a suit, its highest card."""
    return PLACE[(((mask & -mask) * 0x077CB531) >> 27) & 31]


@cython.cfunc
def suit_mask(suit: int) -> int:
    return 63 << (6 * suit)


@cython.cfunc
def cards_in(mask: int) -> int:
    return BITS_IN[mask & 63] + BITS_IN[(mask >> 6) & 63] + BITS_IN[(mask >> 12) & 63] + BITS_IN[mask >> 18]


@cython.cfunc
def length(tally: int) -> int:
    return ((tally * RUNNING_SUM) >> 25) & 31


@cython.cfunc
def copies(tally: int, rank: int) -> int:
    return (tally >> (5 * rank)) & 31


@cython.cfunc
def above(tally: int, rank: int) -> int:
    """How many of the tally's cards outrank `rank`."""
    return (((tally * RUNNING_SUM) << 5) >> (5 * rank)) & 31


@cython.cfunc
def logistic(excess: int, spread: int) -> int:
    """The chance, out of CERTAIN, 1 / (1 + exp(-excess / spread))."""
    at = min(max(excess + 8 * spread, 0), 16 * spread) * 1024 // spread
    step = at >> 6
    return LOGISTIC[step] + (((LOGISTIC[step + 1] - LOGISTIC[step]) * (at & 63)) >> 6)


@cython.cfunc
def decay(cost: int) -> int:
    """The chance, out of CERTAIN, that has this cost."""
    return DECAY[min(max(cost, 0), 319)]


@cython.cfunc
def surprise(chance: int) -> int:
    """The cost of seeing a player do what our model of players gives this chance."""
    return SURPRISE[chance >> 4]


@cython.cclass
class Dice:
    """A multiply-with-carry generator in base 2**31, with a period near 2**60."""

    state: int

    def __init__(self, seed: int) -> None:
        """`seed` is any well-mixed number from 0 to 2**59."""
        self.state = seed + 1

    @cython.ccall
    def below(self, limit: int) -> int:
        self.state = (self.state & 0x7FFFFFFF) * MULTIPLIER + (self.state >> 31)
        return ((self.state & 0x7FFFFFFF) * limit) >> 31
