"""The ways in which a hand ends."""

from collections.abc import Sequence
from dataclasses import replace

from pinochle_engine.game.hand import Hand
from pinochle_engine.rules import scoring
from pinochle_engine.rules.events import HandEnded, Surrendered
from pinochle_engine.rules.melds import meld_points
from pinochle_engine.rules.scoring import HandResult, Outcome, SideScore, Take, Verdict


def takes(hand: Hand) -> list[Take]:
    """By side, with all the meld held, shown or not."""
    rules, melds = hand.rules, hand.melds or ((),) * hand.rules.seats
    return [
        replace(hand.table.take(side), meld=sum(meld_points(melds[seat]) for seat in rules.seats_of(side)))
        for side in range(rules.sides)
    ]


def _end(hand: Hand, outcome: Outcome, sides: Sequence[SideScore]) -> Hand:
    table = hand.table
    scores = [score + side.points for score, side in zip(table.scores_before, sides, strict=True)]
    winner = scoring.game_winner(hand.rules, scores, table.bidders, outcome, table.hands_before + 1)
    return hand.after(HandEnded(HandResult(outcome, tuple(sides), hand.melds, winner)))


def deal_again(hand: Hand, why: Verdict) -> Hand:
    return _end(hand, Outcome.REDEALT, [SideScore(take, 0, why) for take in takes(hand)])


def surrender(hand: Hand, why: Verdict) -> Hand:
    table = hand.table
    assert table.bid is not None and table.bidders is not None
    sides = scoring.score_surrender(hand.rules, takes(hand), table.bidders, table.bid, why)
    return _end(hand.after(Surrendered(hand.bidder, why)), Outcome.SURRENDERED, sides)


def count_up(hand: Hand) -> Hand:
    """Score the tricks and melds, against the bid if there is one."""
    table, rules = hand.table, hand.rules
    if table.bid is None or table.bidders is None:
        return _end(hand, Outcome.PLAYED, [scoring.score_defenders(rules, take) for take in takes(hand)])
    return _end(hand, *scoring.score_contract(rules, takes(hand), table.bidders, table.bid, moon=table.moon))


def target_reached(hand: Hand) -> bool:
    """Where points count at once, the game ends there and then."""
    return hand.rules.has_stock and max(hand.table.scores) >= hand.rules.target
