import pytest

from pinochle_engine.rules import Outcome, make_rules
from pinochle_engine.rules.scoring import Take, game_score, game_winner, score_bidders, score_defenders

SINGLE, DOUBLE = make_rules("partnership"), make_rules("double_deck")


@pytest.mark.parametrize(
    ("rules", "bid", "take", "points"),
    [
        (SINGLE, 300, Take(190, 120, 5), 310),
        (SINGLE, 300, Take(190, 110, 5), 300),
        (SINGLE, 300, Take(190, 100, 5), -300),
        (SINGLE, 300, Take(300, 0, 0), 300),
        (DOUBLE, 50, Take(30, 20, 8), 50),
        (DOUBLE, 50, Take(100, 19, 8), -50),
    ],
)
def test_bidders(rules, bid, take, points):
    assert score_bidders(rules, bid, take).points == points


@pytest.mark.parametrize(
    ("rules", "take", "points"),
    [
        (SINGLE, Take(60, 0, 1), 60),
        (SINGLE, Take(60, 0, 0), 0),
        (DOUBLE, Take(20, 0, 0), 20),
        (DOUBLE, Take(18, 12, 4), 12),
        (make_rules("double_deck", {"twenty_to_save": True}), Take(40, 19, 8), 0),
        (make_rules("double_deck", {"twenty_to_save": True}), Take(40, 20, 8), 60),
    ],
)
def test_defenders(rules, take, points):
    assert score_defenders(rules, take).points == points


def test_the_moon_wins_or_loses_the_target():
    assert score_bidders(SINGLE, 300, Take(20, 250, 12), moon=True).points == 1500
    assert score_bidders(SINGLE, 300, Take(400, 250, 11), moon=True).points == -1500


def test_when_both_sides_are_out_the_bidders_win():
    assert game_winner(SINGLE, (1700, 1500), 1, Outcome.MADE, 1) == 1
    assert game_winner(SINGLE, (1500, 1490), 1, Outcome.MADE, 1) == 0
    assert game_winner(SINGLE, (1490, 1490), 1, Outcome.MADE, 1) is None


def test_bid_to_win():
    rules = make_rules("partnership", {"bid_to_win": True})
    assert game_winner(rules, (1700, 1400), 1, Outcome.MADE, 1) is None
    assert game_winner(rules, (0, 1600), 1, Outcome.SET, 1) is None
    assert game_winner(rules, (1700, 1500), 1, Outcome.MADE, 1) == 1


def test_the_two_handed_game_score():
    rules = make_rules("two_handed")
    assert game_score(rules, (1019, 645), 0).total == 101 + 35 + 100
    assert game_score(rules, (1019, 645), 1).total == 64
