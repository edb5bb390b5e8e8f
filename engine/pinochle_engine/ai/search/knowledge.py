"""What a seat's view tells the kernel. Nothing else about a hand ever reaches it."""

import math
from collections import Counter

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.terms import deal_of, new_stock, new_table
from pinochle_engine.rules import CARDS, Card, Cards, MeldKind, Rank, Seat, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.events import CardsPassed
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.melds import meld_cards
from pinochle_engine.rules.tricks import Played
from pinochle_engine.view import Table, View

# For each card passed: the cost of a trump, and of a plain ace, being with the bidder, and with the partner.
_AFTER_PASSING = {"bidder": (-13, -7), "partner": (11, 6)}
_KEPT_BACK = 45
_COPY_COST = [round(core.NAT * math.log(count)) if count else 0 for count in range(5)]
_MARKS = (
    (1, {MeldKind.RUN, MeldKind.ROYAL_MARRIAGE, MeldKind.MARRIAGE}),
    (2, {MeldKind.ACES, MeldKind.KINGS, MeldKind.QUEENS, MeldKind.JACKS}),
    (3, {MeldKind.PINOCHLE}),
    (4, {MeldKind.RUN}),
)


def padded(numbers: list[int], size: int) -> list[int]:
    return numbers + [0] * (size - len(numbers))


def plays_of(table: Table) -> list[Played]:
    return [*(play for trick in table.tricks for play in trick.plays), *table.trick]


def _played_by(table: Table, seat: Seat) -> Cards:
    return tuple(play.card for play in plays_of(table) if play.seat == seat)


def _passed_to_partner(view: View) -> Cards:
    """The cards that partner holds, or has played, because this seat passed them."""
    return view.gave if view.seat == view.table.bidder else without(view.gave, view.received)


def _known_hands(view: View) -> list[Counter[Card]]:
    """For each seat, the cards that it is known to have held at the meld, or holds now if that is to come."""
    table = view.table
    known = [
        Counter(_played_by(table, seat)) | Counter(meld_cards(table.melds[seat]))
        for seat in range(view.rules.seats)
    ]
    known[view.rules.partner_of(view.seat)] |= Counter(_passed_to_partner(view))
    known[view.seat] = Counter(view.cards + _played_by(table, view.seat))
    return known


def public_table(view: View) -> core.Table:
    """The hand in play, for card sense. The cards that nobody has seen are put anywhere: it reads none."""
    table, rules = view.table, view.rules
    assert table.trump is not None
    if rules.stock_size:
        return _open_table(view)
    assert table.bidder is not None
    known = _known_hands(view)
    loose = iter(without(rules.pack, sum(known, Counter[Card]()).elements()))
    kernel = new_table(rules)
    kernel.clear(table.trump, table.bidder, rules.hand_size)
    for seat, cards in enumerate(known):
        shown = Counter(meld_cards(table.melds[seat]))
        if seat == rules.partner_of(view.seat):
            shown |= Counter(_passed_to_partner(view))
        for card in (cards - shown).elements():
            kernel.give(seat, card.code, 0)
        for card in shown.elements():
            kernel.give(seat, card.code, 1)
        for _ in range(rules.hand_size - cards.total()):
            kernel.give(seat, next(loose).code, 0)
    for play in plays_of(table):
        kernel.play(play.card.code)
    return kernel


def _open_table(view: View) -> core.Table:
    """Once the stock is gone, the unseen cards can only be in the other hand."""
    table = view.table
    assert table.trump is not None
    hands = {view.seat: view.cards, view.rules.left_of(view.seat): view.unseen}
    kernel = new_table(view.rules)
    kernel.clear(table.trump, 0, len(view.cards))
    kernel.turn = table.trick[0].seat if table.trick else view.seat
    for seat, cards in hands.items():
        for card in (*cards, *(play.card for play in table.trick if play.seat == seat)):
            kernel.give(seat, card.code, 1)
    for play in table.trick:
        kernel.play(play.card.code)
    return kernel


