"""Card sense while the stock lasts: the same kind of network, told what each card promises in meld."""

from . import cython
from .bits import (
    ACES,
    BITS_IN,
    EVERY_CARD,
    PINOCHLE,
    RANK_OF,
    TEN,
    cards_in,
    first_card,
    suit_mask,
)
from .policy import Policy
from .stock import IN_AROUND, IN_PINOCHLE, IN_SEQUENCE, ON_TABLE, THE_DIX, THE_RUN, Stock

DEAD = 5  # a prospect is 0 if the card is not needed for the meld, else 1 + the cards missing, or this
GRADE = cython.declare(
    cython.short[17], [sum(tens >= step for step in (1, 3, 5, 7, 9, 11, 15)) for tens in range(17)]
)


@cython.cfunc
def _prospect(pattern: int, free: int, unseen: int) -> int:
    missing = pattern & ~free
    return DEAD if missing & ~unseen else min(1 + cards_in(missing), DEAD)


@cython.cfunc
def _count(once: int, twice: int, suit: int) -> int:
    return BITS_IN[(once >> (6 * suit)) & 63] + BITS_IN[(twice >> (6 * suit)) & 63]


@cython.ccall
def rate_with_stock(policy: Policy, stock: Stock) -> int:
    """Rate each card of the seat to play, and return the best. Of the other hand, only its table is read."""
    me, trump = stock.turn, stock.trump
    mine, pairs, hand = stock.once[me], stock.twice[me], stock.in_hand(me)
    theirs, their_pairs = stock.marked(me ^ 1, 1, ON_TABLE), stock.marked(me ^ 1, 2, ON_TABLE)
    out = EVERY_CARD & ~(stock.gone_twice | pairs | (stock.gone_once & mine))  # not mine, and not played
    out_twice = EVERY_CARD & ~(stock.gone_once | mine)
    unseen = (out & ~theirs) | (out_twice & ~their_pairs)
    leading = stock.lead < 0
    draws = stock.size >> 1
    stage = (draws > 1) + (draws > 3) + (draws > 7)

    married = stock.royal_pair(me, 1) | stock.royal_pair(me, 2)
    for_sequence, for_around = stock.free_for(me, IN_SEQUENCE), stock.free_for(me, IN_AROUND)
    for_pinochle = stock.free_for(me, IN_PINOCHLE)
    run = _prospect(stock.pattern[THE_RUN], for_sequence | married, unseen)
    double = DEAD
    if (PINOCHLE & (stock.gone_once | theirs)) == 0:
        double = 5 - cards_in(mine & PINOCHLE) - cards_in(pairs & PINOCHLE)
    ranks = for_around & (for_around >> 6) & (for_around >> 12) & (for_around >> 18) & 29
    ready = cards_in((for_sequence >> 2) & (for_sequence >> 3) & ACES) + BITS_IN[ranks] + (run == 1)
    ready += (for_pinochle & PINOCHLE) == PINOCHLE
    richest = GRADE[min(((stock.best_meld(me) >> 4) + 9) // 10, 16)]
    dix = RANK_OF[stock.pile[0]] + 6 * ((hand & stock.pattern[THE_DIX]) != 0)
    their_threat = _threat_of_meld(stock, theirs, out)
    led = 12 if leading else RANK_OF[stock.lead] * 2 + (stock.lead // 6 == trump)
    policy.note_position(
        draws * 2 + leading,
        26 + (richest * 4 + stage) * 4 + min(ready, 3),
        154 + led * 4 + stage,
        206 + min(_count(mine, pairs, trump), 7) * 11 + min(_count(out, out_twice, trump), 10),
        294 + dix * 4 + stage,
        342 + (their_threat * 4 + stage) * 2 + leading,
        470 + (run * 6 + double) * 4 + stage,
    )

    style = (stock.value[3] == 0) + 2 * (stock.value[3] == stock.value[2])
    best = -(1 << 40)
    for suit in range(4):
        group = mine & suit_mask(suit)
        if not group:
            continue
        is_trump = suit == trump
        kind = is_trump * 2 + leading
        shift = 6 * suit
        policy.note_suit(
            suit,
            614 + kind * 64 + ((mine >> shift) & 63),
            870 + kind * 64 + ((out >> shift) & 63),
            1126
            + (
                (is_trump * 8 + min(_count(mine, pairs, suit), 7)) * 11
                + min(_count(out, out_twice, suit), 10)
            ),
            1302 + kind * 64 + ((theirs >> shift) & 63),
            1558 + (kind * 13 + draws) * 7 + min(_count(mine, pairs, suit), 6),
        )
        marriage = _prospect(12 << shift, for_sequence, unseen)
        while group:
            card = first_card(group)
            group &= group - 1
            rank, bit = RANK_OF[card], 1 << card
            single = (pairs & bit) == 0
            outcome = 2 if leading else stock.takes(card)
            in_marriage = marriage * (single & ((for_sequence & bit & (12 << shift)) != 0))
            in_run = run * (single & (((for_sequence | married) & bit & stock.pattern[THE_RUN]) != 0))
            in_around = 0
            if single and rank != TEN and rank < 5 and for_around & bit:
                in_around = _prospect(ACES << rank, for_around, unseen)
            in_pinochle = 0
            if bit & PINOCHLE:
                in_pinochle = _prospect(PINOCHLE, for_pinochle, unseen) * (
                    single & ((for_pinochle & bit) != 0)
                )
                in_pinochle = 1 + min(in_pinochle, 3) * 5 + double - 1
            higher = (bit - 1) & suit_mask(suit)
            standing = min(_count(out & higher, out_twice & higher, suit), 3) * 2 + ((hand & bit) != 0)
            rated = policy.note_card(
                card,
                1922 + (((rank * 2 + is_trump) * 3 + outcome) * 8 + standing) * 2 + single,
                2498 + ((in_run * 6 + in_marriage) * 2 + is_trump) * 4 + stage,
                2786 + ((rank * 6 + in_around) * 4 + stage) * 3 + style,
                3218 + (in_pinochle * 4 + stage) * 3 + outcome,
            )
            best = max(best, rated)
    return best & 31


@cython.cfunc
def _threat_of_meld(stock: Stock, theirs: int, out: int) -> int:
    """One bit each for the big melds that the other player could still make, and for a start on the run."""
    run = stock.pattern[THE_RUN]
    grows = (stock.royal_pair(stock.turn ^ 1, 1) | stock.royal_pair(stock.turn ^ 1, 2)) != 0
    double = (PINOCHLE & (stock.gone_once | stock.once[stock.turn])) == 0
    return (
        ((out & run) == run) + 2 * grows + 4 * ((out & ACES) == ACES and (theirs & ACES) != ACES) + 8 * double
    )


@cython.cfunc
def play_out_stock(policy: Policy, stock: Stock) -> None:
    """Play by card sense until the stock is gone or the game is won."""
    if stock.may_meld or stock.may_dix:
        stock.meld_and_draw()
    while stock.size and not stock.over():
        card = rate_with_stock(policy, stock)
        stock.play(card, stock.spare_place(stock.turn, card))
        if stock.lead < 0:
            stock.meld_and_draw()
