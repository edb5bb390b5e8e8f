"""Exact play with all cards on view: alpha-beta by null windows, within a budget of nodes.

The `key` is that of the cards still held, and the *stake* is the points still to be won.
`need` is the value that a search asks about: it answers with a bound on one side of it.
"""

from . import cython
from .bits import (
    CARD_BITS,
    CARD_KINDS,
    CARD_SPAN,
    MAX_PACK,
    ONE_OF,
    RANK_OF,
    SUIT_OF,
    SUITS,
    check_range,
    copies,
    first_card,
    suit_mask,
)
from .holdings import KEYS, SPARE_KEYS, TURN_KEYS
from .play import CHAIRS, PlayState, playable
from .shape import MAX_SEATS, GameShape

UNSOLVED = 30000  # the budget ran out
GAME = 2000  # the worth of reaching the target first, which is more than any cards
NO_CARD = CARD_BITS

SLOTS = 65536
FEW_SLOTS = 2048  # a small table stays in the processor's cache
SHORT_ENDING = 5  # the tricks for which FEW_SLOTS are enough
# A slot's bounds are (low * BOUND_SPAN + high) * CARD_SPAN + the best lead, with GAME added to low and high.
BOUND_SPAN = 32768

# The order in which cards are tried. It changes the speed of the search, never its result.
REMEMBERED_LEAD = 999
TRICK_WON = 100
TRICK_LOST = 40
EACH_HALF_TEN = 6
NOT_TRUMP = 8


