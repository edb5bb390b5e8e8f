"""Two-handed play while the stock lasts: tricks, melds that stay on the table, the dix and the draw."""

from . import cython
from .bits import ACES, MARRIAGE, NINE, PINOCHLE, RANK_OF, RUN, SUIT_OF, first_card
from .table import Table

# What a card on the table has served in. Each is a mask of Stock.laid, as is ON_TABLE.
ON_TABLE = 0
IN_SEQUENCE = 1
IN_AROUND = 2
IN_PINOCHLE = 3
IN_RUN = 4
MARKS = 5

# The melds: the run, marriages by suit, arounds by rank, and these.
THE_RUN = 0
FIRST_MARRIAGE = 1
FIRST_AROUND = 5
ONE_PINOCHLE = 9
TWO_PINOCHLES = 10
THE_DIX = 11
NO_MELD = 15


@cython.cclass
class Stock:
    """A seat's cards include those on its table. Of two copies there, place 1 is the earlier laid."""

    trump: int
    royal: int  # the two marriages' points
    common: int
    value = cython.declare(cython.short[24])
    worth = cython.declare(cython.longlong[12])  # of each meld
    pattern = cython.declare(cython.longlong[12])

    once = cython.declare(cython.longlong[2])
    twice = cython.declare(cython.longlong[2])
    laid = cython.declare(cython.longlong[20])  # by seat, place and mark
    gone_once: int
    gone_twice: int
    pile = cython.declare(cython.short[24])  # drawn from the top down to 0, the turned card
    size: int
    turn: int
    lead: int  # the card led, or -1
    points = cython.declare(cython.longlong[2])
    counters = cython.declare(cython.longlong[2])
    goal = cython.declare(cython.longlong[2])  # the points that win the game
    may_meld: int  # what the last trick's winner has still to do
    may_dix: int

    def __init__(self, values: list[int], melds: list[int]) -> None:
        """`melds`: run, royal marriage, marriage, the four arounds, pinochle, double pinochle and dix."""
        self.value = values * 4
        self.worth = [melds[0], *[melds[2]] * 4, *melds[3:]]
        self.royal, self.common = melds[1], melds[2]

    @cython.ccall
    def clear(self, trump: int) -> None:
        self.name_trump(trump)
        for index in range(20):
            self.laid[index] = 0
        for seat in range(2):
            self.once[seat] = self.twice[seat] = self.points[seat] = self.counters[seat] = 0
        self.gone_once = self.gone_twice = self.may_meld = self.may_dix = 0
        self.lead = -1

    @cython.cfunc
    def name_trump(self, trump: int) -> None:
        self.trump = trump
        self.pattern[THE_RUN] = RUN << (6 * trump)
        for index in range(4):
            self.pattern[FIRST_MARRIAGE + index] = MARRIAGE << (6 * index)
            self.worth[FIRST_MARRIAGE + index] = self.royal if index == trump else self.common
            self.pattern[FIRST_AROUND + index] = ACES << (index + (index > 0))
        self.pattern[ONE_PINOCHLE] = self.pattern[TWO_PINOCHLES] = PINOCHLE
        self.pattern[THE_DIX] = 1 << (6 * trump + NINE)

    @cython.ccall
    def copy(self, other: "Stock") -> None:
        """Take the position of a stock that has the same rules."""
        self.name_trump(other.trump)
        for seat in range(2):
            self.once[seat], self.twice[seat] = other.once[seat], other.twice[seat]
            self.points[seat], self.counters[seat] = other.points[seat], other.counters[seat]
            self.goal[seat] = other.goal[seat]
        for index in range(20):
            self.laid[index] = other.laid[index]
        for index in range(24):
            self.pile[index] = other.pile[index]
        self.gone_once, self.gone_twice = other.gone_once, other.gone_twice
        self.size, self.turn, self.lead = other.size, other.turn, other.lead
        self.may_meld, self.may_dix = other.may_meld, other.may_dix

    @cython.ccall
    def add(self, seat: int, card: int) -> None:
        self.twice[seat] |= self.once[seat] & (1 << card)
        self.once[seat] |= 1 << card

    @cython.cfunc
    def remove(self, seat: int, card: int) -> None:
        self.once[seat] &= ~(1 << card) | self.twice[seat]
        self.twice[seat] &= ~(1 << card)

    @cython.cfunc
    def marked(self, seat: int, place: int, mark: int) -> int:
        return self.laid[(seat * 2 + place - 1) * MARKS + mark]

    @cython.cfunc
    def in_hand(self, seat: int) -> int:
        return (self.once[seat] & ~self.marked(seat, 1, ON_TABLE)) | (
            self.twice[seat] & ~self.marked(seat, 2, ON_TABLE)
        )

    @cython.cfunc
    def unused(self, seat: int, place: int, mark: int) -> int:
        return self.marked(seat, place, ON_TABLE) & ~self.marked(seat, place, mark)

    @cython.cfunc
    def free_for(self, seat: int, mark: int) -> int:
        return self.in_hand(seat) | self.unused(seat, 1, mark) | self.unused(seat, 2, mark)

    @cython.cfunc
    def royal_pair(self, seat: int, place: int) -> int:
        """The trump kings and queens at this place that are married and not yet in a run."""
        married = self.marked(seat, place, IN_SEQUENCE) & ~self.marked(seat, place, IN_RUN)
        return married & self.pattern[FIRST_MARRIAGE + self.trump]

    @cython.ccall
    def over(self) -> int:
        return self.points[0] >= self.goal[0] or self.points[1] >= self.goal[1]

    @cython.cfunc
    def spare_place(self, seat: int, card: int) -> int:
        """Of a seat's copies of a card, the one with the least meld left in it."""
        if (self.marked(seat, 1, ON_TABLE) >> card) & 1 == 0:
            return 0
        uses = 0
        for mark in range(1, MARKS):
            uses += ((self.marked(seat, 2, mark) >> card) & 1) - ((self.marked(seat, 1, mark) >> card) & 1)
        return 2 if uses > 0 else 1

    @cython.ccall
    def play(self, card: int, place: int) -> None:
        seat, bit = self.turn, 1 << card
        self.remove(seat, card)
        if place:
            for mark in range(MARKS):
                first = seat * 2 * MARKS + mark
                if place == 1:
                    self.laid[first] = (self.laid[first] & ~bit) | (self.laid[first + MARKS] & bit)
                self.laid[first + MARKS] &= ~bit
        self.gone_twice |= self.gone_once & bit
        self.gone_once |= bit
        if self.lead < 0:
            self.lead = card
            self.turn = seat ^ 1
            return
        self.turn = seat if self.takes(card) else seat ^ 1
        self.points[self.turn] += self.value[card] + self.value[self.lead]
        self.counters[self.turn] += self.value[card] + self.value[self.lead]
        self.lead = -1
        self.may_meld = self.may_dix = 1

    @cython.cfunc
    def takes(self, card: int) -> int:
        return card < self.lead if SUIT_OF[card] == SUIT_OF[self.lead] else SUIT_OF[card] == self.trump

    @cython.ccall
    def best_meld(self, seat: int) -> int:
        """The richest meld that the seat could lay, in the low four bits, and its points above them."""
        hand = self.in_hand(seat)
        best = NO_MELD
        free = self.free_for(seat, IN_SEQUENCE)
        run, royal = self.pattern[THE_RUN], self.pattern[FIRST_MARRIAGE + self.trump]
        if (free & run) == run and hand & run:
            best = max(best, self.worth[THE_RUN] * 16 + THE_RUN)
        elif (
            ((free | royal) & run) == run
            and hand & run & ~royal
            and (self.royal_pair(seat, 1) | self.royal_pair(seat, 2)) == royal
        ):
            best = max(best, (self.worth[THE_RUN] - self.royal) * 16 + THE_RUN)
        for index in range(FIRST_MARRIAGE, TWO_PINOCHLES):
            if index == FIRST_AROUND:
                free = self.free_for(seat, IN_AROUND)
            elif index == ONE_PINOCHLE:
                free = self.free_for(seat, IN_PINOCHLE)
            if (free & self.pattern[index]) == self.pattern[index] and hand & self.pattern[index]:
                best = max(best, self.worth[index] * 16 + index)
        if (self.twice[seat] & free & PINOCHLE) == PINOCHLE and hand & PINOCHLE:
            served = self.marked(seat, 1, IN_PINOCHLE) | self.marked(seat, 2, IN_PINOCHLE)
            if served in (0, PINOCHLE):
                points = self.worth[TWO_PINOCHLES] - (self.worth[ONE_PINOCHLE] if served else 0)
                best = max(best, points * 16 + TWO_PINOCHLES)
        return best

    @cython.ccall
    def table_cards_for(self, seat: int, index: int, points: int) -> int:
        """The table cards to use in a meld: a mask for place 1, and above it one for place 2."""
        cards = self.pattern[index]
        if index == TWO_PINOCHLES:
            return (self.marked(seat, 1, ON_TABLE) & cards) | ((self.marked(seat, 2, ON_TABLE) & cards) << 24)
        mark = _mark_of(index)
        first, second = self.unused(seat, 1, mark) & cards, self.unused(seat, 2, mark) & cards
        if points < self.worth[index]:  # a royal marriage grows into the run
            first, second = self.royal_pair(seat, 1), self.royal_pair(seat, 2)
            royal = self.pattern[FIRST_MARRIAGE + self.trump]
            first |= self.unused(seat, 1, mark) & cards & ~royal
            second |= self.unused(seat, 2, mark) & cards & ~royal
            cards &= ~royal
        second &= ~first
        if not cards & ~(first | second):  # something must come down from the hand
            fresh = 1 << first_card(self.in_hand(seat) & cards)
            first, second = first & ~fresh, second & ~fresh
        return first | (second << 24)

    @cython.ccall
    def lay(self, index: int, points: int, table_cards: int) -> None:
        seat, cards = self.turn, self.pattern[index]
        first, second = table_cards & cards, (table_cards >> 24) & cards
        if index == TWO_PINOCHLES:
            first = second = cards
        else:
            down = cards & ~(first | second)
            first |= down & ~self.marked(seat, 1, ON_TABLE)
            second |= down & self.marked(seat, 1, ON_TABLE)
        at = seat * 2 * MARKS
        for mark in range(MARKS):
            if mark in (ON_TABLE, _mark_of(index)) or (mark == IN_RUN and index == THE_RUN):
                self.laid[at + mark] |= first
                self.laid[at + MARKS + mark] |= second
        self.points[seat] += points

    @cython.ccall
    def declare_dix(self) -> None:
        """Declare one, if the winner of the trick can."""
        seat, dix = self.turn, 6 * self.trump + NINE
        if self.may_dix and (self.in_hand(seat) >> dix) & 1:
            self.may_dix = 0
            if RANK_OF[self.pile[0]] == NINE:
                self.lay(THE_DIX, self.worth[THE_DIX], 0)
            else:
                self.points[seat] += self.worth[THE_DIX]
                self.remove(seat, dix)
                self.add(seat, self.pile[0])
                self.pile[0] = dix

    @cython.ccall
    def draw(self) -> None:
        self.size -= 2
        self.add(self.turn, self.pile[self.size + 1])
        self.add(self.turn ^ 1, self.pile[self.size])
        self.may_meld = self.may_dix = 0

    @cython.cfunc
    def meld_and_draw(self) -> None:
        """The winner's turn, by the plain rule: the dix, and then the richest meld."""
        if not self.over():
            self.declare_dix()
        best = self.best_meld(self.turn) if self.may_meld and not self.over() else NO_MELD
        if best != NO_MELD:
            self.lay(best & 15, best >> 4, self.table_cards_for(self.turn, best & 15, best >> 4))
        self.draw()

    @cython.cfunc
    def pick_up(self, table: Table) -> None:
        """With the stock gone, each player knows the other's hand."""
        table.clear(self.trump, 0, 12)
        table.turn = self.turn
        for index in range(4):
            cards = self.twice[index & 1] if index & 2 else self.once[index]
            while cards:
                table.give(index & 1, first_card(cards), 1)
                cards &= cards - 1


@cython.cfunc
def _mark_of(index: int) -> int:
    if index == THE_DIX:
        return ON_TABLE
    return IN_SEQUENCE if index < FIRST_AROUND else IN_AROUND if index < ONE_PINOCHLE else IN_PINOCHLE
