"""What must be so of a position before a sentence may be said of it."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from string import Formatter
from typing import TYPE_CHECKING

from pinochle_engine.ai.conventions.meanings import call_meaning
from pinochle_engine.review.phrases import Phrase
from pinochle_engine.rules import Action, Card, Play

if TYPE_CHECKING:
    from pinochle_engine.review.reasons.comparison import Comparison


class If(Enum):
    """“Good” is the choice that is advised, and “bad” the one that it is set against."""

    PARTNER = auto()
    PARTNER_MAY_BID = auto()
    PARTNER_IS_BIDDING = auto()
    PARTNER_HAS_THE_BID = auto()
    PARTNER_MAY_BE_STUCK = auto()
    PARTNER_SHOWED_MELD = auto()
    ANOTHER_HAS_THE_BID = auto()
    OPPONENT_HAS_THE_BID = auto()
    OPPONENT_MAY_BID = auto()
    DOUBLE_SET = auto()
    STUCK = auto()
    JUMP = auto()
    NO_SUIT = auto()
    BID_IS_AFFORDABLE = auto()
    BID_IS_CLOSE = auto()
    BID_IS_TOO_HIGH = auto()
    LAST_TO_PLAY = auto()
    MORE_TO_PLAY = auto()
    ONLY_COUNTERS = auto()
    GOOD_IS_NO_COUNTER = auto()
    GOOD_COUNTS_NOTHING = auto()
    OPPONENT_TO_PLAY = auto()
    GOOD_IS_TOP = auto()
    GOOD_IS_TRUMP = auto()
    GOOD_IS_A_COUNTER = auto()
    GOOD_HAS_A_TWIN_OUT = auto()
    BAD_IS_TOP = auto()
    BAD_CAN_BE_BEATEN = auto()
    BAD_IS_A_COUNTER = auto()
    HOLDS_TRUMP = auto()
    TRUMPS_ARE_OUT = auto()
    NO_TRUMP_IS_OUT = auto()

    def holds(self, turn: "Comparison") -> bool:
        return _TESTS[self](turn)


def _card(action: Action) -> Card:
    assert isinstance(action, Play)
    return action.card


def _may_bid(turn: "Comparison", seat: int) -> bool:
    has_had_its_turn = turn.rules.one_round and any(call.seat == seat for call in turn.table.calls)
    return seat not in turn.table.passed and not has_had_its_turn


def _partner_showed_meld(turn: "Comparison") -> bool:
    partners = (at for at, call in enumerate(turn.table.calls) if call.seat == turn.partner)
    return any((meaning := call_meaning(turn.table, at)) and meaning.meld for at in partners)


def _opponents(turn: "Comparison") -> list[int]:
    return [seat for seat in range(turn.rules.seats) if turn.rules.side_of(seat) != turn.view.side]


def _signs_for_the_bid(turn: "Comparison") -> set[bool]:
    """What the hand's count says of the bid in question, and what its chance says. They may differ."""
    count = turn.count
    return {count.total >= turn.bid, count.chances.chance(turn.bid) >= 0.5} if count else set()


_CLOSE_BID = 0.15  # of all the counters: a hand that is this near to a bid has little to spare

_TESTS: dict[If, Callable[["Comparison"], bool]] = {
    If.PARTNER: lambda turn: turn.partner is not None,
    If.PARTNER_MAY_BID: lambda turn: turn.partner is not None and _may_bid(turn, turn.partner),
    If.PARTNER_IS_BIDDING: lambda turn: (
        If.PARTNER_MAY_BID.holds(turn) and any(call.seat == turn.partner for call in turn.table.calls)
    ),
    If.PARTNER_HAS_THE_BID: lambda turn: turn.partner is not None and turn.table.bidder == turn.partner,
    If.PARTNER_MAY_BE_STUCK: lambda turn: (
        turn.table.bid is None and turn.table.dealer == turn.partner and not turn.rules.all_pass
    ),
    If.PARTNER_SHOWED_MELD: _partner_showed_meld,
    If.ANOTHER_HAS_THE_BID: lambda turn: turn.table.bidder not in (None, turn.seat),
    If.OPPONENT_HAS_THE_BID: lambda turn: turn.defending,
    If.OPPONENT_MAY_BID: lambda turn: any(_may_bid(turn, seat) for seat in _opponents(turn)),
    If.DOUBLE_SET: lambda turn: turn.rules.double_set,
    If.STUCK: lambda turn: turn.table.dealer_stuck,
    If.JUMP: lambda turn: turn.bid > turn.table.open_bids[0],
    If.NO_SUIT: lambda turn: turn.count is None,
    If.BID_IS_AFFORDABLE: lambda turn: _signs_for_the_bid(turn) == {True},
    If.BID_IS_CLOSE: lambda turn: (
        turn.count is not None and abs(turn.count.total - turn.bid) <= _CLOSE_BID * turn.rules.total_counters
    ),
    If.BID_IS_TOO_HIGH: lambda turn: _signs_for_the_bid(turn) == {False},
    If.LAST_TO_PLAY: lambda turn: not turn.to_come,
    If.MORE_TO_PLAY: lambda turn: bool(turn.to_come),
    If.ONLY_COUNTERS: lambda turn: all(map(turn.is_counter, turn.cards)),
    If.GOOD_IS_NO_COUNTER: lambda turn: not turn.is_counter(_card(turn.better)),
    If.GOOD_COUNTS_NOTHING: lambda turn: not turn.rules.value(_card(turn.better)),
    If.OPPONENT_TO_PLAY: lambda turn: bool(turn.opponents),
    If.GOOD_IS_TOP: lambda turn: turn.is_top(_card(turn.better)),
    If.GOOD_IS_TRUMP: lambda turn: _card(turn.better).suit == turn.trump,
    If.GOOD_IS_A_COUNTER: lambda turn: turn.is_counter(_card(turn.better)),
    If.GOOD_HAS_A_TWIN_OUT: lambda turn: _card(turn.better) in turn.out,
    If.BAD_IS_TOP: lambda turn: turn.is_top(_card(turn.worse)),
    If.BAD_CAN_BE_BEATEN: lambda turn: not turn.is_top(_card(turn.worse)),
    If.BAD_IS_A_COUNTER: lambda turn: turn.is_counter(_card(turn.worse)),
    If.HOLDS_TRUMP: lambda turn: bool(turn.held(turn.trump)),
    If.TRUMPS_ARE_OUT: lambda turn: turn.trumps_out > 0,
    If.NO_TRUMP_IS_OUT: lambda turn: not turn.trumps_out,
}
_OF_A_FIELD = {"partner": If.PARTNER, "bidder": If.ANOTHER_HAS_THE_BID}
"""A sentence that names one of these has that condition without saying so."""


class _Conditional(str):
    conditions: tuple[If, ...]


def given(template: str, *conditions: If) -> str:
    """The same template, never to be said unless all these hold."""
    made = _Conditional(template)
    made.conditions = conditions
    return made


def conditions_of(words: Phrase) -> Iterator[If]:
    """Its own, and those of the phrases within it."""
    if isinstance(words.template, _Conditional):
        yield from words.template.conditions
    for _, field, _, _ in Formatter().parse(words.template):
        if field in _OF_A_FIELD:
            yield _OF_A_FIELD[field]
        if isinstance(value := words.values.get(field or ""), Phrase):
            yield from conditions_of(value)
