"""Exact play with all cards on view: alpha-beta by null windows, within a budget of nodes."""

import hashlib

from . import cython
from .bits import ONE_OF, RANK_OF, SUIT_OF, copies, first_card, suit_mask
from .table import Table, playable

UNSOLVED = 30000  # the budget ran out
GAME = 2000  # the worth of reaching the target first, which is more than any cards
SLOTS = 65536

KEYS = cython.declare(
    cython.longlong[101],
    [int.from_bytes(hashlib.sha256(bytes([index])).digest()[:6], "big") for index in range(101)],
)


@cython.cclass
class Solver:
    """Values are the points that side 0 has still to win. What it learns holds for one trump and one goal."""

    nodes: int
    limit: int
    slots: int  # one less than the power of two in use: a small table stays in the cache
    racing: int  # whether a side wins outright by the points in `goal`
    goal = cython.declare(cython.longlong[2])
    won = cython.declare(cython.longlong[2])
    held = cython.declare(cython.longlong[16])
    hand = cython.declare(cython.longlong[4])
    order = cython.declare(cython.longlong[2048])  # for each card still to be played, 24 ranked moves
    keys = cython.declare(cython.longlong[SLOTS])
    bounds = cython.declare(cython.longlong[SLOTS])
    cutter: int  # the move that settled the node last searched

    def __init__(self, tricks: int) -> None:
        """The table is sized for endings of so many tricks."""
        self.slots = SLOTS - 1 if tricks > 5 else 2047

    def run(self, table: Table, guess: int, budget: int) -> int:
        """`solve`, with the GIL released."""
        with cython.nogil:
            guess = self.solve(table, guess, budget)
        return guess  # noqa: RET504 (a Python number cannot be made without the GIL)

    @cython.cfunc
    def solve(self, table: Table, guess: int, budget: int) -> int:
        """The exact value, or UNSOLVED. Another call goes on from what this one has learned."""
        if not table.tricks:
            return 0
        self.limit = self.nodes + budget
        key, stake = 0, table.pot + table.last_bonus
        for index in range(16):
            self.held[index] = table.held[index]
        for seat in range(table.seats):
            cards = self.hand[seat] = table.hand[seat]
            while cards:
                card = first_card(cards)
                cards &= cards - 1
                count = copies(table.held[seat * 4 + SUIT_OF[card]], RANK_OF[card])
                key += KEYS[seat * 24 + card] * count
                stake += table.value[card] * count
        self.won[0], self.won[1] = table.won[0], table.won[1]
        low, high = (-GAME, GAME + stake) if self.racing else (0, stake)
        value = guess if guess >= 0 else stake >> 1
        left = table.tricks * table.seats - table.in_trick
        while low < high:
            need = min(max(value, low + 1), high)
            if table.in_trick:
                value = self.turn(
                    table, table.turn, left, table.led, table.best, table.winner, table.pot, key, stake, need
                )
            else:
                value = self.trick(table, table.turn, left, key, stake, need)
            if self.nodes > self.limit:
                return UNSOLVED
            if value >= need:
                low = value
            else:
                high = value
        return low

    @cython.cfunc
    def trick(self, table: Table, leader: int, left: int, key: int, stake: int, need: int) -> int:
        """At a lead: a lower bound of at least `need`, or an upper bound below it."""
        low, high = (-GAME, GAME + stake) if self.racing else (0, stake)
        if need <= low:
            return low
        if need > high:
            return high
        if left == table.seats and not self.racing:
            return self.last_trick(table, leader, stake)
        name = key + KEYS[96 + leader] + KEYS[100] * self.won[0] * self.racing
        slot = name & self.slots
        lead = 31
        if self.keys[slot] == name:
            entry = self.bounds[slot]
            low, high, lead = (entry >> 20) - GAME, ((entry >> 5) & 32767) - GAME, entry & 31
            if low >= need:
                return low
            if high < need:
                return high
        value = self.turn(table, leader, left, 0, lead, leader, 0, key, stake, need)
        if self.nodes > self.limit:
            return value
        if value >= need:
            low = value
        else:
            high = value
        if (value >= need) == ((leader & 1) == 0):
            lead = self.cutter
        self.keys[slot] = name
        self.bounds[slot] = ((low + GAME) << 20) | ((high + GAME) << 5) | lead
        return value

    @cython.cfunc
    def last_trick(self, table: Table, leader: int, stake: int) -> int:
        best, winner = first_card(self.hand[leader]), leader
        for step in range(1, table.seats):
            seat = (leader + step) & (table.seats - 1)
            if self.hand[seat] & table.beaters[best]:
                best, winner = first_card(self.hand[seat]), seat
        return 0 if winner & 1 else stake

    @cython.cfunc
    def turn(
        self,
        table: Table,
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
        last = table.seats - 1
        moves = self.rank_moves(table, seat, left, led, best, winner)
        result = UNSOLVED if seat & 1 else -UNSOLVED
        for index in range(moves):
            card = self.order[left * 24 + index] & 31
            place = seat * 4 + SUIT_OF[card]
            self.held[place] -= ONE_OF[card]
            self.hand[seat] &= ~((copies(self.held[place], RANK_OF[card]) == 0) << card)
            takes = not led or (table.beaters[best] >> card) & 1
            top, taker = (card, seat) if takes else (best, winner)
            prize, rest = pot + table.value[card], key - KEYS[seat * 24 + card]
            if (left - 1) & last:
                suit = led or suit_mask(SUIT_OF[card])
                value = self.turn(
                    table, (seat + 1) & last, left - 1, suit, top, taker, prize, rest, stake, need
                )
            else:
                value = self.collect(table, taker, left - 1, prize, rest, stake, need)
            self.held[place] += ONE_OF[card]
            self.hand[seat] |= 1 << card
            result = min(result, value) if seat & 1 else max(result, value)
            if (value >= need) != (seat & 1) or self.nodes > self.limit:
                self.cutter = card
                break
        return result

    @cython.cfunc
    def collect(
        self, table: Table, taker: int, left: int, prize: int, key: int, stake: int, need: int
    ) -> int:
        side = taker & 1
        if not left:
            prize = stake
        gain = 0 if side else prize
        if self.racing and self.won[side] + prize >= self.goal[side]:
            return -GAME if side else GAME
        if not left:
            return gain
        self.won[side] += prize
        value = gain + self.trick(table, taker, left, key, stake - prize, need - gain)
        self.won[side] -= prize
        return value

    @cython.cfunc
    def rank_moves(self, table: Table, seat: int, left: int, led: int, best: int, winner: int) -> int:
        """List the seat's cards, the likeliest first and only one of any that are alike; return how many."""
        last = table.seats - 1
        cards = self.hand[seat]
        if led:
            cards = playable(cards, led, table.trumps, table.beaters[best], table.lenient)
        base = left * 24
        if not cards & (cards - 1):
            self.order[base] = first_card(cards)
            return 1
        rivals = self.hand[(seat + 1) & last] | self.hand[seat ^ 2] | self.hand[(seat + last) & last]
        if led:
            rivals |= 1 << best
        moves, previous = 0, -1
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            alike = (
                previous >= 0
                and SUIT_OF[previous] == SUIT_OF[card]
                and table.value[previous] == table.value[card]
                and not rivals & ((2 << card) - (1 << previous))
            )
            previous = card
            if alike:
                continue
            merit = (
                999 if not led and card == best else self.merit(table, seat, left, led, best, winner, card)
            )
            at = base + moves
            while at > base and self.order[at - 1] < merit * 32 + card:
                self.order[at] = self.order[at - 1]
                at -= 1
            self.order[at] = merit * 32 + card
            moves += 1
        return moves

    @cython.cfunc
    def merit(self, table: Table, seat: int, left: int, led: int, best: int, winner: int, card: int) -> int:
        """Guess who will take the trick: give it points if it is ours, and the least if it is not."""
        last = table.seats - 1
        if not led or (table.beaters[best] >> card) & 1:
            best, winner = card, seat
        led = led or suit_mask(SUIT_OF[card])
        for step in range(1, ((left - 1) & last) + 1):
            later = (seat + step) & last
            over = self.hand[later] & (led if self.hand[later] & led else table.trumps) & table.beaters[best]
            if over:
                best, winner = first_card(over), later
        thrift = RANK_OF[card] + 8 * (SUIT_OF[card] != table.trump)
        if (winner ^ seat) & 1:
            return 40 - 6 * table.weight[card] + thrift
        return 100 + 6 * table.weight[card] + thrift
