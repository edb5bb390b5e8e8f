import json

import pytest

from pinochle_engine.cli import main
from pinochle_engine.game import write_record
from pinochle_engine.review.explanation import hint_for
from pinochle_engine.rules.cards import written
from pinochle_engine.words.names import compass_names
from tests.engine.ai.positions import needs_compiled
from tests.positions import EXAMPLE, after, dealt

THROWN_IN = after(
    dealt("partnership", *EXAMPLE, throw_in=True), "bid 900, pass, pass, pass, trump S, surrender"
)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(arguments)
        out, errors = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments else out + errors

    return run


@pytest.fixture
def record(tmp_path):
    def record(game, **extras):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(write_record(game, extras)), encoding="utf-8")
        return str(path)

    return record


@pytest.mark.parametrize(
    "cards", [["AS TS KS QS JS JD"], ["a♠, 10♠, k♠, q♠, j♠, j♦"], ["JD", "JS", "QS", "KS", "10S", "AS"]]
)
def test_meld_counts_a_run_and_a_pinochle_however_they_are_typed(run, cards):
    text = "Spades as trump: 190\n  Run (AS TS KS QS JS) 150\n  Pinochle (QS JD) 40\n"
    assert run("meld", *cards, "--trump", "S") == (0, text)


@pytest.mark.parametrize(
    ("options", "melds"),
    [
        ([], [190, 60, 60, 60]),
        (["--game", "double_deck"], [19, 6, 6, 6]),
        (["--game", "two_handed"], [190, 60, 60, 60]),
        (["--rules", '{"run_extras": true}'], [230, 60, 60, 60]),
    ],
)
def test_meld_gives_each_trump_by_the_rules_in_force(run, options, melds):
    status, report = run("meld", "AS TS KS KS QS JS JD", "--json", *options)
    assert (status, [each["meld"] for each in report["trumps"]], report["advice"]) == (0, melds, None)


def test_meld_says_how_to_lay_the_most_in_two_handed(run):
    _, text = run("meld", "--game", "two_handed", "--trump", "H", "KS QS KH QH KD QD KC QC")
    head, *laid, left_out = text.splitlines()
    assert head == "Hearts as trump: 220, laid in this order, one after each trick won"
    assert [line.split()[-1] for line in laid] == ["40", "80", "20", "20", "60"]
    assert "Marriage (king of clubs, queen of clubs) cannot be laid as well" in left_out


@needs_compiled
def test_meld_advises_a_bid_on_a_whole_hand(run):
    _, report = run("meld", "AS AS TS KS QS JS 9S AH AD JD AC 9C", "--json")
    spades = [each["made"] for each in report["trumps"][0]["chances"]]
    assert spades[0] == 1 and spades == sorted(spades, reverse=True)
    assert "With spades as trump it usually brings" in " ".join(report["advice"]["reasons"][1:])
    _, report = run("meld", "9S 9S JS 9H 9H JH 9D 9D QD 9C 9C QC", "--json")
    assert report["advice"]["action"] == "pass"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["AS 8S"], "'8S' is not a card"),
        (["AS AS AS"], "the ace of spades is there 3 times"),
        (["9S", "--game", "double_deck"], "this game has no nine of spades"),
        ([EXAMPLE[0], "9H"], "13 cards"),
        ([" "], "no cards"),
        (["AS", "--rules", '{"pasing": 3}'], "pasing"),
    ],
)
def test_meld_names_what_is_wrong(run, arguments, cause):
    status, text = run("meld", *arguments)
    assert status == 1 and cause in text
    assert cause in run("meld", *arguments, "--json")[1]["error"]


@needs_compiled
def test_review_tells_the_same_in_words_and_in_json(run, record):
    path = record(THROWN_IN, names=["<b>x</b>"])
    status, report = run("review", path, "--json")
    (hand,) = report["hands"]
    assert (status, report["name"], hand["margin"], hand["costliest"][0]) == (0, "<b>x</b>", -980, 1)
    assert [each["action"] for each in hand["actions"]] == ["bid 900", "trump S", "surrender"]
    worst = hand["actions"][0]
    assert worst["mark"] == "blunder" and worst["better"]
    assert [each["idea"] for each in hand["actions"]][::2] == ["bid_low", "play_or_surrender"]
    example = worst["example"]
    assert (example["better"]["actions"][0], example["worse"]["actions"][0]) == (worst["better"], "bid 900")
    assert example["cards"][0] == written(THROWN_IN.hand.held[0]) and example["worse"]["points"][0] == -900
    status, text = run("review", path)
    assert status == 0 and all(line in text for line in (worst["text"], *worst["reasons"], *hand["summary"]))


def test_review_names_what_is_wrong(run, record):
    for game, options, cause in (
        (dealt("partnership"), [], "not finished"),
        (THROWN_IN, ["--hand", "2"], "no finished hand 2"),
        (THROWN_IN, ["--seat", "4"], "seats 0 to 3"),
    ):
        status, text = run("review", record(game), *options)
        assert status == 1 and cause in text


def test_hint_gives_the_tables_hint_and_needs_somebody_to_act(run, record):
    game = dealt("partnership", *EXAMPLE)
    grade, told = hint_for(game.view(0))
    status, hint = run("hint", record(game), "--json")
    assert (status, hint["action"], hint["as_good"]) == (0, str(grade.action), list(map(str, told.as_good)))
    assert hint["reasons"][0] == told.advice(compass_names(game.rules)) in run("hint", record(game))[1]
    status, text = run("hint", record(THROWN_IN))
    assert status == 1 and "nobody is to act" in text
