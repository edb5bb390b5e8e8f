"""Two-handed play while the stock lasts: tricks, melds that stay on the table, the dix and the draw."""

import math

from . import cython
from .bits import (
    ACES,
    CARD_KINDS,
    EVERY_CARD,
    MARRIAGE,
    NINE,
    PINOCHLE,
    RANK_OF,
    RANKS,
    RUN,
    SUIT_OF,
    SUITS,
    cards_in,
    check_card,
    check_range,
    first_card,
)
from .play import PlayState

PLAYERS = 2  # a game with a stock has no other shape
STOCK_CARDS = 24
LAST_TRICKS = 12  # played strictly, once the stock is gone
TABLE_PLACES = 2  # for the copies of a card on one seat's table

# What a card on the table has served in. Each is a mask of StockState.laid, as is ON_TABLE.
ON_TABLE = 0
IN_SEQUENCE = 1
IN_AROUND = 2
IN_PINOCHLE = 3
IN_RUN = 4
MARKS = 5

# The melds: the run, marriages by suit, arounds by rank, and these.
THE_RUN = 0
FIRST_MARRIAGE = 1
FIRST_AROUND = FIRST_MARRIAGE + SUITS
ONE_PINOCHLE = FIRST_AROUND + 4
TWO_PINOCHLES = ONE_PINOCHLE + 1
THE_DIX = TWO_PINOCHLES + 1
MELD_KINDS = THE_DIX + 1
NO_MELD = 15
MELD_SPAN = 16  # the greatest `points * MELD_SPAN + meld` is the richest meld
SEAT_MASKS = TABLE_PLACES * MARKS
LAID_MASKS = PLAYERS * SEAT_MASKS

MELDS_FORESEEN = 6  # in choosing which to lay first
ORDER_SPAN = 65536  # more than any `points * MELD_SPAN + meld`
HUNDREDTHS = 100  # of a point, in which melds that are only hoped for are weighed
ODDS_OF_A_CARD = 3  # a meld is so many times less likely for each card that it lacks
NEARLY_OUT = 40  # so near the goal, the game may be over before another meld can be laid
# By tricks left, and then by a number of them: the percent chance of taking at least so many, at even odds.
CHANCE_OF_TRICKS = cython.declare(
    cython.short[LAST_TRICKS * MELDS_FORESEEN],
    [
        100 * sum(math.comb(left, won) for won in range(least, left + 1)) // 2**left
        for left in range(LAST_TRICKS)
        for least in range(MELDS_FORESEEN)
    ],
)


@cython.cfunc
def opponent(seat: int) -> int:
    return 1 - seat


