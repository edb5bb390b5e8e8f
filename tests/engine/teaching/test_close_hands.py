import random
from functools import cache

import pytest

from pinochle_engine.review.taught import advice_for
from pinochle_engine.review.taught.calls import sum_for
from pinochle_engine.rules import VARIANTS, Play, parse_action
from pinochle_engine.teaching.attempt import Attempt, counters_won, outcome, turn_of, turning_point
from pinochle_engine.teaching.course import Lesson, course_for

each_game = pytest.mark.parametrize("game", VARIANTS)


@cache
def start(game):
    steps = (each for lesson in course_for(game) for each in lesson.exercises())
    return Attempt(next(each.played_on_from for each in steps if each.played_on_from))


def played(game, habit):
    attempt = start(game)
    while not attempt.over:
        attempt = attempt.after(Play(habit(attempt.view)))
    return attempt


def plans_cards(view):
    return [play.card for play in (advice_for(view).actions if len(view.legal) > 1 else view.legal)]


def losers_first(view):
    side = [play.card for play in view.legal if play.card.suit != view.table.trump]
    return max(side, key=lambda card: card.rank) if side and not view.table.trick else plans_cards(view)[0]


@each_game
def test_the_plan_wins_by_whichever_card_it_allows_and_leading_losers_first_loses(game):
    dice = random.Random(1)
    assert start(game).by_the_plan().won
    for _ in range(4):
        assert played(game, lambda view: dice.choice(plans_cards(view))).won
    assert not played(game, losers_first).won


@pytest.mark.parametrize("game", ["partnership", "double_deck", "three_handed"])
def test_the_bid_is_within_the_taught_sum(game):
    hand = start(game).game
    assert hand.table.bid <= sum_for(hand.rules).of(next(hand.states()).view(0), hand.table.trump)


@each_game
def test_on_any_path_the_hint_is_the_plans_and_a_loss_is_traced_to_a_turn_that_can_be_mended(game):
    dice, losses = random.Random(2), 0
    for habit in (*[lambda view: dice.choice(view.legal).card] * 5, losers_first):
        end = played(game, habit)
        for step in end.backward():
            turn = turn_of(step.before)
            assert turn.right and set(turn.right) <= set(turn.view.legal)
            assert turn.hint.startswith(f"Play the {turn.right[0].card.spoken}. ")
            assert not any(play.card.spoken in turn.question for play in turn.view.legal)
            assert "{" not in turn.teaching + turn.hint and "−" not in turn.teaching
        assert ("set" in outcome(end)[0] or "North wins" in outcome(end)[0]) != end.won
        if not end.won:
            losses += 1
            point = turning_point(end)
            (wrong,) = (step for step in end.backward() if step.before is point.turn)
            assert point.turn.by_the_plan().won and Play(wrong.played) != turn_of(point.turn).right[0]
            assert f"trick {point.trick}, " in point.why and wrong.played.spoken in point.why
            assert turn_of(point.turn).right[0].card.spoken in point.why
    assert losses >= 2


def test_a_loss_says_what_the_wrong_card_led_to():
    ace = parse_action("play AC")
    why = turning_point(start("two_handed").after(ace).after(ace).by_the_plan()).why
    assert "trick 14, where you led the ace of clubs. North trumped it. The plan’s card" in why


def test_the_figures_of_the_two_handed_race_are_the_engines():
    opening = Lesson("two_handed", "racing").exercises()[0]
    table = opening.view.table
    assert [1000 - score for score in table.scores] == [114, 34]
    assert 250 - sum(table.counters) == 147 == 114 + 34 - 1
    assert all(figure in opening.teaching for figure in ("114", "34", "147"))


def test_buried_counters_count_once_for_the_bidder():
    assert counters_won(start("three_handed").view) == 30
    end = start("three_handed").by_the_plan()
    assert counters_won(end.view) == end.game.table.result.sides[0].take.counters
