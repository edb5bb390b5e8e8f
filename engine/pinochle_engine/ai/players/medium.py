"""Medium, a good club player: learned card sense and sound bidding, with no search.

Its choices are part of the daily deals, so any change to them needs a new MEDIUM_VERSION.
"""

from collections.abc import Callable

from pinochle_engine.ai import weights
from pinochle_engine.ai.conventions import burying, manners, signals
from pinochle_engine.ai.conventions.promises import call_of
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import game_end, going_out
from pinochle_engine.ai.search.positions import (
    club_bidder,
    meld_index,
    own_hand,
    public_state,
    stock_of,
    table_cards,
)
from pinochle_engine.ai.search.terms import unpacked
from pinochle_engine.rules import (
    Action,
    Bury,
    Card,
    Dix,
    Give,
    LayMeld,
    Moon,
    NameTrump,
    Phase,
    Play,
    PlayOn,
    Redeal,
    Suit,
    Surrender,
)
from pinochle_engine.rules.scoring import margin
from pinochle_engine.tactics.reading import playable_cards
from pinochle_engine.view import View
from pinochle_engine.view.claim import winning_lead

_COST_OF_NO_ACES = 1 / 2
"""What a hand without an ace loses against the other side, as a share of all the counters."""
_SPARE_WITH_GAME_AT_STAKE = 1 / 16
"""Where a set would lose the game, a hand is played only with this share of all the counters to spare."""


def choose(view: View) -> Action:
    return _STRATEGIES[view.table.phase](view)


def call(view: View, past_limit: int = 0) -> Action:
    """The hand is bid `past_limit` points higher than it is worth, or lower if that is negative."""
    bidder = club_bidder(view)
    if Redeal() in view.legal and not _melds_too_well_to_throw_in(view, bidder):
        return Redeal()
    code, ceiling = bidder.choice(past_limit + game_end.urgency(view)), game_end.ceiling(view, bidder)
    if code > ceiling:
        lowest, pass_ = bidder.auction.lowest(), bidder.way_to_pass()
        is_for_contract = bidder.auction.purpose(code) != core.SHOWS_MELD
        code = lowest if (is_for_contract and lowest <= ceiling) or bidder.breach(pass_) else pass_
    return call_of(code)


def _melds_too_well_to_throw_in(view: View, bidder: core.ClubBidder) -> bool:
    """Whether the side's meld, by what has been shown, leads by more than the lack of aces costs."""
    rules, usual = view.rules, bidder.terms.usual_meld
    melds = [shown or usual for shown in bidder.auction.shown[: rules.seats]]
    melds[view.seat] = bidder.plain_meld[view.seat]
    by_side = [sum(melds[seat] for seat in rules.seats_of(side)) for side in range(rules.sides)]
    return margin(by_side, view.side) > rules.total_counters * _COST_OF_NO_ACES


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
    loses_game = game_end.winner_by_set(view) not in (None, view.side)
    to_spare = int(view.rules.total_counters * _SPARE_WITH_GAME_AT_STAKE) * (
        loses_game and bool(table.needed)
    )
    hopeless = own_hand(view).gives_up(table.trump, table.bid + to_spare, table.take(view.side).meld)
    return Surrender() if hopeless else PlayOn()


def lay_down(view: View) -> Action | None:
    """With every trick certain, the moon if it is open and pays; and once it is shot, the winning line."""
    if not (view.table.moon or Moon() in view.legal) or view.seat != view.table.bidder:
        return None
    lead = winning_lead(view)
    return Moon() if lead and Moon() in view.legal and game_end.moon_pays(view) else lead


def card_sense(view: View) -> core.CardSense:
    return core.CardSense(
        weights.network("with_stock" if view.table.stock else weights.network_name(view.rules))
    )


def ratings(view: View, sense: core.CardSense | None = None, memory: int | None = None) -> dict[Card, int]:
    """How card sense rates each playable card; the kernel's RATING_SCALE is a difference that it notices.

    Given a `memory`, it knows only so many of the finished tricks.
    """
    sense = sense or card_sense(view)
    if view.table.stock:
        core.rate_stock_cards(sense, stock_of(view, memory))
    else:
        core.rate_legal_cards(sense, public_state(view, memory))
    rating = sense.rating
    return {card: rating[card.code] for card in playable_cards(view)}


def play_of(view: View, card: Card) -> Play:
    """Of copies in the hand and on the table, give up the one with the least meld left in it."""
    return Play(card, stock_of(view).copy_to_play(card.code) if view.table.stock else 0)


def play(view: View, rated: dict[Card, int] | None = None) -> Action:
    """The card rated best, of those that keep the agreements and the habits and do not lose the game."""
    if certain := lay_down(view):
        return certain
    rated, objections = rated or ratings(view), manners.objections(view)
    for ace in manners.aces_to_cash(view):
        rated[ace] += core.RATING_SCALE
    agreed = signals.cards_as_agreed(view, tuple(rated))
    liked = sorted(agreed, key=lambda card: (objections.get(card, 0), -rated[card]))
    if view.table.stock:
        sound = going_out.with_stock(view, wary=True)
        plays = (each for card in liked for each in (play_of(view, card), *_copies(view, card)))
        return next(each for each in plays if each in sound)
    cards = (
        going_out.by_contract(view, liked) if view.rules.has_auction else going_out.in_the_race(view, liked)
    )
    expected = manners.expected_of(view, cards[0])
    return Play(expected if expected in cards else cards[0])


def _copies(view: View, card: Card) -> list[Play]:
    return [each for each in view.legal if isinstance(each, Play) and each.card == card]


def _meld(view: View) -> Action:
    """The dix first, as it may bring a card to meld; then the meld that spoils least."""
    offers, sound = view.meld_offers, going_out.with_stock(view)
    if Dix() in sound:
        return Dix()
    usual = stock_of(view).meld_to_lay()

    def merit(action: LayMeld) -> tuple[bool, int]:
        return (meld_index(offers[action]), table_cards(action)) == usual, offers[action].points

    return max((action for action in offers if action in sound), key=merit, default=sound[-1])


_STRATEGIES: dict[Phase, Callable[[View], Action]] = {
    Phase.BIDDING: call,
    Phase.TRUMP: _name_trump,
    Phase.BURYING: _bury,
    Phase.PASSING: _give,
    Phase.SURRENDER: _face_the_bid,
    Phase.PLAY: play,
    Phase.MELD: _meld,
}
