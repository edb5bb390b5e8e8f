"""The meld of a whole hand, in the games with an auction."""

from . import cython
from .bits import (
    ACE,
    ACES,
    JACK,
    KING,
    MARRIAGE,
    MAX_COPIES,
    NINE,
    PINOCHLE,
    QUEEN,
    RANKS,
    RUN,
    SUITS,
    first_card,
    married,
    ranks_around,
    ranks_in,
)
from .holdings import Holdings
from .terms import (
    ACES_AROUND,
    DIXES,
    JACKS_AROUND,
    KINGS_AROUND,
    MARRIAGES,
    PINOCHLES,
    QUEENS_AROUND,
    ROYAL_MARRIAGES,
    RUNS,
    Terms,
)

PAIR_COUNT = 7  # the bits in which each suit's marriages are counted


@cython.cfunc
def meld(terms: Terms, hands: Holdings, seat: int, trump: int) -> int:
    """All the seat's meld; `trump` may be NO_TRUMP. Each layer of the hand holds one more copy of a meld."""
    runs = dixes = pinochles = marriages = aces = kings = queens = jacks = 0
    for layer in range(terms.copies):
        cards = hands.layers[seat * MAX_COPIES + layer]
        trumps = ranks_in(cards, trump)
        runs += (trumps & RUN) == RUN
        dixes += trumps >> NINE
        pinochles += (cards & PINOCHLE) == PINOCHLE
        marriages += married(cards)
        around = ranks_around(cards)
        aces += (around >> ACE) & 1
        kings += (around >> KING) & 1
        queens += (around >> QUEEN) & 1
        jacks += around >> JACK
    points = terms.melds[RUNS + runs] + terms.melds[DIXES + dixes] + terms.melds[PINOCHLES + pinochles]
    points += terms.melds[ACES_AROUND + aces] + terms.melds[KINGS_AROUND + kings]
    points += terms.melds[QUEENS_AROUND + queens] + terms.melds[JACKS_AROUND + jacks]
    for suit in range(SUITS):
        pairs = (marriages >> (RANKS * suit)) & PAIR_COUNT
        if suit != trump:
            points += terms.melds[MARRIAGES + pairs]
        elif runs and terms.run_extra:
            spare = ranks_in(hands.layers[seat * MAX_COPIES + runs], trump) if runs < MAX_COPIES else 0
            points += terms.run_extra * (((spare >> KING) & 1) + ((spare >> QUEEN) & 1))
        else:
            points += terms.melds[ROYAL_MARRIAGES + pairs - runs]
    return points


@cython.cfunc
def aces_around(terms: Terms, hands: Holdings, seat: int) -> int:
    sets = 0
    for layer in range(terms.copies):
        sets += (hands.layers[seat * MAX_COPIES + layer] & ACES) == ACES
    return terms.melds[ACES_AROUND + sets]


@cython.cfunc
def melded_in(cards: int, trump: int) -> int:
    """The cards of a mask that serve in some meld."""
    melded = ranks_around(cards) * ACES | married(cards) * MARRIAGE | (cards & (1 << (RANKS * trump + NINE)))
    melded |= PINOCHLE * ((cards & PINOCHLE) == PINOCHLE)
    return melded | (RUN << (RANKS * trump)) * ((ranks_in(cards, trump) & RUN) == RUN)


@cython.cfunc
def show_meld(shown: Holdings, hands: Holdings, seat: int, trump: int, aces_only: int) -> None:
    """Put the seat's meld cards in `shown`."""
    shown.clear(seat)
    for layer in range(MAX_COPIES):
        cards = hands.layers[seat * MAX_COPIES + layer]
        melded = ACES * ((cards & ACES) == ACES) if aces_only else melded_in(cards, trump)
        while melded:
            shown.add(seat, first_card(melded))
            melded &= melded - 1
