"""How each event changes the public table and a seat's own cards."""

from collections.abc import Iterable
from typing import TypeVar

from pinochle_engine.rules import events as ev
from pinochle_engine.rules.bidding import Call
from pinochle_engine.rules.cards import Card, Cards, Held, Seat, joined, without
from pinochle_engine.rules.checks import changed
from pinochle_engine.rules.laying import after_laying, places
from pinochle_engine.rules.melds import Meld, meld_cards
from pinochle_engine.rules.ruleset import Phase
from pinochle_engine.rules.tricks import Played
from pinochle_engine.view.table import Table

T = TypeVar("T")


def _at(items: tuple[T, ...], seat: Seat, item: T) -> tuple[T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])


def _hand(table: Table, seat: Seat, *, lost: Cards = (), shown: Cards = (), hidden: int = 0) -> Table:
    """A hand loses cards in the open, gains cards in the open, or changes by cards unseen."""
    return changed(
        table,
        sizes=_at(table.sizes, seat, table.sizes[seat] - len(lost) + len(shown) + hidden),
        exposed=_at(table.exposed, seat, joined(without(table.exposed[seat], lost), shown)),
    )


def _scored(table: Table, seat: Seat, meld: Meld) -> Table:
    return changed(table, melds=_at(table.melds, seat, (*table.melds[seat], meld)))


def _from_hand(cards: Iterable[Held]) -> Cards:
    return tuple(held.card for held in cards if not held.place)


def _laid(table: Table, seat: Seat, cards: tuple[Held, ...], meld: Meld) -> Table:
    spreads = _at(table.spreads, seat, after_laying(table.spreads[seat], cards, meld.kind))
    return changed(_hand(table, seat, lost=_from_hand(cards)), spreads=spreads)


def _played(table: Table, seat: Seat, held: Held) -> Table:
    table = changed(table, trick=(*table.trick, Played(seat, held.card)))
    if not held.place:
        return _hand(table, seat, lost=(held.card,))
    left = tuple(laid for name, laid in places(table.spreads[seat]).items() if name != held)
    return changed(table, spreads=_at(table.spreads, seat, left))


def _dix(table: Table, seat: Seat, meld: Meld, taken: Card | None) -> Table:
    table = changed(_scored(table, seat, meld), dix_declared=True)
    if taken is None:
        return _laid(table, seat, (Held(meld.cards[0]),), meld)
    return changed(_hand(table, seat, lost=meld.cards, shown=(taken,)), turned=meld.cards[0])


def table_after(table: Table, event: ev.Event) -> Table:
    """The table once everybody has seen `event`. Only its public part is read."""
    match event.seen_by(None):
        case ev.TurnBegan(seat, phase):
            return changed(table, to_act=seat, phase=phase)
        case ev.CardPlayed(seat, held):
            return _played(table, seat, held)
        case ev.TrickWon(trick):
            return changed(
                table, trick=(), tricks=(*table.tricks, trick), meld_laid=False, dix_declared=False
            )
        case ev.Called(seat, amount, with_help):
            table = changed(table, calls=(*table.calls, Call(seat, amount)))
            if with_help:
                return changed(table, passed_with_help=table.passed_with_help | {seat})
            return table if amount is None else changed(table, bidder=seat, bid=amount)
        case ev.RedealAsked(seat):
            return changed(table, redeal_asked_by=seat)
        case ev.WidowTaken(seat, cards):
            return changed(_hand(table, seat, shown=cards), widow=cards)
        case ev.CardsBuried(seat, trumps):
            # Any of the widow's cards may have been buried, so none is known to be in the hand.
            table = _hand(table, seat, hidden=-table.rules.widow)
            return changed(table, buried_trumps=trumps, exposed=_at(table.exposed, seat, ()))
        case ev.BuriedCounted(_, cards):
            return changed(table, buried=cards)
        case ev.TrumpNamed(_, suit):
            return changed(table, trump=suit)
        case ev.CardsPassed(giver, taker, count):
            return _hand(_hand(table, giver, hidden=-count), taker, hidden=count)
        case ev.MeldShown(melds, withheld):
            exposed = tuple(map(meld_cards, melds))
            return changed(table, melds=melds, meld_shown=True, withheld=withheld, exposed=exposed)
        case ev.MoonDeclared():
            return changed(table, moon=True)
        case ev.TrumpTurned(card, dix):
            table = changed(table, turned=card, trump=card.suit)
            return _scored(table, table.dealer, dix) if dix else table
        case ev.MeldLaid(seat, cards, meld):
            return changed(_laid(_scored(table, seat, meld), seat, cards, meld), meld_laid=True)
        case ev.DixDeclared(seat, meld, taken):
            return _dix(table, seat, meld, taken)
        case ev.Drew(seat, None):
            return changed(_hand(table, seat, hidden=1), stock=table.stock - 1)
        case ev.Drew(seat, Card() as card):
            return changed(_hand(table, seat, shown=(card,)), stock=table.stock - 1, turned=None)
        case ev.PickedUp(seat, cards):
            return changed(_hand(table, seat, shown=cards), spreads=_at(table.spreads, seat, ()))
        case ev.HandEnded(result):
            return changed(table, result=result, phase=Phase.HAND_OVER, to_act=None)
    return table


def cards_after(cards: Cards, seat: Seat, event: ev.Event) -> Cards:
    """The cards in a seat's hand, sorted, once it has seen `event`."""
    if isinstance(event, ev.CardsPassed):
        if seat == event.giver:
            return without(cards, event.cards)
        return joined(cards, event.cards) if seat == event.taker else cards
    if getattr(event, "seat", None) != seat:
        return cards
    match event:
        case ev.CardPlayed(_, held):
            return without(cards, _from_hand([held]))
        case ev.Dealt(_, more) | ev.PickedUp(_, more) | ev.WidowTaken(_, more):
            return joined(cards, more)
        case ev.CardsBuried(_, _, buried):
            return without(cards, buried)
        case ev.MeldLaid(_, laid):
            return without(cards, _from_hand(laid))
        case ev.DixDeclared(_, meld, taken):
            return joined(without(cards, meld.cards), [taken] if taken else [])
        case ev.Drew(_, Card() as card):
            return joined(cards, [card])
    return cards
