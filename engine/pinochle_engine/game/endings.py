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
    if hand.rules.set_to_opponents and outcome in (Outcome.SET, Outcome.SURRENDERED):
        bid = table.bid or 0
        sides = [
            score if side == table.bidders else replace(score, points=score.points + bid, from_set=bid)
            for side, score in enumerate(sides)
        ]
    scores = [score + side.points for score, side in zip(table.scores_before, sides, strict=True)]
    winner = scoring.game_winner(hand.rules, scores, table.bidders, outcome, table.hands_before + 1)
    return hand.after(HandEnded(HandResult(outcome, tuple(sides), hand.melds, winner)))


def deal_again(hand: Hand, why: Verdict) -> Hand:
    return _end(hand, Outcome.REDEALT, [SideScore(take, 0, why) for take in takes(hand)])


def surrender(hand: Hand, why: Verdict) -> Hand:
    table = hand.table
    assert table.bid is not None
    sides = [
        SideScore(take, scoring.loses_bid(hand.rules, table.bid), why)
        if side == table.bidders
        else scoring.score_after_surrender(hand.rules, take, why)
        for side, take in enumerate(takes(hand))
    ]
    return _end(hand.after(Surrendered(hand.bidder, why)), Outcome.SURRENDERED, sides)


def count_up(hand: Hand) -> Hand:
    """Score the tricks and melds, against the bid if there is one."""
    table, rules = hand.table, hand.rules
    sides = [scoring.score_defenders(rules, take) for take in takes(hand)]
    if table.bid is None or table.bidders is None:
        return _end(hand, Outcome.PLAYED, sides)
    bidders = scoring.score_bidders(rules, table.bid, sides[table.bidders].take, moon=table.moon)
    sides[table.bidders] = bidders
    made = bidders.verdict in (Verdict.MADE, Verdict.MOON_MADE)
    return _end(hand, Outcome.MADE if made else Outcome.SET, sides)


def target_reached(hand: Hand) -> bool:
    """Where points count at once, the game ends there and then."""
    return hand.rules.has_stock and max(hand.table.scores) >= hand.rules.target
