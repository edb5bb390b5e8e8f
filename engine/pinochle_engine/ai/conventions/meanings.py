"""What a call tells partner, in words. Nothing here loads the kernel, so the first frame may ask."""

from collections.abc import Iterator
from dataclasses import dataclass

from pinochle_engine.ai.conventions.bids import (
    PLAIN_BID,
    BidConvention,
    Purpose,
    When,
    bid_conventions,
    is_single_deck,
)
from pinochle_engine.ai.vetting import vet_table
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, Bid, PassWithHelp, Seat
from pinochle_engine.rules.bidding import Call
from pinochle_engine.rules.checks import as_index, changed
from pinochle_engine.view import Table


@dataclass(frozen=True)
class Meaning:
    brief: str
    """Two or three words, for a list of calls."""
    text: str
    convention: BidConvention | None = None
    """None for a pass with help."""
    meld: int = 0
    """The points that it promises, apart from aces around."""


def bid_meaning(table: Table, index: int) -> str | None:
    """What call number `index` shows by its side's agreements, or None if it has no such meaning."""
    meaning = call_meaning(table, index)
    if meaning is None or (meaning.convention is PLAIN_BID and is_single_deck(table.rules)):
        return None
    return meaning.text


def call_meaning(table: Table, index: int) -> Meaning | None:
    """None for a plain pass, and for any call by a player who has no partner to tell."""
    vet_table(table)
    index = as_index(index, tr("call"), len(table.calls))
    if not table.rules.has_partners:
        return None
    return list(_meanings(table))[index]


def meaning_if_made(table: Table, action: Action) -> Meaning | None:
    """What the seat that is to call would tell partner by this legal action."""
    if table.to_act is None or not isinstance(action, Bid | PassWithHelp):
        return None
    if isinstance(action, PassWithHelp):
        return _help()
    return call_meaning(changed(table, calls=(*table.calls, Call(table.to_act, action.amount))), -1)


def _help() -> Meaning:
    return Meaning(tr("Has help"), tr("A pass with help: it shows meld or aces for partner’s contract."))


def _meanings(table: Table) -> Iterator[Meaning | None]:
    rules = table.rules
    before = changed(table, calls=(), bid=None)
    showed_meld: set[Seat] = set()
    wanted_contract: set[Seat] = set()
    turn: Seat | None = rules.left_of(table.dealer)
    for call in table.calls:
        if call.seat != turn or call.amount not in (None, *before.open_bids):
            raise ValueError(tr("these calls could not have been made in this order"))
        if call.amount is None:
            yield _help() if call.seat in table.passed_with_help else None
        else:
            now = _moment(before, call.seat, showed_meld, wanted_contract)
            now |= When.JUMPING if call.amount > before.open_bids[0] else When.ALWAYS
            jump = call.amount - (before.bid or rules.min_bid)
            row = next(
                row
                for row in bid_conventions(rules, table.agreements[rules.side_of(call.seat)])
                if row.when in now and jump in row.jumps and call.amount in row.amounts(rules)
            )
            if row.purpose is Purpose.SHOWS_MELD:
                showed_meld.add(call.seat)
            elif row.purpose in (Purpose.WANTS_CONTRACT, Purpose.SHUTS_OUT):
                wanted_contract.add(call.seat)
            meld = row.meld + row.meld_a_point * jump
            figures = {"jump": rules.show(jump), "meld": rules.show(meld)}
            yield Meaning(tr(row.brief, **figures), tr(row.says, **figures), row, meld)
        before = changed(before, calls=(*before.calls, call), bid=call.amount or before.bid)
        later_seats = (rules.left_of(call.seat, steps) for steps in range(1, rules.seats))
        turn = next((seat for seat in later_seats if seat not in before.passed), None)


def _moment(table: Table, seat: Seat, showed_meld: set[Seat], wanted_contract: set[Seat]) -> When:
    """All that is so when the seat is to call, whatever it bids."""
    rules, spoken = table.rules, {call.seat for call in table.calls}
    partner = rules.partner_of(seat)
    facts = {
        When.STUCK: table.dealer_stuck,
        When.OPENING: table.bid is None,
        When.FIRST_TURN: seat not in spoken,
        When.PARTNER_TO_CALL: partner not in (spoken if rules.one_round else table.passed),
        When.PARTNER_MAY_BE_STUCK: partner == table.dealer and table.bid is None and not rules.all_pass,
        When.PARTNER_ASKED: partner in showed_meld and seat not in wanted_contract,
        When.SHOWED_MELD: seat in showed_meld,
    }
    return When(sum(fact.value for fact, holds in facts.items() if holds))
