"""Strict play with every hand known, for two seats or four, and what each seat has given away."""

from . import cython
from .bits import EVERY_CARD, ONE_OF, RANK_OF, SUIT_OF, copies, suit_mask


@cython.cfunc
def playable(hand: int, led: int, trumps: int, beaters: int, lenient: int) -> int:
    """Follow suit, else trump; either way take over the trick if you can (if `lenient`, only in trump)."""
    cards = hand & led or hand & trumps or hand
    if lenient and not cards & trumps:
        return cards
    return cards & beaters or cards


@cython.cclass
class Table:
    """Even seats are side 0. Arrays of sixteen hold a tally for each seat and suit."""

    seats: int
    lenient: int  # the duty to beat holds only in trump
    last_bonus: int
    style: int  # which card values and duty the policy should play for
    value = cython.declare(cython.short[24])
    weight = cython.declare(cython.short[24])  # the value again, in halves of a ten

    trump: int
    trumps: int
    bidder: int
    beaters = cython.declare(cython.longlong[24])  # the cards that take over from each card

    held = cython.declare(cython.longlong[16])
    shown = cython.declare(cython.longlong[16])  # the part of `held` that everyone has seen
    unplayed = cython.declare(cython.longlong[4])
    hand = cython.declare(cython.longlong[4])
    known = cython.declare(cython.longlong[4])  # `shown` as a mask
    hidden = cython.declare(cython.longlong[4])  # the rest of `held` as a mask
    possible = cython.declare(cython.longlong[4])  # the cards that play has not ruled out
    aceless: int  # the seats that have led something other than an ace

    turn: int
    in_trick: int
    led: int  # the mask of the suit led
    best: int
    winner: int
    pot: int
    pot_weight: int
    tricks: int  # still to finish
    won = cython.declare(cython.longlong[2])
    taken = cython.declare(cython.longlong[2])

    def __init__(self, seats: int, values: list[int], last_bonus: int, lenient: int) -> None:
        """`values` is for the ranks, ace first."""
        self.seats, self.last_bonus, self.lenient = seats, last_bonus, lenient
        self.value = values * 4
        self.weight = [(4 * value + values[1]) // (2 * values[1]) for value in values] * 4
        self.style = 2 * (1 if values[4] else 2 if values[3] else 0) + lenient

    @cython.ccall
    def clear(self, trump: int, bidder: int, tricks: int) -> None:
        """Empty hands, with the bidder to lead."""
        self.name_trump(trump)
        self.bidder = self.turn = bidder
        self.tricks = tricks
        self.in_trick = self.pot = self.pot_weight = self.aceless = 0
        for index in range(16):
            self.held[index] = self.shown[index] = 0
        for index in range(4):
            self.hand[index] = self.known[index] = self.hidden[index] = self.unplayed[index] = 0
            self.possible[index] = EVERY_CARD
        self.won[0] = self.won[1] = self.taken[0] = self.taken[1] = 0

    @cython.cfunc
    def name_trump(self, trump: int) -> None:
        if self.trumps == suit_mask(trump):
            return
        self.trump = trump
        self.trumps = suit_mask(trump)
        for card in range(24):
            higher = suit_mask(SUIT_OF[card]) & ((1 << card) - 1)
            self.beaters[card] = higher if SUIT_OF[card] == trump else higher | self.trumps

    @cython.ccall
    def give(self, seat: int, card: int, seen: int) -> None:
        suit = SUIT_OF[card]
        self.held[seat * 4 + suit] += ONE_OF[card]
        self.unplayed[suit] += ONE_OF[card]
        self.hand[seat] |= 1 << card
        if seen:
            self.shown[seat * 4 + suit] += ONE_OF[card]
            self.known[seat] |= 1 << card
        else:
            self.hidden[seat] |= 1 << card

    @cython.ccall
    def copy(self, other: "Table") -> None:
        """Take the position of a table that has the same rules."""
        self.name_trump(other.trump)
        for index in range(16):
            self.held[index] = other.held[index]
            self.shown[index] = other.shown[index]
        for index in range(4):
            self.unplayed[index] = other.unplayed[index]
            self.hand[index] = other.hand[index]
            self.known[index] = other.known[index]
            self.hidden[index] = other.hidden[index]
            self.possible[index] = other.possible[index]
        for index in range(2):
            self.won[index] = other.won[index]
            self.taken[index] = other.taken[index]
        self.bidder = other.bidder
        self.aceless = other.aceless
        self.turn = other.turn
        self.in_trick = other.in_trick
        self.led = other.led
        self.best = other.best
        self.winner = other.winner
        self.pot = other.pot
        self.pot_weight = other.pot_weight
        self.tricks = other.tricks

    @cython.ccall
    def legal(self) -> int:
        if not self.in_trick:
            return self.hand[self.turn]
        return playable(self.hand[self.turn], self.led, self.trumps, self.beaters[self.best], self.lenient)

    @cython.ccall
    def play(self, card: int) -> None:
        seat = self.turn
        self.take_out(seat, card)
        if not self.in_trick:
            self.led = suit_mask(SUIT_OF[card])
            self.best = card
            self.winner = seat
            self.aceless |= (RANK_OF[card] != 0) << seat
        else:
            self.infer(seat, card)
            takes = (self.beaters[self.best] >> card) & 1
            self.best += (card - self.best) * takes
            self.winner += (seat - self.winner) * takes
        self.pot += self.value[card]
        self.pot_weight += self.weight[card]
        self.in_trick += 1
        if self.in_trick < self.seats:
            self.turn = (seat + 1) & (self.seats - 1)
            return
        self.tricks -= 1
        self.turn = self.winner
        self.won[self.winner & 1] += self.pot if self.tricks else self.pot + self.last_bonus
        self.taken[self.winner & 1] += 1
        self.in_trick = self.pot = self.pot_weight = 0

    @cython.cfunc
    def take_out(self, seat: int, card: int) -> None:
        """A seat that has shown a copy of the card is taken to play that one."""
        place = seat * 4 + SUIT_OF[card]
        self.held[place] -= ONE_OF[card]
        self.unplayed[SUIT_OF[card]] -= ONE_OF[card]
        self.shown[place] -= ONE_OF[card] * ((self.known[seat] >> card) & 1)
        left = copies(self.held[place], RANK_OF[card])
        seen = copies(self.shown[place], RANK_OF[card])
        self.hand[seat] &= ~((left == 0) << card)
        self.known[seat] &= ~((seen == 0) << card)
        self.hidden[seat] &= ~((left == seen) << card)

    @cython.cfunc
    def infer(self, seat: int, card: int) -> None:
        """Rule out the cards that the seat would have had to play instead."""
        suit = suit_mask(SUIT_OF[card])
        beaters = self.beaters[self.best]
        lacks = self.led * (suit != self.led) | self.trumps * ((suit & (self.led | self.trumps)) == 0)
        bound = (suit == self.trumps) | (self.lenient == 0)
        lacks |= (beaters & suit) * (bound & ~(beaters >> card) & 1)
        self.possible[seat] &= ~lacks