def knowledge_of(view: View) -> core.Knowledge:
    """The facts that a sampled deal of a contract game must fit."""
    table, rules, seats = view.table, view.rules, range(view.rules.seats)
    facts, known = core.Knowledge(), _known_hands(view)
    facts.seat, facts.dealer, facts.moon = view.seat, table.dealer, table.moon
    facts.calls = padded([call.amount or core.PASS for call in table.calls], core.MAX_CALLS)
    facts.call_count = len(table.calls)
    last_bids = {call.seat: index for index, call in enumerate(table.calls) if call.amount}
    facts.last_bids = [last_bids.get(seat, -1) for seat in seats]
    facts.bidder, facts.bid = table.bidder or 0, table.bid or 0
    facts.trump = -1 if table.trump is None else table.trump
    plays = plays_of(table)
    facts.plays, facts.play_count = padded([play.card.code for play in plays], 80), len(plays)

    exchanged = any(isinstance(event, CardsPassed) for event in view.events)
    changed = rules.seats_of(table.bidders or 0) if exchanged else ()
    facts.judged = sum(1 << seat for seat in seats if seat != view.seat and seat not in changed)
    facts.fixed = deal_of((seat, known[seat].elements()) for seat in seats)
    facts.shown = deal_of((seat, meld_cards(table.melds[seat])) for seat in seats)
    loose = without(rules.pack, sum(known, Counter[Card]()).elements())
    sizes = [table.sizes[seat] + len(_played_by(table, seat)) - known[seat].total() for seat in seats]
    facts.loose, facts.loose_count = padded([card.code for card in loose], 80), len(loose)
    facts.owners = padded([seat for seat in seats for _ in range(sizes[seat])], 80)
    facts.possible = list(public_table(view).possible) if plays else [2**24 - 1] * 4
    facts.melds = [meld_points(table.melds[seat]) if table.meld_shown else core.ANY_MELD for seat in seats]
    facts.withheld = bool(table.withheld)
    facts.tilt = [cost for seat in seats for cost in _tilt(view, seat, known[seat], seat in changed)]
    facts.constrained = table.meld_shown or exchanged
    return facts


def _tilt(view: View, seat: Seat, known: Counter[Card], exchanged: bool) -> list[int]:
    """For each card and each copy of it, the cost of the seat's holding that copy.

    A seat that has shown or played one of two identical cards might have been dealt either, so it is less
    likely to hold the other than dealing the unseen cards afresh would make it.
    """
    if seat == view.rules.partner_of(view.seat):
        known = known - Counter(_passed_to_partner(view))
    trump_cost, ace_cost = _AFTER_PASSING["bidder" if seat == view.table.bidder else "partner"]
    if seat == view.table.bidder and view.side == view.table.bidders:
        trump_cost, ace_cost = trump_cost * 2 // 3, ace_cost // 2  # what he was passed is known, not guessed
    scale = view.rules.passing * exchanged * 12
    costs = []
    for card in CARDS:
        lean = trump_cost if card.suit == view.table.trump else ace_cost if card.rank is Rank.ACE else 0
        lean = lean * scale // view.rules.hand_size
        if view.seat == view.table.bidder and seat == view.rules.partner_of(view.seat) and exchanged:
            lean = _kept_back(view, card)
        costs += [lean + _COPY_COST[copy] - _COPY_COST[max(copy - known[card], 0)] for copy in range(5)]
    return costs


def _kept_back(view: View, card: Card) -> int:
    """The cost of partner's having kept this card, and passed the bidder something that he needs less."""

    def need(card: Card) -> int:
        if card.suit == view.table.trump:
            return 2 if card.rank is not Rank.NINE and card not in view.received else 1
        return int(card.rank is Rank.ACE)

    least = min(2 if sent.suit == view.table.trump else need(sent) for sent in view.received)
    return _KEPT_BACK * max(need(card) - least, 0)


def auction_of(table: Table, terms: core.Terms, calls: int | None = None) -> core.Auction:
    """The auction as it stands, or stood after so many calls."""
    auction = core.Auction(terms)
    auction.begin(table.dealer)
    for call in table.calls[:calls]:
        auction.call(call.amount or core.PASS)
    return auction


def stock_of(view: View) -> core.Stock:
    """A hand with a stock, less the cards that the seat cannot place."""
    table, rules = view.table, view.rules
    assert table.trump is not None and table.turned is not None
    stock, laid = new_stock(rules), [0] * 4 * core.MARKS
    stock.clear(table.trump)
    for seat, spread in enumerate(table.spreads):
        for card in view.cards if seat == view.seat else table.exposed[seat]:
            stock.add(seat, card.code)
        for (card, place), lying in places(spread).items():
            stock.add(seat, card.code)
            for mark in (0, *(mark for mark, kinds in _MARKS if lying.served & kinds)):
                laid[(seat * 2 + place - 1) * core.MARKS + mark] |= 1 << card.code
    stock.laid = laid
    gone = Counter(play.card for play in plays_of(table))
    stock.gone_once = sum(1 << card.code for card in gone)
    stock.gone_twice = sum(1 << card.code for card, count in gone.items() if count > 1)
    stock.pile, stock.size = padded([table.turned.code], 24), table.stock
    stock.turn, stock.lead = view.seat, table.trick[0].card.code if table.trick else -1
    stock.goal = [rules.target - score for score in table.scores_before]
    stock.points = [now - before for now, before in zip(table.scores, table.scores_before, strict=True)]
    stock.counters = list(table.counters)
    return stock
