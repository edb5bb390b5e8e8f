"""Sets of cards as bits, which is how the whole kernel holds them.

A card is suit * 6 + rank, the ace being rank 0. A *mask* has one bit for each card. A *tally* counts the
cards of one suit, five bits to a rank. Everything is an integer that fits in 63 bits, and nothing negative
is divided, so compiled and interpreted code agree exactly.
"""

from . import cython

SUITS = 4
RANKS = 6
CARD_KINDS = SUITS * RANKS
MAX_COPIES = 4
MAX_PACK = 80

ACE = 0
TEN = 1
KING = 2
QUEEN = 3
JACK = 4
NINE = 5
NO_TRUMP = SUITS

EVERY_CARD = (1 << CARD_KINDS) - 1
EVERY_RANK = (1 << RANKS) - 1
ACES = 1 | 1 << RANKS | 1 << 2 * RANKS | 1 << 3 * RANKS  # times a set of ranks: those ranks in every suit
PINOCHLE = 1 << QUEEN | 1 << 2 * RANKS + JACK  # spades are suit 0, and diamonds suit 2
# Sets of ranks, to be shifted to a suit.
RUN = EVERY_RANK - (1 << NINE)
MARRIAGE = 1 << KING | 1 << QUEEN
AROUND_RANKS = RUN - (1 << TEN)

# The greatest `score * CARD_SPAN + card` has the best score, and `& CARD_BITS` gives back its card.
CARD_SPAN = 32
CARD_BITS = CARD_SPAN - 1

TALLY_BITS = 5
TALLY_FIELD = (1 << TALLY_BITS) - 1
RUNNING_SUM = 0x2108421  # a 1 in each field: a tally times this holds the cards of each rank or higher
DE_BRUIJN = 0x077CB531  # times a single bit, its bits 27 to 31 differ for each of the 32 places

SUIT_OF = cython.declare(cython.short[CARD_KINDS], [card // RANKS for card in range(CARD_KINDS)])
RANK_OF = cython.declare(cython.short[CARD_KINDS], [card % RANKS for card in range(CARD_KINDS)])
ONE_OF = cython.declare(  # the tally of a single card
    cython.longlong[CARD_KINDS], [(TALLY_FIELD + 1) ** (card % RANKS) for card in range(CARD_KINDS)]
)
BITS_IN = cython.declare(cython.short[EVERY_RANK + 1], [ranks.bit_count() for ranks in range(EVERY_RANK + 1)])
_PLACES = {(DE_BRUIJN * 2**place >> 27) & 31: place for place in range(32)}
PLACE_OF_BIT = cython.declare(cython.short[32], [_PLACES[code] for code in range(32)])


def check_range(what: str, number: int, least: int, most: int) -> None:
    """Compiled code checks no index, so whatever Python hands it is checked here first."""
    if not least <= number <= most:
        raise ValueError(f"the kernel needs {what} from {least} to {most}, not {number}")


def check_card(card: int) -> None:
    check_range("a card", card, 0, CARD_KINDS - 1)


@cython.cfunc
def first_card(mask: int) -> int:
    """The lowest bit of a mask that is not empty: within a suit, its highest card."""
    return PLACE_OF_BIT[(((mask & -mask) * DE_BRUIJN) >> 27) & 31]


@cython.cfunc
def suit_mask(suit: int) -> int:
    return EVERY_RANK << (RANKS * suit)


@cython.cfunc
def ranks_in(mask: int, suit: int) -> int:
    """The set of ranks that a mask has in one suit."""
    return (mask >> (RANKS * suit)) & EVERY_RANK


@cython.cfunc
def ranks_around(mask: int) -> int:
    """The set of ranks that a mask has in every suit, of those that meld so."""
    return mask & (mask >> RANKS) & (mask >> 2 * RANKS) & (mask >> 3 * RANKS) & AROUND_RANKS


@cython.cfunc
def married(mask: int) -> int:
    """The ace's bit of each suit in which a mask has the king and queen."""
    return (mask >> KING) & (mask >> QUEEN) & ACES


@cython.cfunc
def cards_in(mask: int) -> int:
    count = BITS_IN[ranks_in(mask, 0)] + BITS_IN[ranks_in(mask, 1)]
    return count + BITS_IN[ranks_in(mask, 2)] + BITS_IN[ranks_in(mask, 3)]


@cython.cfunc
def length(tally: int) -> int:
    return ((tally * RUNNING_SUM) >> (TALLY_BITS * NINE)) & TALLY_FIELD


@cython.cfunc
def copies(tally: int, rank: int) -> int:
    return (tally >> (TALLY_BITS * rank)) & TALLY_FIELD


@cython.cfunc
def above(tally: int, rank: int) -> int:
    """How many of the tally's cards outrank `rank`."""
    return (((tally * RUNNING_SUM) << TALLY_BITS) >> (TALLY_BITS * rank)) & TALLY_FIELD
