import threading

import pytest

from pinochle_engine.ai import Cancelled
from pinochle_engine.arena.forecast import FIRST_LOOK, forecast, remedies
from pinochle_engine.rules import make_rules


def test_the_standard_game_ends_and_its_dealer_is_often_stuck():
    found = forecast(make_rules("partnership"), FIRST_LOOK)
    assert not found.may_not_end and 5 <= found.usual_hands <= 25
    assert 0.2 < found.dealer_stuck < 0.8 and 0.05 < found.bid_lost < 0.6


def test_a_minimum_of_350_is_endless_and_each_remedy_ends_it():
    rules = make_rules("partnership", {"min_bid": 350})
    found = forecast(rules, FIRST_LOOK)
    assert found.may_not_end and found.usual_hands is None
    offers = dict(remedies(rules))
    assert list(offers) == ["Minimum bid 250", "Mercy", "Play 8 hands"]
    assert not any(forecast(better, FIRST_LOOK).may_not_end for better in offers.values())
    assert forecast(offers["Play 8 hands"], FIRST_LOOK).usual_hands == 8


def test_a_remedy_that_the_rules_forbid_is_not_offered():
    rules = make_rules("partnership", {"min_bid": 150, "bid_to_win": True})
    assert [name for name, _ in remedies(rules)] == ["Mercy"]


def test_a_forecast_can_be_cancelled():
    (stop := threading.Event()).set()
    with pytest.raises(Cancelled):
        forecast(make_rules("partnership", {"min_bid": 160}), cancel=stop)
