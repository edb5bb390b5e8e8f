"""One contract played through on a deal whose cards are all known: the exchanges, the meld and the tricks."""

from . import cython
from .card_sense import play_out
from .exchanges import burial, buried_points, expected_share, pass_back, pass_to_bidder
from .hands import gives_up
from .holdings import PILE, Holdings
from .melds import meld, show_meld
from .network import CardSense, Network
from .play import PlayState
from .quick import QuickPlayer, play_out_quickly
from .settlement import BURIED, COUNTERS, EXPECTED, FIGURES, MELD, TRICKS, Settlement
from .solver import UNSOLVED, Solver
from .terms import Terms

ENDING_NODES = 4000  # for the solver, at the end of one play-out


@cython.cclass
class ContractPlay:
    """Leaves what happened in `result`, to be settled against a bid."""

    terms: Terms
    sense: CardSense
    quick_player: QuickPlayer
    quick: int  # whether whole hands are played by the quick player, and not by card sense
    solver: Solver
    guess: int  # what the last ending came to, where the solver starts on the next
    hands: Holdings
    shown: Holdings
    state: PlayState
    ending: PlayState
    result: Settlement

    def __init__(self, terms: Terms, network: Network, quick_player: QuickPlayer, state: PlayState) -> None:
        self.terms, self.quick_player, self.state, self.ending = terms, quick_player, state, state.twin()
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
        if self.quick:  # the quick player reads no meld, so none is shown
            self.state.lay_out(self.hands, self.hands, trump, bidder, self.terms.hand_size)
            play_out_quickly(self.quick_player, self.state)
        else:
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
        """The solver counts no tricks, so it cannot take over while a side still needs its first."""
        for side in range(self.terms.shape.sides):
            is_bidders = side == self.result.bidders
            needs_one = self.terms.bidders_need_trick if is_bidders else self.terms.defenders_need_trick
            if needs_one and not self.state.taken[side]:
                return 1
        return 0

    @cython.cfunc
    def finish(self, exact_tricks: int, bid: int) -> None:
        """Play `state` to the end of the hand by card sense, and its last tricks exactly."""
        play_out(self.sense, self.state, exact_tricks)
        while self.state.tricks and self.waits_for_trick():
            play_out(self.sense, self.state, self.state.tricks - 1)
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
