"""How the end of the game bears on Medium's calls, and on throwing in. Hard also has it in each play-out."""

from pinochle_engine.rules import Action, Outcome, PlayOn, Side, Surrender
from pinochle_engine.rules.scoring import game_winner, loses_bid
from pinochle_engine.view import View


def _winner(view: View, gains: list[int], bidders: Side, outcome: Outcome) -> Side | None:
    scores = [score + gain for score, gain in zip(view.table.scores_before, gains, strict=True)]
    return game_winner(view.rules, scores, bidders, outcome, view.table.hands_before + 1)


def _winner_if_made(view: View, bidders: Side, bid: int) -> Side | None:
    """Who would win the game if that side just made this bid, and each other side scored modestly."""
    gains = [bid if side == bidders else view.rules.total_counters // 3 for side in range(view.rules.sides)]
    return _winner(view, gains, bidders, Outcome.MADE)


def urgency(view: View) -> int:
    """Points to add to a hand's limit: more when defending would lose the game, less when it would win it."""
    table, rules = view.table, view.rules
    bold, careful = rules.total_counters // 6, -rules.total_counters // 8
    next_bid = (table.open_bids or (0,))[0]
    if table.bid is not None and table.bidders is not None and table.bidders != view.side:
        winner = _winner_if_made(view, table.bidders, table.bid)
    elif table.bid is None and rules.fixed_hands:  # there may be no later hand in which to catch up
        winner = _winner_if_made(view, rules.side_of(rules.left_of(view.seat)), next_bid)
    else:
        winner = None
    if winner is not None:
        return careful if winner == view.side else bold
    if rules.mercy and table.scores_before[view.side] - next_bid <= -rules.target:
        return careful
    return 0


def answer_by_score(view: View) -> Action | None:
    """Throw in if that wins the game; play on, with any chance at all, if it loses it. Otherwise None."""
    table, rules = view.table, view.rules
    assert table.bid is not None
    # Under the other rules, this would change the Medium of the daily deals, and so its version.
    applies = (
        rules.sides > 2 or rules.fixed_hands or rules.higher_wins or rules.mercy or rules.set_to_opponents
    )
    if not applies or not table.needed or table.out_of_reach:
        return None
    melds = [table.take(side).meld for side in range(rules.sides)]
    gains = [meld * (meld >= rules.min_meld) + table.bid * rules.set_to_opponents for meld in melds]
    gains[view.side] = loses_bid(rules, table.bid)
    winner = _winner(view, gains, view.side, Outcome.SURRENDERED)
    return None if winner is None else Surrender() if winner == view.side else PlayOn()
