"""How the end of the game bears on calls, on throwing in and on the moon."""

from pinochle_engine.ai.kernel import core
from pinochle_engine.rules import Action, Outcome, PlayOn, Rank, Side, Suit, Surrender
from pinochle_engine.rules.scoring import cost_of_failing, game_winner, loses_bid
from pinochle_engine.view import View

# Shares of all the counters.
_DEFENDERS_TAKE = 1 / 3  # what defenders usually take
_DEFENDERS_ARE_SURE_OF = 1 / 5
_BIDDERS_MAY_ADD = 1 / 3  # how far past their bid the bidders may score
A_SUIT_IS_SURE_OF = 2 / 5
# Shares of all the counters that the score adds to a hand's limit.
_CAREFUL = -1 / 8
_PRESSED = 1 / 6
_DESPERATE = 2 / 5  # a bid this far past the limit is made about as often as the opponents' would fail
_DESPERATE_WITH_LONG_RUN = 4 / 5  # no partner forgives losing the game with a long run unplayed
_LONG_RUN = 7  # a run is long with so many cards in its suit


def _points(view: View, part: float) -> int:
    return round(view.rules.total_counters * part)


def _winner(view: View, gains: list[int], bidders: Side, outcome: Outcome) -> Side | None:
    scores = [score + gain for score, gain in zip(view.table.scores_before, gains, strict=True)]
    return game_winner(view.rules, scores, bidders, outcome, view.table.hands_before + 1)


def _winner_if_made(view: View, bidders: Side, bid: int) -> Side | None:
    """Who would win the game if that side just made this bid, and each other side scored modestly."""
    gains = [bid if side == bidders else _points(view, _DEFENDERS_TAKE) for side in range(view.rules.sides)]
    return _winner(view, gains, bidders, Outcome.MADE)


def _next_bid(view: View) -> int:
    return (view.table.open_bids or (view.table.bid or 0,))[0]


def _winner_by_defending(view: View) -> Side | None:
    """Who would win the game, were the seat to leave the opponents a contract that they make."""
    table, rules = view.table, view.rules
    if table.bid is not None and table.bidders is not None and table.bidders != view.side:
        return _winner_if_made(view, table.bidders, table.bid)
    if table.bid is None and rules.fixed_hands:  # there may be no later hand in which to catch up
        return _winner_if_made(view, rules.side_of(rules.left_of(view.seat)), _next_bid(view))
    return None


def is_last_chance(view: View) -> bool:
    """Whether the opponents' bid would win them the game, and the next bid would win it for this side."""
    is_lost = view.table.bid is not None and _winner_by_defending(view) not in (None, view.side)
    return is_lost and _winner_if_made(view, view.side, _next_bid(view)) == view.side


def _has_long_run(view: View) -> bool:
    suits = ([card.rank for card in view.cards if card.suit == suit] for suit in Suit)
    return any(len(ranks) >= _LONG_RUN and {*ranks, Rank.NINE} == {*Rank} for ranks in suits)


def urgency(view: View) -> int:
    """Points to add to a hand's limit: more when defending would lose the game, less when it would win it."""
    if is_last_chance(view):
        return _points(view, _DESPERATE_WITH_LONG_RUN if _has_long_run(view) else _DESPERATE)
    if (winner := _winner_by_defending(view)) is not None:
        return _points(view, _CAREFUL if winner == view.side else _PRESSED)
    if_set = view.table.scores_before[view.side] + loses_bid(view.rules, _next_bid(view), Outcome.SET)
    if view.rules.mercy and if_set <= -view.rules.target:
        return _points(view, _CAREFUL)
    return 0


def ceiling(view: View, bidder: core.ClubBidder) -> float:
    """With a game that defending would win, a steady player bids only what is as good as made."""
    table, rules = view.table, view.rules
    may_be_stuck = table.bid is None and rules.side_of(table.dealer) == view.side and not rules.all_pass
    if (
        not rules.has_partners
        or table.agreements[view.side].bold
        or table.bidders == view.side
        or may_be_stuck
    ):
        return float("inf")
    partners_meld = bidder.auction.shown[rules.partner_of(view.seat)]
    meld, opponents = bidder.plain_meld[view.seat] + partners_meld, rules.side_of(rules.left_of(view.seat))
    gains = [meld * (meld >= rules.min_meld) + _points(view, _DEFENDERS_ARE_SURE_OF)] * rules.sides
    gains[opponents] = (table.bid or rules.min_bid) + _points(view, _BIDDERS_MAY_ADD)
    if _winner(view, gains, opponents, Outcome.MADE) != view.side:
        return float("inf")
    sure_counters = _points(view, A_SUIT_IS_SURE_OF) * bidder.has_suit()
    return bidder.own_meld[view.seat] + partners_meld + sure_counters


def answer_by_score(view: View) -> Action | None:
    """Throw in if that wins the game; play on, however badly placed, if it loses it. Otherwise None."""
    winner = _winner_by_failing(view, Outcome.SURRENDERED, 0)
    if winner is None:
        return None
    return Surrender() if winner == view.side and view.table.needed else PlayOn()


def winner_by_set(view: View) -> Side | None:
    """Who would have won the game, were the seat to play on and be set."""
    return _winner_by_failing(view, Outcome.SET, _points(view, _DEFENDERS_TAKE))


def _winner_by_failing(view: View, outcome: Outcome, defenders_counters: int) -> Side | None:
    table, rules = view.table, view.rules
    assert table.bid is not None
    melds = [table.take(side).meld for side in range(rules.sides)]
    more = defenders_counters + cost_of_failing(rules, table.bid, outcome) * rules.set_to_opponents
    gains = [meld * (meld >= rules.min_meld) + more for meld in melds]
    gains[view.side] = loses_bid(rules, table.bid, outcome)
    return _winner(view, gains, view.side, outcome)


def moon_pays(view: View) -> bool:
    """Whether a moon that is made scores more than the meld and every counter would."""
    table, rules = view.table, view.rules
    return table.out_of_reach or rules.target > table.take(view.side).meld + rules.total_counters
