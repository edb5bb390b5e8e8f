from datetime import date, timedelta

import pytest

from pinochle_desktop.services import figures
from pinochle_desktop.settings import RuleSet
from pinochle_desktop.storage import Filter
from pinochle_desktop.storage.statistics import Bids, CardsReceived, Loss
from pinochle_engine.rules import make_rules
from tests.sittings import after, begun


def test_fairness_tells_a_usual_share_from_an_odd_one():
    fair = CardsReceived("partnership", 100, 205, 3000, 200, 390, 6300)
    rigged = CardsReceived("partnership", 100, 150, 3000, 200, 390, 6300)
    assert "every figure is where a fair shuffle" in figures.fairness(fair)
    assert "over 100 hands: Your aces." in figures.fairness(rigged)
    assert "Hands so far: 3" in figures.fairness(CardsReceived("partnership", 3, 0, 0, 6, 24, 0))
    assert [(share.average, share.mean) for share in figures.shares(fair)[:2]] == [(2.05, 2), (1.95, 2)]


def test_many_sizes_of_bid_are_put_into_bands_and_none_is_lost():
    bids = [Bids("partnership", bid, 2, 1, 1) for bid in (250, 260, 270, 300, 330, 350, 900)]
    assert figures.bid_bars(bids, make_rules("partnership")) == [
        ("250–260", 4, 4), ("270", 2, 2), ("300", 2, 2), ("330", 2, 2), ("350+", 4, 4),
    ]  # fmt: skip
    assert figures.bid_bars(bids[:1], make_rules("partnership", {"small_scores": True})) == [("25", 2, 2)]


def test_a_long_series_of_losses_is_pooled_by_decisions():
    first = date(2026, 1, 1)
    losses = [Loss("partnership", first + timedelta(n), *((10, 1), (2, 3))[n % 2]) for n in range(60)]
    assert figures.loss_series(losses) == [(first + timedelta(n), 3) for n in range(1, 60, 2)]
    assert figures.loss_series([]) == []


def test_rules_go_by_their_own_name_or_by_how_they_differ():
    changes = {"target": 1000, "throw_in": True}
    rules, named = make_rules("partnership", changes), {"Gran’s": RuleSet(game="partnership", rules=changes)}
    assert figures.rules_title(rules, named) == "Gran’s"
    assert "Game to 1000, throw in" in figures.rules_title(rules, {})
    assert figures.rules_title(make_rules("partnership"), named) == "Standard"


def test_what_chance_predicts_follows_the_size_of_the_hands_and_small_scores(store):
    for widow in 0, 4:
        store.autosave(after(begun(make_rules("partnership", {"widow": widow}), hand_limit=1)))
    (dealt,) = store.statistics.dealt(Filter())
    usual, small = figures.shares(dealt), figures.shares(dealt, small_scores=True)
    assert usual[0].mean == small[0].mean == pytest.approx((12 + 11) / 2 / 6)
    assert (small[2].mean, small[2].average) == pytest.approx((usual[2].mean / 10, usual[2].average / 10))
