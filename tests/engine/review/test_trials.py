import random

import pytest

from pinochle_engine.ai.players.trials import trials
from pinochle_engine.rules import VARIANTS, Phase, make_rules
from tests.engine.ai.positions import needs_compiled, states
from tests.engine.review.replaying import check_fits, check_play_out
from tests.positions import house_rules

pytestmark = needs_compiled


def check_hand(rules, seed):
    rng = random.Random(seed)
    for game in states(rules, seed):
        if len(game.legal) < 2 or (game.table.phase is Phase.PLAY and rng.random() < 0.85):
            continue
        view = game.view(game.to_act)
        actions = rng.sample(view.legal[:6], 2)
        for trial in trials(view, actions, 1, seed)[::16]:
            check_fits(view, trial)
            for action, play_out in zip(actions, trial.play_outs, strict=True):
                assert play_out.turns[0] == (view.seat, action)
                check_play_out(game, trial, play_out)


@pytest.mark.parametrize("name", VARIANTS)
def test_each_trial_fits_the_view_and_replays_by_the_rules_to_the_same_score(name):
    check_hand(make_rules(name), 1)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", VARIANTS)
def test_trials_keep_to_any_house_rules(name, seed):
    check_hand(house_rules(name, random.Random(seed)), seed)
