"""One contract played through on a deal whose cards are all known: the exchanges, the meld and the tricks."""

from . import cython
from .card_sense import play_out
from .exchanges import burial, buried_points, expected_share, pass_back, pass_to_bidder
from .hands import gives_up
from .holdings import KEYS, PILE, SPARE_KEYS, TURN_KEYS, Holdings
from .melds import meld, show_meld
from .network import CardSense, Network
from .play import PlayState
from .settlement import BURIED, COUNTERS, EXPECTED, FIGURES, MELD, TRICKS, Settlement
from .shape import MAX_SEATS, MAX_TRICKS
from .solver import UNSOLVED, Solver
from .terms import Terms

ENDING_NODES = 4000  # for the solver, at the end of one play-out
POSITIONS_KEPT = 4096  # a power of two
# What the sides have won is packed in one number: for each side its points, and above them its tricks.
POINT_BITS = 14
SIDE_BITS = 20


@cython.cclass
class ContractPlay:
    """Leaves what happened in `result`, to be settled against a bid."""

    terms: Terms
    sense: CardSense
    solver: Solver
    guess: int  # what the last ending came to, where the solver starts on the next
    hands: Holdings
    shown: Holdings
    state: PlayState
    ending: PlayState
    result: Settlement
    # The positions that a play-out has passed, and what had been won at each; then, of many positions that
    # play-outs have passed, what was still to be won.
    passed = cython.declare(cython.longlong[MAX_TRICKS + 2])
    won_before = cython.declare(cython.longlong[MAX_TRICKS + 2])
    kept_keys = cython.declare(cython.longlong[POSITIONS_KEPT])
    kept_gains = cython.declare(cython.longlong[POSITIONS_KEPT])

    def __init__(self, terms: Terms, network: Network, state: PlayState) -> None:
        self.terms, self.state, self.ending = terms, state, state.twin()
        self.sense, self.solver = CardSense(network), Solver(terms.shape, 0)
        self.hands, self.shown, self.result = Holdings(), Holdings(), Settlement(terms)

    @cython.cfunc
    def exchange(self, bidder: int, trump: int) -> None:
        """Make the passes, or take the widow and bury, by rule of thumb."""
        if self.terms.widow:
            self.hands.take_pile(bidder)
            self.hands.hand_over(bidder, PILE, burial(self.terms, self.hands, bidder, trump))
        elif self.terms.passing:
            partner = self.terms.shape.partner_of[bidder]
            self.hands.hand_over(partner, bidder, pass_to_bidder(self.terms, self.hands, partner, trump))
            self.pass_back(bidder, trump)

    @cython.cfunc
    def pass_back(self, bidder: int, trump: int) -> None:
        packed = pass_back(self.terms, self.hands, bidder, trump)
        self.hands.hand_over(bidder, self.terms.shape.partner_of[bidder], packed)

    @cython.cfunc
    def forfeit(self, bidder: int) -> None:
        """Nothing is scored but the loss of the bid, if there was one."""
        self.result.bidders = self.terms.shape.side_of[bidder]
        self.result.surrendered = 1
        for index in range(FIGURES):
            self.result.figures[index] = 0

    @cython.cfunc
    def count_meld(self, hands: Holdings, bidder: int, trump: int) -> None:
        self.forfeit(bidder)
        for seat in range(self.terms.shape.seats):
            at = MELD + self.terms.shape.side_of[seat]
            self.result.figures[at] += meld(self.terms, hands, seat, trump)
        if self.terms.widow:
            self.result.figures[BURIED] = buried_points(self.terms, hands)

    @cython.cfunc
    def lay_meld(self, bidder: int, trump: int) -> None:
        """Show the meld that has been counted, and set the hands out for the first lead."""
        for seat in range(self.terms.shape.seats):
            side = self.terms.shape.side_of[seat]
            withheld = side != self.result.bidders and self.result.figures[MELD + side] < self.terms.min_meld
            show_meld(self.shown, self.hands, seat, trump, withheld)
        self.state.lay_out(self.hands, self.shown, trump, bidder, self.terms.hand_size)

    @cython.cfunc
    def play(self, bidder: int, trump: int) -> None:
        """Meld and play `hands`, in which any exchange has been made."""
        self.count_meld(self.hands, bidder, trump)
        self.result.figures[EXPECTED] = expected_share(self.terms, self.hands, bidder, trump)
        if self.result.figures[MELD + self.result.bidders] < self.terms.min_meld:
            return
        self.lay_meld(bidder, trump)
        play_out(self.sense, self.state, 0)
        self.count_tricks()

    @cython.cfunc
    def face_bid(self, bid: int) -> None:
        """Whether the bidder, having seen the meld, would have thrown the hand in."""
        points = self.result.figures[MELD + self.result.bidders]
        self.result.surrendered = points < self.terms.min_meld or (
            self.terms.throw_in and gives_up(self.terms, self.result.figures[EXPECTED], bid, points)
        )

    @cython.cfunc
    def count_tricks(self) -> None:
        for side in range(self.terms.shape.sides):
            self.result.figures[COUNTERS + side] = self.state.won[side]
            self.result.figures[TRICKS + side] = self.state.taken[side]

    @cython.cfunc
    def waits_for_trick(self) -> int:
        """The solver counts no tricks, so it cannot take over while a side's first would change the score."""
        for side in range(self.terms.shape.sides):
            is_bidders = side == self.result.bidders
            needs_one = self.terms.bidders_need_trick if is_bidders else self.terms.defenders_need_trick
            if (needs_one or self.terms.all_tricks_bonus) and not self.state.taken[side]:
                return 1
        return 0

    @cython.cfunc
    def won_in_play(self) -> int:
        won = 0
        for side in range(self.terms.shape.sides):
            won += (self.state.won[side] + (self.state.taken[side] << POINT_BITS)) << (side * SIDE_BITS)
        return won

    @cython.cfunc
    def key_of_position(self) -> int:
        """Of all that the rest of a play-out on this deal depends on."""
        left = self.state.buried_cards
        for seat in range(self.terms.shape.seats):
            left |= self.state.hand[seat]
        key, told = self.state.key + KEYS[TURN_KEYS + self.state.turn], self.state.led_no_ace
        for seat in range(self.terms.shape.seats):
            key += (KEYS[SPARE_KEYS + seat] >> 12) * (self.state.possible[seat] & left)
            told = 2 * told + (self.state.taken[self.terms.shape.side_of[seat]] > 0)
        if self.terms.shape.sides > 2:  # the defenders join forces only if they can set the bidder
            told += self.state.won[self.result.bidders] << (2 * MAX_SEATS)
        return key + (KEYS[SPARE_KEYS + MAX_SEATS] >> 12) * told

    @cython.cfunc
    def finish(self, deal: int, exact_tricks: int, bid: int) -> None:
        """Play `state` to the end of the hand by card sense, and its last tricks exactly.

        Two candidates often lead to the same position a few tricks later, and late in a hand the same `deal`
        comes again and again. From a position that was met before, the result is known.
        """
        steps = won = 0
        while not won:
            key = self.key_of_position() + deal + exact_tricks
            if self.kept_keys[key & (POSITIONS_KEPT - 1)] == key:
                won = self.won_in_play() + self.kept_gains[key & (POSITIONS_KEPT - 1)]
                break
            self.passed[steps], self.won_before[steps] = key, self.won_in_play()
            steps += 1
            if self.state.tricks > exact_tricks or (self.state.tricks and self.waits_for_trick()):
                play_out(self.sense, self.state, self.state.tricks - 1)
                continue
            self.solve_ending(bid)
            for side in range(self.terms.shape.sides):
                taken = self.result.figures[COUNTERS + side] + (
                    self.result.figures[TRICKS + side] << POINT_BITS
                )
                won += taken << (side * SIDE_BITS)
        for step in range(steps):
            slot = self.passed[step] & (POSITIONS_KEPT - 1)
            self.kept_keys[slot], self.kept_gains[slot] = self.passed[step], won - self.won_before[step]
        for side in range(self.terms.shape.sides):
            taken = (won >> (side * SIDE_BITS)) & ((1 << SIDE_BITS) - 1)
            self.result.figures[COUNTERS + side] = taken & ((1 << POINT_BITS) - 1)
            self.result.figures[TRICKS + side] = taken >> POINT_BITS

    @cython.cfunc
    def solve_ending(self, bid: int) -> None:
        if self.terms.shape.sides > 2:
            self.finish_against_both(bid)
            return
        rest = self.solver.solve(self.state, self.guess, ENDING_NODES)
        if rest == UNSOLVED:
            play_out(self.sense, self.state, 0)
            rest = 0
        self.guess = rest
        self.count_tricks()
        self.result.figures[COUNTERS] += rest
        in_tricks = self.terms.total - self.result.figures[BURIED]
        self.result.figures[COUNTERS + 1] = in_tricks - self.result.figures[COUNTERS]

    @cython.cfunc
    def finish_against_both(self, bid: int) -> None:
        """Each defender takes what he can, unless together they can set the bidder."""
        self.ending.copy(self.state)
        play_out(self.sense, self.state, 0)
        self.count_tricks()
        bidders = self.result.bidders
        so_far = self.ending.won[bidders]
        lacking = bid - self.result.figures[MELD + bidders] - self.result.figures[BURIED] - so_far
        if lacking <= 0 or self.result.highest_made() < bid:
            return
        rest = self.solver.solve(self.ending, lacking, ENDING_NODES)
        if rest < lacking:  # what the bidder loses by it goes to the defenders alike
            lost = self.state.won[bidders] - so_far - rest
            for side in range(self.terms.shape.sides):
                self.result.figures[COUNTERS + side] += -lost if side == bidders else lost // 2
