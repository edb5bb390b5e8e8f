"""Strict play with every hand known, and what each seat has given away about its cards."""

from . import cython
from .bits import (
    ACE,
    ACES,
    CARD_KINDS,
    EVERY_CARD,
    JACK,
    MAX_COPIES,
    ONE_OF,
    QUEEN,
    RANK_OF,
    RANKS,
    SUIT_OF,
    SUITS,
    TEN,
    check_card,
    check_range,
    copies,
    length,
    suit_mask,
)
from .holdings import KEYS, PILE, Holdings
from .shape import MAX_SEATS, MAX_SIDES, MAX_TRICKS, NOBODY, GameShape

# When a player who can take over the trick must do so.
BEAT_ALWAYS = 0
BEAT_IN_TRUMP = 1
BEAT_NEVER = 2

MAX_CARD_VALUE = 11
CHAIRS = MAX_SEATS + 1  # the seats, and NOBODY


@cython.cfunc
def playable(hand: int, led: int, trumps: int, beaters: int, duty: int) -> int:
    """Follow suit, else trump; either way take over the trick if you can and the duty holds."""
    cards = hand & led or hand & trumps or hand
    if duty and (duty == BEAT_NEVER or not cards & trumps):
        return cards
    return cards & beaters or cards


@cython.cclass
class PlayState:
    """The tricks of one hand. Python sets it up with `begin`, `deal_to` and `play_card`, which check."""

    shape: GameShape
    seats: int  # the shape's, kept here too since every card played needs it
    duty: int
    lead_trump: int  # whether the first lead must be a trump
    last_bonus: int
    like_next: int  # the cards that are worth the same as the next lower one of their suit
    value_style: int  # which card values card sense should play for: only A 10 K, down to J, or down to Q
    value = cython.declare(cython.short[CARD_KINDS])
    weight = cython.declare(cython.short[CARD_KINDS])  # the value again, in halves of a ten

    trump: int
    trumps: int
    bidder: int
    # Play is a fight of two teams: the two sides or, with three sides, the bidder (team 0) and the others.
    second_team: int  # a bit for each seat of team 1
    beaters = cython.declare(cython.longlong[CARD_KINDS])  # the cards that take over from each card

    held = cython.declare(cython.longlong[MAX_SEATS * SUITS])  # a tally for each seat and suit
    shown = cython.declare(cython.longlong[CHAIRS * SUITS])  # the part of `held` that everyone has seen
    unplayed = cython.declare(cython.longlong[SUITS])  # tallies of all the hands together
    hand = cython.declare(cython.longlong[CHAIRS])  # `held` as a mask
    known = cython.declare(cython.longlong[CHAIRS])  # `shown` as a mask
    hidden = cython.declare(cython.longlong[CHAIRS])  # the rest of `held` as a mask
    possible = cython.declare(cython.longlong[CHAIRS])  # the cards that play has not ruled out
    buried = cython.declare(cython.longlong[SUITS])  # tallies
    buried_cards: int  # `buried` as a mask
    key: int  # of `held`
    led_no_ace: int  # a bit for each seat that has led something other than an ace

    turn: int
    must_lead: int  # the cards from which the next lead must come, if the leader has any
    in_trick: int
    led: int  # the mask of the suit led
    best: int  # the card that is winning the trick
    winner: int
    pot: int  # the points in the trick
    pot_weight: int
    tricks: int  # still to finish
    won = cython.declare(cython.longlong[MAX_SIDES])  # points in tricks
    taken = cython.declare(cython.longlong[MAX_SIDES])  # tricks

    def __init__(
        self, shape: GameShape, values: list[int], last_bonus: int, duty: int, lead_trump: int
    ) -> None:
        """`values` is for the ranks, ace first."""
        check_range("a number of card values", len(values), RANKS, RANKS)
        for points in (*values, last_bonus):
            check_range("the points of a card or the last trick", points, 0, MAX_CARD_VALUE)
        check_range("the points of a ten", values[TEN], 1, MAX_CARD_VALUE)
        self.shape, self.last_bonus, self.duty, self.lead_trump = shape, last_bonus, duty, lead_trump
        self.seats, self.value = shape.seats, values * SUITS
        self.weight = [(4 * value + values[TEN]) // (2 * values[TEN]) for value in values] * SUITS
        self.like_next = ACES * sum((values[rank] == values[rank + 1]) << rank for rank in range(RANKS - 1))
        self.value_style = 1 if values[JACK] else 2 if values[QUEEN] else 0
        self.possible[NOBODY] = EVERY_CARD

    def twin(self) -> "PlayState":
        """Another state with the same rules and position."""
        other = PlayState(self.shape, list(self.value)[:RANKS], self.last_bonus, self.duty, self.lead_trump)
        other.copy(self)
        return other

    def begin(self, trump: int, leader: int, tricks: int) -> None:
        """Empty hands, with `leader` to lead as the bidder."""
        check_range("a suit", trump, 0, SUITS - 1)
        check_range("a number of tricks", tricks, 1, MAX_TRICKS)
        self.shape.check_seat(leader)
        self.clear(trump, leader, tricks)

    def deal_to(self, holder: int, card: int, seen: int) -> None:
        """Give a card to a seat, which may have shown it, or to the PILE."""
        check_card(card)
        so_far = copies(self.unplayed[SUIT_OF[card]] + self.buried[SUIT_OF[card]], RANK_OF[card])
        check_range("the copies of a card", so_far + 1, 1, MAX_COPIES)
        if holder == PILE:
            self.buried[SUIT_OF[card]] += ONE_OF[card]
            self.buried_cards |= 1 << card
        else:
            self.shape.check_seat(holder)
            self.give(holder, card, seen)

    def play_card(self, seat: int, card: int) -> None:
        """`play`, for Python. Hidden cards may be stand-ins, so only the seat's own earlier play binds it."""
        check_card(card)
        if not self.tricks or seat != self.turn or not ((self.hand[seat] & self.possible[seat]) >> card) & 1:
            raise ValueError(f"seat {seat} cannot have played card {card} at this point")
        self.play(card)

    def forget(self, seat: int, card: int) -> None:
        """Let card sense think that a card which the seat has played is still out. Only rating may follow."""
        self.shape.check_seat(seat)
        check_card(card)
        self.unplayed[SUIT_OF[card]] += ONE_OF[card]
        self.hand[seat] |= 1 << card
        self.hidden[seat] |= 1 << card

    def check_hands(self) -> None:
        """Every seat must have a card for each trick that it has still to play to."""
        leader = self.turn
        for _ in range(self.in_trick):
            leader = self.shape.right_of[leader]
        for seat in range(self.shape.seats):
            owed = self.tricks - (self.shape.steps[leader * MAX_SEATS + seat] < self.in_trick)
            size = 0
            for suit in range(SUITS):
                size += length(self.held[seat * SUITS + suit])
            check_range("a hand's cards", size, owed, owed)

    @cython.cfunc
    def clear(self, trump: int, bidder: int, tricks: int) -> None:
        self.name_trump(trump)
        self.bidder = self.turn = bidder
        self.must_lead = self.trumps if self.lead_trump else EVERY_CARD
        self.tricks = tricks
        self.in_trick = self.pot = self.pot_weight = self.led_no_ace = 0
        self.buried_cards = self.second_team = self.key = 0
        for seat in range(self.shape.seats):
            self.second_team |= (
                self.shape.side_of[seat] if self.shape.sides == 2 else seat != bidder
            ) << seat
        for index in range(MAX_SEATS * SUITS):
            self.held[index] = self.shown[index] = 0
        for seat in range(MAX_SEATS):
            self.hand[seat] = self.known[seat] = self.hidden[seat] = 0
            self.possible[seat] = EVERY_CARD
        for suit in range(SUITS):
            self.unplayed[suit] = self.buried[suit] = 0
        for side in range(MAX_SIDES):
            self.won[side] = self.taken[side] = 0

    @cython.cfunc
    def lay_out(self, hands: Holdings, shown: Holdings, trump: int, bidder: int, tricks: int) -> None:
        """Set whole hands out for the first lead. `shown` is the part of them that has been melded."""
        self.clear(trump, bidder, tricks)
        for seat in range(MAX_SEATS):
            self.hand[seat], self.known[seat] = hands.cards(seat), shown.cards(seat)
            self.key += hands.key[seat]
            for suit in range(SUITS):
                self.held[seat * SUITS + suit] = hands.tally(seat, suit)
                self.shown[seat * SUITS + suit] = shown.tally(seat, suit)
                self.unplayed[suit] += hands.tally(seat, suit)
            for layer in range(seat * MAX_COPIES, (seat + 1) * MAX_COPIES):
                self.hidden[seat] |= hands.layers[layer] & ~shown.layers[layer]
        self.buried_cards = hands.cards(PILE)
        for suit in range(SUITS):
            self.buried[suit] = hands.tally(PILE, suit)

    @cython.cfunc
    def name_trump(self, trump: int) -> None:
        if self.trumps == suit_mask(trump):
            return
        self.trump = trump
        self.trumps = suit_mask(trump)
        for card in range(CARD_KINDS):
            higher = suit_mask(SUIT_OF[card]) & ((1 << card) - 1)
            self.beaters[card] = higher if SUIT_OF[card] == trump else higher | self.trumps

    @cython.cfunc
    def give(self, seat: int, card: int, seen: int) -> None:
        suit = SUIT_OF[card]
        self.held[seat * SUITS + suit] += ONE_OF[card]
        self.unplayed[suit] += ONE_OF[card]
        self.hand[seat] |= 1 << card
        self.key += KEYS[seat * CARD_KINDS + card]
        if seen:
            self.shown[seat * SUITS + suit] += ONE_OF[card]
            self.known[seat] |= 1 << card
        else:
            self.hidden[seat] |= 1 << card

    @cython.cfunc
    def copy(self, other: "PlayState") -> None:
        """Take the position of a state that has the same rules."""
        self.name_trump(other.trump)
        for index in range(MAX_SEATS * SUITS):
            self.held[index] = other.held[index]
            self.shown[index] = other.shown[index]
        for seat in range(MAX_SEATS):
            self.hand[seat] = other.hand[seat]
            self.known[seat] = other.known[seat]
            self.hidden[seat] = other.hidden[seat]
            self.possible[seat] = other.possible[seat]
        for suit in range(SUITS):
            self.unplayed[suit] = other.unplayed[suit]
            self.buried[suit] = other.buried[suit]
        for side in range(MAX_SIDES):
            self.won[side] = other.won[side]
            self.taken[side] = other.taken[side]
        self.buried_cards = other.buried_cards
        self.key = other.key
        self.bidder = other.bidder
        self.second_team = other.second_team
        self.led_no_ace = other.led_no_ace
        self.turn = other.turn
        self.must_lead = other.must_lead
        self.in_trick = other.in_trick
        self.led = other.led
        self.best = other.best
        self.winner = other.winner
        self.pot = other.pot
        self.pot_weight = other.pot_weight
        self.tricks = other.tricks

    @cython.cfunc
    def team_of(self, seat: int) -> int:
        return (self.second_team >> seat) & 1

    @cython.ccall
    def legal(self) -> int:
        hand = self.hand[self.turn]
        if not self.in_trick:
            return hand & self.must_lead or hand
        return playable(hand, self.led, self.trumps, self.beaters[self.best], self.duty)

    @cython.cfunc
    def sensible(self) -> int:
        """The legal cards, less any that loses the trick where a lower one would give the same points."""
        cards = self.legal()
        if not self.in_trick:
            return cards
        needless = ((cards & ~self.beaters[self.best]) >> 1) & self.like_next
        needless |= (needless >> 1) & self.like_next
        return cards & ~(needless & ~self.beaters[self.best])

    @cython.cfunc
    def play(self, card: int) -> None:
        seat = self.turn
        self.take_out(seat, card)
        if not self.in_trick:
            self.led = suit_mask(SUIT_OF[card])
            self.best = card
            self.winner = seat
            self.led_no_ace |= (RANK_OF[card] != ACE) << seat
            if not self.must_lead & self.led:
                self.possible[seat] &= ~self.must_lead
            self.must_lead = EVERY_CARD
        else:
            self.infer(seat, card)
            takes = (self.beaters[self.best] >> card) & 1  # multiplying by it spares an unpredictable branch
            self.best += (card - self.best) * takes
            self.winner += (seat - self.winner) * takes
        self.pot += self.value[card]
        self.pot_weight += self.weight[card]
        self.in_trick += 1
        if self.in_trick < self.seats:
            self.turn = (seat + 1) * (seat + 1 < self.seats)
            return
        self.tricks -= 1
        self.turn = self.winner
        side = self.shape.side_of[self.winner]
        self.won[side] += self.pot if self.tricks else self.pot + self.last_bonus
        self.taken[side] += 1
        self.in_trick = self.pot = self.pot_weight = 0

    @cython.cfunc
    def take_out(self, seat: int, card: int) -> None:
        """A seat that has shown a copy of the card is taken to play that one."""
        place = seat * SUITS + SUIT_OF[card]
        self.held[place] -= ONE_OF[card]
        self.key -= KEYS[seat * CARD_KINDS + card]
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
        had_to_beat = self.duty <= BEAT_IN_TRUMP * (suit == self.trumps)
        lacks |= (beaters & suit) * (had_to_beat & ~(beaters >> card) & 1)
        self.possible[seat] &= ~lacks
