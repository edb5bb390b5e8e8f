"""How surprising a call would be from a hand. Calls are evidence, not law: none rules a hand out."""

from . import cython
from .auction import PASS
from .bidding import ClubBidder
from .chances import CERTAIN, COST_SCALE, logistic, surprise
from .convention_table import SHOWS_MELD
from .promises import (
    ACES_NOT_HELD,
    HELP_NOT_HELD,
    HELP_NOT_TOLD,
    MELD_NOT_HELD,
    NO_ANSWER,
    SUIT_NOT_HELD,
    must_answer,
)

# The costs of a call that misdescribes the hand.
COST_OF_A_BLUFF = 8 * COST_SCALE
COST_OF_A_LIE = 130
COST_OF_A_STRETCH = 80  # a person's idea of a suit, or of help, may be more generous than ours
COST_OF_SILENCE = 45  # of leaving something unsaid
ROUNDED_UP = 10  # a person may show meld that lacks one part in so many
# Each of these is a percentage of all the counters.
LIMITS_DIFFER = 6  # how far players differ on how high a hand goes, as the spread of a logistic
JUMP_HAS_TO_SPARE = 8  # whoever jumps, with another turn to come, would bid this much more


@cython.cfunc
def eagerness(bidder: ClubBidder, amount: int) -> int:
    """The chance that a player with this hand wants the contract at `amount`."""
    if amount > bidder.terms.max_bid:
        return 0
    if amount == bidder.auction.lowest() and must_answer(
        bidder.auction, bidder.features[bidder.auction.turn]
    ):
        return CERTAIN
    return logistic(bidder.limit() - amount, bidder.percent(LIMITS_DIFFER))


@cython.cfunc
def cost_of_wanting(bidder: ClubBidder, amount: int) -> int:
    """`surprise` holds nothing less likely than LEAST_CHANCE, but a hand worth a high bid is rarer still.

    So the cost goes on rising with the overbid. Otherwise every high bid would be taken for a bluff.
    """
    chance = eagerness(bidder, amount)
    if chance == CERTAIN:
        return 0
    overbid = max(amount - bidder.limit(), 0)
    return max(surprise(chance), min(overbid * COST_SCALE // bidder.percent(LIMITS_DIFFER), COST_OF_A_BLUFF))


@cython.cfunc
def cost_of_signal(bidder: ClubBidder, amount: int) -> int:
    """How surprising a call is as a statement about the seat's meld, aces, suit or help."""
    broken = bidder.breach(amount)
    if broken == MELD_NOT_HELD:
        shown = bidder.auction.meld_shown(amount)
        return 0 if bidder.plain_meld[bidder.auction.turn] >= shown - shown // ROUNDED_UP else COST_OF_A_LIE
    if broken == ACES_NOT_HELD:
        return COST_OF_A_LIE
    if broken in (SUIT_NOT_HELD, HELP_NOT_HELD):
        return COST_OF_A_STRETCH
    cost = COST_OF_SILENCE * (broken == HELP_NOT_TOLD)
    if broken != NO_ANSWER and (amount <= PASS or bidder.auction.purpose(amount) == SHOWS_MELD):
        cost += COST_OF_SILENCE * (bidder.meld_bid() > max(amount, PASS))
    return cost


@cython.cfunc
def cost_of_call(bidder: ClubBidder, amount: int, last_bid: int) -> int:
    """Of a seat's bids for the contract, only the `last_bid` tells how high the hand will go."""
    if bidder.auction.stuck():
        return 0
    cost = cost_of_signal(bidder, amount)
    if amount <= PASS:
        return cost + surprise(CERTAIN - eagerness(bidder, bidder.auction.lowest()))
    if last_bid and bidder.auction.purpose(amount) != SHOWS_MELD:
        is_jump = amount > bidder.auction.lowest() and not bidder.terms.one_round
        height = min(amount + bidder.percent(JUMP_HAS_TO_SPARE) * is_jump, bidder.terms.max_bid)
        cost += cost_of_wanting(bidder, height)
    return cost
