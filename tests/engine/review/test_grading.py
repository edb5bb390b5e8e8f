import threading
from dataclasses import replace

import pytest

from pinochle_engine.ai import Cancelled, ContractChances, Estimate, Evaluation, Level, choose
from pinochle_engine.review import commentary
from pinochle_engine.review.grading import NOISE, Grade, Mark, explain, grade, hint_for
from pinochle_engine.rules import Bid, Pass, Suit, parse_action
from tests.engine.ai.positions import needs_compiled
from tests.positions import EXAMPLE, after, dealt

NAMES = "South", "West", "North", "East"
OPENING = dealt("partnership", *EXAMPLE).view(0)


def passed_up(gap, error, view=OPENING):
    """The grade of a pass, where the search puts a bid of 250 so far ahead."""
    bid, played = Estimate(Bid(250), gap, 0, 0.9, 130), Estimate(Pass(), 0, error, 0.5, 100)
    return Grade(view, played, Evaluation((bid, played), bid.action))


@pytest.mark.parametrize(
    ("gap", "error", "mark", "loss"),
    [
        (-3, 1, Mark.BEST, 0),
        (4, 0, Mark.GOOD, 0),
        (5, 0, Mark.SLIP, 5),
        (25, 1, Mark.MISTAKE, 25),
        (80, 1, Mark.BLUNDER, 80),
        (80, 80 / NOISE + 1, Mark.GOOD, 0),
    ],
)
def test_a_loss_counts_only_beyond_the_noise(gap, error, mark, loss):
    found = passed_up(gap, error)
    assert (found.mark, found.loss, found.costly) == (mark, loss, loss >= 25)


def test_marks_and_figures_follow_the_games_own_points():
    assert passed_up(5, 0, dealt("double_deck").view(0)).mark is Mark.MISTAKE
    small = dealt("partnership", *EXAMPLE, small_scores=True).view(0)
    assert commentary.verdict(passed_up(25, 0, small)) == "Mistake: it cost 2.5 points"


def test_a_bid_is_explained_in_the_suit_that_the_search_likes_best():
    chances = {suit: ContractChances(10, (0.9 if suit is Suit.HEARTS else 0.2,) * 30) for suit in Suit}
    lines = commentary.why_better(replace(passed_up(30, 0), chances=chances), NAMES)
    assert lines[0] == "With hearts as trump the hand melds 60, and holds 3 trumps and 3 aces."
    assert "In hearts, the best suit for it, a bid of 250 is made 90% of the time." in lines


@needs_compiled
def test_passing_on_a_double_run_is_a_blunder():
    view = after(dealt("partnership", "AS AS TS TS KS KS QS QS JS JS", dealer=2), "bid 250").view(0)
    found = grade(view, Pass())
    assert (found.mark, type(found.advised.action)) == (Mark.BLUNDER, Bid)
    assert found.loss > 1000
    assert commentary.why_not(found, NAMES)[0].startswith("It gives up the chance to name spades")


@needs_compiled
def test_a_pass_that_breaks_up_the_run_is_costly_though_hard_would_never_weigh_it():
    game = after(
        dealt("partnership", *EXAMPLE, passing=3), "bid 300, pass, pass, pass, trump S, give QD QD JC"
    )
    found = grade(game.view(0), parse_action("give JS QS 9C"))
    assert found.costly
    assert "It gives away the queen of spades, one of the bidder’s trumps." in commentary.why_not(
        found, NAMES
    )


def test_a_warning_says_what_is_at_stake():
    view = after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S").view(0)
    ace, ten = (
        Estimate(parse_action("play AD"), 90, 0, 0.8, 140),
        Estimate(parse_action("play TS"), 0, 1, 0.6, 120),
    )
    lines = commentary.warning(Grade(view, ten, Evaluation((ace, ten), ace.action)), NAMES)
    assert "It leads 10 points into the ace of spades, which is still out." in lines
    assert lines[-1] == "The chance that the bid is made goes from 80% to 60%."


def test_a_grade_owes_nothing_to_hidden_cards():
    south, west, north, east = EXAMPLE
    one, other = (
        dealt("partnership", south, *rest).view(0) for rest in ((west, north, east), (east, west, north))
    )
    assert grade(one, Pass()) == grade(other, Pass())


def test_a_hint_is_what_hard_does_and_hard_is_never_told_that_it_prefers_something_else():
    view = after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S").view(0)
    action = choose(view, Level.HARD)
    assert hint_for(view).played.action == action
    assert explain(view, action, Level.HARD).mark is Mark.BEST
    other = next(each for each in view.legal if each != action)
    assert explain(view, other, Level.HARD).played.action == other


def test_grading_can_be_called_off():
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        grade(OPENING, Pass(), cancel)
