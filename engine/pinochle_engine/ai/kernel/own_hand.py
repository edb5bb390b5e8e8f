"""Python's way to the rules of thumb for one seat's cards, with every argument checked."""

from . import cython
from .bits import MAX_PACK, NO_TRUMP, SUITS, check_range
from .exchanges import (
    burial,
    cost_to_bury,
    expected_share,
    pass_back,
    pass_to_bidder,
    use_to_bidder,
    use_to_keep,
    worth_after_burying,
)
from .hands import WHOLE_SHARE, gives_up, worth
from .holdings import MAX_PACKED, PILE, Holdings
from .melds import meld
from .terms import Terms


@cython.cclass
class OwnHand:
    """Cards go in as a list, and come out packed. Each method is the kernel function of its name."""

    terms: Terms
    seat: int
    hands: Holdings

    def __init__(self, terms: Terms, seat: int, cards: list[int], buried: list[int]) -> None:
        terms.check()
        terms.shape.check_seat(seat)
        check_range("a hand's cards", len(cards), MAX_PACKED, MAX_PACK)
        self.terms, self.seat, self.hands = terms, seat, Holdings()
        for card in cards:
            self.hands.put(seat, card)
        for card in buried:
            self.hands.put(PILE, card)

    def _suit(self, trump: int) -> int:
        check_range("a suit", trump, 0, SUITS - 1)
        return trump

    def _held(self, card: int) -> int:
        check_range("the copies held of a card", self.hands.copies_held(self.seat, card), 1, MAX_PACK)
        return card

    def meld(self, trump: int) -> int:
        check_range("a suit or NO_TRUMP", trump, 0, NO_TRUMP)
        return meld(self.terms, self.hands, self.seat, trump)

    def worth(self, trump: int) -> int:
        return worth(self.terms, self.hands, self.seat, self._suit(trump), 1)

    def gives_up(self, trump: int, bid: int, points: int) -> bool:
        expected = expected_share(self.terms, self.hands, self.seat, self._suit(trump))
        return bool(gives_up(self.terms, expected, bid, points))

    def pass_to_bidder(self, trump: int) -> int:
        return pass_to_bidder(self.terms, self.hands, self.seat, self._suit(trump))

    def pass_back(self, trump: int) -> int:
        return pass_back(self.terms, self.hands, self.seat, self._suit(trump))

    def burial(self, trump: int) -> int:
        return burial(self.terms, self.hands, self.seat, self._suit(trump))

    def use_to_bidder(self, trump: int, card: int) -> int:
        return use_to_bidder(self.terms, self.hands, self.seat, self._suit(trump), self._held(card), 0)

    def use_to_keep(self, trump: int, card: int) -> int:
        return use_to_keep(self.terms, self.hands, self.seat, self._suit(trump), self._held(card))

    def cost_to_bury(self, trump: int, card: int) -> int:
        return cost_to_bury(self.terms, self.hands, self.seat, self._suit(trump), self._held(card))

    def worth_after_burying(self, trump: int, packed: int) -> float:
        """In points."""
        self._suit(trump)
        self.hands.check_holds(self.seat, packed)
        self.hands.hand_over(self.seat, PILE, packed)
        points: float = worth_after_burying(self.terms, self.hands, self.seat, trump)
        self.hands.hand_over(PILE, self.seat, packed)
        return points / WHOLE_SHARE
