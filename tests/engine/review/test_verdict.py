import threading

import pytest

from pinochle_engine.ai import Cancelled
from pinochle_engine.ai.estimates import Drawback
from pinochle_engine.ai.players.evaluation import head_to_head, weigh
from pinochle_engine.review import commentary
from pinochle_engine.review.explanation import explain, hint_for
from pinochle_engine.review.hand_review import Skill, decision_at, grade_seat, losses, steps_of
from pinochle_engine.review.verdict import Mark, Verdict, charged_once, grade, verdict_on
from pinochle_engine.rules import Bid, IllegalAction, Pass, Rank, parse_action
from tests.engine.ai.positions import needs_compiled
from tests.engine.review.verdicts import case, made_up
from tests.positions import EXAMPLE, after, dealt

NAMES = "South", "West", "North", "East"
OPENING = dealt("partnership", *EXAMPLE).view(0)


def passed_up(gap, view=OPENING):
    """The grade of a pass, where the lowest bid is exactly so far ahead."""
    return made_up(view, {Bid(view.rules.min_bid): gap, Pass(): 0}, exact=True).grade(Pass())


@pytest.mark.parametrize(
    ("gap", "mark", "loss"),
    [
        (-3, Mark.BEST, 0),
        (4, Mark.GOOD, 0),
        (5, Mark.SLIP, 5),
        (24.6, Mark.MISTAKE, 24.6),
        (80, Mark.BLUNDER, 80),
    ],
)
def test_a_mark_follows_the_loss_as_it_is_shown(gap, mark, loss):
    found = passed_up(gap)
    assert (found.mark, found.loss, found.costly) == (mark, loss, loss > 24)


def test_marks_and_figures_follow_the_games_own_points():
    assert passed_up(5, dealt("double_deck").view(0)).mark is Mark.MISTAKE
    small = dealt("partnership", *EXAMPLE, small_scores=True).view(0)
    assert commentary.verdict(passed_up(25, small)) == "Mistake: it cost 2.5 points"


@pytest.mark.parametrize(
    ("drawback", "hint", "said_of_the_bid"),
    [
        (None, Pass(), "Mistake: it cost 40 points"),
        (Drawback.HABIT, Bid(250), "Good: the steady choice"),
        (Drawback.AGREEMENT, Bid(250), "Best"),
    ],
)
def test_hards_habit_is_not_best_while_another_choice_scores_more(drawback, hint, said_of_the_bid):
    drawbacks = {Pass(): drawback} if drawback else {}
    verdict = made_up(OPENING, {Pass(): 40, Bid(250): 0}, Bid(250), drawbacks, exact=True)
    assert (verdict.hint, commentary.verdict(verdict.grade(Bid(250)))) == (hint, said_of_the_bid)


@needs_compiled
def test_a_hint_is_never_faulted_by_the_review():
    view, queen = decision_at(steps_of(case("three-voices"), 0), 25)
    hint, told = hint_for(view)
    assert queen == parse_action("play QS") and hint.mark is Mark.BEST
    assert not any(grade(view, action).cost for action in (queen, hint.action, *told.as_good))


@needs_compiled
def test_a_bid_within_the_hands_limit_is_no_fault():
    view, bid = decision_at(steps_of(case("three-voices"), 0), 10)
    assert bid == Bid(350) and not grade(view, bid).cost


@needs_compiled
def test_an_ace_under_partners_ace_is_a_fault_and_the_agreed_jack_is_good():
    view, ace = decision_at(steps_of(case("ace-under-ace"), 2), 13)
    found, (hint, told) = grade(view, ace), hint_for(view)
    assert found.cost and found.advised.action.card.rank in (Rank.TEN, Rank.KING)
    advice, *_, figures = explain(found).paragraphs(NAMES)
    assert "Keep the ace" in advice and "the least of three" in figures
    assert (str(hint.action), commentary.verdict(hint)) == ("play JC", "Good: as agreed")
    assert "Play the jack, as agreed" in told.advice(NAMES)


@needs_compiled
def test_a_lead_that_is_put_off_trick_after_trick_is_charged_once():
    grades = grade_seat(steps_of(case("one-miss-charged-seven-times"), 0), 0)
    missed = [each for each in grades.values() if each.cost and str(each.advised.action) == "play QD"]
    assert len(missed) > 2
    assert sum(each.loss for each in missed) == max(each.cost for each in missed)
    tally = losses(grades)
    assert tally.keys() == {Skill.BIDDING, Skill.AS_BIDDER} and tally[Skill.BIDDING] == (1, 0)
    assert tally[Skill.AS_BIDDER].loss == sum(each.loss for each in grades.values()) < 250


def test_a_miss_is_a_new_one_once_the_better_choice_has_been_made():
    first, worst, made, again = (
        passed_up(10),
        passed_up(30),
        passed_up(9).verdict.grade(Bid(250)),
        passed_up(20),
    )
    charged = charged_once({1: first, 2: worst, 3: made, 4: again})
    assert [each.loss for each in charged.values()] == [0, 30, 0, 20]
    assert commentary.verdict(charged[1]) == "Slip: a repeated miss, charged only once"


@needs_compiled
def test_a_fault_is_charged_what_it_costs_against_the_kindest_style():
    view = after(dealt("partnership", *EXAMPLE, dealer=2), "bid 250").view(0)
    test = next(head_to_head(view, Bid(260), Pass(), 1, None))
    assert 0 < test.least_lead < test.lead.points


@needs_compiled
def test_passing_on_a_double_run_is_a_blunder():
    view = after(dealt("partnership", "AS AS TS TS KS KS QS QS JS JS", dealer=2), "bid 250").view(0)
    found = grade(view, Pass())
    assert (found.mark, type(found.advised.action)) == (Mark.BLUNDER, Bid)
    assert found.loss > 1000
    assert "With 10 spades and a double run" in explain(found).advice(NAMES)


@needs_compiled
def test_a_pass_that_breaks_up_the_run_is_costly_though_hard_would_never_weigh_it():
    game = after(
        dealt("partnership", *EXAMPLE, passing=3), "bid 300, pass, pass, pass, trump S, give QD QD JC"
    )
    found = grade(game.view(0), parse_action("give JS QS 9C"))
    assert found.costly
    assert explain(found).advice(NAMES).startswith("Do not break up your meld.")


def test_a_verdict_is_the_same_whatever_was_asked_of_it_before():
    one, other = (Verdict(OPENING, weigh(OPENING, 1, None, 10)) for _ in range(2))
    one.grade(Bid(500))
    first, second = (each.grade(Pass()) for each in (one, other))
    assert (first.played, first.mark, one.hint) == (second.played, second.mark, other.hint)


def test_only_a_legal_action_on_the_seats_turn_is_graded():
    with pytest.raises(IllegalAction):
        grade(OPENING, Bid(10))
    with pytest.raises(IllegalAction):
        verdict_on(dealt("partnership", *EXAMPLE).view(1))


def test_grading_can_be_called_off():
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        grade(OPENING, Pass(), cancel)
