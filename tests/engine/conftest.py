import random

import pytest

from pinochle_engine.game import Game
from pinochle_engine.rules import Bid, Moon, make_rules

RULE_SETS = [
    ("partnership", {}),
    ("partnership", {"passing": 3, "beat_only_in_trump": True, "throw_in": True, "shoot_the_moon": True}),
    ("partnership", {"marriage_needed": True, "five_nines": True, "all_pass": True, "small_scores": True}),
    ("partnership", {"card_values": "11-10-4-3-2", "run_extras": True, "bid_to_win": True, "passing": 2}),
    ("double_deck", {}),
    ("double_deck", {"passing": 2, "twenty_to_save": True}),
    ("three_handed", {}),
    ("three_handed", {"widow": 0, "never_beat": True, "one_round": True, "stuck_under": True}),
    ("partnership", {"widow": 4, "pass_with_help": True, "lead_trump": True}),
    ("two_handed", {}),
    ("two_handed", {"card_values": "10-10-10-0-0", "beat_only_in_trump": True}),
]


def _random_action(legal, chance):
    """Any action, but bids stay low and the moon is rare, so that most hands are played out."""
    bids = [action for action in legal if isinstance(action, Bid)][:2]
    others = [action for action in legal if not isinstance(action, Bid | Moon)]
    return chance.choice(bids + others * 3 if chance.random() < 0.9 else legal)


def _positions(rules, seed):
    chance, game = random.Random(seed), Game.from_seed(rules, seed)
    yield game
    while game.to_act is not None:
        game = game.apply(_random_action(game.legal, chance))
        yield game


@pytest.fixture(scope="session")
def positions():
    """`positions(rules, seed)`: every state of one hand played at random, the finished one last."""
    return _positions


@pytest.fixture(scope="session")
def rule_sets():
    return [make_rules(game, changes) for game, changes in RULE_SETS]
