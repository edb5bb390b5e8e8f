"""The quick player: one look-up for each suit that can be played, in a table fitted to card sense.

It is about three times as fast as the network and a little weaker, which suits an auction between
partnerships: there all seats play by it, and what matters is to see many deals.
"""

from . import cython
from .bits import (
    CARD_BITS,
    CARD_SPAN,
    EVERY_RANK,
    RANKS,
    SUIT_OF,
    SUITS,
    check_range,
    first_card,
    length,
    ranks_in,
)
from .inputs import LEAD_LENGTH_STEPS, LEADS, QUICK_CASES, RANK_SETS, TOP_OUT_STEPS, YES_NO
from .network import MAX_WEIGHT
from .play import PlayState

QUICK_RATINGS = QUICK_CASES * RANKS
NO_CHOICE = -32000  # for an empty set of ranks: below any rating, and within 16 bits

TOP_RANK = cython.declare(  # the highest of a set of ranks, with the low ones and none at all as one
    cython.short[RANK_SETS],
    [first_card(ranks | 1 << TOP_OUT_STEPS - 1) for ranks in range(RANK_SETS)],
)


@cython.cclass
class QuickPlayer:
    """Read only once made, and so shared between threads."""

    # For each case and set of ranks, the best `rating * CARD_SPAN + rank`.
    choice = cython.declare(cython.short[QUICK_CASES * RANK_SETS])

    def __init__(self, ratings: list[int]) -> None:
        """`ratings` is for each rank in each case."""
        check_range("a number of ratings", len(ratings), QUICK_RATINGS, QUICK_RATINGS)
        check_range("ratings", max(max(ratings), -min(ratings)), 0, MAX_WEIGHT)
        for case in range(QUICK_CASES):
            self.choice[case * RANK_SETS] = NO_CHOICE
            for ranks in range(1, RANK_SETS):
                rank = first_card(ranks)
                rest = self.choice[case * RANK_SETS + (ranks & (ranks - 1))]
                rated = ratings[case * RANKS + rank] * CARD_SPAN + rank
                self.choice[case * RANK_SETS + ranks] = max(rest, rated)


@cython.cfunc
def case_of(state: PlayState, suit: int, cards: int) -> int:
    """How things stand for the seat to play in one suit, by what it can know."""
    me = state.turn
    left, partner, right = state.shape.left_of[me], state.shape.partner_of[me], state.shape.right_of[me]
    others = state.hand[left] | state.hand[partner] | state.hand[right]
    out = ranks_in(others | state.buried_cards * (me != state.bidder), suit)
    if state.in_trick:
        ours = state.team_of(state.winner) == state.team_of(me)
        can_take = (cards & state.beaters[state.best]) != 0
        situation = LEADS + ((state.in_trick - 1) * YES_NO + ours) * YES_NO + can_take
        ruff = (state.possible[left] & state.led) == 0
    else:
        situation = min(max(length(state.held[me * SUITS + suit]) - 1, 0), LEAD_LENGTH_STEPS - 1)
        situation += LEAD_LENGTH_STEPS * ((ranks_in(state.possible[partner], suit) & out) == 0)
        ruff = (ranks_in(state.possible[left], suit) & out) == 0
        ruff |= (ranks_in(state.possible[right], suit) & out) == 0
    case = (situation * YES_NO + (suit == state.trump)) * TOP_OUT_STEPS + TOP_RANK[out]
    return (case * YES_NO + ruff) * YES_NO + (state.team_of(me) != state.team_of(state.bidder))


@cython.cfunc
def _best_in(player: QuickPlayer, state: PlayState, suit: int, cards: int) -> int:
    return player.choice[case_of(state, suit, cards) * RANK_SETS + ranks_in(cards, suit)] + RANKS * suit


@cython.cfunc
def pick_quickly(player: QuickPlayer, state: PlayState) -> int:
    cards = state.legal()
    suit = SUIT_OF[first_card(cards)]
    if cards >> (RANKS * suit) <= EVERY_RANK:  # all in one suit
        return _best_in(player, state, suit, cards) & CARD_BITS
    best = NO_CHOICE
    for suit in range(SUITS):
        best = max(best, _best_in(player, state, suit, cards))
    return best & CARD_BITS


@cython.cfunc
def play_out_quickly(player: QuickPlayer, state: PlayState) -> None:
    while state.tricks:
        state.play(pick_quickly(player, state))
