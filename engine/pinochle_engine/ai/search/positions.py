"""A seat's view as the kernel's auction, hand, tricks or stock. Nothing else about a hand ever reaches it."""

from collections import Counter

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.terms import LOWEST_SCORE, codes, new_play_state, new_stock, padded, terms_of
from pinochle_engine.rules import Card, LayMeld, Meld, MeldKind
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.melds import meld_cards
from pinochle_engine.tactics.knowledge import passed_to_partner, played_by, plays_of
from pinochle_engine.view import Table, View

_AROUNDS = MeldKind.ACES, MeldKind.KINGS, MeldKind.QUEENS, MeldKind.JACKS
_MARKS = {
    core.IN_SEQUENCE: {MeldKind.RUN, MeldKind.ROYAL_MARRIAGE, MeldKind.MARRIAGE},
    core.IN_AROUND: set(_AROUNDS),
    core.IN_PINOCHLE: {MeldKind.PINOCHLE},
    core.IN_RUN: {MeldKind.RUN},
}


def call_codes(table: Table) -> list[int]:
    helpers = table.passed_with_help
    return [amount or (core.PASS_WITH_HELP if seat in helpers else core.PASS) for seat, amount in table.calls]


def auction_of(table: Table, terms: core.Terms, calls: int | None = None) -> core.AuctionState:
    """The auction as it stands, or stood after so many calls."""
    auction = core.AuctionState(terms)
    auction.replay(table.dealer, call_codes(table)[:calls], [call.seat for call in table.calls[:calls]])
    return auction


def own_hand(view: View) -> core.OwnHand:
    return core.OwnHand(terms_of(view.table), view.seat, codes(view.cards), codes(view.buried))


def club_bidder(view: View) -> core.ClubBidder:
    """For the seat that is to call."""
    terms = terms_of(view.table)
    bidder = core.ClubBidder(terms, auction_of(view.table, terms))
    bidder.look_at(own_hand(view))
    return bidder


def known_hands(view: View) -> list[Counter[Card]]:
    """For each seat, the cards that it is known to have held at the meld, or holds now if that is to come."""
    table = view.table
    known = [
        Counter(played_by(table, seat)) | Counter(meld_cards(table.melds[seat]))
        for seat in range(view.rules.seats)
    ]
    known[view.rules.partner_of(view.seat)] |= Counter(passed_to_partner(view))
    known[view.seat] = Counter(view.cards + played_by(table, view.seat))
    return known


def _forgotten(table: Table, memory: int | None) -> int:
    """How many of the cards played lie in tricks that such a memory has lost."""
    return 0 if memory is None else max(len(table.tricks) - memory, 0) * table.rules.seats


def public_state(view: View, memory: int | None = None) -> core.PlayState:
    """The hand in play, for card sense. The cards that nobody has seen are put anywhere: it reads none."""
    table, rules = view.table, view.rules
    if rules.has_stock:
        return _open_state(view)
    assert table.trump is not None and table.bidder is not None
    known = known_hands(view)
    loose = list(without(rules.pack, [*sum(known, Counter[Card]()).elements(), *view.buried]))
    state = new_play_state(rules)
    state.begin(table.trump, table.bidder, rules.hand_size)
    for seat, cards in enumerate(known):
        shown = Counter(meld_cards(table.melds[seat]))
        if seat == rules.partner_of(view.seat):
            shown |= Counter(passed_to_partner(view))
        stand_ins = [loose.pop(0) for _ in range(rules.hand_size - cards.total())]
        for card in (*(cards - shown).elements(), *stand_ins):
            state.deal_to(seat, card.code, seen=False)
        for card in shown.elements():
            state.deal_to(seat, card.code, seen=True)
    for card in (*view.buried, *loose):
        state.deal_to(core.PILE, card.code, seen=False)
    plays, forgotten = plays_of(table), _forgotten(table, memory)
    for count, play in enumerate(plays, 1):
        state.play_card(play.seat, play.card.code)
        if count == forgotten:  # and with those tricks, who was out of which suit
            state.possible = [core.EVERY_CARD] * core.CHAIRS
    for play in plays[:forgotten]:
        if play.seat != view.seat:
            state.forget(play.seat, play.card.code)
    return state


def _open_state(view: View) -> core.PlayState:
    """Once the stock is gone, the unseen cards can only be in the other hand."""
    table = view.table
    assert table.trump is not None
    state = new_play_state(view.rules)
    state.begin(table.trump, 0, len(view.cards))  # there is no bidder, and seat 0 stands for one
    state.turn = table.trick[0].seat if table.trick else view.seat
    for seat, cards in {view.seat: view.cards, view.rules.left_of(view.seat): view.unseen}.items():
        for card in (*cards, *(play.card for play in table.trick if play.seat == seat)):
            state.deal_to(seat, card.code, seen=True)
    for play in table.trick:
        state.play_card(play.seat, play.card.code)
    return state


def stock_of(view: View, memory: int | None = None) -> core.StockState:
    """A hand with a stock, less the cards that the seat cannot place."""
    table, rules = view.table, view.rules
    assert table.trump is not None and table.turned is not None
    stock, laid = new_stock(rules), [0] * core.LAID_MASKS
    stock.begin(table.trump)
    for seat, spread in enumerate(table.spreads):
        for card in view.cards if seat == view.seat else table.exposed[seat]:
            stock.deal_to(seat, card.code)
        for (card, place), lying in places(spread).items():
            stock.deal_to(seat, card.code)
            for mark in (core.ON_TABLE, *(mark for mark, kinds in _MARKS.items() if lying.served & kinds)):
                laid[(seat * core.TABLE_PLACES + place - 1) * core.MARKS + mark] |= 1 << card.code
    stock.laid = laid
    gone = Counter(play.card for play in plays_of(table)[_forgotten(table, memory) :])
    stock.gone_once = sum(1 << card.code for card in gone)
    stock.gone_twice = sum(1 << card.code for card, count in gone.items() if count > 1)
    stock.pile, stock.size = padded([table.turned.code], core.STOCK_CARDS), table.stock
    stock.turn, stock.lead = view.seat, table.trick[0].card.code if table.trick else -1
    stock.goal = [rules.target - max(score, LOWEST_SCORE) for score in table.scores_before]
    stock.points = [now - before for now, before in zip(table.scores, table.scores_before, strict=True)]
    stock.counters = list(table.counters)
    return stock


def meld_index(meld: Meld) -> int:
    if meld.kind in _AROUNDS:
        return core.FIRST_AROUND + _AROUNDS.index(meld.kind)
    if meld.kind is MeldKind.PINOCHLE:
        return core.ONE_PINOCHLE if meld.copies == 1 else core.TWO_PINOCHLES
    return core.THE_RUN if meld.kind is MeldKind.RUN else core.FIRST_MARRIAGE + meld.cards[0].suit


def table_cards(action: LayMeld) -> int:
    """A mask of the meld's cards that lie at place 1, and above it one for place 2."""
    return sum(1 << (card.code + core.CARD_KINDS * (place - 1)) for card, place in action.cards if place)
