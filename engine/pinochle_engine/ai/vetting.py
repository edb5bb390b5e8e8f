"""Refuses a view or a table that no game could have given, before any computer reasons from it."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Phase, Rules, RulesError, Seat, Suit, make_rules, settings_of
from pinochle_engine.rules.cards import as_cards
from pinochle_engine.rules.checks import as_seat, as_whole, quoted
from pinochle_engine.rules.ruleset import as_rules
from pinochle_engine.view import Agreements, Table, View

_MALFORMED = AssertionError, AttributeError, LookupError, StopIteration, TypeError
_last_vetted: dict[Seat, View] = {}
"""A seat's next view usually goes on from its last, so that only the newer events need replaying."""


def vet_table(table: Table) -> None:
    if not isinstance(table, Table):
        raise ValueError(tr("{value} is not a Table; a game's view has one", value=quoted(table)))
    try:
        _pack_of(as_rules(table.rules))
    except _MALFORMED as error:
        raise _strange_rules() from error
    as_seat(table.dealer, table.rules.seats)
    agreed = table.agreements
    if not isinstance(agreed, tuple) or [*map(type, agreed)] != [Agreements] * table.rules.sides:
        raise ValueError(tr("{value} is not one Agreements for each side", value=quoted(agreed)))


def vet_view(view: View) -> None:
    if not isinstance(view, View):
        raise ValueError(tr("{value} is not a View; Game.view gives one", value=quoted(view)))
    vet_table(view.table)
    as_seat(view.seat, view.rules.seats)
    try:
        sound = _replayed(view) == view and _is_possible(view)
    except _MALFORMED:
        sound = False
    if not sound:
        raise ValueError(
            tr("no game could have given this view: take it from Game.view, and do not change it")
        )
    _last_vetted[view.seat] = view


def _strange_rules() -> RulesError:
    return RulesError(tr("the computers play only by rules that make_rules gives"))


@lru_cache(maxsize=32)
def _pack_of(rules: Rules) -> Counter[Card]:
    if replace(make_rules(rules.game, settings_of(rules)), round_of=rules.round_of) != rules:
        raise _strange_rules()
    return Counter(rules.pack)


def _replayed(view: View) -> View:
    """What the view's own events lead to."""
    at_deal, start = view.table.at_deal(), _last_vetted.get(view.seat)
    if not (start and view.events[: len(start.events)] == start.events and start.table.at_deal() == at_deal):
        start = View(view.seat, at_deal)
    return start.after(view.events[len(start.events) :])


def _is_possible(view: View) -> bool:
    """Events can be made up too, so what they lead to must fit the pack and the game."""
    table, rules = view.table, view.rules
    if len([*map(as_whole, table.scores_before)]) != rules.sides or as_whole(table.hands_before) < 0:
        return False
    placed = Counter([*as_cards(view.cards), *view.buried, *([table.turned] if table.turned else [])])
    placed.update(play.card for trick in table.tricks for play in trick.plays)
    placed.update(play.card for play in table.trick)
    placed.update(laid.card for spread in table.spreads for laid in spread)
    placed.update(card for seat, cards in enumerate(table.exposed) if seat != view.seat for card in cards)
    pack = _pack_of(rules)
    if any(count > pack[card] for card, count in placed.items()) or len(view.cards) != table.sizes[view.seat]:
        return False
    has_bid, has_trump = table.bid is not None, isinstance(table.trump, Suit)
    return {
        Phase.BIDDING: rules.has_auction and table.trump is None,
        Phase.TRUMP: has_bid and table.trump is None,
        Phase.PASSING: has_bid and has_trump and rules.passing > 0,
        Phase.BURYING: has_bid and has_trump and bool(table.widow),
        Phase.SURRENDER: has_bid and has_trump and table.meld_shown,
        Phase.PLAY: has_trump and (rules.has_stock or (has_bid and table.meld_shown)),
        Phase.MELD: has_trump and table.stock > 0,
        Phase.HAND_OVER: True,
    }[table.phase]