@cython.cclass
class StockState:
    """A seat's cards include those on its table. Of two copies there, place 1 is the earlier laid."""

    trump: int
    royal: int  # the two marriages' points
    common: int
    value = cython.declare(cython.short[CARD_KINDS])
    worth = cython.declare(cython.longlong[MELD_KINDS])  # of each meld
    pattern = cython.declare(cython.longlong[MELD_KINDS])

    once = cython.declare(cython.longlong[PLAYERS])  # masks of the cards held at least once, and twice
    twice = cython.declare(cython.longlong[PLAYERS])
    laid = cython.declare(cython.longlong[LAID_MASKS])  # by seat, place and mark
    laid_before = cython.declare(cython.longlong[MELDS_FORESEEN * SEAT_MASKS])  # to take back a meld tried
    gone_once: int  # masks of the cards played
    gone_twice: int
    pile = cython.declare(cython.short[STOCK_CARDS])  # drawn from the top down to 0, the turned card
    size: int
    turn: int
    lead: int  # the card led, or -1
    points = cython.declare(cython.longlong[PLAYERS])
    counters = cython.declare(cython.longlong[PLAYERS])
    goal = cython.declare(cython.longlong[PLAYERS])  # the points that win the game
    may_meld: int  # what the last trick's winner has still to do
    may_dix: int
    # Whether each seat draws the same cards whoever wins the tricks. From a shuffled stock that is the same
    # game, and two ways of playing it then differ far less by luck. `copy` leaves this as it is.
    same_draws: int

    def __init__(self, values: list[int], melds: list[int]) -> None:
        """`melds`: run, royal marriage, marriage, the four arounds, pinochle, double pinochle and dix."""
        check_range("a number of card values", len(values), RANKS, RANKS)
        self.value = values * SUITS
        self.worth = [melds[0], *[melds[2]] * SUITS, *melds[3:]]
        self.royal, self.common = melds[1], melds[2]

    def begin(self, trump: int) -> None:
        """`clear`, for Python."""
        check_range("a suit", trump, 0, SUITS - 1)
        self.clear(trump)

    def deal_to(self, seat: int, card: int) -> None:
        """`add`, for Python."""
        check_range("a seat", seat, 0, PLAYERS - 1)
        check_card(card)
        self.add(seat, card)

    def copy_to_play(self, card: int) -> int:
        """`spare_place` for the seat to play, for Python."""
        self.check()
        check_card(card)
        return self.spare_place(self.turn, card)

    def meld_to_lay(self) -> tuple[int, int]:
        """`next_meld` and its table cards, for Python."""
        self.check()
        best: int = self.next_meld()
        if best == NO_MELD:
            return NO_MELD, 0
        return best % MELD_SPAN, self.table_cards_for(self.turn, best % MELD_SPAN, best // MELD_SPAN)

    def check(self) -> None:
        """Refuses a position that the fields, set from Python, could not describe."""
        check_range("a seat", self.turn, 0, PLAYERS - 1)
        check_range("a lead", self.lead, -1, CARD_KINDS - 1)
        check_range(
            "a number of draws", self.size // PLAYERS if self.size % PLAYERS == 0 else 0, 1, LAST_TRICKS
        )
        check_card(self.pile[0])

    @cython.cfunc
    def clear(self, trump: int) -> None:
        self.name_trump(trump)
        for index in range(LAID_MASKS):
            self.laid[index] = 0
        for seat in range(PLAYERS):
            self.once[seat] = self.twice[seat] = self.points[seat] = self.counters[seat] = 0
        self.gone_once = self.gone_twice = self.may_meld = self.may_dix = 0
        self.lead = -1

    @cython.cfunc
    def name_trump(self, trump: int) -> None:
        self.trump = trump
        self.pattern[THE_RUN] = RUN << (RANKS * trump)
        for index in range(SUITS):
            self.pattern[FIRST_MARRIAGE + index] = MARRIAGE << (RANKS * index)
            self.worth[FIRST_MARRIAGE + index] = self.royal if index == trump else self.common
            self.pattern[FIRST_AROUND + index] = ACES << (index + (index > 0))  # tens do not meld around
        self.pattern[ONE_PINOCHLE] = self.pattern[TWO_PINOCHLES] = PINOCHLE
        self.pattern[THE_DIX] = 1 << (RANKS * trump + NINE)

    @cython.cfunc
    def copy(self, other: "StockState") -> None:
        """Take the position of a stock that has the same rules."""
        self.name_trump(other.trump)
        for seat in range(PLAYERS):
            self.once[seat], self.twice[seat] = other.once[seat], other.twice[seat]
            self.points[seat], self.counters[seat] = other.points[seat], other.counters[seat]
            self.goal[seat] = other.goal[seat]
        for index in range(LAID_MASKS):
            self.laid[index] = other.laid[index]
        for index in range(STOCK_CARDS):
            self.pile[index] = other.pile[index]
        self.gone_once, self.gone_twice = other.gone_once, other.gone_twice
        self.size, self.turn, self.lead = other.size, other.turn, other.lead
        self.may_meld, self.may_dix = other.may_meld, other.may_dix

    @cython.cfunc
    def add(self, seat: int, card: int) -> None:
        self.twice[seat] |= self.once[seat] & (1 << card)
        self.once[seat] |= 1 << card

    @cython.cfunc
    def remove(self, seat: int, card: int) -> None:
        self.once[seat] &= ~(1 << card) | self.twice[seat]
        self.twice[seat] &= ~(1 << card)

    @cython.cfunc
    def marked(self, seat: int, place: int, mark: int) -> int:
        return self.laid[(seat * TABLE_PLACES + place - 1) * MARKS + mark]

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

    @cython.cfunc
    def over(self) -> int:
        return self.points[0] >= self.goal[0] or self.points[1] >= self.goal[1]

    @cython.cfunc
    def unseen_by(self, seat: int) -> int:
        """The cards of which a copy is neither played, nor the seat's own, nor on the other table."""
        gone, mine, theirs = self.gone_once, self.once[seat], self.marked(opponent(seat), 1, ON_TABLE)
        pairs = self.gone_twice | self.twice[seat] | self.marked(opponent(seat), 2, ON_TABLE)
        return EVERY_CARD & ~(pairs | (gone & mine) | (theirs & (gone | mine)))

    @cython.cfunc
    def hope(self, seat: int, points: int, missing: int) -> int:
        """What a meld that lacks these cards is worth now, in HUNDREDTHS."""
        if missing & ~self.unseen_by(seat) or cards_in(missing) >= self.size // PLAYERS:
            return 0
        points *= HUNDREDTHS
        for _ in range(cards_in(missing)):
            points //= ODDS_OF_A_CARD
        return points

    @cython.cfunc
    def meld_left_in(self, seat: int, card: int, place: int) -> int:
        """The `hope` of all the melds that this copy of a card could serve in once its twin is gone."""
        bit, total = 1 << card, 0
        growth = max(self.worth[THE_RUN] - self.royal, 0)  # the royal marriage is counted apart
        for index in range(TWO_PINOCHLES):
            cards, mark = self.pattern[index], _mark_of(index)
            if cards & bit and (not place or self.unused(seat, place, mark) & bit):
                points = growth if index == THE_RUN else self.worth[index]
                total += self.hope(seat, points, cards & ~self.free_for(seat, mark))
        royal = self.pattern[FIRST_MARRIAGE + self.trump]
        is_pair = (self.royal_pair(seat, 1) | self.royal_pair(seat, 2)) == royal
        if is_pair and place and self.royal_pair(seat, place) & bit:
            total += self.hope(
                seat, growth, self.pattern[THE_RUN] & ~royal & ~self.free_for(seat, IN_SEQUENCE)
            )
        return total

    @cython.cfunc
    def spare_place(self, seat: int, card: int) -> int:
        """Of a seat's copies of a card, the one with the least meld left in it; of equals, one on view."""
        if (self.marked(seat, 1, ON_TABLE) >> card) & 1 == 0:
            return 0
        if (self.twice[seat] >> card) & 1 == 0:
            return 1
        twin = 2 * ((self.marked(seat, 2, ON_TABLE) >> card) & 1)
        return twin if self.meld_left_in(seat, card, twin) < self.meld_left_in(seat, card, 1) else 1

    @cython.cfunc
    def play(self, card: int, place: int) -> None:
        seat, bit = self.turn, 1 << card
        self.remove(seat, card)
        if place:
            for mark in range(MARKS):
                first = seat * SEAT_MASKS + mark
                if place == 1:
                    self.laid[first] = (self.laid[first] & ~bit) | (self.laid[first + MARKS] & bit)
                self.laid[first + MARKS] &= ~bit
        self.gone_twice |= self.gone_once & bit
        self.gone_once |= bit
        if self.lead < 0:
            self.lead = card
            self.turn = opponent(seat)
            return
        self.turn = seat if self.takes(card) else opponent(seat)
        self.points[self.turn] += self.value[card] + self.value[self.lead]
        self.counters[self.turn] += self.value[card] + self.value[self.lead]
        self.lead = -1
        self.may_meld = self.may_dix = 1

    @cython.cfunc
    def takes(self, card: int) -> int:
        return card < self.lead if SUIT_OF[card] == SUIT_OF[self.lead] else SUIT_OF[card] == self.trump

    @cython.cfunc
    def best_meld(self, seat: int) -> int:
        """The richest meld that the seat could lay, as `points * MELD_SPAN + meld`, or NO_MELD."""
        return self.best_meld_but(seat, 0)

    @cython.cfunc
    def best_meld_but(self, seat: int, barred: int) -> int:
        """`barred` has a bit for each meld to leave out."""
        hand = self.in_hand(seat)
        best = NO_MELD
        free = self.free_for(seat, IN_SEQUENCE)
        run, royal = self.pattern[THE_RUN], self.pattern[FIRST_MARRIAGE + self.trump]
        if ((free | royal) & run) == run and not (barred >> THE_RUN) & 1:
            if (free & run) == run and hand & run:
                best = max(best, self.worth[THE_RUN] * MELD_SPAN + THE_RUN)
            elif hand & run & ~royal and (self.royal_pair(seat, 1) | self.royal_pair(seat, 2)) == royal:
                best = max(best, (self.worth[THE_RUN] - self.royal) * MELD_SPAN + THE_RUN)
        for index in range(FIRST_MARRIAGE, TWO_PINOCHLES):
            if index == FIRST_AROUND:
                free = self.free_for(seat, IN_AROUND)
            elif index == ONE_PINOCHLE:
                free = self.free_for(seat, IN_PINOCHLE)
            cards = self.pattern[index]
            if (free & cards) == cards and hand & cards and not (barred >> index) & 1:
                best = max(best, self.worth[index] * MELD_SPAN + index)
        if (self.twice[seat] & free & PINOCHLE) == PINOCHLE and hand & PINOCHLE:
            served = self.marked(seat, 1, IN_PINOCHLE) | self.marked(seat, 2, IN_PINOCHLE)
            if served in (0, PINOCHLE) and not (barred >> TWO_PINOCHLES) & 1:
                points = self.worth[TWO_PINOCHLES] - (self.worth[ONE_PINOCHLE] if served else 0)
                best = max(best, points * MELD_SPAN + TWO_PINOCHLES)
        return best

    @cython.cfunc
    def next_meld(self) -> int:
        """The meld for the trick's winner to lay, in the form of `best_meld`.

        Each meld must bring a card down from the hand, so the richest may spoil others by going first.
        """
        seat, other = self.turn, opponent(self.turn)
        meld = self.best_meld(seat)
        if meld == NO_MELD or self.best_meld_but(seat, 1 << (meld % MELD_SPAN)) == NO_MELD:
            return meld
        to_go = self.goal[seat] - self.points[seat] - meld // MELD_SPAN
        if min(to_go, self.goal[other] - self.points[other]) <= NEARLY_OUT:
            return meld
        return self.best_order(0) % ORDER_SPAN

    @cython.cfunc
    def best_order(self, earlier: int) -> int:
        """After so many melds: `the rest in their best order, in HUNDREDTHS * ORDER_SPAN + the first`.

        Each meld needs a trick of its own, so the later it comes, the less likely it is to be laid.
        """
        if earlier == MELDS_FORESEEN:
            return NO_MELD
        seat, chance = self.turn, CHANCE_OF_TRICKS[(self.size // PLAYERS - 1) * MELDS_FORESEEN + earlier]
        ready, best, tried = self.all_ready(seat), NO_MELD, 0
        meld = self.best_meld(seat) if chance else NO_MELD
        while meld != NO_MELD:
            index, points = meld % MELD_SPAN, meld // MELD_SPAN
            for mask in range(SEAT_MASKS):
                self.laid_before[earlier * SEAT_MASKS + mask] = self.laid[seat * SEAT_MASKS + mask]
            self.lay(index, 0, self.table_cards_for(seat, index, points))
            spoils = self.all_ready(seat) + points < ready
            best = max(
                best, (points * chance + self.best_order(earlier + 1) // ORDER_SPAN) * ORDER_SPAN + meld
            )
            for mask in range(SEAT_MASKS):
                self.laid[seat * SEAT_MASKS + mask] = self.laid_before[earlier * SEAT_MASKS + mask]
            if not spoils:  # then nothing is gained by putting a poorer one before it
                break
            tried |= 1 << index
            meld = self.best_meld_but(seat, tried)
        return best

    @cython.cfunc
    def all_ready(self, seat: int) -> int:
        """The points of all the melds from which the seat could choose."""
        total = counted = 0
        meld = self.best_meld(seat)
        while meld != NO_MELD:
            total += meld // MELD_SPAN
            counted |= 1 << (meld % MELD_SPAN)
            meld = self.best_meld_but(seat, counted)
        return total

    @cython.cfunc
    def table_cards_for(self, seat: int, index: int, points: int) -> int:
        """The table cards to use in a meld: a mask for place 1, and above it one for place 2."""
        cards = self.pattern[index]
        if index == TWO_PINOCHLES:
            return (self.marked(seat, 1, ON_TABLE) & cards) | (
                (self.marked(seat, 2, ON_TABLE) & cards) << CARD_KINDS
            )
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
        return first | (second << CARD_KINDS)

    @cython.cfunc
    def lay(self, index: int, points: int, table_cards: int) -> None:
        seat, cards = self.turn, self.pattern[index]
        first, second = table_cards & cards, (table_cards >> CARD_KINDS) & cards
        if index == TWO_PINOCHLES:
            first = second = cards
        else:
            down = cards & ~(first | second)
            first |= down & ~self.marked(seat, 1, ON_TABLE)
            second |= down & self.marked(seat, 1, ON_TABLE)
        at = seat * SEAT_MASKS
        for mark in range(MARKS):
            if mark in (ON_TABLE, _mark_of(index)) or (mark == IN_RUN and index == THE_RUN):
                self.laid[at + mark] |= first
                self.laid[at + MARKS + mark] |= second
        self.points[seat] += points

    @cython.cfunc
    def declare_dix(self) -> None:
        """Declare one, if the winner of the trick can."""
        seat, dix = self.turn, RANKS * self.trump + NINE
        if self.may_dix and (self.in_hand(seat) >> dix) & 1:
            self.may_dix = 0
            if RANK_OF[self.pile[0]] == NINE:
                self.lay(THE_DIX, self.worth[THE_DIX], 0)
            else:
                self.points[seat] += self.worth[THE_DIX]
                self.remove(seat, dix)
                self.add(seat, self.pile[0])
                self.pile[0] = dix

    @cython.cfunc
    def draw(self) -> None:
        self.size -= PLAYERS
        first = 0 if self.same_draws and self.size else self.turn  # the turned card always goes to the loser
        self.add(first, self.pile[self.size + 1])
        self.add(opponent(first), self.pile[self.size])
        self.may_meld = self.may_dix = 0

    @cython.cfunc
    def meld_and_draw(self) -> None:
        """The winner's turn, with the dix first, as it may bring a card to meld."""
        if not self.over():
            self.declare_dix()
        best = self.next_meld() if self.may_meld and not self.over() else NO_MELD
        if best != NO_MELD:
            index, points = best % MELD_SPAN, best // MELD_SPAN
            self.lay(index, points, self.table_cards_for(self.turn, index, points))
        self.draw()

    @cython.cfunc
    def pick_up(self, state: PlayState) -> None:
        """With the stock gone, each player knows the other's hand."""
        state.clear(self.trump, 0, LAST_TRICKS)
        state.turn = self.turn
        for seat in range(PLAYERS):
            cards = self.once[seat]
            while cards:
                card = first_card(cards)
                cards &= cards - 1
                for _ in range(1 + ((self.twice[seat] >> card) & 1)):
                    state.give(seat, card, 1)


@cython.cfunc
def _mark_of(index: int) -> int:
    if index == THE_DIX:
        return ON_TABLE
    return IN_SEQUENCE if index < FIRST_AROUND else IN_AROUND if index < ONE_PINOCHLE else IN_PINOCHLE
