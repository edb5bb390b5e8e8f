from dataclasses import replace

import pytest

from pinochle_engine.rules import make_rules
from pinochle_engine.rules.scoring import SideScore, Take, Verdict, score_bidders
from pinochle_engine.words.names import names_in
from pinochle_engine.words.results import arithmetic, headline, victory, why_play_goes_on
from tests.positions import EXAMPLE, after, dealt, played_out

NAMES = "Ann", "Bob", "{0}", "Dee"


def ended(bid=300, **settings):
    return played_out(
        after(dealt("partnership", *EXAMPLE, **settings), f"bid {bid}, pass, pass, pass, trump S")
    ).table


def told(counters, **settings):
    table = ended(**settings)
    bidders = score_bidders(table.rules, 300, Take(190, counters, 5))
    return arithmetic(replace(table, result=replace(table.result, sides=(bidders,))), 0)


def test_the_arithmetic_is_in_words():
    assert told(120) == "190 meld + 120 counters = 310: made 300"
    assert told(100) == "190 meld + 100 counters = 290: 10 short of 300, so set and lose 300"
    assert told(120, small_scores=True) == "19 meld + 12 counters = 31: made 30"


def test_the_end_says_why_the_bidders_won_when_both_sides_passed_the_target():
    title, why = victory(ended(250, scores=[1300, 1490]), NAMES)
    assert title == "Ann & {0} won the game"
    assert why.startswith("Both sides reached 1500 in the same hand, and then the bidders win")


def test_names_from_a_record_are_tidied_and_filled_in():
    names = names_in({"names": [" A\nB\x1b ", 3, "x" * 99]}, make_rules("partnership"))
    assert names == ("A B", "West", "x" * 24, "East")


@pytest.mark.parametrize(
    ("verdict", "take", "words"),
    [
        (Verdict.KEPT_ALL, Take(24, 1, 1), "24 meld + 1 counter = 25"),
        (Verdict.NO_TRICK, Take(0, 0, 0), "Took no trick: score 0"),
        (Verdict.NO_TRICK, Take(40, 0, 0), "Took no trick, so 40 meld is not saved: score 0"),
        (Verdict.NOT_SAVED, Take(30, 19, 7), "19 counters, and it takes 20 to save anything: score 0"),
        (Verdict.COUNTERS_ONLY, Take(12, 9, 4), "12 meld is under 20 and scores nothing; 9 counters = 9"),
        (
            Verdict.FEW_COUNTERS,
            Take(60, 19, 7),
            "60 meld + 19 counters = 79, but bidders need 20 in counters: set and lose 50",
        ),
        (Verdict.LOW_MELD, Take(16), "16 meld, and bidders need 20: surrender and lose 50"),
    ],
)
def test_each_way_of_scoring_has_its_words(verdict, take, words):
    table = played_out(after(dealt("double_deck"), "bid 50, pass, pass, pass")).table
    result = replace(table.result, sides=(SideScore(take, -50 if "lose" in words else 0, verdict),))
    assert arithmetic(replace(table, result=result), 0) == words


def test_bid_to_win_says_why_a_side_at_the_target_has_not_won():
    assert why_play_goes_on(ended(3000, scores=[0, 1490], bid_to_win=True), NAMES).startswith(
        "Bob & Dee reached 1500, but under “bid to win”"
    )
    assert why_play_goes_on(ended(3000, scores=[0, 1490]), NAMES) == ""


def test_five_nines_names_who_asked():
    game = dealt("partnership", "", "9S 9S 9H 9H 9D JS JS JH JH JD JD JC", five_nines=True)
    assert headline(after(game, "pass, redeal").table, NAMES) == "Bob showed five nines: a new deal"
