"""The calls that Hard weighs: only those that partner will read rightly, and none that he would resent."""

from collections import Counter

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import medium
from pinochle_engine.ai.search.knowledge import auction_of
from pinochle_engine.ai.search.terms import deal_of, terms_of
from pinochle_engine.rules import Action, Bid, Pass, Redeal
from pinochle_engine.view import View

# In 50ths of all the counters.
_HABIT = 1
_PARTNER_OUTBID = 3
_RUN_WASTED = 6
_FAIR_STRETCH = 6  # a bid further past the hand's limit is a bluff, which misleads partner too


def shortlist(view: View) -> tuple[dict[Action, float], list[Action]]:
    """Hard's calls, each with the points that it must gain to be preferred; and more for a review."""
    unit, habit = view.rules.total_counters / 50, medium.call(view)
    auction = auction_of(view.table, terms_of(view.rules))
    auction.appraise(deal_of([(view.seat, view.cards)]), view.seat)
    bids = [action for action in view.legal if isinstance(action, Bid)]
    calls: list[Action] = [Pass(), Redeal(), *bids[:1]]
    if auction.meld_bid():
        calls.append(Bid(auction.meld_bid()))
    rivals = [call for call in calls if call in view.legal and call != habit]
    handicaps = {habit: -_HABIT * unit}
    if not _is_bound(view, auction, habit):
        handicaps |= dict.fromkeys(rivals, 0.0)
    if isinstance(habit, Bid) and Pass() in handicaps:
        if auction.meld_bid() or auction.must_open():
            del handicaps[Pass()]
        elif auction.has_run() and _has_long_suit(view):
            handicaps[Pass()] = _RUN_WASTED * unit
    if habit == Pass() and view.table.bid is not None and bids and bids[0] in handicaps:
        handicaps[bids[0]] = max(bids[0].amount - auction.limit() - _FAIR_STRETCH * unit, 0)
        if view.table.bidders == view.side:
            handicaps[habit] = -_PARTNER_OUTBID * unit
    return handicaps, [*rivals, *bids[1:3]]


def _is_bound(view: View, auction: core.Auction, habit: Action) -> bool:
    """A meld bid is never withheld, and partner's bid is taken only with a suit, or if he has asked."""
    if isinstance(habit, Bid):
        return auction.meaning(habit.amount) > core.SAVES_DEALER
    if view.table.bidders != view.side or auction.shown[view.rules.partner_of(view.seat)]:
        return False
    return bool(auction.must_yield()) or auction.own_meld[view.seat] < view.rules.total_counters // 8


def _has_long_suit(view: View) -> bool:
    """Three cards more than a fair share: six in a single pack, eight in a double."""
    return max(Counter(card.suit for card in view.cards).values()) >= len(view.cards) // 4 + 3
