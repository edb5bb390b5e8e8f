"""Card sense while the stock lasts: the same kind of network, told what each card promises in meld."""

from . import cython
from .bits import (
    ACES,
    AROUND_RANKS,
    BITS_IN,
    CARD_BITS,
    EVERY_CARD,
    KING,
    MARRIAGE,
    PINOCHLE,
    QUEEN,
    RANK_OF,
    RANKS,
    SUIT_OF,
    SUITS,
    cards_in,
    first_card,
    married,
    ranks_around,
    ranks_in,
    suit_mask,
)
from .inputs import (
    BIG_MELDS,
    CARD_LED,
    DIX_AND_TURNED,
    DRAW_STEPS,
    DRAWS_LEFT,
    FEW_HELD_STEPS,
    FOR_AROUND,
    FOR_PINOCHLE,
    FOR_SEQUENCE,
    HELD_STEPS,
    HIGHER_STEPS,
    LENGTH_BY_DRAWS,
    MELDS_READY,
    NO_LEAD,
    OUTCOMES,
    PINOCHLE_STEPS,
    PROSPECTS,
    RANK_SETS,
    READY_STEPS,
    STAGES,
    STOCK_CARD,
    STOCK_CARD_END,
    STOCK_LENGTHS,
    STOCK_OUT_STEPS,
    STOCK_POSITION_END,
    STOCK_RANKS_HELD,
    STOCK_RANKS_OUT,
    STOCK_SUIT_END,
    STOCK_TRUMPS,
    THEIR_MELDS,
    THEIR_TABLE,
    VALUE_STYLES,
    YES_NO,
)
from .network import LOWEST_RATING, CardSense
from .stock import (
    IN_AROUND,
    IN_PINOCHLE,
    IN_SEQUENCE,
    MELD_SPAN,
    ON_TABLE,
    PLAYERS,
    THE_DIX,
    THE_RUN,
    StockState,
    opponent,
)

# A card's prospect of a meld is 0 if it is not needed for it, else READY plus the cards missing, or DEAD.
READY = 1
DEAD = PROSPECTS - 1
LEADS_IT = OUTCOMES - 1
MOST_TENS = 16
RICHNESS = cython.declare(  # a meld's points, in tens, on a scale that tells the standard melds apart
    cython.short[MOST_TENS + 1],
    [sum(tens >= step for step in (1, 3, 5, 7, 9, 11, 15)) for tens in range(MOST_TENS + 1)],
)


@cython.cfunc
def _prospect(pattern: int, free: int, unseen: int) -> int:
    missing = pattern & ~free
    return DEAD if missing & ~unseen else min(READY + cards_in(missing), DEAD)


@cython.cfunc
def _count(once: int, twice: int, suit: int) -> int:
    return BITS_IN[ranks_in(once, suit)] + BITS_IN[ranks_in(twice, suit)]


@cython.cfunc
def _threat_of_meld(stock: StockState, theirs: int, out: int) -> int:
    """One bit each for the big melds that the other player could still make, and for a start on the run."""
    run, other = stock.pattern[THE_RUN], opponent(stock.turn)
    grows = (stock.royal_pair(other, 1) | stock.royal_pair(other, 2)) != 0
    aces = (out & ACES) == ACES and (theirs & ACES) != ACES
    two_pinochles = (PINOCHLE & (stock.gone_once | stock.once[stock.turn])) == 0
    return ((out & run) == run) | grows << 1 | aces << 2 | two_pinochles << 3


