import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_engine.rules import VARIANTS, make_rules
from pinochle_engine.rules.presets import presets_of
from pinochle_engine.rules.variants import changed_options
from pinochle_engine.words.rule_summary import rule_changes, rules_summary
from tests.strategies import rule_sets, seeded


@pytest.mark.parametrize(
    ("game", "changes", "summary"),
    [
        ("partnership", {}, "Game to 1500, by the standard rules."),
        ("partnership", {"min_bid": 200, "passing": 4}, "Game to 1500; minimum 200, pass 4."),
        ("partnership", {"min_bid": 200, "small_scores": True}, "Game to 150; minimum 20, small scores."),
        ("double_deck", {"fixed_hands": 4, "marriage_needed": False}, "4 hands; any suit as trump."),
        ("double_deck", {"meld_values": {"run": [25, 150, 225, 300]}}, "Game to 500; run 25/150/225/300."),
        ("three_handed", {"widow": 0, "throw_in": False}, "Game to 1500; no widow, no throw in."),
    ],
)
def test_a_summary_gives_values(game, changes, summary):
    assert rules_summary(make_rules(game, changes)) == summary


@seeded(60)
@given(st.sampled_from(list(VARIANTS)).flatmap(rule_sets))
def test_every_change_has_words_of_its_own(rules):
    assert len(set(rule_changes(rules))) >= len(changed_options(rules))


@pytest.mark.parametrize("game", VARIANTS)
def test_each_game_offers_its_standard_rules_first_and_no_rules_twice(game):
    offered = [preset.rules for preset in presets_of(game)]
    assert offered[0] == make_rules(game) and len(set(offered)) == len(offered) > 1
