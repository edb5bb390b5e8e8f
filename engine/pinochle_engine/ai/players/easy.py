"""Easy, a pleasant beginner: it knows the rules of thumb, misjudges its hand, and soon forgets."""

from pinochle_engine.ai.conventions.signals import cards_as_agreed
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import medium
from pinochle_engine.ai.search.seeds import seed_for
from pinochle_engine.rules import Action, Card, Cards, Phase
from pinochle_engine.rules.melds import patterns
from pinochle_engine.tactics import rules_of_thumb as thumb
from pinochle_engine.tactics.reading import Reading, playable_cards
from pinochle_engine.view import View

_LEADING = thumb.cash_short_aces_first, thumb.draw_with_the_ace, thumb.lead_low_from_length
_FOLLOWING = (
    thumb.go_up_with_the_ace,
    thumb.win_with_a_king_or_ten,
    thumb.win_cheaply,
    thumb.feed_a_likely_trick,
    thumb.play_low,
)
_MISJUDGEMENT = 7  # it misjudges a hand by up to a seventh of all the counters
# With a stock, in points: what a trump is worth keeping, and a trick won with a meld ready.
_TRUMP_KEPT = 10
_MELD_READY = 25
_ODDS_OF_A_CARD = 4  # a meld's worth is divided by this for each card that it lacks


def choose(view: View, seed: int) -> Action:
    if view.table.phase is Phase.BIDDING:
        return medium.call(view, _misjudgement(view, seed))
    if view.table.phase is not Phase.PLAY:
        return medium.choose(view)
    return medium.play_of(view, card_by_rote(view))


def card_by_rote(view: View) -> Card:
    cards = cards_as_agreed(view, playable_cards(view))
    if view.table.stock:
        return _play_with_stock(view, cards)
    _, picked = thumb.first_to_apply(_FOLLOWING if view.table.trick else _LEADING, Reading(view, cards))
    return picked[0]


def _misjudgement(view: View, seed: int) -> int:
    """The same all through one auction, so that its bids hang together."""
    before_the_auction = View(view.seat, view.table.at_deal(), view.cards)
    reach = view.rules.total_counters // _MISJUDGEMENT
    return core.Dice(seed_for(before_the_auction, seed)).below(2 * reach + 1) - reach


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
    takers = list(filter(Reading(view).takes, cards)) if table.trick else []
    if not takers:
        return cheapest
    taker = min(takers, key=lambda card: cost(card) - rules.value(card))
    prize = rules.value(table.trick[0].card) + rules.value(taker) + _MELD_READY * ready
    return taker if prize >= cost(taker) - cost(cheapest) else cheapest
