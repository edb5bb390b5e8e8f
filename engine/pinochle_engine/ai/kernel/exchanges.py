"""Rules of thumb for the cards to pass, to pass back and to bury. Each leaves the hands as it found them."""

from . import cython
from .bits import (
    ACE,
    CARD_BITS,
    CARD_SPAN,
    KING,
    MARRIAGE,
    MAX_COPIES,
    NINE,
    NO_TRUMP,
    ONE_OF,
    PINOCHLE,
    QUEEN,
    RANK_OF,
    RANKS,
    SUIT_OF,
    TEN,
    first_card,
    length,
    suit_mask,
)
from .hands import HOPELESS, WHOLE_SHARE, share, suit_share
from .holdings import PILE, Holdings, pack_card
from .melds import meld, melded_in
from .terms import AS_PLAYED, PINOCHLES, Terms

# How much the bidder wants a card from partner, in percent of all the counters.
RUN_CARD = 86  # less its rank
SECOND_TRUMP_ACE = 76
SIDE_ACE = 70
PINOCHLE_CARD = 68
DOUBLE_PACK_PINOCHLE_CARD = 82  # for the first one sent, which so often makes a double pinochle
SPARE_TRUMP = 62  # less its rank
SECOND_PINOCHLE_CARD = 58
SECOND_SIDE_ACE = 56
DIX = 50
SIDE_NINE = -20  # it can neither meld nor count, so even a small meld is broken first
LOOSE_CARD = 20  # less its suit's length
ALSO_PINOCHLE = 4  # more for a run's card, and half as much again for a spare trump
LOOSE_TEN = 4  # more: it is safer in the strong hand
LOOSE_QUEEN = 3  # less: it may meld where it is
SEQUENCE_AT_MOST = 60  # a meld lost that is no dearer than this is a marriage or run, not a double
DEAREST_LOSS = 999

# What the bidder adds for keeping a card, or takes off for passing it back, as shares.
KEEP_WINNER = 60  # a trump or an ace
KEEP_SURE_TEN = 50  # one under all the aces of its suit
KEEP_LENGTH = 3  # for each card of its suit, since a short suit is sooner emptied
RETURN_COUNTER = 8  # a loose counter is safer with partner
RETURN_COURT = 14  # a king or queen may meld there
RETURN_PINOCHLE = 24
MUST_KEEP = 1 << 40

# A buried point is safe, but some of it would have been won in play too: this is the share that is gained.
BURIED_SHARE = WHOLE_SHARE * 3 // 4


@cython.cfunc
def use_to_bidder(terms: Terms, hands: Holdings, seat: int, trump: int, card: int, sent: int) -> int:
    """How much the bidder wants a card from partner, who is already sending the mask `sent`."""
    rank, again = RANK_OF[card], (sent >> card) & 1
    pinochle = (PINOCHLE >> card) & (terms.melds[PINOCHLES + 1] > 0)
    if pinochle and terms.copies > 2 and PINOCHLE & suit_mask(trump) and not sent & PINOCHLE:
        return DOUBLE_PACK_PINOCHLE_CARD
    if SUIT_OF[card] == trump:
        if rank == NINE:
            return DIX
        if again or (terms.marriage_needed and rank in (KING, QUEEN)):  # then the bidder has one already
            return SECOND_TRUMP_ACE if rank == ACE else SPARE_TRUMP - rank + ALSO_PINOCHLE * 3 // 2 * pinochle
        return RUN_CARD - rank + ALSO_PINOCHLE * pinochle
    if rank == ACE:
        return SECOND_SIDE_ACE if again else SIDE_ACE
    if pinochle:  # the bidder is likely to hold the other half only if it is a trump
        if not PINOCHLE & suit_mask(trump):
            return 0
        return SECOND_PINOCHLE_CARD if again else PINOCHLE_CARD
    if rank == NINE:
        return SIDE_NINE
    use = LOOSE_CARD - length(hands.tally(seat, SUIT_OF[card]))
    return use + LOOSE_TEN * (rank == TEN) - LOOSE_QUEEN * (rank == QUEEN)


@cython.cfunc
def pass_to_bidder(terms: Terms, hands: Holdings, seat: int, trump: int) -> int:
    """The trumps of a run and then aces, packed."""
    packed = sent = 0
    for _ in range(terms.passing):
        before, plain = meld(terms, hands, seat, trump), meld(terms, hands, seat, NO_TRUMP)
        best = HOPELESS
        cards = hands.cards(seat)
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            use = use_to_bidder(terms, hands, seat, trump, card, sent)
            hands.remove(seat, card)
            loss = (before - meld(terms, hands, seat, trump)) * 100 // terms.total
            # A card of a trump marriage or run melds just as well in the bidder's hand.
            if SUIT_OF[card] == trump and 0 < loss <= SEQUENCE_AT_MOST:
                loss = (plain - meld(terms, hands, seat, NO_TRUMP)) * 100 // terms.total
            hands.add(seat, card)
            best = max(best, (use - min(loss, DEAREST_LOSS)) * CARD_SPAN + card)
        hands.remove(seat, best & CARD_BITS)
        sent |= 1 << (best & CARD_BITS)
        packed = pack_card(packed, best & CARD_BITS)
    hands.add_packed(seat, packed)
    return packed


