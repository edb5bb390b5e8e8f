"""The burials that a good player would think of."""

from itertools import combinations

from pinochle_engine.ai.search.positions import own_hand
from pinochle_engine.ai.search.terms import packed, unpacked
from pinochle_engine.rules import Cards, Rank, Suit
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.view import View

_SPARE_CARDS = 9  # the cheapest to part with, from which the burials are made up
# What a burial must gain for each such card in it, in percent of all the counters.
_TRUMP_BURIED = 4
_ACE_BURIED = 2


def objection(cards: Cards, trump: Suit) -> int:
    return sum(
        _TRUMP_BURIED if card.suit == trump else _ACE_BURIED * (card.rank is Rank.ACE) for card in cards
    )


def burials(view: View, trump: Suit) -> dict[Cards, float]:
    """Legal burials, the best first, each with the meld and counters that it promises by rule of thumb."""
    hand, rules = own_hand(view), view.rules
    spare = sorted(view.cards, key=lambda card: hand.cost_to_bury(trump, card.code))[:_SPARE_CARDS]
    tried = [tuple(sorted(unpacked(hand.burial(trump)))), *combinations(sorted(spare), rules.widow)]
    worth = {
        cards: hand.worth_after_burying(trump, packed(cards))
        - objection(cards, trump) * rules.total_counters / 100
        for cards in tried
        if not rules.marriage_needed or trump in married_suits(without(view.cards, cards))
    }
    return dict(sorted(worth.items(), key=lambda burial: -burial[1]))
