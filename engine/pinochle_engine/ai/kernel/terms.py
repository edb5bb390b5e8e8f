"""The rules of a game with an auction, and the computers' habits in it, as plain numbers."""

from . import cython
from .bits import CARD_KINDS, MAX_COPIES, MAX_PACK, check_range
from .convention_table import ConventionTable
from .holdings import MAX_PACKED
from .inputs import SITUATIONS, STRENGTH_ROWS
from .shape import MAX_SIDES, MAX_TRICKS, GameShape

# Where each row of Terms.melds begins. A row has the worth of 0 to MAX_COPIES copies.
MELD_ROW = MAX_COPIES + 1
RUNS = 0
ROYAL_MARRIAGES = RUNS + MELD_ROW
MARRIAGES = ROYAL_MARRIAGES + MELD_ROW
DIXES = MARRIAGES + MELD_ROW
ACES_AROUND = DIXES + MELD_ROW
KINGS_AROUND = ACES_AROUND + MELD_ROW
QUEENS_AROUND = KINGS_AROUND + MELD_ROW
JACKS_AROUND = QUEENS_AROUND + MELD_ROW
PINOCHLES = JACKS_AROUND + MELD_ROW
MELD_VALUES = PINOCHLES + MELD_ROW

# Where each table of Terms.strength begins.
AS_DEALT = 0
AS_PLAYED = STRENGTH_ROWS  # after any passing or burying

LEAST_COUNTERS = 32  # in a hand; judgement divides by fractions of them
MOST_POINTS = 10**6  # in any one figure


@cython.cclass
class Terms:
    """Read only once filled in and checked. The switches are 0 or 1."""

    shape: GameShape
    copies: int
    hand_size: int
    widow: int
    passing: int
    total: int  # all the counters
    value = cython.declare(cython.short[CARD_KINDS])

    melds = cython.declare(cython.longlong[MELD_VALUES])
    run_extra: int  # for a spare king or queen beside a run
    min_meld: int
    marriage_needed: int

    min_bid: int
    # Bids rise by `step` up to `step_ends`, by `big_step` up to `big_step_ends`, and then by `biggest_step`.
    step: int
    step_ends: int
    big_step: int
    big_step_ends: int
    biggest_step: int
    max_bid: int
    all_pass: int
    one_round: int
    stuck_under: int
    pass_with_help: int
    conventions: ConventionTable

    throw_in: int
    min_counters: int  # for the bidders
    counters_to_save: int  # for the defenders
    defenders_need_trick: int
    bidders_need_trick: int
    trick_needs_points: int
    set_to_opponents: int
    double_set: int
    all_tricks_bonus: int

    target: int
    scores = cython.declare(cython.longlong[MAX_SIDES])
    hands_left: int  # this one included, in a game of fixed length; otherwise 0
    bid_to_win: int
    higher_wins: int
    mercy: int

    usual_meld: int  # what a partner can be expected to hold
    usual_suit: int  # what the trump of an ordinary bidding hand brings, in counters and meld
    strength = cython.declare(cython.short[2 * STRENGTH_ROWS])  # shares of the counters, by a hand's features
    boldness = cython.declare(cython.longlong[SITUATIONS])  # how far past its worth a hand is bid
    suit_bonus = cython.declare(cython.longlong[SITUATIONS])  # added for each 16 points of a better suit

    def __init__(self, shape: GameShape) -> None:
        self.shape, self.conventions = shape, ConventionTable()

    def check(self) -> None:
        """Refuses figures that would index past an array, divide by zero or never end an auction."""
        check_range("the copies of a card", self.copies, 1, MAX_COPIES)
        check_range("a hand's cards", self.hand_size, MAX_PACKED, MAX_TRICKS)
        check_range(
            "a widow's cards", self.widow, 0, min(MAX_PACKED, MAX_PACK - self.shape.seats * self.hand_size)
        )
        has_partners = self.shape.seats > self.shape.sides
        check_range("the cards passed", self.passing, 0, MAX_PACKED if has_partners and not self.widow else 0)
        check_range("a hand's counters", self.total, LEAST_COUNTERS, MOST_POINTS)
        for step in (self.step, self.big_step, self.biggest_step):
            check_range("a step between bids", step, 1, MOST_POINTS)
        check_range("a minimum bid", self.min_bid, self.step + 1, self.max_bid)
        check_range("a bonus for every trick", self.all_tricks_bonus, 0, MOST_POINTS)
        check_range("a target", self.target, 1, MOST_POINTS)
        for index in range(MELD_VALUES):
            check_range("a meld's points", self.melds[index], 0, MOST_POINTS)
