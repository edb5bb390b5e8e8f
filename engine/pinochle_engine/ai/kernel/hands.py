"""Judging a hand at a glance: its counters, its best trump, the cards to pass, and when to give up."""

from . import cython
from .bits import (
    ACE,
    ACES,
    BITS_IN,
    CERTAIN,
    KING,
    MARRIAGE,
    NINE,
    NO_TRUMP,
    PINOCHLE,
    QUEEN,
    RANK_OF,
    RUN,
    SUIT_OF,
    TEN,
    cards_in,
    copies,
    first_card,
    length,
    logistic,
)
from .deal import Deal
from .terms import AROUNDS, PINOCHLES, ROYAL_MARRIAGES, RUNS, STRENGTH_ROWS, Terms, meld

HOPELESS = -100000


@cython.cfunc
def strength_row(tally: int, is_trump: int, which: int) -> int:
    """Each suit adds two rows of Terms.strength, `which` being 0 or 1."""
    aces, tens = copies(tally, ACE), copies(tally, TEN)
    if is_trump:
        return (
            min(length(tally), 13) * 3 + min(copies(tally, KING), 2)
            if which
            else 42 + aces * 4 + min(tens, 3)
        )
    return 62 + min(aces, 3) * 10 + min(length(tally), 9) if which else 102 + aces * 4 + min(tens, 3)


@cython.ccall
def share(terms: Terms, deal: Deal, seat: int, trump: int, passed: int) -> int:
    """The counters, in 1024ths of them all, that the seat's side can expect to take as bidders."""
    total = 0
    for suit in range(4):
        for which in range(2):
            row = strength_row(deal.held[seat * 4 + suit], suit == trump, which)
            total += terms.strength[passed * STRENGTH_ROWS + row]
    return max(total, 0)


@cython.cfunc
def _promise(terms: Terms, gain: int, missing: int) -> int:
    """The worth of a meld that lacks cards which partner may pass."""
    if missing == 0 or missing > terms.passing or gain <= 0:
        return 0
    gain *= 256
    for _ in range(missing):
        gain = (gain * (142 if terms.copies == 2 else 195)) >> 8
    return gain >> 8


@cython.ccall
def worth(terms: Terms, deal: Deal, seat: int, trump: int) -> int:
    """The seat's own meld and its side's counters, if it names this trump."""
    cards = deal.layers[seat * 4]
    trumps = cards >> (6 * trump)
    if terms.marriage_needed and (trumps & MARRIAGE) != MARRIAGE:
        return HOPELESS
    counters = (share(terms, deal, seat, trump, 0) * terms.total + 512) >> 10
    points = meld(terms, deal, seat, trump) + counters
    if terms.min_counters:  # no meld makes up for too few counters
        points -= 2 * max(terms.min_counters + 4 - counters, 0)
    if terms.passing:
        gain = terms.melds[RUNS + 1] - terms.melds[ROYAL_MARRIAGES + 1] * ((trumps & MARRIAGE) == MARRIAGE)
        points += _promise(terms, gain, 5 - BITS_IN[trumps & RUN])
        points += _promise(terms, (terms.melds[AROUNDS + 1] * 3) >> 2, 4 - cards_in(cards & ACES))
    return points


@cython.ccall
def best_trump(terms: Terms, deal: Deal, seat: int) -> int:
    """The best suit in the low two bits, and its worth above them."""
    best = HOPELESS * 4
    for suit in range(4):
        best = max(best, worth(terms, deal, seat, suit) * 4 + suit)
    return best


