from dataclasses import replace

import pytest

from pinochle_engine.rules import VARIANTS, RulesError, make_rules, settings_of
from pinochle_engine.rules.presets import presets_of
from pinochle_engine.rules.variants import changed_options


@pytest.mark.parametrize("rules", [preset.rules for game in VARIANTS for preset in presets_of(game)])
def test_a_preset_survives_being_written(rules):
    assert make_rules(rules.game, settings_of(rules)) == rules


@pytest.mark.parametrize("game", VARIANTS)
def test_every_house_rule_is_off_unless_said(game):
    assert changed_options(make_rules(game)) == []


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("bridge", {}, "unknown game 'bridge'"),
        ("partnership", {"tagret": 1000}, "unknown rule 'tagret'"),
        ("partnership", {"target": 1550}, "from 500 to 2500, by 100"),
        ("partnership", {"min_bid": 250.0}, "from 150 to 350, by 10"),
        ("double_deck", {"min_bid": 61}, "from 30 to 60, by 1"),
        ("two_handed", {"min_bid": 250}, "unknown rule"),
        ("double_deck", {"shoot_the_moon": True}, "unknown rule"),
        ("partnership", {"passing": 1}, "one of 0, 2, 3, 4"),
        ("partnership", {"passing": False}, "one of"),
        ("partnership", {"all_pass": 1}, "true or false"),
        ("partnership", {"meld_values": {"run": [150]}}, "2 numbers from 0 to 3000"),
        ("partnership", {"meld_values": {"run": [150, 3010]}}, "2 numbers from 0 to 3000"),
        ("partnership", {"meld_values": {"run": [150, 140]}}, "“Double run” may not score less than “Run”"),
        ("double_deck", {"meld_values": {"dix": [1, 2, 3, 4]}}, "these melds"),
        ("partnership", {"small_scores": True, "card_values": "11-10-4-3-2"}, "multiple of 10"),
        ("partnership", {"small_scores": True, "meld_values": {"dix": [15, 20]}}, "multiple of 10"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(game, settings, cause):
    with pytest.raises(RulesError, match=cause):
        make_rules(game, settings)


@pytest.mark.parametrize("values", ["10-10-10-0-0", "11-10-4-3-2", "10-10-5-5-0"])
def test_each_set_of_card_values_makes_250(values):
    assert make_rules("two_handed", {"card_values": values}).total_counters == 250


def test_small_scores_only_change_what_is_shown():
    rules = make_rules("partnership", {"small_scores": True})
    assert (rules.show(150), rules.show(-300), rules.target) == ("15", "−30", 1500)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seats": 3, "sides": 3, "hand_size": 15}, "come to 45 cards, and the pack has 48"),
        ({"seats": 3, "hand_size": 16}, "3 seats cannot form 2 equal sides"),
        ({"hand_size": 11, "stock_size": 4}, "a stock needs a turned trump"),
    ],
)
def test_cards_left_over_do_not_become_a_stock(changes, cause):
    with pytest.raises(RulesError, match=cause):
        replace(make_rules("partnership"), **changes)


def test_a_row_of_one_meld_value_is_asked_for_in_the_singular():
    with pytest.raises(RulesError, match="1 number from"):
        make_rules("two_handed", {"meld_values": {"run": [150, 1500]}})
