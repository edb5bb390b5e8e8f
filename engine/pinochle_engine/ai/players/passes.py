"""The passes that Hard weighs: those near the rule of thumb, and what each must gain to be preferred."""

from itertools import combinations
from operator import le

from pinochle_engine.ai.players import medium
from pinochle_engine.ai.search.budget import one_percent
from pinochle_engine.ai.search.positions import own_hand
from pinochle_engine.rules import Action, Card, Cards, Give, Rank, Suit
from pinochle_engine.rules.cards import without
from pinochle_engine.view import View

PINOCHLE = Card(Suit.SPADES, Rank.QUEEN), Card(Suit.DIAMONDS, Rank.JACK)

# What a pass must gain to be preferred, in percent of all the counters, for each such card.
_RUN_CARD_KEPT = 28
_ACE_KEPT = 4
_TRUMP_RETURNED = 24
_ACE_RETURNED = 8
_SWAPS = {1: 7, 2: 4}
"""One card of the usual pass may be swapped for any of the next best seven, or two for two of four."""


def shortlist(view: View, size: int) -> dict[Action, float]:
    """The rule of thumb first, then the passes that differ from it by one or two of the next best cards."""
    habit = medium.choose(view)
    assert isinstance(habit, Give)
    rest = _next_best(view, habit)
    distance = {habit: 0}
    for swapped, among in _SWAPS.items():
        for kept in combinations(habit.cards, len(habit.cards) - swapped):
            for added in combinations(enumerate(rest[:among]), swapped):
                give = Give((*kept, *(card for _, card in added)))
                distance.setdefault(give, sum(1 + place for place, _ in added))
    allowed = _lapses(view, habit.cards)
    sound = [
        give
        for give in sorted(distance, key=distance.__getitem__)
        if view.refusal(give) is None and all(map(le, _lapses(view, give.cards), allowed))
    ]
    unit, usual = one_percent(view.rules), _objection(view, habit)
    return {give: unit * max(_objection(view, give) - usual, 0) for give in sound[:size]}


def _next_best(view: View, habit: Give) -> list[Card]:
    hand, trump = own_hand(view), view.table.trump
    assert trump is not None
    rest = without(view.cards, habit.cards)
    if view.seat == view.table.bidder:
        return sorted(rest, key=lambda card: hand.use_to_keep(trump, card.code))
    wanted = [card for card in rest if card not in PINOCHLE or trump in (Suit.SPADES, Suit.DIAMONDS)]
    return sorted(wanted, key=lambda card: -hand.use_to_bidder(trump, card.code))


def _objection(view: View, give: Give) -> int:
    """A bidder counts on partner's trumps and aces, and partner expects only loose side cards back."""
    trump = view.table.trump
    if view.seat == view.table.bidder:
        return sum(
            _TRUMP_RETURNED if card.suit == trump else _ACE_RETURNED * (card.rank is Rank.ACE)
            for card in give.cards
        )
    held_already = (Rank.KING, Rank.QUEEN) if view.rules.marriage_needed else ()
    return sum(
        _RUN_CARD_KEPT * (card.rank not in (Rank.NINE, *held_already))
        if card.suit == trump
        else _ACE_KEPT * (card.rank is Rank.ACE)
        for card in set(view.cards) - set(give.cards)
    )


def _lapses(view: View, passed: Cards) -> tuple[int, ...]:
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
