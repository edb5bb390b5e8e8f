"""Judging a hand at a glance: its counters, its best trump, and when to give up.

A *share* is a part of all the counters, out of WHOLE_SHARE.
"""

from . import cython
from .bits import (
    ACE,
    ACES,
    BITS_IN,
    JACK,
    KING,
    MARRIAGE,
    MAX_COPIES,
    PINOCHLE,
    QUEEN,
    RANKS,
    RUN,
    SUITS,
    TEN,
    cards_in,
    copies,
    first_card,
    length,
    ranks_in,
)
from .chances import CERTAIN, logistic
from .holdings import Holdings
from .inputs import (
    ACE_STEPS,
    KING_STEPS,
    LENGTH_STEPS,
    LONG_TRUMP_STEPS,
    SIDE_LENGTH_ROWS,
    SIDE_TOP_ROWS,
    TEN_STEPS,
    TRUMP_LENGTH_ROWS,
    TRUMP_TOP_ROWS,
)
from .melds import meld
from .terms import (
    ACES_AROUND,
    AS_DEALT,
    JACKS_AROUND,
    KINGS_AROUND,
    MARRIAGES,
    PINOCHLES,
    QUEENS_AROUND,
    ROYAL_MARRIAGES,
    RUNS,
    Terms,
)

WHOLE_SHARE = 1024
SHARE_SPREAD = 62  # how far a hand's real share strays from the one expected, as the spread of a logistic
HOPELESS = -100000  # the worth of a suit that cannot be named
COUNTERS_TO_SPARE = 4  # above the bidders' minimum; a hand that expects fewer is marked down
# A bonus for every trick does not help to make the bid, but it is a reason to risk one. Each so many points
# that the bonus brings on average are worth bidding one point higher.
BONUS_FOR_A_POINT = 10

# The chance, in 256ths, that partner holds a given card that we lack, and so can pass it.
PARTNER_HAS_OF_TWO = 142
PARTNER_HAS_OF_FOUR = 195


@cython.cfunc
def length_row(tally: int, is_trump: int) -> int:
    """With `top_row`, the two rows of Terms.strength that a suit adds."""
    if is_trump:
        kings = min(copies(tally, KING), KING_STEPS - 1)
        return TRUMP_LENGTH_ROWS + min(length(tally), LONG_TRUMP_STEPS - 1) * KING_STEPS + kings
    aces = min(copies(tally, ACE), ACE_STEPS - 1)
    return SIDE_LENGTH_ROWS + aces * LENGTH_STEPS + min(length(tally), LENGTH_STEPS - 1)


@cython.cfunc
def top_row(tally: int, is_trump: int) -> int:
    first = TRUMP_TOP_ROWS if is_trump else SIDE_TOP_ROWS
    return first + copies(tally, ACE) * TEN_STEPS + min(copies(tally, TEN), TEN_STEPS - 1)


@cython.cfunc
def suit_share(terms: Terms, tally: int, is_trump: int, table: int) -> int:
    return (
        terms.strength[table + length_row(tally, is_trump)] + terms.strength[table + top_row(tally, is_trump)]
    )


@cython.cfunc
def share(terms: Terms, hands: Holdings, seat: int, trump: int, table: int) -> int:
    """What the seat's side can expect to take as bidders, by the `table` AS_DEALT or AS_PLAYED."""
    total = 0
    for suit in range(SUITS):
        total += suit_share(terms, hands.tally(seat, suit), suit == trump, table)
    return max(total, 0)


@cython.cfunc
def _hope_of_pass(terms: Terms, gain: int, missing: int) -> int:
    """The worth of a meld that lacks cards which partner may pass."""
    if missing == 0 or missing > terms.passing or gain <= 0:
        return 0
    gain *= 256
    for _ in range(missing):
        gain = gain * (PARTNER_HAS_OF_TWO if terms.copies == 2 else PARTNER_HAS_OF_FOUR) // 256
    return gain // 256


@cython.cfunc
def _hope_of_meld(terms: Terms, hands: Holdings, seat: int, pattern: int, row: int, less: int) -> int:
    """What one more copy of a meld would gain, times the number of unseen cards that would bring it."""
    for layer in range(terms.copies):
        missing = pattern & ~hands.layers[seat * MAX_COPIES + layer]
        if missing & (missing - 1):
            return 0
        if missing:
            gain = terms.melds[row + layer + 1] - terms.melds[row + layer] - less
            return max(gain, 0) * (terms.copies - hands.count(seat, first_card(missing)))
    return 0


