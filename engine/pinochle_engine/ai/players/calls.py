"""The calls that Hard weighs: only those that partner will read rightly, and none that he would resent."""

from collections import Counter

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import medium
from pinochle_engine.ai.search.budget import fiftieth
from pinochle_engine.ai.search.positions import club_bidder
from pinochle_engine.rules import Action, Bid, Pass, Redeal, Suit
from pinochle_engine.view import View

# What another call must gain to be preferred, in 50ths of all the counters.
_OVER_HABIT = 1
_PARTNER_OUTBID = 3
_RUN_WASTED = 6
_FAIR_STRETCH = 6  # a bid further past the hand's limit is a bluff, which misleads partner too
_JUMPS = 4, 8, 16  # in 50ths again: the sizes to try, where a seat has only one call


def shortlist(view: View) -> tuple[dict[Action, float], list[Action]]:
    """Hard's calls, each with the points that it must gain to be preferred; and more for a review."""
    unit, habit, bidder = fiftieth(view.rules), medium.call(view), club_bidder(view)
    bids = [action for action in view.legal if isinstance(action, Bid)]
    pass_ = medium.call_of(bidder.way_to_pass())
    calls: list[Action] = [pass_, Redeal(), *bids[:1]]
    if bidder.meld_bid():
        calls.append(Bid(bidder.meld_bid()))
    if view.rules.one_round and isinstance(habit, Bid) and view.seat != view.table.dealer:
        calls += _jumps(bidder.auction, bids, unit)
    rivals = [call for call in calls if call in view.legal and call != habit]
    handicaps = {habit: -_OVER_HABIT * unit}
    if not _is_bound(view, bidder, habit):
        handicaps |= dict.fromkeys(rivals, 0.0)
    if isinstance(habit, Bid) and pass_ in handicaps:
        if bidder.meld_bid() or bidder.must_open():
            del handicaps[pass_]
        elif bidder.has_run() and _has_long_suit(view):
            handicaps[pass_] = _RUN_WASTED * unit
    if isinstance(habit, Pass) and view.table.bid is not None and bids and bids[0] in handicaps:
        handicaps[bids[0]] = max(bids[0].amount - bidder.limit() - _FAIR_STRETCH * unit, 0)
        if view.table.bidders == view.side:
            handicaps[habit] = -_PARTNER_OUTBID * unit
    return handicaps, [*rivals, *bids[1:3]]


def _jumps(auction: core.AuctionState, bids: list[Bid], unit: float) -> list[Bid]:
    """Bids that are harder to top, and that partner will not take for meld."""
    for_contract = [bid for bid in bids if auction.meaning(bid.amount) <= core.SAVES_DEALER]
    aims = [bids[0].amount + jump * unit for jump in _JUMPS]
    return [min(for_contract, key=lambda bid: abs(bid.amount - aim)) for aim in aims]


def _is_bound(view: View, bidder: core.ClubBidder, habit: Action) -> bool:
    """A meld bid is never withheld, and partner's bid is taken only with a suit, or if he has asked."""
    if isinstance(habit, Bid):
        return bidder.auction.meaning(habit.amount) > core.SAVES_DEALER
    if view.table.bidders != view.side or bidder.auction.shown[view.rules.partner_of(view.seat)]:
        return False
    return bool(bidder.must_yield()) or bidder.own_meld[view.seat] < view.rules.total_counters // 8


def _has_long_suit(view: View) -> bool:
    """Three cards more than a fair share: six in a single pack, eight in a double."""
    return max(Counter(card.suit for card in view.cards).values()) >= len(view.cards) // len(Suit) + 3
