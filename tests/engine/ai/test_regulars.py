"""The twelve regulars: each has a manner that shows, and none errs at random."""

from functools import cache

import pytest

from pinochle_engine.ai import Level, Regular, choose
from pinochle_engine.ai.conventions.promises import broken_promise
from pinochle_engine.ai.regulars import CHAMPION, REGULARS
from pinochle_engine.rules import Bid, Phase, Rank, make_rules
from tests.engine.ai.positions import GAMES, needs_compiled, states, to_act

QUICK = [regular for regular, each in REGULARS.items() if each.level is not Level.HARD]


@cache
def choices(name, hands):
    games = (game for seed in range(hands) for game in states(make_rules(name), seed, 0))
    return [to_act(game) for game in games if len(game.legal) > 1]


def test_there_is_one_for_each_court_card():
    assert list(REGULARS) == list(Regular)
    assert {each.portrait for each in REGULARS.values()} == {rank + suit for rank in "KQJ" for suit in "SHDC"}


@pytest.mark.parametrize("name", GAMES)
def test_each_keeps_the_rules_and_the_agreements_and_chooses_alike_twice(name):
    for view in choices(name, 1)[::2]:
        for regular in QUICK:
            action = choose(view, regular)
            assert action in view.legal and action == choose(view, regular)
            assert view.table.phase is not Phase.BIDDING or not broken_promise(view, action)


@needs_compiled
def test_otto_is_medium_and_the_champion_is_hard():
    views = choices("partnership", 1)
    assert all(choose(view, Regular.OTTO) == choose(view, Level.MEDIUM) for view in views)
    assert all(choose(view, CHAMPION) == choose(view, Level.HARD) for view in views[-6:])


def test_a_manner_shows_within_ten_hands():
    views = choices("partnership", 10)
    calls = [view for view in views if view.table.phase is Phase.BIDDING]
    leads = [view for view in views if view.table.phase is Phase.PLAY and not view.table.trick]

    def bids(regular):
        return sum(isinstance(choose(view, regular), Bid) for view in calls)

    def trumps(regular):
        free = [view for view in leads if any(card.suit != view.table.trump for card in view.cards)]
        return sum(choose(view, regular).card.suit == view.table.trump for view in free)

    def aces(regular):
        return sum(choose(view, regular).card.rank is Rank.ACE for view in leads)

    assert bids(Regular.DOTTIE) < bids(Regular.OTTO) < bids(Regular.LOU)
    assert trumps(Regular.WALT) * 5 < trumps(Regular.OTTO) < trumps(Regular.EDDIE)
    assert aces(Regular.BENNY) < aces(Regular.OTTO) < aces(Regular.GUS)