@cython.cfunc
def _holds_up_trump(terms: Terms, hands: Holdings, seat: int, trump: int, card: int) -> int:
    """Whether this is the last king or queen of a marriage that the bidder must keep."""
    if not terms.marriage_needed or not ((MARRIAGE << (RANKS * trump)) >> card) & 1:
        return 0
    return hands.count(seat, card) == 1


@cython.cfunc
def use_to_keep(terms: Terms, hands: Holdings, seat: int, trump: int, card: int) -> int:
    """What the bidder loses by passing this card back, in points times WHOLE_SHARE, less a constant."""
    if _holds_up_trump(terms, hands, seat, trump, card):
        return MUST_KEEP
    hands.remove(seat, card)
    left = meld(terms, hands, seat, trump) * WHOLE_SHARE
    left += share(terms, hands, seat, trump, AS_PLAYED) * terms.total
    hands.add(seat, card)
    if SUIT_OF[card] == trump or RANK_OF[card] == ACE:
        return KEEP_WINNER * terms.total - left
    if RANK_OF[card] == TEN and hands.count(seat, card - TEN) == terms.copies:
        return KEEP_SURE_TEN * terms.total - left
    loose = RETURN_COUNTER * (RANK_OF[card] <= KING) + RETURN_COURT * ((MARRIAGE >> RANK_OF[card]) & 1)
    loose += RETURN_PINOCHLE * ((PINOCHLE >> card) & 1)
    return (KEEP_LENGTH * length(hands.tally(seat, SUIT_OF[card])) - loose) * terms.total - left


@cython.cfunc
def buried_points(terms: Terms, hands: Holdings) -> int:
    points = 0
    for layer in range(terms.copies):
        cards = hands.layers[PILE * MAX_COPIES + layer]
        while cards:
            points += terms.value[first_card(cards)]
            cards &= cards - 1
    return points


@cython.cfunc
def expected_share(terms: Terms, hands: Holdings, seat: int, trump: int) -> int:
    """The bidders' share with the hand as it will be played, and the pile as what was buried."""
    buried = buried_points(terms, hands) * BURIED_SHARE // terms.total if terms.widow else 0
    return share(terms, hands, seat, trump, AS_PLAYED) + buried


@cython.cfunc
def worth_after_burying(terms: Terms, hands: Holdings, seat: int, trump: int) -> int:
    """Meld and expected counters, in points times WHOLE_SHARE."""
    return (
        meld(terms, hands, seat, trump) * WHOLE_SHARE
        + expected_share(terms, hands, seat, trump) * terms.total
    )


@cython.cfunc
def cost_to_bury(terms: Terms, hands: Holdings, seat: int, trump: int, card: int) -> int:
    """What the bidder loses by burying this card next, in points times WHOLE_SHARE."""
    if _holds_up_trump(terms, hands, seat, trump, card):
        return MUST_KEEP
    tally, is_trump = hands.tally(seat, SUIT_OF[card]), SUIT_OF[card] == trump
    lost = suit_share(terms, tally, is_trump, AS_PLAYED) + KEEP_LENGTH * length(tally)
    lost -= suit_share(terms, tally - ONE_OF[card], is_trump, AS_PLAYED)
    if is_trump or RANK_OF[card] == ACE:
        lost += KEEP_WINNER
    cost = lost * terms.total - terms.value[card] * BURIED_SHARE
    if (melded_in(hands.cards(seat), trump) >> card) & 1:
        before = meld(terms, hands, seat, trump)
        hands.remove(seat, card)
        cost += (before - meld(terms, hands, seat, trump)) * WHOLE_SHARE
        hands.add(seat, card)
    return cost


@cython.cfunc
def _least_missed(terms: Terms, hands: Holdings, seat: int, trump: int, burying: int) -> int:
    """The cards for the bidder to bury or pass back, chosen one at a time, packed."""
    packed = 0
    for _ in range(terms.widow if burying else terms.passing):
        least = MUST_KEEP * CARD_SPAN * 2
        cards = hands.cards(seat)
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            if burying:
                cost = cost_to_bury(terms, hands, seat, trump, card)
            else:
                cost = use_to_keep(terms, hands, seat, trump, card)
            least = min(least, cost * CARD_SPAN + card)
        hands.remove(seat, least & CARD_BITS)
        packed = pack_card(packed, least & CARD_BITS)
    hands.add_packed(seat, packed)
    return packed


@cython.cfunc
def pass_back(terms: Terms, hands: Holdings, seat: int, trump: int) -> int:
    return _least_missed(terms, hands, seat, trump, 0)


@cython.cfunc
def burial(terms: Terms, hands: Holdings, seat: int, trump: int) -> int:
    """Loose counters and short side suits."""
    return _least_missed(terms, hands, seat, trump, 1)
