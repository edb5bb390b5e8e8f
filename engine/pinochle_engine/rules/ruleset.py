"""A rule set: every number and switch in which one game of Pinochle differs from another."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from pinochle_engine.rules.cards import CARDS, Card, Cards, Rank, Seat, Side


class Phase(StrEnum):
    """The kind of decision that is owed."""

    BIDDING = auto()
    TRUMP = auto()
    PASSING = auto()
    SURRENDER = auto()
    PLAY = auto()
    MELD = auto()
    HAND_OVER = auto()


class Stage(StrEnum):
    """A procedure of a hand. A game lists its stages in order; one with nothing to do is skipped."""

    AUCTION = auto()
    NAME_TRUMP = auto()
    PASS_CARDS = auto()
    SHOW_MELD = auto()
    TURN_TRUMP = auto()
    TRICKS = auto()


class MeldKind(StrEnum):
    RUN = auto()
    ROYAL_MARRIAGE = auto()
    MARRIAGE = auto()
    DIX = auto()
    ACES = auto()
    KINGS = auto()
    QUEENS = auto()
    JACKS = auto()
    PINOCHLE = auto()


MeldValues = Mapping[MeldKind, tuple[int, ...]]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Build one with `make_rules`, which checks it."""

    game: str
    stages: tuple[Stage, ...]
    seats: int
    sides: int
    ranks: tuple[Rank, ...]
    copies: int
    hand_size: int
    last_trick: int
    bid_steps: tuple[tuple[int, int], ...] = ()
    """Pairs of (highest bid, step): bids up to that height are multiples of that step."""
    min_meld: int = 0
    """A side with less meld than this scores none; bidders with less must surrender."""
    min_counters: int = 0
    """Bidders with less than this in counters are set, whatever their meld."""
    defenders_need_trick: bool = False

    # What a player may set; `options.py` explains each.
    target: int
    min_bid: int = 0
    card_values: tuple[int, ...]
    """By rank, high to low."""
    meld_values: MeldValues = field(hash=False)
    """By kind, the worth of one copy, two copies, and so on."""
    passing: int = 0
    beat_only_in_trump: bool = False
    small_scores: bool = False
    run_extras: bool = False
    marriage_needed: bool = False
    throw_in: bool = False
    all_pass: bool = False
    five_nines: bool = False
    bid_to_win: bool = False
    twenty_to_save: bool = False
    shoot_the_moon: bool = False

    @property
    def pack(self) -> Cards:
        return tuple(card for card in CARDS if card.rank in self.ranks for _ in range(self.copies))

    @property
    def stock_size(self) -> int:
        """The cards left after the deal, the turned one among them."""
        return len(self.ranks) * 4 * self.copies - self.seats * self.hand_size

    @property
    def has_auction(self) -> bool:
        return Stage.AUCTION in self.stages

    @property
    def total_counters(self) -> int:
        return sum(map(self.value, self.pack)) + self.last_trick

    def value(self, card: Card) -> int:
        return self.card_values[card.rank]

    def side_of(self, seat: Seat) -> Side:
        return seat % self.sides

    def seats_of(self, side: Side) -> range:
        return range(side, self.seats, self.sides)

    def left_of(self, seat: Seat, steps: int = 1) -> Seat:
        return (seat + steps) % self.seats

    def partner_of(self, seat: Seat) -> Seat:
        """The next seat of the same side; a seat that plays alone is its own partner."""
        return self.left_of(seat, self.sides)

    def show(self, points: int) -> str:
        """Points as this table speaks of them."""
        return str(points // 10 if self.small_scores else points).replace("-", "−")
