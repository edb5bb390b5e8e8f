"""Whether a call keeps a side's agreements, given what the caller holds."""

from . import cython
from .auction import PASS, PASS_WITH_HELP, AuctionState
from .bits import ACE, ACES, BITS_IN, MARRIAGE, MAX_COPIES, RUN, SUITS, copies, length, ranks_in
from .convention_table import A_SUIT, EVERY_ACE, SHOWS_MELD
from .holdings import Holdings
from .terms import Terms

# More that a hand may have, beside the features that a bid can promise.
HELP = 1 << 2  # enough to pass with help
DOUBLE_RUN = 1 << 3

# The ways in which a call can break an agreement.
PROMISE_KEPT = 0
MELD_NOT_HELD = 1
ACES_NOT_HELD = 2
SUIT_NOT_HELD = 3
HELP_NOT_HELD = 4
HELP_NOT_TOLD = 5
NO_ANSWER = 6
ANSWER_OUTBID = 7
SHUT_OUT_IGNORED = 8


@cython.cfunc
def is_worth_naming(terms: Terms, hands: Holdings, seat: int, suit: int) -> int:
    """A run; a marriage in a suit longer than a fair share; or, where none is needed, a longer suit still.

    In a single pack that marriage needs its ace, and with passing four cards of a run are as good.
    """
    ranks, cards = ranks_in(hands.cards(seat), suit), length(hands.tally(seat, suit))
    beyond_share = cards - (terms.hand_size + 1) // SUITS
    is_married = (ranks & MARRIAGE) == MARRIAGE
    is_single_pack = terms.copies <= 2
    if not is_married and terms.marriage_needed:
        return 0
    may_lack = is_single_pack * (terms.passing > 0)
    if beyond_share >= 2 or BITS_IN[RUN & ~ranks] <= may_lack:
        return 1
    if is_married and (hands.layers[seat * MAX_COPIES + 1] & ACES) == ACES:  # double aces carry any trump
        return 1
    return is_married and beyond_share >= 1 and (not is_single_pack or (ranks >> ACE) & 1)


@cython.cfunc
def features_of(terms: Terms, hands: Holdings, seat: int, plain_meld: int) -> int:
    """Help is clearly more meld than usual, or half as many aces again as a fair share."""
    features = EVERY_ACE * ((hands.cards(seat) & ACES) == ACES)
    aces = 0
    for suit in range(SUITS):
        aces += copies(hands.tally(seat, suit), ACE)
        features |= A_SUIT * is_worth_naming(terms, hands, seat, suit)
        features |= DOUBLE_RUN * ((ranks_in(hands.layers[seat * MAX_COPIES + 1], suit) & RUN) == RUN)
    if plain_meld >= terms.usual_meld + terms.total // 12 or 2 * aces >= 3 * terms.copies:
        features |= HELP
    return features


@cython.cfunc
def must_answer(auction: AuctionState, features: int) -> int:
    """A suit answers partner's meld, unless an opponent has lifted the bid far past what was shown."""
    if not features & A_SUIT or not auction.partner_asked() or auction.partner_is(auction.shutting):
        return 0
    lowest = auction.lowest()
    if lowest > auction.terms.max_bid or auction.partner_is(auction.keen & ~auction.passed):
        return 0
    in_reach = max(auction.shown[auction.partner()] + auction.terms.total * 4 // 5, auction.terms.min_bid)
    return auction.holder == auction.partner() or lowest <= in_reach


@cython.cfunc
def must_stay_out(auction: AuctionState, features: int) -> int:
    """The promise that any bid would break. Only a double run is too good to leave to partner."""
    if features & DOUBLE_RUN or auction.partner_is(auction.passed):
        return PROMISE_KEPT
    if auction.partner_is(auction.shutting):
        return SHUT_OUT_IGNORED
    return ANSWER_OUTBID if auction.shown[auction.turn] and auction.partner_is(auction.keen) else PROMISE_KEPT


@cython.cfunc
def way_to_pass(auction: AuctionState, features: int) -> int:
    """Help is told only to a partner who is still in the auction."""
    tells = auction.terms.pass_with_help and features & HELP and not auction.partner_is(auction.passed)
    return PASS_WITH_HELP if tells else PASS


@cython.cfunc
def breach(auction: AuctionState, amount: int, plain_meld: int, features: int) -> int:
    """How this call by the seat to speak would break an agreement, or PROMISE_KEPT."""
    if auction.stuck():
        return PROMISE_KEPT
    if amount <= PASS:
        if must_answer(auction, features):
            return NO_ANSWER
        if amount == PASS_WITH_HELP:
            return PROMISE_KEPT if features & HELP else HELP_NOT_HELD
        return PROMISE_KEPT if way_to_pass(auction, features) == PASS else HELP_NOT_TOLD
    row = auction.convention(amount)
    lacking = auction.terms.conventions.features[row] & ~features
    if lacking:
        return SUIT_NOT_HELD if lacking & A_SUIT else ACES_NOT_HELD
    if auction.terms.conventions.purpose[row] == SHOWS_MELD and plain_meld < auction.meld_shown(amount):
        return MELD_NOT_HELD
    return must_stay_out(auction, features)
