"""Quick play: one look-up for each suit that can be played, in a table distilled from card sense.

It is about three times as fast as the network and a little weaker, which suits the auction: there both sides
play by it, and what matters is to see many deals.
"""

from . import cython
from .bits import SUIT_OF, first_card, length
from .table import Table

CASES = 640
RATED = 3840  # CASES * six ranks
CHOICES = 40960  # CASES * every set of ranks

TOP_RANK = cython.declare(cython.short[64], [min((six & -six or 8).bit_length() - 1, 3) for six in range(64)])


@cython.cclass
class Maxims:
    """Read only once made, and so shared between threads."""

    rating = cython.declare(cython.short[RATED])  # of each rank in each case
    choice = cython.declare(
        cython.short[CHOICES]
    )  # the best rating in a set of ranks, times 32, plus its rank

    def __init__(self, rating: list[int]) -> None:
        self.rating = rating
        self.tabulate()

    @cython.cfunc
    def tabulate(self) -> None:
        for case in range(CASES):
            self.choice[case * 64] = -32000
            for ranks in range(1, 64):
                rank = first_card(ranks)
                rest = self.choice[case * 64 + (ranks & (ranks - 1))]
                self.choice[case * 64 + ranks] = max(rest, self.rating[case * 6 + rank] * 32 + rank)


@cython.cfunc
def case_of(table: Table, suit: int, cards: int) -> int:
    """How things stand for the seat to play in one suit, by what it can know."""
    me, shift = table.turn, 6 * suit
    out = ((table.hand[me ^ 1] | table.hand[me ^ 2] | table.hand[me ^ 3]) >> shift) & 63
    if table.in_trick:
        mode = (
            4 + 4 * table.in_trick + 2 * (table.winner == me ^ 2) + ((cards & table.beaters[table.best]) != 0)
        )
        ruff = (table.possible[(me + 1) & 3] & table.led) == 0
    else:
        mode = min(max(length(table.held[me * 4 + suit]) - 1, 0), 3)
        mode += 4 * (((table.possible[me ^ 2] >> shift) & out) == 0)
        ruff = (((table.possible[me ^ 1] >> shift) & out) == 0) | (
            ((table.possible[me ^ 3] >> shift) & out) == 0
        )
    return (((mode * 2 + (suit == table.trump)) * 4 + TOP_RANK[out]) * 2 + ruff) * 2 + (
        (me ^ table.bidder) & 1
    )


@cython.cfunc
def _best_in(maxims: Maxims, table: Table, suit: int, cards: int) -> int:
    return maxims.choice[case_of(table, suit, cards) * 64 + ((cards >> (6 * suit)) & 63)] + 6 * suit


@cython.cfunc
def pick_quickly(maxims: Maxims, table: Table) -> int:
    cards = table.legal()
    suit = SUIT_OF[first_card(cards)]
    if cards >> (6 * suit) < 64:
        return _best_in(maxims, table, suit, cards) & 31
    best = -32768
    for suit in range(4):
        best = max(best, _best_in(maxims, table, suit, cards))
    return best & 31


@cython.ccall
def play_out_quickly(maxims: Maxims, table: Table) -> None:
    """Four seats only."""
    while table.tricks:
        table.play(pick_quickly(maxims, table))
