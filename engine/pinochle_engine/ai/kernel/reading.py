"""How surprising a call would be from a hand. Calls are evidence, not law: none rules a hand out."""

from . import cython
from .auction import PASS
from .bidding import ClubBidder
from .chances import CERTAIN, logistic, surprise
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
COST_OF_A_LIE = 130
COST_OF_A_STRETCH = 80  # a person's idea of a suit, or of help, may be more generous than ours
COST_OF_SILENCE = 45  # of leaving something unsaid
ROUNDED_UP = 10  # a person may show meld that lacks one part in so many


@cython.cfunc
def eagerness(bidder: ClubBidder, amount: int) -> int:
    """The chance that a player with this hand wants the contract at `amount`."""
    if amount > bidder.terms.max_bid:
        return 0
    if amount == bidder.auction.lowest() and must_answer(
        bidder.auction, bidder.features[bidder.auction.turn]
    ):
        return CERTAIN
    return logistic(bidder.limit() - amount, bidder.terms.total // 12)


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
        cost += surprise(eagerness(bidder, amount))
    return cost
