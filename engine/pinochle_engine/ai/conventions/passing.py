"""What partners count on when they pass cards. Hard may better the usual pass, but never at these."""

from pinochle_engine.rules import Card, Cards, Rank, Suit
from pinochle_engine.rules.cards import without
from pinochle_engine.view import View

PINOCHLE = Card(Suit.SPADES, Rank.QUEEN), Card(Suit.DIAMONDS, Rank.JACK)


def lapses(view: View, passed: Cards) -> tuple[int, ...]:
    """How often this pass falls short in each of the ways that a partner would resent."""
    kept = without(view.cards, passed)
    if view.seat == view.table.bidder:
        return (sum(_is_sure_ten(view, card) for card in passed),)
    trump, rules = view.table.trump, view.rules
    wants_pinochle = rules.copies > 2 and any(card.suit == trump for card in PINOCHLE)
    loose = [
        card
        for card in passed
        if card.suit != trump and card.rank is not Rank.ACE and not (wants_pinochle and card in PINOCHLE)
    ]
    side_nines = sum(card.rank is Rank.NINE for card in loose)
    loose_before_trumps = min(len(loose), sum(card.suit == trump for card in kept))
    pinochle_withheld = wants_pinochle and not any(card in PINOCHLE for card in passed)
    return side_nines, loose_before_trumps, pinochle_withheld


def _is_sure_ten(view: View, card: Card) -> bool:
    """A ten under all the aces of its suit is a trick."""
    return card.rank is Rank.TEN and view.cards.count(Card(card.suit, Rank.ACE)) == view.rules.copies
