import threading

import pytest

from pinochle_engine.ai import Cancelled, Estimate, Evaluation, Level, choose
from pinochle_engine.review import commentary
from pinochle_engine.review.explanation import explain
from pinochle_engine.review.grading import SURE, Grade, Mark, grade, grade_of_anybody, hint_for
from pinochle_engine.rules import Bid, Pass, parse_action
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
        (80, 80 / SURE + 1, Mark.GOOD, 0),
    ],
)
def test_a_loss_counts_only_beyond_the_noise(gap, error, mark, loss):
    found = passed_up(gap, error)
    assert (found.mark, found.loss, found.costly) == (mark, loss, loss >= 25)


def test_marks_and_figures_follow_the_games_own_points():
    assert passed_up(5, 0, dealt("double_deck").view(0)).mark is Mark.MISTAKE
    small = dealt("partnership", *EXAMPLE, small_scores=True).view(0)
    assert commentary.verdict(passed_up(25, 0, small)) == "Mistake: it cost 2.5 points"


@needs_compiled
def test_passing_on_a_double_run_is_a_blunder():
    view = after(dealt("partnership", "AS AS TS TS KS KS QS QS JS JS", dealer=2), "bid 250").view(0)
    found = grade(view, Pass())
    assert (found.mark, type(found.advised.action)) == (Mark.BLUNDER, Bid)
    assert found.loss > 1000
    assert explain(found).advice(NAMES).startswith("Bid 260. With 10 spades for trump, a double run")


@needs_compiled
def test_a_pass_that_breaks_up_the_run_is_costly_though_hard_would_never_weigh_it():
    game = after(
        dealt("partnership", *EXAMPLE, passing=3), "bid 300, pass, pass, pass, trump S, give QD QD JC"
    )
    found = grade(game.view(0), parse_action("give JS QS 9C"))
    assert found.costly
    assert explain(found).advice(NAMES).startswith("Do not break up your meld.")


def test_a_grade_owes_nothing_to_hidden_cards():
    south, west, north, east = EXAMPLE
    one, other = (
        dealt("partnership", south, *rest).view(0) for rest in ((west, north, east), (east, west, north))
    )
    assert grade(one, Pass()) == grade(other, Pass())


def test_the_hint_for_a_call_is_what_hard_does():
    assert hint_for(OPENING).played.action == choose(OPENING, Level.HARD)


def test_hard_is_never_told_that_it_prefers_something_else():
    view = after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S").view(0)
    action = choose(view, Level.HARD)
    assert grade_of_anybody(view, action, Level.HARD).mark is Mark.BEST
    other = next(each for each in view.legal if each != action)
    assert grade_of_anybody(view, other, Level.HARD).played.action == other


def test_grading_can_be_called_off():
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        grade(OPENING, Pass(), cancel)
