"""A rule set: every number and switch in which one game of Pinochle differs from another."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pinochle_engine.language import later, tr
from pinochle_engine.rules.cards import CARDS, Card, Cards, Rank, Seat, Side, as_card
from pinochle_engine.rules.checks import as_seat, as_side, as_whole, check_fields, quoted
from pinochle_engine.rules.house_rules import HouseRules
from pinochle_engine.rules.options import RulesError


class Phase(StrEnum):
    """The kind of decision that is owed."""

    BIDDING = auto()
    TRUMP = auto()
    PASSING = auto()
    BURYING = auto()
    SURRENDER = auto()
    PLAY = auto()
    MELD = auto()
    HAND_OVER = auto()


class Stage(StrEnum):
    """A procedure of a hand. A game lists its stages in order; one with nothing to do is skipped."""

    AUCTION = auto()
    TAKE_WIDOW = auto()
    NAME_TRUMP = auto()
    BURY = auto()
    PASS_CARDS = auto()
    SHOW_MELD = auto()
    TURN_TRUMP = auto()
    TRICKS = auto()


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    """The shape of a game, which no player can change, with its house rules. Build one with `make_rules`."""

    game: str
    stages: tuple[Stage, ...]
    seats: int
    sides: int
    ranks: tuple[Rank, ...]
    copies: int
    hand_size: int
    stock_size: int = 0
    """The cards left for drawing, the turned one among them."""
    bid_step: int = 0
    """Between the lowest bids."""
    max_bid: int = 0
    last_trick: int
    defenders_need_trick: bool = False
    round_of: int = 0
    """The deals of a round at the club, not counting redeals. No score ends it, and it has no winner."""

    def __post_init__(self) -> None:
        check_fields(self, RulesError)
        if self.sides < 2 or self.seats < self.sides or self.seats % self.sides:
            text = tr("{seats} seats cannot form {sides} equal sides", seats=self.seats, sides=self.sides)
            raise RulesError(text)
        dealt = self.seats * self.hand_size + self.widow + self.stock_size
        if dealt != len(self.pack):
            text = later("the hands, the widow and the stock come to {dealt} cards, and the pack has {pack}")
            raise RulesError(tr(text, dealt=dealt, pack=len(self.pack)))
        if self.has_stock != (Stage.TURN_TRUMP in self.stages) or self.stock_size % self.seats:
            raise RulesError(tr("a stock needs a turned trump, and as many draws for each seat"))

    @property
    def pack(self) -> Cards:
        return tuple(card for card in CARDS if card.rank in self.ranks for _ in range(self.copies))

    @property
    def has_stock(self) -> bool:
        """Cards are drawn after each trick, melds are laid one by one, and points count at once."""
        return self.stock_size > 0

    @property
    def has_auction(self) -> bool:
        return Stage.AUCTION in self.stages

    @property
    def plays_to_target(self) -> bool:
        return not (self.fixed_hands or self.round_of)

    @property
    def has_partners(self) -> bool:
        return self.seats > self.sides

    @property
    def bid_steps(self) -> tuple[tuple[int, int], ...]:
        """Pairs of (highest bid, step): bids up to that height are multiples of that step."""
        if not self.fives_from:
            return ((self.max_bid, self.bid_step),) if self.max_bid else ()
        lowest = self.fives_from, self.bid_step
        if not self.tens_from_100:
            return lowest, (self.max_bid, 5)
        fives = [(100, 5)] if self.fives_from < 100 else []
        return lowest, *fives, (self.max_bid, 10)

    @property
    def total_counters(self) -> int:
        return sum(map(self.value, self.pack)) + self.last_trick

    def value(self, card: Card) -> int:
        return self.card_values[as_card(card).rank]

    def side_of(self, seat: Seat) -> Side:
        return as_seat(seat, self.seats) % self.sides

    def seats_of(self, side: Side) -> range:
        return range(as_side(side, self.sides), self.seats, self.sides)

    def left_of(self, seat: Seat, steps: int = 1) -> Seat:
        return (as_seat(seat, self.seats) + as_whole(steps)) % self.seats

    def partner_of(self, seat: Seat) -> Seat:
        """The next seat of the same side; a seat that plays alone is its own partner."""
        return self.left_of(seat, self.sides)

    def show(self, points: int) -> str:
        """Points as this table speaks of them."""
        points = as_whole(points)
        return str(points // 10 if self.small_scores else points).replace("-", "−")


def as_rules(value: object) -> Rules:
    if not isinstance(value, Rules):
        raise RulesError(tr("{value} is not a rule set; make_rules makes one", value=quoted(value)))
    return value
