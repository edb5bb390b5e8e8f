"""Medium, a good club player: learned card sense and sound bidding, with no search.

Its choices are part of the daily deals, so any change to them needs a new MEDIUM_VERSION.
"""

from collections.abc import Callable

from pinochle_engine.ai import weights
from pinochle_engine.ai.conventions import burying, manners
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import game_end
from pinochle_engine.ai.search.positions import club_bidder, own_hand, public_state, stock_of
from pinochle_engine.ai.search.terms import unpacked
from pinochle_engine.rules import (
    Action,
    Bid,
    Bury,
    Card,
    Dix,
    Draw,
    Give,
    LayMeld,
    NameTrump,
    Pass,
    PassWithHelp,
    Phase,
    Play,
    PlayOn,
    Redeal,
    Suit,
    Surrender,
)
from pinochle_engine.rules.laying import places
from pinochle_engine.view import View


def choose(view: View) -> Action:
    return _STRATEGIES[view.table.phase](view)


def call(view: View, nerve: int = 0) -> Action:
    """`nerve` is how many points past its limit the hand is bid."""
    if Redeal() in view.legal:
        return Redeal()
    return call_of(club_bidder(view).choice(nerve + game_end.urgency(view)))


def call_of(code: int) -> Action:
    """One of the kernel's calls as an action."""
    return Pass() if code == core.PASS else PassWithHelp() if code == core.PASS_WITH_HELP else Bid(code)


def _name_trump(view: View) -> Action:
    hand = own_hand(view)

    def merit(suit: Suit) -> tuple[int, float]:
        worth = max(burying.burials(view, suit).values()) if view.rules.widow else hand.worth(suit)
        return -shortage(view, suit), worth

    return NameTrump(max((action.suit for action in view.legal if isinstance(action, NameTrump)), key=merit))


def shortage(view: View, suit: Suit) -> int:
    """The cards that a suit lacks of a fair share of the hand. No meld makes a short trump good."""
    return max(len(view.cards) // len(Suit) - sum(card.suit == suit for card in view.cards), 0)


def _bury(view: View) -> Action:
    assert view.table.trump is not None
    return Bury(next(iter(burying.burials(view, view.table.trump))))


def _give(view: View) -> Action:
    assert view.table.trump is not None
    hand = own_hand(view)
    rule = hand.pass_back if view.seat == view.table.bidder else hand.pass_to_bidder
    return Give(unpacked(rule(view.table.trump)))


def _face_the_bid(view: View) -> Action:
    table = view.table
    assert table.trump is not None and table.bid is not None
    if answer := game_end.answer_by_score(view):
        return answer
    hopeless = own_hand(view).gives_up(table.trump, table.bid, table.take(view.side).meld)
    return Surrender() if hopeless else PlayOn()


def ratings(view: View) -> dict[Card, int]:
    """How card sense rates each playable card; the kernel's RATING_SCALE is a difference that it notices."""
    if view.table.stock:
        sense = core.CardSense(weights.network("with_stock"))
        core.rate_stock_cards(sense, stock_of(view))
    else:
        sense = core.CardSense(weights.network(weights.style_of_play(view.rules)))
        core.rate_legal_cards(sense, public_state(view))
    rating = sense.rating
    return {card: rating[card.code] for card in manners.playable_cards(view)}


def play_of(view: View, card: Card) -> Play:
    """Of copies in the hand and on the table, give up the one with the least meld left in it."""
    lying = places(view.table.spreads[view.seat])
    used = {held.place: len(laid.served) for held, laid in lying.items() if held.card == card}
    return Play(card, max(used, key=used.__getitem__, default=0))


def _play(view: View) -> Action:
    rated, objections = ratings(view), manners.objections(view)
    card = max(rated, key=lambda card: (-objections.get(card, 0), rated[card]))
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
    Phase.BURYING: _bury,
    Phase.PASSING: _give,
    Phase.SURRENDER: _face_the_bid,
    Phase.PLAY: _play,
    Phase.MELD: _meld,
}
