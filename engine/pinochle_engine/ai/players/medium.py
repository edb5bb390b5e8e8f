"""Medium, a good club player: learned card sense and sound bidding, with no search.

Its choices are part of the daily deals, so any change to them needs a new MEDIUM_VERSION.
"""

from collections.abc import Callable

from pinochle_engine.ai import learned
from pinochle_engine.ai.conventions import manners
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.knowledge import auction_of, public_table, stock_of
from pinochle_engine.ai.search.terms import cards_of, deal_of, terms_of
from pinochle_engine.rules import (
    Action,
    Bid,
    Card,
    Dix,
    Draw,
    Give,
    LayMeld,
    NameTrump,
    Pass,
    Phase,
    Play,
    PlayOn,
    Redeal,
    Suit,
    Surrender,
)
from pinochle_engine.rules.laying import places
from pinochle_engine.view import View

MEDIUM_VERSION = 1


def choose(view: View) -> Action:
    return _STRATEGIES[view.table.phase](view)


def _own_deal(view: View) -> core.Deal:
    return deal_of([(view.seat, view.cards)])


def call(view: View, nerve: int = 0) -> Action:
    """`nerve` is how many points past its limit the hand is bid."""
    if Redeal() in view.legal:
        return Redeal()
    auction = auction_of(view.table, terms_of(view.rules))
    auction.appraise(_own_deal(view), view.seat)
    amount = auction.choice(nerve + _urgency(view))
    return Bid(amount) if amount != core.PASS else Pass()


def _urgency(view: View) -> int:
    """Bid up when opponents who hold the bid would go out with it; hold back when defending wins the game."""
    table, rules = view.table, view.rules
    if table.bid is None or table.bidders is None or table.bidders == view.side:
        return 0
    if table.scores_before[table.bidders] + table.bid >= rules.target:
        return rules.total_counters // 6
    nearly_out = table.scores_before[view.side] + rules.total_counters // 3 >= rules.target
    return -rules.total_counters // 8 if nearly_out and not rules.bid_to_win else 0


def _name_trump(view: View) -> Action:
    terms, deal = terms_of(view.rules), _own_deal(view)
    suits = [action.suit for action in view.legal if isinstance(action, NameTrump)]

    def merit(suit: Suit) -> tuple[int, int]:
        return -shortage(view, suit), core.worth(terms, deal, view.seat, suit)

    return NameTrump(max(suits, key=merit))


def shortage(view: View, suit: Suit) -> int:
    """The cards that a suit lacks of a fair share of the hand. No meld makes a short trump good."""
    return max(len(view.cards) // len(Suit) - sum(card.suit == suit for card in view.cards), 0)


def _give(view: View) -> Action:
    assert view.table.trump is not None
    rule = core.pass_back if view.seat == view.table.bidder else core.pass_to_bidder
    return Give(cards_of(rule(terms_of(view.rules), _own_deal(view), view.seat, view.table.trump)))


def _face_the_bid(view: View) -> Action:
    table, terms = view.table, terms_of(view.rules)
    assert table.trump is not None and table.bid is not None
    expected = core.share(terms, _own_deal(view), view.seat, table.trump, 1)
    return Surrender() if core.gives_up(terms, expected, table.bid, table.take(view.side).meld) else PlayOn()


def ratings(view: View) -> dict[Card, int]:
    """How card sense rates each playable card; 2048 is a difference that it would notice."""
    cards = manners.playable_cards(view)
    if view.table.stock:
        policy = core.Policy(learned.stock_net())
        core.rate_with_stock(policy, stock_of(view))
    else:
        policy = core.Policy(learned.strict_net(view.rules))
        core.rate(policy, public_table(view), sum(1 << card.code for card in cards))
    rating = policy.rating
    return {card: rating[card.code] for card in cards}


def play_of(view: View, card: Card) -> Play:
    """Of copies in the hand and on the table, give up the one with the least meld left in it."""
    lying = places(view.table.spreads[view.seat])
    used = {held.place: len(laid.served) for held, laid in lying.items() if held.card == card}
    return Play(card, max(used, key=used.__getitem__, default=0))


def _play(view: View) -> Action:
    rated, frowns = ratings(view), manners.frowned_on(view)
    card = max(rated, key=lambda card: (-frowns.get(card, 0), rated[card]))
    return play_of(view, card if view.table.stock else manners.expected_of(view, card))


def _meld(view: View) -> Action:
    """The dix first, as it may bring a card to meld; then the richest meld, keeping most cards in hand."""
    if Dix() in view.legal:
        return Dix()
    offers = view.meld_offers

    def merit(action: LayMeld) -> tuple[int, int]:
        return offers[action].points, sum(held.place > 0 for held in action.cards)

    return max(offers, key=merit) if offers else Draw()


_STRATEGIES: dict[Phase, Callable[[View], Action]] = {
    Phase.BIDDING: call,
    Phase.TRUMP: _name_trump,
    Phase.PASSING: _give,
    Phase.SURRENDER: _face_the_bid,
    Phase.PLAY: _play,
    Phase.MELD: _meld,
}
