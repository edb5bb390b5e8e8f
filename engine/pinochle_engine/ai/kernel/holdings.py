"""Every seat's whole hand, kept so that meld is quick to count and single cards are quick to move.

A few cards, such as a pass, travel as one *packed* number: each card, plus one, in five bits.
"""

import hashlib

from . import cython
from .bits import (
    CARD_BITS,
    CARD_KINDS,
    CARD_SPAN,
    MAX_COPIES,
    ONE_OF,
    RANK_OF,
    SUIT_OF,
    SUITS,
    check_card,
    check_range,
    copies,
    first_card,
)
from .shape import MAX_SEATS

PILE = MAX_SEATS  # holds the cards that lie face down: the widow, and later the buried cards
HOLDERS = MAX_SEATS + 1
MAX_PACKED = 4

# A *key* names some cards and their holders, as a sum of one random number for each. More numbers follow
# those, for the seat to play and for whatever else a key is to tell apart.
TURN_KEYS = HOLDERS * CARD_KINDS
SPARE_KEYS = TURN_KEYS + MAX_SEATS
KEY_COUNT = SPARE_KEYS + MAX_SEATS + 1
KEYS = cython.declare(
    cython.longlong[KEY_COUNT],
    [int.from_bytes(hashlib.sha256(bytes([index])).digest()[:6], "big") for index in range(KEY_COUNT)],
)


@cython.cfunc
def pack_card(packed: int, card: int) -> int:
    return packed * CARD_SPAN + card + 1


@cython.cfunc
def last_packed(packed: int) -> int:
    """The card packed last; `packed // CARD_SPAN` is the others."""
    return (packed & CARD_BITS) - 1


@cython.cclass
class Holdings:
    # For each holder: masks of the cards held at least once, twice, and so on; and a tally of each suit.
    layers = cython.declare(cython.longlong[HOLDERS * MAX_COPIES])
    held = cython.declare(cython.longlong[HOLDERS * SUITS])
    key = cython.declare(cython.longlong[HOLDERS])

    def put(self, holder: int, card: int) -> None:
        """`add`, for Python."""
        check_range("the copies of a card", self.copies_held(holder, card) + 1, 1, MAX_COPIES)
        self.add(holder, card)

    def copies_held(self, holder: int, card: int) -> int:
        """`count`, for Python."""
        check_range("a seat or the pile", holder, 0, PILE)
        check_card(card)
        return self.count(holder, card)

    def check_holds(self, holder: int, packed: int) -> None:
        check_range("packed cards", packed, 0, CARD_SPAN**MAX_PACKED - 1)
        cards = []
        while packed:
            card = last_packed(packed)
            cards.append(card)
            check_range("the copies to give up", cards.count(card), 1, self.copies_held(holder, card))
            packed //= CARD_SPAN

    @cython.cfunc
    def add(self, holder: int, card: int) -> None:
        at, bit = holder * MAX_COPIES, 1 << card
        self.layers[at + 3] |= self.layers[at + 2] & bit
        self.layers[at + 2] |= self.layers[at + 1] & bit
        self.layers[at + 1] |= self.layers[at] & bit
        self.layers[at] |= bit
        suit = holder * SUITS + SUIT_OF[card]
        self.held[suit] += ONE_OF[card]
        self.key[holder] += KEYS[holder * CARD_KINDS + card]

    @cython.cfunc
    def remove(self, holder: int, card: int) -> None:
        at, rest = holder * MAX_COPIES, ~(1 << card)
        self.layers[at] &= rest | self.layers[at + 1]
        self.layers[at + 1] &= rest | self.layers[at + 2]
        self.layers[at + 2] &= rest | self.layers[at + 3]
        self.layers[at + 3] &= rest
        suit = holder * SUITS + SUIT_OF[card]
        self.held[suit] -= ONE_OF[card]
        self.key[holder] -= KEYS[holder * CARD_KINDS + card]

    @cython.cfunc
    def cards(self, holder: int) -> int:
        """The mask of the cards held."""
        return self.layers[holder * MAX_COPIES]

    @cython.cfunc
    def tally(self, holder: int, suit: int) -> int:
        return self.held[holder * SUITS + suit]

    @cython.cfunc
    def count(self, holder: int, card: int) -> int:
        return copies(self.tally(holder, SUIT_OF[card]), RANK_OF[card])

    @cython.cfunc
    def add_packed(self, holder: int, packed: int) -> None:
        while packed:
            self.add(holder, last_packed(packed))
            packed //= CARD_SPAN

    @cython.cfunc
    def hand_over(self, giver: int, taker: int, packed: int) -> None:
        while packed:
            self.remove(giver, last_packed(packed))
            self.add(taker, last_packed(packed))
            packed //= CARD_SPAN

    @cython.cfunc
    def take_pile(self, seat: int) -> None:
        while self.cards(PILE):
            self.hand_over(PILE, seat, pack_card(0, first_card(self.cards(PILE))))

    @cython.cfunc
    def clear(self, holder: int) -> None:
        self.key[holder] = 0
        for layer in range(MAX_COPIES):
            self.layers[holder * MAX_COPIES + layer] = 0
        for suit in range(SUITS):
            self.held[holder * SUITS + suit] = 0

    @cython.cfunc
    def copy(self, other: "Holdings") -> None:
        for index in range(HOLDERS * MAX_COPIES):
            self.layers[index] = other.layers[index]
        for index in range(HOLDERS * SUITS):
            self.held[index] = other.held[index]
        for holder in range(HOLDERS):
            self.key[holder] = other.key[holder]

    @cython.cfunc
    def key_of_deal(self) -> int:
        key = 0
        for holder in range(HOLDERS):
            key += self.key[holder]
        return key
