"""The moments that a regular may remark on. All follow from the public table, so none gives a card away."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pinochle_engine.rules import Card, Meld, MeldKind, Outcome, Rank, Seat, meld_points
from pinochle_engine.rules import events as ev
from pinochle_engine.rules.scoring import HandResult, sole_leader
from pinochle_engine.rules.tricks import Trick
from pinochle_engine.view import Table


class Moment(Enum):
    """Each is named from the speaker's side: "they" are the speaker's opponents."""

    HELLO = auto()
    PASSED = auto()
    OUTBID_THEM = auto()
    STUCK = auto()
    NAMED_TRUMP = auto()
    OWN_FINE_MELD = auto()
    ANOTHERS_FINE_MELD = auto()
    NO_MELD = auto()
    PINOCHLE = auto()
    DIX = auto()
    STOCK_GONE = auto()
    LED_TRUMP = auto()
    LED_ACE = auto()
    OPENED_OFF_TRUMP = auto()
    """The bidder's first lead was no trump."""
    WON_WITH_OWN_CARD = auto()
    """With the court card whose face the speaker has."""
    TRUMPED_THEIR_ACE = auto()
    ACE_WAS_TRUMPED = auto()
    RICH_TRICK = auto()
    FED_BY_PARTNER = auto()
    LAST_TRICK = auto()
    MADE = auto()
    WENT_SET = auto()
    PARTNER_MADE = auto()
    PARTNER_WENT_SET = auto()
    THEY_MADE = auto()
    THEY_WENT_SET = auto()
    BETTER_HAND = auto()
    WORSE_HAND = auto()
    """This and `BETTER_HAND` compare the points of a hand that had no auction."""
    WON = auto()
    LOST = auto()


class Cause(NamedTuple):
    moment: Moment
    about: Seat | None = None
    """The other player whom it concerns, and whom a line may name."""


_HIGH_COUNTERS = Rank.ACE, Rank.TEN
_ORDINARY_IN_PAIRS = MeldKind.MARRIAGE, MeldKind.ROYAL_MARRIAGE, MeldKind.DIX


def causes(table: Table, event: ev.Event, me: Seat, own_card: Card) -> Iterator[Cause]:
    """What `event`, which has just left the table so, gives the seat `me` to talk about."""
    match event.seen_by(None):
        case ev.Called() as call:
            yield from _after_call(table, call, me)
        case ev.TrumpTurned() if not table.hands_before:
            yield Cause(Moment.HELLO)
        case ev.TrumpNamed(seat) if seat == me:
            yield Cause(Moment.NAMED_TRUMP)
        case ev.MeldShown():
            yield from _after_showing(table, me)
        case ev.MeldLaid(seat, _, meld) if _is_fine(meld):
            yield _fine_meld(seat, me)
        case ev.MeldLaid(seat, _, meld) if seat == me and meld.kind is MeldKind.PINOCHLE:
            yield Cause(Moment.PINOCHLE)
        case ev.DixDeclared(seat) if seat == me:
            yield Cause(Moment.DIX)
        case ev.PickedUp(seat) if seat == table.rules.seats - 1:
            yield Cause(Moment.STOCK_GONE)
        case ev.CardPlayed(seat, held) if seat == me and len(table.trick) == 1:
            yield from _after_lead(table, held.card)
        case ev.TrickWon(trick):
            yield from _after_trick(table, trick, me, own_card)
        case ev.HandEnded(result):
            yield from _after_hand(table, result, me)


def _allied(table: Table, one: Seat, other: Seat) -> bool:
    return table.rules.side_of(one) == table.rules.side_of(other)


def _after_call(table: Table, call: ev.Called, me: Seat) -> Iterator[Cause]:
    if not table.hands_before and len(table.calls) == 1:
        yield Cause(Moment.HELLO)
    if call.seat != me or call.with_help:
        return
    earlier_bidders = [seat for seat, amount in table.calls[:-1] if amount is not None]
    if call.amount is None:
        yield Cause(Moment.PASSED)
    elif table.dealer_stuck:
        yield Cause(Moment.STUCK)
    elif earlier_bidders and not _allied(table, me, earlier_bidders[-1]):
        yield Cause(Moment.OUTBID_THEM, earlier_bidders[-1])


def _is_fine(meld: Meld) -> bool:
    """A run, aces around, or a double."""
    double = meld.copies > 1 and meld.kind not in _ORDINARY_IN_PAIRS
    return double or meld.kind in (MeldKind.RUN, MeldKind.ACES)


def _fine_meld(seat: Seat, me: Seat) -> Cause:
    return Cause(Moment.OWN_FINE_MELD) if seat == me else Cause(Moment.ANOTHERS_FINE_MELD, seat)


def _after_showing(table: Table, me: Seat) -> Iterator[Cause]:
    """A seat that withholds its meld says nothing of it."""
    richest = sole_leader([meld_points(melds) for melds in table.melds])
    if richest is not None and richest not in table.withheld and any(map(_is_fine, table.melds[richest])):
        yield _fine_meld(richest, me)
    if not table.melds[me] and me not in table.withheld:
        yield Cause(Moment.NO_MELD)
    if any(meld.kind is MeldKind.PINOCHLE for meld in table.melds[me]):
        yield Cause(Moment.PINOCHLE)


def _after_lead(table: Table, card: Card) -> Iterator[Cause]:
    if card.suit == table.trump:
        yield Cause(Moment.LED_TRUMP)
    elif table.bidder is not None and not table.tricks:
        yield Cause(Moment.OPENED_OFF_TRUMP)
    if card.rank is Rank.ACE:
        yield Cause(Moment.LED_ACE)


def _after_trick(table: Table, trick: Trick, me: Seat, own_card: Card) -> Iterator[Cause]:
    (leader, led), winner, best = trick.plays[0], trick.winner, trick.winning_card
    ace_trumped = led.rank is Rank.ACE and best.suit != led.suit and not _allied(table, leader, winner)
    if ace_trumped and me == leader:
        yield Cause(Moment.ACE_WAS_TRUMPED, winner)
    if me != winner:
        return
    if ace_trumped:
        yield Cause(Moment.TRUMPED_THEIR_ACE, leader)
    if best == own_card:
        yield Cause(Moment.WON_WITH_OWN_CARD)
    if all(card.rank in _HIGH_COUNTERS for _, card in trick.plays):
        yield Cause(Moment.RICH_TRICK)
    for seat, card in trick.plays[1:]:
        if seat != me and _allied(table, seat, me) and card.rank is Rank.TEN:
            yield Cause(Moment.FED_BY_PARTNER, seat)
    if trick.bonus:
        yield Cause(Moment.LAST_TRICK)


def _after_hand(table: Table, result: HandResult, me: Seat) -> Iterator[Cause]:
    side, bidder, made = table.rules.side_of(me), table.bidder, result.outcome is Outcome.MADE
    if result.winner is not None:
        yield Cause(Moment.WON if result.winner == side else Moment.LOST)
    elif result.outcome is Outcome.PLAYED and (ahead := sole_leader(result.points)) is not None:
        yield Cause(Moment.BETTER_HAND if ahead == side else Moment.WORSE_HAND)
    elif bidder is None or result.outcome not in (Outcome.MADE, Outcome.SET):
        return
    elif bidder == me:
        yield Cause(Moment.MADE if made else Moment.WENT_SET)
    elif _allied(table, bidder, me):
        yield Cause(Moment.PARTNER_MADE if made else Moment.PARTNER_WENT_SET, bidder)
    else:
        yield Cause(Moment.THEY_MADE if made else Moment.THEY_WENT_SET, bidder)
