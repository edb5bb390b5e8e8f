"""What the networks and the fitted tables read: each input by name, with the sizes of its parts.

An input picks one row of weights from a block of its own, as digits pick a number: with parts of sizes
(4, 2), the values 3 and 1 pick row 3 * 2 + 1. The blocks lie in the order of their declaration here, and a
file of weights carries the hash of its layout, so that weights made for another layout are refused.

To add an input to a network: declare it here, `note` it in card_sense.py or stock_sense.py, and train again.
If you change what an input means, change its name too. This module is never compiled: only its numbers are.
"""

import hashlib
import math
from typing import NamedTuple

WIDTH = 32  # the weights in a row of a network
MAX_INPUTS = 32


class NamedInput(NamedTuple):
    name: str
    sizes: tuple[tuple[str, int], ...]
    rows: range


class InputLayout:
    def __init__(self, width: int = 1, extra_rows: int = 0) -> None:
        self.width, self.extra_rows = width, extra_rows
        self.inputs: list[NamedInput] = []

    @property
    def rows(self) -> int:
        return self.inputs[-1].rows.stop if self.inputs else 0

    @property
    def numbers(self) -> int:
        """How many a file of weights holds."""
        return (self.rows + self.extra_rows) * self.width

    @property
    def digest(self) -> str:
        described = self.width, self.extra_rows, [(each.name, each.sizes) for each in self.inputs]
        return hashlib.sha256(repr(described).encode()).hexdigest()[:16]

    def block(self, name: str, **sizes: int) -> int:
        """Declares an input, and returns its first row."""
        rows = range(self.rows, self.rows + math.prod(sizes.values()))
        self.inputs.append(NamedInput(name, tuple(sizes.items()), rows))
        return rows.start

    def input(self, name: str, **sizes: int) -> int:
        """As `block`, but returns what `CardSense.note` takes: the first row and the input's number."""
        number = len(self.inputs)
        if number == MAX_INPUTS:
            raise ValueError(f"a network has room for {MAX_INPUTS} inputs: raise MAX_INPUTS")
        return self.block(name, **sizes) * MAX_INPUTS + number


# How many values a part can take. A count that can go higher is capped at the last of them.
YES_NO = 2
PLACES = 4  # in a trick, or round the table from the seat to play
RANK_STEPS = 6
RANK_SETS = 64
SUIT_ROLES = 4  # trump or not, and leading or not
HOLDINGS = 4  # what a seat is known to hold of a suit
THREATS = 3  # a seat cannot beat a card, may, or is known to be able to
OUT_STEPS = 16  # the cards of a suit that others hold
LED_OUT_STEPS = 10
TRUMP_STEPS = 12
LENGTH_STEPS = 10
POT_STEPS = 8
SIDE_SUIT_STEPS = 4
CONTROLS = 3  # the top trump is another's, shared, or mine alone
ACE_STEPS = 4
ACE_OUT_STEPS = 3
SEAT_SETS = 8
HIGHER_OUT_STEPS = 6
HIGHER_HELD_STEPS = 3
COPY_STEPS = 3
VALUE_STYLES = 3  # the three scales of card values
NOTHING_LED = HOLDINGS * HOLDINGS * LED_OUT_STEPS

# Card sense in strict play. The row after the last input holds the weights of the output.
STRICT_PLAY = InputLayout(WIDTH, extra_rows=1)
_add = STRICT_PLAY.input
SEATING = _add("seating", place=PLACES, bidder=PLACES, winner=PLACES)
TRICKS_LEFT = _add("tricks left", tricks=21, leading=YES_NO)
TRUMP_LENGTHS = _add("trump lengths", held=TRUMP_STEPS, out=OUT_STEPS)
TRUMPS_ROUND = _add("trumps round the table", left=HOLDINGS, partner=HOLDINGS, right=HOLDINGS, leading=YES_NO)
POT = _add("points in the trick", points=POT_STEPS, place=PLACES, ours=YES_NO)
SIDE_SUITS = _add("side suits", aces=ACE_STEPS, suits=SIDE_SUIT_STEPS, top_trump=CONTROLS, leading=YES_NO)
SUIT_LED = _add("the suit led, in the hands to come", left_partner_and_out=NOTHING_LED + 1)
STRICT_POSITION_END = len(STRICT_PLAY.inputs)
RANKS_HELD = _add("ranks held", role=SUIT_ROLES, ranks=RANK_SETS)
RANKS_OUT = _add("ranks out", role=SUIT_ROLES, ranks=RANK_SETS)
SUIT_LENGTHS = _add("suit lengths", role=SUIT_ROLES, held=LENGTH_STEPS, out=OUT_STEPS)
SUIT_ROUND = _add(
    "the suit round the table", role=SUIT_ROLES, left=HOLDINGS, partner=HOLDINGS, right=HOLDINGS
)
SUIT_ACES = _add("aces", role=SUIT_ROLES, held=ACE_STEPS, out=ACE_OUT_STEPS, who_led_no_ace=SEAT_SETS)
STRICT_SUIT_END = len(STRICT_PLAY.inputs)
CARD_IN_TRICK = _add(
    "card in the trick", rank=RANK_STEPS, trump=YES_NO, place=PLACES, takes=YES_NO, ours=YES_NO
)
CARD_STANDING = _add(
    "card in its suit",
    higher_out=HIGHER_OUT_STEPS,
    higher_held=HIGHER_HELD_STEPS,
    twin_out=YES_NO,
    copies=COPY_STEPS,
    role=SUIT_ROLES,
)
CARD_THREATS = _add("threats", left=THREATS, partner=THREATS, right=THREATS, ours_after=YES_NO, place=PLACES)
CARD_BY_RULES = _add(
    "rules", values=VALUE_STYLES, lenient=YES_NO, rank=RANK_STEPS, takes=YES_NO, trump=YES_NO
)
STRICT_CARD_END = len(STRICT_PLAY.inputs)