@cython.cfunc
def _hope_of_widow(terms: Terms, hands: Holdings, seat: int, trump: int) -> int:
    """The meld that the widow brings on average, by filling those that lack one card."""
    hope = _hope_of_meld(terms, hands, seat, RUN << (RANKS * trump), RUNS, terms.melds[ROYAL_MARRIAGES + 1])
    for suit in range(SUITS):
        row = ROYAL_MARRIAGES if suit == trump else MARRIAGES
        hope += _hope_of_meld(terms, hands, seat, MARRIAGE << (RANKS * suit), row, 0)
    hope += _hope_of_meld(terms, hands, seat, ACES, ACES_AROUND, 0)
    hope += _hope_of_meld(terms, hands, seat, ACES << KING, KINGS_AROUND, 0)
    hope += _hope_of_meld(terms, hands, seat, ACES << QUEEN, QUEENS_AROUND, 0)
    hope += _hope_of_meld(terms, hands, seat, ACES << JACK, JACKS_AROUND, 0)
    hope += _hope_of_meld(terms, hands, seat, PINOCHLE, PINOCHLES, 0)
    unseen = (terms.shape.seats - 1) * terms.hand_size + terms.widow
    # A rare big meld does no more to bring a bid home than a fair one, so the hope is capped.
    return min(hope * terms.widow // unseen, terms.total // 5)


@cython.cfunc
def _hope_of_bonus(terms: Terms, expected: int) -> int:
    """The bonus for every trick times its chance, out of CERTAIN, for bidders who expect this share."""
    return terms.all_tricks_bonus * logistic(expected - WHOLE_SHARE, SHARE_SPREAD)


@cython.cfunc
def worth(terms: Terms, hands: Holdings, seat: int, trump: int, hopeful: int) -> int:
    """The seat's own meld and its side's counters, if it names this trump.

    If `hopeful`, the meld that a pass or the widow may bring is counted too, and any bonus for every trick.
    """
    cards = hands.cards(seat)
    trumps = ranks_in(cards, trump)
    is_married = (trumps & MARRIAGE) == MARRIAGE
    if terms.marriage_needed and not is_married:
        return HOPELESS
    expected = share(terms, hands, seat, trump, AS_DEALT)
    counters = (expected * terms.total + WHOLE_SHARE // 2) // WHOLE_SHARE
    points = meld(terms, hands, seat, trump) + counters
    if terms.min_counters:  # no meld makes up for too few counters
        points -= 2 * max(terms.min_counters + COUNTERS_TO_SPARE - counters, 0)
    if hopeful and terms.passing:
        gain = terms.melds[RUNS + 1] - terms.melds[ROYAL_MARRIAGES + 1] * is_married
        points += _hope_of_pass(terms, gain, BITS_IN[RUN & ~trumps])
        # Trumps are passed first, and may leave no room for aces.
        gain = terms.melds[ACES_AROUND + 1] * 3 // 4
        points += _hope_of_pass(terms, gain, SUITS - cards_in(cards & ACES))
    if hopeful and terms.widow:
        points += _hope_of_widow(terms, hands, seat, trump)
    if hopeful and terms.all_tricks_bonus:
        points += min(_hope_of_bonus(terms, expected) // (CERTAIN * BONUS_FOR_A_POINT), terms.total // 8)
    return points


@cython.cfunc
def best_trump(terms: Terms, hands: Holdings, seat: int, hopeful: int) -> int:
    """The greatest `worth * SUITS + suit`, to be taken apart by `suit_of_best` and `worth_of_best`."""
    best = HOPELESS * SUITS
    for suit in range(SUITS):
        best = max(best, worth(terms, hands, seat, suit, hopeful) * SUITS + suit)
    return best


@cython.cfunc
def suit_of_best(best: int) -> int:
    return best & (SUITS - 1)


@cython.cfunc
def worth_of_best(best: int) -> int:
    return (best - suit_of_best(best)) // SUITS


@cython.cfunc
def gives_up(terms: Terms, expected: int, bid: int, points: int) -> int:
    """Whether the chance of the bid, with `points` in meld, is not worth the defenders' counters.

    Under a double set, playing on also risks the bid a second time.
    `expected` is the bidders' share. Counters that are split between two rivals do half the harm.
    """
    need = max(bid - points, terms.min_counters)
    if need > terms.total or need <= 0:
        return need > 0
    chance = logistic(expected - need * WHOLE_SHARE // terms.total, SHARE_SPREAD)
    conceded = terms.total - expected * terms.total // WHOLE_SHARE
    gain = chance * (bid + points + need) + _hope_of_bonus(terms, expected)
    risk = (CERTAIN - chance) * bid * terms.double_set
    return (gain - risk) * (terms.shape.sides - 1) < CERTAIN * conceded