@cython.cclass
class Solver:
    """Values are the points that team 0 has still to win. What it learns holds for one contract and goal."""

    shape: GameShape
    nodes: int
    limit: int
    slot_mask: int
    racing: int  # whether a team wins outright by the points in `goal`
    mark: int  # if not 0, a value is only a bound, which is enough to tell whether the true one reaches this
    goal = cython.declare(cython.longlong[2])
    won = cython.declare(cython.longlong[2])
    held = cython.declare(cython.longlong[MAX_SEATS * SUITS])
    hand = cython.declare(cython.longlong[CHAIRS])
    # By the number of cards left to play: how many follow the next one in its trick, and that card's options.
    followers = cython.declare(cython.longlong[MAX_PACK + 1])
    order = cython.declare(cython.longlong[(MAX_PACK + 1) * CARD_KINDS])
    keys = cython.declare(cython.longlong[SLOTS])
    bounds = cython.declare(cython.longlong[SLOTS])
    deciding_card: int  # the one that settled the node last searched

    def __init__(self, shape: GameShape, tricks: int) -> None:
        """The table is sized for endings of so many tricks."""
        self.shape = shape
        self.slot_mask = (SLOTS if tricks > SHORT_ENDING else FEW_SLOTS) - 1
        for left in range(1, MAX_PACK + 1):
            self.followers[left] = (left - 1) % shape.seats

    def run(self, state: PlayState, guess: int, budget: int) -> int:
        """`solve`, with the GIL released."""
        check_range("the seats in play", state.shape.seats, self.shape.seats, self.shape.seats)
        check_range("the sides in a race", self.shape.sides if self.racing else 2, 2, 2)
        state.check_hands()
        with cython.nogil:
            guess = self.solve(state, guess, budget)
        return guess  # noqa: RET504 (a Python number cannot be made without the GIL)

    @cython.cfunc
    def solve(self, state: PlayState, guess: int, budget: int) -> int:
        """The exact value, or UNSOLVED. Another call goes on from what this one has learned."""
        if not state.tricks:
            return 0
        self.limit = self.nodes + budget
        key, stake = state.key, state.pot + state.last_bonus
        for index in range(MAX_SEATS * SUITS):
            self.held[index] = state.held[index]
        for seat in range(self.shape.seats):
            cards = self.hand[seat] = state.hand[seat]
            while cards:
                card = first_card(cards)
                cards &= cards - 1
                count = copies(state.held[seat * SUITS + SUIT_OF[card]], RANK_OF[card])
                stake += state.value[card] * count
        self.won[0], self.won[1] = state.won[0], state.won[1]
        low, high = -GAME * self.racing, stake + GAME * self.racing
        value = self.mark or (guess if guess >= 0 else stake >> 1)
        left = state.tricks * self.shape.seats - state.in_trick
        while low < high:
            need = min(max(value, low + 1), high)
            if state.in_trick:
                value = self.turn(
                    state, state.turn, left, state.led, state.best, state.winner, state.pot, key, stake, need
                )
            else:
                value = self.trick(state, state.turn, left, key, stake, need)
            if self.nodes > self.limit:
                return UNSOLVED
            if self.mark:
                return value
            if value >= need:
                low = value
            else:
                high = value
        return low

    @cython.cfunc
    def trick(self, state: PlayState, leader: int, left: int, key: int, stake: int, need: int) -> int:
        """At a lead: a lower bound of at least `need`, or an upper bound below it."""
        low, high = 0, stake
        if self.racing:
            low -= GAME * (self.won[1] + stake >= self.goal[1])
            high += GAME * (self.won[0] + stake >= self.goal[0])
        if need <= low:
            return low
        if need > high:
            return high
        if left == self.shape.seats and not self.racing:
            return self.last_trick(state, leader, stake)
        name = key + KEYS[TURN_KEYS + leader] + KEYS[SPARE_KEYS] * self.won[0] * self.racing
        slot = name & self.slot_mask
        lead = NO_CARD
        if self.keys[slot] == name:
            both, lead = self.bounds[slot] // CARD_SPAN, self.bounds[slot] & CARD_BITS
            low, high = both // BOUND_SPAN - GAME, both % BOUND_SPAN - GAME
            if low >= need:
                return low
            if high < need:
                return high
        value = self.turn(state, leader, left, 0, lead, leader, 0, key, stake, need)
        if self.nodes > self.limit:
            return value
        if value >= need:
            low = value
        else:
            high = value
        if (value >= need) != state.team_of(leader):
            lead = self.deciding_card
        self.keys[slot] = name
        self.bounds[slot] = ((low + GAME) * BOUND_SPAN + high + GAME) * CARD_SPAN + lead
        return value

    @cython.cfunc
    def last_trick(self, state: PlayState, leader: int, stake: int) -> int:
        best, winner, seat = first_card(self.hand[leader]), leader, leader
        for _ in range(self.shape.seats - 1):
            seat = self.shape.left_of[seat]
            if self.hand[seat] & state.beaters[best]:
                best, winner = first_card(self.hand[seat]), seat
        return 0 if state.team_of(winner) else stake

    @cython.cfunc
    def turn(
        self,
        state: PlayState,
        seat: int,
        left: int,
        led: int,
        best: int,
        winner: int,
        pot: int,
        key: int,
        stake: int,
        need: int,
    ) -> int:
        """Try the seat's cards. With nothing `led`, `best` is the lead to try first."""
        self.nodes += 1
        minimising = state.team_of(seat)
        moves = self.rank_moves(state, seat, left, led, best, winner)
        result = UNSOLVED if minimising else -UNSOLVED
        for index in range(moves):
            card = self.order[left * CARD_KINDS + index] & CARD_BITS
            place = seat * SUITS + SUIT_OF[card]
            self.held[place] -= ONE_OF[card]
            self.hand[seat] &= ~((copies(self.held[place], RANK_OF[card]) == 0) << card)
            takes = not led or (state.beaters[best] >> card) & 1
            top, taker = (card, seat) if takes else (best, winner)
            prize, rest = pot + state.value[card], key - KEYS[seat * CARD_KINDS + card]
            if self.followers[left]:
                suit, follower = led or suit_mask(SUIT_OF[card]), self.shape.left_of[seat]
                value = self.turn(state, follower, left - 1, suit, top, taker, prize, rest, stake, need)
            else:
                value = self.collect(state, taker, left - 1, prize, rest, stake, need)
            self.held[place] += ONE_OF[card]
            self.hand[seat] |= 1 << card
            result = min(result, value) if minimising else max(result, value)
            if (value >= need) != minimising or self.nodes > self.limit:
                self.deciding_card = card
                break
        return result

    @cython.cfunc
    def collect(
        self, state: PlayState, taker: int, left: int, prize: int, key: int, stake: int, need: int
    ) -> int:
        team = state.team_of(taker)
        if not left:
            prize = stake
        gain = 0 if team else prize
        if self.racing and self.won[team] + prize >= self.goal[team]:
            return -GAME if team else GAME
        if not left:
            return gain
        self.won[team] += prize
        value = gain + self.trick(state, taker, left, key, stake - prize, need - gain)
        self.won[team] -= prize
        return value

    @cython.cfunc
    def rank_moves(self, state: PlayState, seat: int, left: int, led: int, best: int, winner: int) -> int:
        """List the seat's cards, the likeliest first and only one of any that are alike; return how many."""
        cards = self.hand[seat]
        if led:
            cards = playable(cards, led, state.trumps, state.beaters[best], state.duty)
        base = left * CARD_KINDS
        if not cards & (cards - 1):
            self.order[base] = first_card(cards)
            return 1
        rivals = self.hand[self.shape.left_of[seat]] | self.hand[self.shape.right_of[seat]]
        rivals |= self.hand[self.shape.partner_of[seat]]
        if led:
            rivals |= 1 << best
        moves, previous = 0, -1
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            alike = (  # to the card before it: worth the same, with no rival card among them
                previous >= 0
                and SUIT_OF[previous] == SUIT_OF[card]
                and state.value[previous] == state.value[card]
                and not rivals & ((2 << card) - (1 << previous))
            )
            previous = card
            if alike:
                continue
            merit = REMEMBERED_LEAD
            if led or card != best:
                merit = self.merit(state, seat, left, led, best, winner, card)
            at = base + moves
            while at > base and self.order[at - 1] < merit * CARD_SPAN + card:
                self.order[at] = self.order[at - 1]
                at -= 1
            self.order[at] = merit * CARD_SPAN + card
            moves += 1
        return moves

    @cython.cfunc
    def merit(
        self, state: PlayState, seat: int, left: int, led: int, best: int, winner: int, card: int
    ) -> int:
        """Guess who will take the trick: give it points if it is ours, and the least if it is not."""
        if not led or (state.beaters[best] >> card) & 1:
            best, winner = card, seat
        led, later = led or suit_mask(SUIT_OF[card]), seat
        for _ in range(self.followers[left]):
            later = self.shape.left_of[later]
            over = self.hand[later] & (led if self.hand[later] & led else state.trumps) & state.beaters[best]
            if over:
                best, winner = first_card(over), later
        thrift = RANK_OF[card] + NOT_TRUMP * (SUIT_OF[card] != state.trump)
        if state.team_of(winner) != state.team_of(seat):
            return TRICK_LOST - EACH_HALF_TEN * state.weight[card] + thrift
        return TRICK_WON + EACH_HALF_TEN * state.weight[card] + thrift
