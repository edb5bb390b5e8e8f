import json

import pytest

from pinochle_engine.ai import Level, compiled
from pinochle_engine.arena.duplicate import MatchResult, computer, margins
from pinochle_engine.cli import main
from pinochle_engine.rules import VARIANTS, make_rules


def answer(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("game", VARIANTS)
@pytest.mark.parametrize("play_only", [False, True])
def test_a_player_ties_itself_on_every_deal(game, play_only):
    medium = computer(Level.MEDIUM)
    assert list(margins(make_rules(game), medium, medium, 2, play_only=play_only)) == [0, 0]


def test_the_interval_is_the_mean_and_two_standard_errors():
    result = MatchResult((10, 20, 30, 60))
    assert (result.mean, round(result.error, 2)) == (30, 10.80)
    assert result.interval == pytest.approx((8.83, 51.17), abs=0.01)


def test_swapping_the_players_turns_the_margin_and_processes_change_nothing(capsys):
    match = "--deals", "5", "--rules", '{"passing": 3}'
    one = answer(capsys, "match", "medium", "easy", *match, "--jobs", "1")
    other = answer(capsys, "match", "easy", "medium", *match, "--jobs", "2")
    assert one["margin"] == -other["margin"] != 0
    assert one["error"] == other["error"]


def test_a_match_is_told_in_words(capsys):
    assert main(["match", "easy", "easy", "--deals", "2", "--jobs", "1", "--play-only"]) == 0
    assert capsys.readouterr().out.startswith("partnership: easy over easy by +0.0 counter points a hand")


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [("--deals", "1", "from 2"), ("--jobs", "x", "whole number"), ("--rules", "[3]", "JSON object")],
)
def test_a_wrong_call_names_its_cause(capsys, option, value, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["match", "easy", "hard", option, value])
    assert cause in capsys.readouterr().err


def test_an_unknown_rule_is_a_wrong_call(capsys):
    assert main(["match", "easy", "hard", "--rules", '{"tagret": 1}']) == 2
    assert "tagret" in capsys.readouterr().err


def test_bench_reports_speeds_and_a_signature_that_tells_levels_apart(capsys):
    easy = answer(capsys, "bench", "--level", "easy", "--hands", "1")
    assert easy["compiled"] == compiled()
    assert min(easy["play_outs_a_second"], easy["solver_nodes_a_second"]) > 0
    assert all(times["median"] <= times["p95"] <= times["longest"] for times in easy["thinking"].values())
    assert main(["bench", "--level", "medium", "--hands", "1"]) == 0
    text = capsys.readouterr().out
    assert "Signature: " in text
    assert easy["signature"] not in text
