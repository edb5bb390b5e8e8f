"""What everybody at the table knows about a hand."""

from dataclasses import dataclass
from functools import lru_cache

from pinochle_engine.rules.bidding import Call, bids_above, one_under_minimum
from pinochle_engine.rules.cards import Card, Cards, Seat, Side, Suit
from pinochle_engine.rules.checks import as_count, as_seat, check_fields, check_length
from pinochle_engine.rules.laying import Spread
from pinochle_engine.rules.melds import Melds, meld_points
from pinochle_engine.rules.ruleset import Phase, Rules, as_rules
from pinochle_engine.rules.scoring import HandResult, Outcome, Take, counters_needed
from pinochle_engine.rules.tricks import Played, Trick
from pinochle_engine.view.agreements import STANDARD_AGREEMENTS, Agreements


@dataclass(frozen=True, kw_only=True)
class Table:
    """The public facts of one hand. Tuples that are not by side or in time order are by seat."""

    rules: Rules
    agreements: tuple[Agreements, ...]
    """By side."""
    dealer: Seat
    scores_before: tuple[int, ...]
    hands_before: int = 0
    """The hands played earlier in this game, not counting those that were dealt again."""
    phase: Phase = Phase.HAND_OVER
    to_act: Seat | None = None
    sizes: tuple[int, ...]
    """The cards in each hand, not counting those laid on the table."""
    calls: tuple[Call, ...] = ()
    passed_with_help: frozenset[Seat] = frozenset()
    bidder: Seat | None = None
    bid: int | None = None
    trump: Suit | None = None
    redeal_asked_by: Seat | None = None
    widow: Cards = ()
    """The widow, once it has been turned up."""
    buried_trumps: int | None = None
    """How many of the buried cards are trumps; None until cards are buried."""
    buried: Cards = ()
    """The buried cards, once they are turned up after the last trick."""
    moon: bool = False
    melds: tuple[Melds, ...]
    """The melds that each seat has shown or laid."""
    meld_shown: bool = False
    withheld: frozenset[Seat] = frozenset()
    """Defenders whose meld is too small to score or show."""
    exposed: tuple[Cards, ...]
    """Cards that everybody has seen in a hand, and that must still be there."""
    trick: tuple[Played, ...] = ()
    tricks: tuple[Trick, ...] = ()
    turned: Card | None = None
    """The card that lies face up under the stock."""
    stock: int = 0
    """The cards left to draw, the turned one among them."""
    spreads: tuple[Spread, ...]
    meld_laid: bool = False
    dix_declared: bool = False
    """This and `meld_laid` tell what the last trick's winner has done since."""
    result: HandResult | None = None

    def __post_init__(self) -> None:
        check_fields(self)
        as_count(self.hands_before, "hands_before")
        for seat in self.dealer, self.to_act, self.bidder, self.redeal_asked_by:
            as_seat(seat or 0, self.rules.seats)
        for name in "agreements", "scores_before":
            check_length(getattr(self, name), name, self.rules.sides)
        for name in "sizes", "melds", "exposed", "spreads":
            check_length(getattr(self, name), name, self.rules.seats)

    @classmethod
    def before_deal(
        cls,
        rules: Rules,
        dealer: Seat,
        scores: tuple[int, ...],
        hands_before: int = 0,
        agreements: tuple[Agreements, ...] = (),
    ) -> "Table":
        empty = ((),) * as_rules(rules).seats
        return cls(
            rules=rules,
            agreements=(STANDARD_AGREEMENTS,) * rules.sides if agreements in ((), [], None) else agreements,
            dealer=dealer,
            scores_before=scores,
            hands_before=hands_before,
            sizes=(rules.hand_size,) * rules.seats,
            stock=rules.stock_size,
            melds=empty,
            exposed=empty,
            spreads=empty,
        )

    def at_deal(self) -> "Table":
        """This hand's table before any of its events."""
        return _before_deal(self.rules, self.dealer, self.scores_before, self.hands_before, self.agreements)

    @property
    def hands_played(self) -> int:
        """The hands of the game so far, this one too once it is over, but none that was dealt again."""
        return self.hands_before + bool(self.result and self.result.outcome is not Outcome.REDEALT)

    @property
    def next_dealer(self) -> Seat:
        return self.dealer if self.result and self.result.same_dealer else self.rules.left_of(self.dealer)

    @property
    def open_bids(self) -> tuple[int, ...]:
        """The amounts that the seat to call may bid, lowest first."""
        bids = bids_above(self.rules, self.bid)
        if self.rules.stuck_under and self.bid is None and self.dealer_stuck:
            return (one_under_minimum(self.rules), *bids)
        return bids

    @property
    def passed(self) -> frozenset[Seat]:
        return frozenset(call.seat for call in self.calls if call.amount is None)

    @property
    def dealer_stuck(self) -> bool:
        """Everybody before the dealer passed, and the dealer may not."""
        others = self.calls[: self.rules.seats - 1]
        everybody = len(others) == self.rules.seats - 1 and all(call.amount is None for call in others)
        return everybody and not self.rules.all_pass

    @property
    def bidders(self) -> Side | None:
        return None if self.bidder is None else self.rules.side_of(self.bidder)

    @property
    def counters(self) -> tuple[int, ...]:
        """By side, from finished tricks, and after the last one from the buried cards too."""
        return tuple(self.take(side).counters for side in range(self.rules.sides))

    def take(self, side: Side) -> Take:
        """The meld that a side has on view, and what it has won in tricks."""
        seats = self.rules.seats_of(side)
        won = [trick for trick in self.tricks if trick.winner in seats]
        meld = sum(meld_points(self.melds[seat]) for seat in seats)
        buried = sum(map(self.rules.value, self.buried)) if side == self.bidders else 0
        return Take(meld, sum(trick.points + trick.bonus for trick in won) + buried, len(won), buried)

    @property
    def needed(self) -> int | None:
        """The counters that the bidders need in all, once the meld is known."""
        if self.bidders is None or self.bid is None or not self.meld_shown:
            return None
        return counters_needed(self.rules, self.bid, self.take(self.bidders).meld)

    @property
    def out_of_reach(self) -> bool:
        """Whether the bidders would be set even with every counter and trick that is left."""
        if self.needed is None:
            return False
        lost = [self.take(side) for side in range(self.rules.sides) if side != self.bidders]
        if self.moon:
            return any(take.tricks for take in lost)
        return self.needed > self.rules.total_counters - sum(take.counters for take in lost)

    @property
    def scores(self) -> tuple[int, ...]:
        """By side. In a game with a stock, points count the moment that they are won."""
        if self.result:
            gains = self.result.points
        elif not self.rules.has_stock:
            return self.scores_before
        else:
            gains = tuple(take.meld + take.counters for take in map(self.take, range(self.rules.sides)))
        return tuple(score + gain for score, gain in zip(self.scores_before, gains, strict=True))


_before_deal = lru_cache(maxsize=8)(Table.before_deal)
"""Each of a computer's decisions asks for its hand's first table."""
