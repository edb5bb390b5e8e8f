"""The passes that Hard weighs: those near the rule of thumb, and what each must gain to be preferred."""

from itertools import combinations

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import medium
from pinochle_engine.ai.search.terms import deal_of, terms_of
from pinochle_engine.rules import Action, Card, Give, Rank, Suit
from pinochle_engine.rules.cards import without
from pinochle_engine.view import View

# In 50ths of all the counters, for each card.
_RUN_CARD_KEPT = 14
_ACE_KEPT = 2
_TRUMP_RETURNED = 12
_ACE_RETURNED = 4
_PINOCHLE = Card(Suit.SPADES, Rank.QUEEN), Card(Suit.DIAMONDS, Rank.JACK)


def shortlist(view: View, size: int) -> dict[Action, float]:
    """The rule of thumb first, then the passes that differ from it by one or two of the next best cards."""
    habit = medium.choose(view)
    assert isinstance(habit, Give)
    rest = _next_best(view, habit)
    distance = {habit: 0}
    for swapped in (1, 2):
        for kept in combinations(habit.cards, len(habit.cards) - swapped):
            for added in combinations(enumerate(rest[: 7 if swapped == 1 else 4]), swapped):
                give = Give((*kept, *(card for _, card in added)))
                distance.setdefault(give, sum(1 + place for place, _ in added))
    legal = [give for give in sorted(distance, key=distance.__getitem__) if view.refusal(give) is None]
    unit, usual = view.rules.total_counters / 50, _frown(view, habit)
    return {give: unit * max(_frown(view, give) - usual, 0) for give in legal[:size]}


def _next_best(view: View, habit: Give) -> list[Card]:
    terms, deal, trump = terms_of(view.rules), deal_of([(view.seat, view.cards)]), view.table.trump
    assert trump is not None
    rest = without(view.cards, habit.cards)
    if view.seat == view.table.bidder:
        return sorted(rest, key=lambda card: core.use_to_keep(terms, deal, view.seat, trump, card.code))
    wanted = [card for card in rest if card not in _PINOCHLE or trump in (Suit.SPADES, Suit.DIAMONDS)]
    return sorted(wanted, key=lambda card: -core.use_to_bidder(terms, deal, view.seat, trump, card.code, 0))


def _frown(view: View, give: Give) -> int:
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
