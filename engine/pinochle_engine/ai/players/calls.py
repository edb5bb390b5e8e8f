"""The calls that Hard weighs: only those that keep its agreements, and none that a partner would resent."""

from collections import Counter

from pinochle_engine.ai.conventions.promises import call_of, code_of
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import game_end, medium
from pinochle_engine.ai.search.budget import one_percent
from pinochle_engine.ai.search.positions import club_bidder
from pinochle_engine.rules import Action, Bid, Pass, Rank, Redeal, Suit
from pinochle_engine.view import View

# What a call must gain to be preferred to the habit, in percent of all the counters.
_OVER_HABIT = 2
_CREEPING = 2  # a single step must gain this too, where the habit is to jump
_PARTNER_OUTBID = 6
_RUN_WASTED = 12
# How far past the hand's limit a bid may go, in percent of all the counters.
_FAIR_STRETCH = 12  # a bid further than this is a bluff, which misleads partner, and must gain its excess
_STEADY_STRETCH = 20  # a steady player never goes further
_BETTER_PASS = 8  # Hard passes better than the rule of thumb, so it may bid this far past the hand's reach
_BARE_OPENING = 12  # a hand is barely worth the minimum unless it is worth this much more by itself
_JUMPS = 8, 16, 32  # with passing, or where a seat has only one call, jumps of these sizes are tried


def shortlist(view: View) -> tuple[dict[Action, float], list[Action]]:
    """Hard's calls, each with the points that it must gain to be preferred; and more for a review."""
    unit, habit, bidder = one_percent(view.rules), medium.call(view), club_bidder(view)
    lowest = bidder.auction.lowest()
    codes = [bidder.way_to_pass(), lowest, bidder.meld_bid() or lowest]
    if view.rules.one_round:
        may_be_topped = isinstance(habit, Bid) and view.seat != view.table.dealer
        codes += [bidder.contract_bid(lowest + round(jump * unit)) for jump in _JUMPS if may_be_topped]
    elif view.rules.passing and isinstance(habit, Bid) and (bidder.has_suit() or not _is_thin(view, bidder)):
        # With passing, any hand may hope to bid on, so it pays to jump out of the opponents' reach.
        most = min(bidder.limit() + round(_BETTER_PASS * unit) * (not _is_thin(view, bidder)), bidder.reach())
        codes += [bidder.contract_bid(min(lowest + round(jump * unit), most)) for jump in _JUMPS]
    calls = [call for call in map(call_of, dict.fromkeys(codes)) if call in view.legal and call != habit]
    handicaps = {habit: -_OVER_HABIT * unit}
    if not _is_bound(view, bidder, habit):
        open_calls = (call for call in calls if _is_open(view, bidder, habit, call))
        handicaps |= {call: _handicap(view, bidder, habit, call) for call in open_calls}
    if Redeal() in view.legal:
        handicaps.setdefault(Redeal(), 0)
    next_bids = [action for action in view.legal if isinstance(action, Bid)][1:3]
    return handicaps, [*calls, *next_bids]


def _is_bound(view: View, bidder: core.ClubBidder, habit: Action) -> bool:
    """Meld is never withheld, and partner's bid is taken only with some meld, or if he has asked."""
    if isinstance(habit, Bid):
        return bidder.auction.purpose(habit.amount) == core.SHOWS_MELD
    if view.table.bidders != view.side or bidder.auction.shown[view.rules.partner_of(view.seat)]:
        return False
    return bidder.own_meld[view.seat] < view.rules.total_counters // 8


def _is_open(view: View, bidder: core.ClubBidder, habit: Action, call: Bid | Pass) -> bool:
    """Whether search may choose this call in place of the habit, whatever it finds."""
    if bidder.breach(code_of(call)):
        return False
    if isinstance(call, Pass):
        is_desperate = bidder.has_suit() and game_end.is_last_chance(view)
        return not (isinstance(habit, Bid) and (_owes_a_bid(view, bidder) or is_desperate))
    if isinstance(habit, Bid) and call.amount <= habit.amount:
        return True
    if call.amount > game_end.ceiling(view, bidder):
        return False
    if bidder.auction.purpose(call.amount) == core.SHOWS_MELD:
        return True
    if bidder.will_not_bid():
        return False
    if not view.rules.has_partners or view.table.agreements[view.side].bold:
        return True
    reach = bidder.reach() + _BETTER_PASS * one_percent(view.rules) + max(game_end.urgency(view), 0)
    most_stretch = 0 if _is_thin(view, bidder) else _STEADY_STRETCH
    return call.amount <= reach and _stretch(view, bidder, call) <= most_stretch


def _is_thin(view: View, bidder: core.ClubBidder) -> bool:
    """Whether the hand has no run, and less than a fair share of the aces."""
    return not bidder.has_run() and sum(card.rank is Rank.ACE for card in view.cards) < view.rules.copies


def _owes_a_bid(view: View, bidder: core.ClubBidder) -> bool:
    """Whether partner would not forgive a pass, whatever it might gain by setting the opponents."""
    sure_total = bidder.own_meld[view.seat] + game_end.A_SUIT_IS_SURE_OF * view.rules.total_counters
    is_contested = view.table.bidders not in (None, view.side)
    if is_contested and bidder.has_run() and sure_total >= bidder.auction.lowest():
        return True
    must_open = bidder.must_open() and not _is_borderline(view, bidder)
    return bool(must_open or bidder.meld_bid() or bidder.must_save() or bidder.meld_covers_bid())


def _is_borderline(view: View, bidder: core.ClubBidder) -> bool:
    """A single-pack hand that Medium opens, but that may be passed without lying in wait.

    It has no run, and nothing that partner could still use: it is barely worth the minimum, or he has passed
    and it has no suit worth naming.
    """
    if bidder.has_run() or view.rules.copies > 2:
        return False
    is_bare = bidder.worth[view.seat] < view.rules.min_bid + _BARE_OPENING * one_percent(view.rules)
    if view.rules.partner_of(view.seat) in view.table.passed:
        return is_bare or not bidder.has_suit()
    return is_bare and not bidder.features[view.seat] & core.EVERY_ACE


def _stretch(view: View, bidder: core.ClubBidder, bid: Bid) -> float:
    """How far a bid is past the hand's limit at this score, in percent of all the counters."""
    return (bid.amount - bidder.limit() - max(game_end.urgency(view), 0)) / one_percent(view.rules)


def _handicap(view: View, bidder: core.ClubBidder, habit: Action, call: Bid | Pass) -> float:
    unit = one_percent(view.rules)
    if isinstance(call, Pass):
        is_unheard = all(made.seat != view.seat for made in view.table.calls) and view.rules.has_partners
        has_run = bidder.has_run() and (is_unheard or _has_long_suit(view))
        return unit * _RUN_WASTED * (isinstance(habit, Bid) and has_run)
    if isinstance(habit, Bid):
        return unit * _CREEPING * (call.amount < habit.amount and not view.rules.one_round)
    if view.table.bid is None or isinstance(habit, Redeal):
        return 0
    bluff = max(_stretch(view, bidder, call) - _FAIR_STRETCH, 0)
    return unit * (bluff + (_PARTNER_OUTBID - _OVER_HABIT) * (view.table.bidders == view.side))


def _has_long_suit(view: View) -> bool:
    """Three cards more than a fair share: six in a single pack, eight in a double."""
    return max(Counter(card.suit for card in view.cards).values()) >= len(view.cards) // len(Suit) + 3
