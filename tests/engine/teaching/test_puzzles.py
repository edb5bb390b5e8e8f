from datetime import date, timedelta

import pytest

from pinochle_engine.review.verdict import verdict_on
from pinochle_engine.rules import VARIANTS, Phase, parse_action
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.teaching.puzzles import Difficulty, all_puzzles, posed, puzzle_of_the_day, puzzles_for
from tests.engine.ai.positions import needs_compiled

EXCHANGES = Phase.PASSING, Phase.BURYING
LEAST_GAP = 0.04  # of a hand's counters: 10 points of 250


def test_there_are_enough_and_no_two_share_a_key():
    assert len({puzzle.key for puzzle in all_puzzles()}) == len(all_puzzles()) >= 300


@pytest.mark.parametrize("game", VARIANTS)
def test_each_puzzle_replays_and_has_one_answer_that_can_be_given(game):
    for puzzle in puzzles_for(game):
        exercise = puzzle.exercise()
        view, (answer,) = exercise.view, exercise.right
        assert set(map(parse_action, puzzle.costs)) <= set(view.legal)
        assert puzzle.idea.arises_in(view.rules)
        assert sorted(puzzle.costs.values())[1] >= LEAST_GAP * view.rules.total_counters
        assert answer in exercise.buttons or exercise.answer_with(cards_in(answer)) == answer
    assert {puzzle.difficulty for puzzle in puzzles_for(game)} == set(Difficulty)


@pytest.mark.parametrize("game", ["partnership", "double_deck", "three_handed"])
def test_there_are_puzzles_on_passing_both_ways_or_on_burying(game):
    views = [view for puzzle in puzzles_for(game) if (view := puzzle.view()).table.phase in EXCHANGES]
    assert len(views) >= 10
    assert {view.seat == view.table.bidder for view in views} == {True, not views[0].rules.has_partners}


@pytest.mark.parametrize("game", VARIANTS)
def test_the_day_goes_through_every_puzzle_before_one_comes_again(game):
    days = [date(2030, 1, 1) + timedelta(n) for n in range(len(puzzles_for(game)))]
    assert len({puzzle_of_the_day(game, day).key for day in days}) == len(days)
    assert all(
        puzzle_of_the_day(game, day).seed != puzzle_of_the_day(game, day + timedelta(1)).seed for day in days
    )


@needs_compiled
def test_the_answer_is_the_verdicts_whatever_was_stored():
    view = puzzles_for("partnership")[0].view()
    verdict = verdict_on(view)
    worst = list(verdict.choices)[-1]
    stale = posed(view, {str(worst): 0, str(verdict.hint): 40}, None)
    assert stale.must_weigh(worst) and stale.must_weigh(verdict.hint)
    weighed = stale.weigh(worst, None)
    assert weighed.right == (verdict.hint,) and "costs about" in weighed.reply_to(worst).text