@cython.cfunc
def rate_with_stock(sense: CardSense, stock: StockState) -> int:
    """Rate each card of the seat to play, and return the best. Of the other hand, only its table is read."""
    me, trump = stock.turn, stock.trump
    mine, pairs, hand = stock.once[me], stock.twice[me], stock.in_hand(me)
    theirs, unseen = stock.marked(opponent(me), 1, ON_TABLE), stock.unseen_by(me)
    out = EVERY_CARD & ~(stock.gone_twice | pairs | (stock.gone_once & mine))  # not mine, and not played
    out_twice = EVERY_CARD & ~(stock.gone_once | mine)
    leading = stock.lead < 0
    draws = stock.size // PLAYERS
    stage = (draws > 1) + (draws > 3) + (draws > 7)  # each is twice as long as the one after it

    royal_pair = stock.royal_pair(me, 1) | stock.royal_pair(me, 2)
    for_sequence, for_around = stock.free_for(me, IN_SEQUENCE), stock.free_for(me, IN_AROUND)
    for_pinochle = stock.free_for(me, IN_PINOCHLE)
    run = _prospect(stock.pattern[THE_RUN], for_sequence | royal_pair, unseen)
    two_pinochles = DEAD
    if (PINOCHLE & (stock.gone_once | theirs)) == 0:
        two_pinochles -= cards_in(mine & PINOCHLE) + cards_in(pairs & PINOCHLE)
    ready = cards_in(married(for_sequence)) + BITS_IN[ranks_around(for_around)] + (run == READY)
    ready += (for_pinochle & PINOCHLE) == PINOCHLE
    richest = RICHNESS[min((stock.best_meld(me) // MELD_SPAN + 9) // 10, MOST_TENS)]

    sense.note(DRAWS_LEFT, draws * YES_NO + leading)
    sense.note(MELDS_READY, (richest * STAGES + stage) * READY_STEPS + min(ready, READY_STEPS - 1))
    led = NO_LEAD if leading else RANK_OF[stock.lead] * YES_NO + (SUIT_OF[stock.lead] == trump)
    sense.note(CARD_LED, led * STAGES + stage)
    lengths = min(_count(mine, pairs, trump), HELD_STEPS - 1) * STOCK_OUT_STEPS
    sense.note(STOCK_TRUMPS, lengths + min(_count(out, out_twice, trump), STOCK_OUT_STEPS - 1))
    has_dix = (hand & stock.pattern[THE_DIX]) != 0
    sense.note(DIX_AND_TURNED, (has_dix * RANKS + RANK_OF[stock.pile[0]]) * STAGES + stage)
    sense.note(THEIR_MELDS, (_threat_of_meld(stock, theirs, out) * STAGES + stage) * YES_NO + leading)
    sense.note(BIG_MELDS, (run * PROSPECTS + two_pinochles) * STAGES + stage)
    sense.sum_position(STOCK_POSITION_END)

    style = (stock.value[QUEEN] == 0) + 2 * (stock.value[QUEEN] == stock.value[KING])
    best = LOWEST_RATING
    for suit in range(SUITS):
        group = mine & suit_mask(suit)
        if not group:
            continue
        is_trump = suit == trump
        role = is_trump * YES_NO + leading
        held = _count(mine, pairs, suit)
        sense.note(STOCK_RANKS_HELD, role * RANK_SETS + ranks_in(mine, suit))
        sense.note(STOCK_RANKS_OUT, role * RANK_SETS + ranks_in(out, suit))
        lengths = (is_trump * HELD_STEPS + min(held, HELD_STEPS - 1)) * STOCK_OUT_STEPS
        sense.note(STOCK_LENGTHS, lengths + min(_count(out, out_twice, suit), STOCK_OUT_STEPS - 1))
        sense.note(THEIR_TABLE, role * RANK_SETS + ranks_in(theirs, suit))
        sense.note(
            LENGTH_BY_DRAWS, (role * DRAW_STEPS + draws) * FEW_HELD_STEPS + min(held, FEW_HELD_STEPS - 1)
        )
        sense.sum_suit(STOCK_POSITION_END, STOCK_SUIT_END)

        pair = MARRIAGE << (RANKS * suit)
        marriage = _prospect(pair, for_sequence, unseen)
        while group:
            card = first_card(group)
            group &= group - 1
            rank, bit = RANK_OF[card], 1 << card
            single = (pairs & bit) == 0  # a card whose twin is held can go without spoiling a meld
            outcome = LEADS_IT if leading else stock.takes(card)
            higher = (bit - 1) & suit_mask(suit)
            in_trick = ((rank * YES_NO + is_trump) * OUTCOMES + outcome) * HIGHER_STEPS
            in_trick += min(_count(out & higher, out_twice & higher, suit), HIGHER_STEPS - 1)
            sense.note(STOCK_CARD, (in_trick * YES_NO + ((hand & bit) != 0)) * YES_NO + single)
            in_marriage = marriage * (single & ((for_sequence & bit & pair) != 0))
            in_run = run * (single & (((for_sequence | royal_pair) & bit & stock.pattern[THE_RUN]) != 0))
            sense.note(
                FOR_SEQUENCE, ((in_run * PROSPECTS + in_marriage) * YES_NO + is_trump) * STAGES + stage
            )
            in_around = 0
            if single and (AROUND_RANKS >> rank) & 1 and for_around & bit:
                in_around = _prospect(ACES << rank, for_around, unseen)
            sense.note(FOR_AROUND, ((rank * PROSPECTS + in_around) * STAGES + stage) * VALUE_STYLES + style)
            in_pinochle = 0
            if bit & PINOCHLE:
                in_pinochle = _prospect(PINOCHLE, for_pinochle, unseen) * (
                    single & ((for_pinochle & bit) != 0)
                )
                in_pinochle = min(in_pinochle, PINOCHLE_STEPS - 1) * DEAD + two_pinochles
            sense.note(FOR_PINOCHLE, (in_pinochle * STAGES + stage) * OUTCOMES + outcome)
            leaning = sense.leaning(me, card, leading, is_trump)
            best = max(best, sense.rate_card(card, STOCK_SUIT_END, STOCK_CARD_END, leaning))
    return best & CARD_BITS


@cython.cfunc
def play_by_sense(sense: CardSense, stock: StockState) -> None:
    """One card, and if that ends a trick, the winner's meld and the draw."""
    card = rate_with_stock(sense, stock)
    stock.play(card, stock.spare_place(stock.turn, card))
    if stock.lead < 0:
        stock.meld_and_draw()


@cython.cfunc
def play_out_stock(sense: CardSense, stock: StockState) -> None:
    """Play by card sense until the stock is gone or the game is won."""
    if stock.may_meld or stock.may_dix:
        stock.meld_and_draw()
    while stock.size and not stock.over():
        play_by_sense(sense, stock)


def rate_stock_cards(sense: CardSense, stock: StockState) -> None:
    """`rate_with_stock`, for Python, which then reads `sense.rating`."""
    stock.check()
    rate_with_stock(sense, stock)
