"""Easy, a pleasant beginner: it knows the rules of thumb, misjudges its hand, and soon forgets."""

from pinochle_engine.ai.conventions.manners import playable_cards
from pinochle_engine.ai.conventions.signals import cards_as_agreed
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import medium
from pinochle_engine.ai.search.seeds import seed_for
from pinochle_engine.rules import Action, Card, Cards, Phase, Rank
from pinochle_engine.rules.melds import patterns
from pinochle_engine.rules.tricks import Played, winning
from pinochle_engine.view import View

_TRICKS_REMEMBERED = 2
_MISJUDGEMENT = 7  # a hand is misjudged by up to one part in so many of all the counters
# With a stock, in points: what a trump is worth keeping, and a trick won with a meld ready.
_TRUMP_KEPT = 10
_MELD_READY = 25
_ODDS_OF_A_CARD = 4  # a meld's worth is divided by this for each card that it lacks


def choose(view: View, seed: int) -> Action:
    if view.table.phase is Phase.BIDDING:
        return medium.call(view, _misjudgement(view, seed))
    if view.table.phase is not Phase.PLAY:
        return medium.choose(view)
    cards = cards_as_agreed(view, playable_cards(view))
    if view.table.stock:
        return medium.play_of(view, _play_with_stock(view, cards))
    return medium.play_of(view, _follow(view, cards) if view.table.trick else _lead(view, cards))


def _misjudgement(view: View, seed: int) -> int:
    """The same all through one auction, so that its bids hang together."""
    before_the_auction = View(view.seat, view.table.at_deal(), view.cards)
    reach = view.rules.total_counters // _MISJUDGEMENT
    return core.Dice(seed_for(before_the_auction, seed)).below(2 * reach + 1) - reach


def _cheapest(view: View, cards: Cards | list[Card]) -> Card:
    return min(cards, key=lambda card: (card.suit == view.table.trump, -card.rank))


def _seen_ruffed(view: View, card: Card) -> bool:
    recent = view.table.tricks[-_TRICKS_REMEMBERED:]
    rounds = [trick.plays for trick in recent if trick.plays[0].card.suit == card.suit]
    return any(play.card.suit != card.suit for plays in rounds for play in plays)


def _lead(view: View, cards: Cards) -> Card:
    """Aces first, from the shortest suit; then a low card from the longest."""
    table = view.table

    def length(card: Card) -> int:
        return sum(other.suit == card.suit for other in view.cards)

    plain = [card for card in cards if card.suit != table.trump]
    aces = [card for card in plain if card.rank is Rank.ACE and not _seen_ruffed(view, card)]
    if aces:
        return min(aces, key=length)
    top_trumps = [card for card in cards if card not in plain and card.rank is Rank.ACE]
    if top_trumps and view.seat == table.bidder:
        return top_trumps[0]
    return min(plain or cards, key=lambda card: (card.rank <= Rank.KING, -length(card), -card.rank))


def _takers(view: View, cards: Cards) -> list[Card]:
    trick, trump = view.table.trick, view.table.trump
    assert trump is not None
    return [card for card in cards if winning((*trick, Played(view.seat, card)), trump).seat == view.seat]


def _follow(view: View, cards: Cards) -> Card:
    """Win with the ace, or cheaply when last; give a counter to partner's trick, and none to theirs."""
    table, rules = view.table, view.rules
    assert table.trump is not None
    last, best = len(table.trick) == rules.seats - 1, winning(table.trick, table.trump)
    takers = _takers(view, cards)
    partners = rules.side_of(best.seat) == view.side
    if takers and (len(takers) == len(cards) or not partners):
        led = table.trick[0].card.suit
        aces = [card for card in takers if card.rank is Rank.ACE and card.suit == led]
        if aces and not last:
            return aces[0]
        counters = [card for card in takers if card.rank in (Rank.TEN, Rank.KING)]
        return _cheapest(view, counters if counters and (last or takers[0].suit != led) else takers)
    sure = last or best.card.rank is Rank.ACE or best.card.suit != table.trick[0].card.suit
    gifts = [card for card in cards if card.rank in (Rank.TEN, Rank.KING)]
    return _cheapest(view, gifts if gifts and partners and sure else cards)


def _play_with_stock(view: View, cards: Cards) -> Card:
    """Keep what may meld, without asking whether the missing cards are gone; win to meld, or for points."""
    table, rules = view.table, view.rules
    lying = {laid.card: laid for laid in table.spreads[view.seat]}
    hopes = dict.fromkeys(cards, 0)
    ready = False
    for kind, pattern in patterns(table.trump):
        free = [
            card
            for card in pattern
            if card in view.cards or (card in lying and lying[card].is_free_for(kind))
        ]
        missing = len(pattern) - len(free)
        ready |= not missing and any(card in view.cards for card in pattern)
        for card in free:
            if view.cards.count(card) + (card in lying) < 2:
                hopes[card] += rules.meld_values[kind][0] // _ODDS_OF_A_CARD**missing

    def cost(card: Card) -> int:
        return hopes[card] + rules.value(card) + _TRUMP_KEPT * (card.suit == table.trump)

    cheapest = min(cards, key=cost)
    takers = _takers(view, cards) if table.trick else []
    if not takers:
        return cheapest
    taker = min(takers, key=lambda card: cost(card) - rules.value(card))
    prize = rules.value(table.trick[0].card) + rules.value(taker) + _MELD_READY * ready
    return taker if prize >= cost(taker) - cost(cheapest) else cheapest
