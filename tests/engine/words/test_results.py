from dataclasses import replace

from pinochle_engine.rules import make_rules
from pinochle_engine.rules.scoring import Take, score_bidders
from pinochle_engine.words.names import names_in
from pinochle_engine.words.results import arithmetic, victory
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