# Card sense while there is a stock.
STAGES = 4  # of the hand, by the draws left
DRAW_STEPS = 13
PROSPECTS = 6  # of a meld
READY_STEPS = 4
HELD_STEPS = 8
FEW_HELD_STEPS = 7
STOCK_OUT_STEPS = 11
OUTCOMES = 3  # a card loses the trick, takes it, or leads
HIGHER_STEPS = 4
PINOCHLE_STEPS = 4
NO_LEAD = RANK_STEPS * YES_NO

STOCK_PLAY = InputLayout(WIDTH, extra_rows=1)
_add = STOCK_PLAY.input
DRAWS_LEFT = _add("draws left", draws=DRAW_STEPS, leading=YES_NO)
MELDS_READY = _add("melds ready", richest=8, stage=STAGES, count=READY_STEPS)
CARD_LED = _add("the card led", rank_and_trump=NO_LEAD + 1, stage=STAGES)
STOCK_TRUMPS = _add("trump lengths", held=HELD_STEPS, out=STOCK_OUT_STEPS)
DIX_AND_TURNED = _add("the dix and the turned card", dix_held=YES_NO, turned=RANK_STEPS, stage=STAGES)
THEIR_MELDS = _add("big melds open to the other player", melds=16, stage=STAGES, leading=YES_NO)
BIG_MELDS = _add("big melds open to me", run=PROSPECTS, double_pinochle=PROSPECTS, stage=STAGES)
STOCK_POSITION_END = len(STOCK_PLAY.inputs)
STOCK_RANKS_HELD = _add("ranks held", role=SUIT_ROLES, ranks=RANK_SETS)
STOCK_RANKS_OUT = _add("ranks out", role=SUIT_ROLES, ranks=RANK_SETS)
STOCK_LENGTHS = _add("suit lengths", trump=YES_NO, held=HELD_STEPS, out=STOCK_OUT_STEPS)
THEIR_TABLE = _add("ranks on the other table", role=SUIT_ROLES, ranks=RANK_SETS)
LENGTH_BY_DRAWS = _add("length by draws left", role=SUIT_ROLES, draws=DRAW_STEPS, held=FEW_HELD_STEPS)
STOCK_SUIT_END = len(STOCK_PLAY.inputs)
STOCK_CARD = _add(
    "card in the trick",
    rank=RANK_STEPS,
    trump=YES_NO,
    outcome=OUTCOMES,
    higher_out=HIGHER_STEPS,
    in_hand=YES_NO,
    single=YES_NO,
)
FOR_SEQUENCE = _add("card in sequences", run=PROSPECTS, marriage=PROSPECTS, trump=YES_NO, stage=STAGES)
FOR_AROUND = _add("card in an around", rank=RANK_STEPS, around=PROSPECTS, stage=STAGES, values=VALUE_STYLES)
FOR_PINOCHLE = _add("card in a pinochle", single_and_double=21, stage=STAGES, outcome=OUTCOMES)
STOCK_CARD_END = len(STOCK_PLAY.inputs)

NETWORK_ROWS = max(STRICT_PLAY.rows, STOCK_PLAY.rows)

# The bidder's share of the counters is a sum of two rows for each suit. Each has two weights: for the hand
# as dealt, and as played.
TEN_STEPS = 4
KING_STEPS = 3
LONG_TRUMP_STEPS = 14
HAND_STRENGTH = InputLayout(2)
TRUMP_LENGTH_ROWS = HAND_STRENGTH.block("trump length", length=LONG_TRUMP_STEPS, kings=KING_STEPS)
TRUMP_TOP_ROWS = HAND_STRENGTH.block("top trumps", aces=5, tens=TEN_STEPS)
SIDE_LENGTH_ROWS = HAND_STRENGTH.block("side suit's length", aces=ACE_STEPS, length=LENGTH_STEPS)
SIDE_TOP_ROWS = HAND_STRENGTH.block("side suit's top cards", aces=5, tens=TEN_STEPS)
STRENGTH_ROWS = HAND_STRENGTH.rows

# The situations of an auction. Each has two weights: `Terms.boldness` and `Terms.suit_bonus`.
AUCTION_HABITS = InputLayout(2)
_add = AUCTION_HABITS.block
FIRST_TO_OPEN = _add("first of the side to open")
LAST_TO_OPEN = _add("last to open before an opposing dealer")
DEALERS_PARTNER = _add("dealer's partner to open")
CONTEST = _add("over an opponent, early")
CONTEST_ALONE = _add("over an opponent, alone")
CONTEST_WITH_PARTNER = _add("over an opponent, with partner bidding too")
OVER_PARTNER = _add("over partner")
OVER_PARTNER_UNOPPOSED = _add("over partner, with the opponents out")
RELIEVE_PARTNER = _add("over partner's meld bid or save")
OVER_INSISTENT_PARTNER = _add("over a partner who has taken it from us")
OPEN_OR_DEAL_AGAIN = _add("to open, where all may pass")
SITUATIONS = AUCTION_HABITS.rows

# Two-handed: the cost of a card's being in the other hand, rather than in the stock.
CARDS_KEPT = InputLayout()
CARDS_KEPT.block("card", trump=YES_NO, rank=RANK_STEPS)
