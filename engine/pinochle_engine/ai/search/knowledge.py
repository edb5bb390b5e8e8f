"""The facts that a sampled deal must fit, and which of the deals that fit are the likelier."""

import math
from collections import Counter
from collections.abc import Iterable

from pinochle_engine.ai.conventions.signals import suits_asked_for
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.positions import call_codes, known_hands, public_state
from pinochle_engine.ai.search.terms import codes, padded, terms_of
from pinochle_engine.rules import CARDS, Card, Phase, Play, Rank, Seat, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.events import CardsPassed
from pinochle_engine.rules.melds import meld_cards
from pinochle_engine.tactics.knowledge import passed_to_partner, played_by, plays_of
from pinochle_engine.view import View

# Costs, as kernel/chances.py defines them. For each card passed in hands of _PASSING_HAND: of a trump, and
# of a plain ace, being with the bidder, and with his partner.
_WITH_BIDDER = -13, -7
_WITH_PARTNER = 11, 6
_PASSING_HAND = 12
_KEPT_BACK = 45
"""The cost of partner's keeping a card, for each grade by which the bidder needs it more than one he sent."""
_ACE_SIGNALLED = -60
"""The cost of a seat's holding the ace that its jack has shown."""
_COPY_COST = [round(core.COST_SCALE * math.log(count)) if count else 0 for count in range(core.COPY_COSTS)]


def knowledge_of(view: View) -> core.Knowledge:
    table, rules, seats = view.table, view.rules, range(view.rules.seats)
    facts, plays = core.Knowledge(), plays_of(table)
    facts.seat, facts.dealer, facts.moon = view.seat, table.dealer, table.moon
    facts.calls, facts.call_count = padded(call_codes(table), core.MAX_CALLS), len(table.calls)
    last_bids = {call.seat: index for index, call in enumerate(table.calls) if call.amount}
    facts.last_bids = [last_bids.get(seat, core.UNKNOWN) for seat in range(core.MAX_SEATS)]
    facts.bidder, facts.bid = table.bidder or 0, table.bid or 0
    facts.trump = core.UNKNOWN if table.trump is None else table.trump
    facts.plays, facts.play_count = padded([play.card.code for play in plays], core.MAX_PACK), len(plays)
    if table.phase is Phase.PLAY:
        facts.legal = sum(1 << action.card.code for action in view.legal if isinstance(action, Play))

    passes = sum(isinstance(event, CardsPassed) for event in view.events)
    changed = rules.seats_of(table.bidders or 0) if passes else ()
    facts.to_pass_back = rules.passing * (passes == 1)
    facts.judged = sum(1 << seat for seat in seats if seat != view.seat and seat not in changed)
    facts.burial_hidden = table.buried_trumps is not None and view.seat != table.bidder
    facts.buried_trumps = table.buried_trumps or 0
    known = _place_cards(view, facts)

    for seat in seats:
        _put(facts.shown, seat, meld_cards(table.melds[seat]))
    _put(facts.shown, core.PILE, table.widow)
    facts.possible = list(public_state(view).possible) if plays else [core.EVERY_CARD] * core.HOLDERS
    shown = [meld_points(table.melds[seat]) if table.meld_shown else core.UNKNOWN for seat in seats]
    facts.melds, facts.withheld = padded(shown, core.MAX_SEATS), bool(table.withheld)
    costs = [cost for seat in seats for cost in _holding_costs(view, seat, known[seat], seat in changed)]
    facts.holding_cost = padded(costs, core.HOLDERS * core.CARD_KINDS * core.COPY_COSTS)
    facts.constrained = table.meld_shown or passes > 0
    facts.check(terms_of(table))
    return facts


def _put(holdings: core.Holdings, holder: int, cards: Iterable[Card]) -> None:
    for card in cards:
        holdings.put(holder, card.code)


def _place_cards(view: View, facts: core.Knowledge) -> dict[int, Counter[Card]]:
    """Fills in the fixed and the loose cards. Until the burial, a widow is kept in the pile even if taken."""
    table, rules = view.table, view.rules
    known = dict(enumerate(known_hands(view)))
    sizes = {seat: table.sizes[seat] + len(played_by(table, seat)) for seat in known}
    known[core.PILE], sizes[core.PILE] = Counter(view.buried), rules.widow
    if table.widow and table.buried_trumps is None:
        assert table.bidder is not None
        known[core.PILE] = Counter(table.widow)
        known[table.bidder] -= known[core.PILE]
        sizes[table.bidder] -= rules.widow
    for holder, cards in known.items():
        _put(facts.fixed, holder, cards.elements())
    loose = without(rules.pack, sum(known.values(), Counter[Card]()).elements())
    owners = [holder for holder, cards in known.items() for _ in range(sizes[holder] - cards.total())]
    facts.loose, facts.loose_count = padded(codes(loose), core.MAX_PACK), len(loose)
    facts.owners = padded(owners, core.MAX_PACK)
    return known


def _holding_costs(view: View, seat: Seat, known: Counter[Card], exchanged: bool) -> list[int]:
    """For each card and each copy of it, the cost of the seat's holding that copy.

    A seat that has shown or played one of two identical cards might have been dealt either, so it is less
    likely to hold the other than dealing the unseen cards afresh would make it. That does not go for a card
    that it is known to have had from us or from the widow.
    """
    table, partner = view.table, view.rules.partner_of(view.seat)
    if seat == partner:
        known = known - Counter(passed_to_partner(view))
    widow = Counter(table.widow if seat == table.bidder and table.buried_trumps is not None else ())
    trump_cost, ace_cost = _WITH_BIDDER if seat == table.bidder else _WITH_PARTNER
    if seat == table.bidder and view.side == table.bidders:
        trump_cost, ace_cost = trump_cost * 2 // 3, ace_cost // 2  # what he was passed is known, not guessed
    scale = view.rules.passing * exchanged * _PASSING_HAND
    signalled = [Card(suit, Rank.ACE) for suit in suits_asked_for(table, seat)]
    costs = []
    for card in CARDS:
        by_pass = trump_cost if card.suit == table.trump else ace_cost if card.rank is Rank.ACE else 0
        by_pass = by_pass * scale // view.rules.hand_size
        if view.seat == table.bidder and seat == partner and exchanged:
            by_pass = _kept_back(view, card)
        for copy in range(core.COPY_COSTS):
            dealt, unseen = max(copy - widow[card], 0), max(copy - known[card], 0)
            by_signal = _ACE_SIGNALLED * (card in signalled and unseen == 1)
            costs.append(by_pass + by_signal + _COPY_COST[dealt] - _COPY_COST[unseen])
    return costs


def _kept_back(view: View, card: Card) -> int:
    """The cost of partner's having kept this card, and passed the bidder something that he needs less."""

    def need(card: Card) -> int:
        """2 for a trump that a run may lack, 1 for another trump or an ace."""
        if card.suit == view.table.trump:
            return 2 if card.rank is not Rank.NINE and card not in view.received else 1
        return int(card.rank is Rank.ACE)

    least = min(2 if sent.suit == view.table.trump else need(sent) for sent in view.received)
    return _KEPT_BACK * max(need(card) - least, 0)
