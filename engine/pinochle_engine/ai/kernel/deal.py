"""Four whole hands, kept so that meld is quick to count and single cards are quick to move."""

from . import cython
from .bits import ONE_OF, RANK_OF, SUIT_OF, copies


@cython.cclass
class Deal:
    layers = cython.declare(
        cython.longlong[16]
    )  # for each seat, the cards held once, twice, three, four times
    held = cython.declare(cython.longlong[16])  # for each seat, a tally of each suit

    @cython.ccall
    def add(self, seat: int, card: int) -> None:
        at, bit = seat * 4, 1 << card
        self.layers[at + 3] |= self.layers[at + 2] & bit
        self.layers[at + 2] |= self.layers[at + 1] & bit
        self.layers[at + 1] |= self.layers[at] & bit
        self.layers[at] |= bit
        self.held[at + SUIT_OF[card]] += ONE_OF[card]

    @cython.ccall
    def remove(self, seat: int, card: int) -> None:
        at, rest = seat * 4, ~(1 << card)
        self.layers[at] &= rest | self.layers[at + 1]
        self.layers[at + 1] &= rest | self.layers[at + 2]
        self.layers[at + 2] &= rest | self.layers[at + 3]
        self.layers[at + 3] &= rest
        self.held[at + SUIT_OF[card]] -= ONE_OF[card]

    @cython.ccall
    def count(self, seat: int, card: int) -> int:
        return copies(self.held[seat * 4 + SUIT_OF[card]], RANK_OF[card])

    @cython.cfunc
    def hand_over(self, giver: int, parcel: int) -> None:
        """Pass cards to partner. A parcel holds each card, plus one, in five bits."""
        while parcel:
            self.remove(giver, (parcel & 31) - 1)
            self.add(giver ^ 2, (parcel & 31) - 1)
            parcel >>= 5

    @cython.ccall
    def copy(self, other: "Deal") -> None:
        for index in range(16):
            self.layers[index] = other.layers[index]
            self.held[index] = other.held[index]