@cython.ccall
def gives_up(terms: Terms, expected: int, bid: int, points: int) -> int:
    """Whether the chance of the bid, with `points` in meld, is not worth the defenders' counters."""
    need = max(bid - points, terms.min_counters)
    if need > terms.total or need <= 0:
        return need > 0
    chance = logistic(expected - need * 1024 // terms.total, 62)
    conceded = terms.total - ((expected * terms.total) >> 10)
    return chance * (bid + points + need) < CERTAIN * conceded


@cython.ccall
def use_to_bidder(terms: Terms, deal: Deal, seat: int, trump: int, card: int, sent: int) -> int:
    """How much the bidder wants a card from partner, who is already sending the mask `sent`."""
    rank, again = RANK_OF[card], (sent >> card) & 1
    pinochle = (PINOCHLE >> card) & (terms.melds[PINOCHLES + 1] > 0)
    if SUIT_OF[card] == trump:
        if rank == NINE:
            return 50
        if again or (terms.marriage_needed and rank in (KING, QUEEN)):  # then the bidder has one already
            return 76 if rank == ACE else 62 - rank + 6 * pinochle
        return 86 - rank + 4 * pinochle
    if rank == ACE:
        return 56 if again else 70
    if pinochle:
        return 0 if trump & 1 else 58 if again else 68
    # Failing those, empty a short suit, with cards that do the bidder no harm.
    return 20 - length(deal.held[seat * 4 + SUIT_OF[card]]) + 4 * (rank == TEN) - 3 * (rank == QUEEN)


@cython.ccall
def pass_to_bidder(terms: Terms, deal: Deal, seat: int, trump: int) -> int:
    """By rule of thumb, the trumps of a run and then aces. Returns a parcel; the deal is left as it was."""
    parcel = sent = 0
    for _ in range(terms.passing):
        before, plain = meld(terms, deal, seat, trump), meld(terms, deal, seat, NO_TRUMP)
        best = HOPELESS
        cards = deal.layers[seat * 4]
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            use = use_to_bidder(terms, deal, seat, trump, card, sent)
            deal.remove(seat, card)
            loss = (before - meld(terms, deal, seat, trump)) * 100 // terms.total
            if SUIT_OF[card] == trump and 0 < loss <= 60:  # a sequence melds as well in the bidder's hand
                loss = (plain - meld(terms, deal, seat, NO_TRUMP)) * 100 // terms.total
            deal.add(seat, card)
            best = max(best, (use - min(loss, 999)) * 32 + card)
        deal.remove(seat, best & 31)
        sent |= 1 << (best & 31)
        parcel = parcel * 32 + (best & 31) + 1
    _take_back(deal, seat, parcel)
    return parcel


@cython.ccall
def use_to_keep(terms: Terms, deal: Deal, seat: int, trump: int, card: int) -> int:
    """What the bidder's hand loses with this card, in 1024ths of a point, less a constant."""
    if terms.marriage_needed and (1 << card) & (MARRIAGE << (6 * trump)) and deal.count(seat, card) == 1:
        return 1 << 40
    deal.remove(seat, card)
    left = meld(terms, deal, seat, trump) * 1024 + share(terms, deal, seat, trump, 1) * terms.total
    deal.add(seat, card)
    if SUIT_OF[card] == trump or RANK_OF[card] == ACE:
        return 60 * terms.total - left
    # A loose counter is safer with partner, a court card may meld there, and a short suit is sooner emptied.
    loose = (
        8 * (RANK_OF[card] <= KING) + 14 * ((MARRIAGE >> RANK_OF[card]) & 1) + 24 * ((PINOCHLE >> card) & 1)
    )
    return (3 * length(deal.held[seat * 4 + SUIT_OF[card]]) - loose) * terms.total - left


@cython.ccall
def pass_back(terms: Terms, deal: Deal, seat: int, trump: int) -> int:
    """By rule of thumb, the cards that the bidder misses least."""
    parcel = 0
    for _ in range(terms.passing):
        least = 1 << 50
        cards = deal.layers[seat * 4]
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            least = min(least, use_to_keep(terms, deal, seat, trump, card) * 32 + card)
        deal.remove(seat, least & 31)
        parcel = parcel * 32 + (least & 31) + 1
    _take_back(deal, seat, parcel)
    return parcel


@cython.cfunc
def _take_back(deal: Deal, seat: int, parcel: int) -> None:
    while parcel:
        deal.add(seat, (parcel & 31) - 1)
        parcel >>= 5
