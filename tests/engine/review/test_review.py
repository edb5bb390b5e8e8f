import random
import threading

import pytest

from pinochle_engine.ai import Cancelled, Level, choose
from pinochle_engine.game import Game
from pinochle_engine.review import commentary
from pinochle_engine.review.explanation import explain
from pinochle_engine.review.hand_review import Review, margin_of, outlook, review, steps_of, with_hard
from pinochle_engine.review.verdict import Mark
from pinochle_engine.review.wording import action_name, moment_name
from pinochle_engine.rules import Bid, make_rules
from tests.engine.ai.positions import needs_compiled
from tests.engine.review.verdicts import made_up
from tests.positions import EXAMPLE, after, dealt, house_rules, lively, played_out

pytestmark = needs_compiled

NAMES = "South", "West", "North", "East"


def test_the_steps_are_the_hand_as_each_seat_saw_it():
    game = played_out(after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S"))
    steps = steps_of(game, 0)
    assert len(steps) == 1 + 5 + 48
    assert [step.action for step in steps[1:]] == list(game.hand.actions)
    assert [step.seat for step in steps[:7]] == [None, 0, 1, 2, 3, 0, 0]
    assert steps[0].held == game.hand.deal.cards
    assert steps[-1].table == game.table


@pytest.mark.parametrize(
    ("name", "seed"),
    [("partnership", 6), ("double_deck", 3), ("two_handed", 4), ("three_handed", 5)],
)
def test_any_hand_under_any_house_rules_is_reviewed_in_words(name, seed):
    rules = house_rules(name, random.Random(seed))
    game, rng = Game.from_seed(rules, seed), random.Random(seed)
    while game.to_act is not None:  # mostly sound play, since each fault costs a long search
        sound = choose(game.view(game.to_act), Level.MEDIUM)
        game = game.apply(lively(game, rng) if rng.random() < 0.1 else sound)
    seat, steps, done = game.table.bidder or 0, steps_of(game, 0), []
    found = review(game, 0, seat, progress=lambda *both: done.append(both))

    assert list(found.grades) == [index for index, step in enumerate(steps) if step.seat == seat]
    losses = sorted((each.loss for each in found.grades.values() if each.loss), reverse=True)
    assert losses
    assert [found.grades[index].loss for index in found.costliest] == losses[:3]
    assert found.loss == pytest.approx(sum(losses))
    assert done == sorted(done) and done[-1][0] <= done[-1][1]
    for index, each in found.grades.items():
        assert each.view == steps[index - 1].views[seat]
        assert (each.mark is Mark.FORCED) == (len(each.view.legal) == 1)
        if index % 3 and not each.loss:
            continue
        lines = explain(each).paragraphs(NAMES[: rules.seats])
        assert lines
        assert "{" not in "".join(
            [*lines, moment_name(each.view), action_name(each.view, each.played.action)]
        )
    graph = outlook(steps, found.grades, seat)
    if not rules.has_auction:
        assert graph[-1] == (len(steps) - 1, margin_of(game.table, seat))
    else:
        assert all(0 <= chance <= 1 for _, chance in graph)


def test_a_reckless_bid_is_the_costliest_decision_and_hard_does_better():
    game = played_out(after(dealt("partnership", *EXAMPLE), "bid 900, pass, pass, pass, trump S"))
    found = review(game, 0, 0)
    assert (found.costliest[0], found.grades[1].mark) == (1, Mark.BLUNDER)
    assert {chance for _, chance in outlook(steps_of(game, 0), found.grades, 0)} == {0}
    assert margin_of(with_hard(game, 0, 0, [None, *[Level.MEDIUM] * 3]), 0) - margin_of(found.table, 0) > 500
    assert commentary.luck(found)[0] == "Mostly skill: your choices made the difference."


def test_hard_in_the_seat_repeats_a_hand_that_hard_played():
    game = Game.from_seed(make_rules("partnership"), 3)
    levels = [Level.HARD, Level.EASY, Level.MEDIUM, Level.EASY]
    while (seat := game.to_act) is not None:
        game = game.apply(choose(game.view(seat), levels[seat]))
    assert with_hard(game, 0, 0, levels) == game.table


@pytest.mark.parametrize(
    ("usual", "answer", "grounds"),
    [
        (0, "Neither: the hand went much as these cards usually do.", "They typically finish"),
        (
            80,
            "Mostly luck, and it was bad.",
            "cost you about 80 points. Such luck comes about one hand in 10.",
        ),
        (
            -50,
            "Mostly luck, and it was good.",
            "gave you about 50 points. Such luck comes about one hand in 4.",
        ),
    ],
)
def test_luck_is_the_result_set_against_many_playings(usual, answer, grounds):
    table = played_out(after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S")).table
    playings = tuple(margin_of(table, 0) + usual + spread for spread in range(-100, 101))
    said = commentary.luck(Review(0, table, {}, playings))
    assert said[0] == answer and grounds in said[1]
    sound = made_up(dealt("partnership", *EXAMPLE).view(0), {Bid(250): 0}).grade(Bid(250))
    assert commentary.luck(Review(0, table, {1: sound}, playings))[0].startswith("Well played")


def test_a_hand_thrown_in_before_the_seat_could_speak_has_a_review_too():
    game = after(dealt("partnership", "9S 9S 9H 9H 9D JS JH JD JC QC QH KS", five_nines=True), "redeal")
    found = review(game, 0, 2)
    assert commentary.skill(found) == "There was nothing to decide in this hand."
    assert outlook(steps_of(game, 0), found.grades, 2) == []


def test_a_review_stops_when_it_is_called_off():
    game, cancel = played_out(dealt("two_handed")), threading.Event()
    with pytest.raises(Cancelled):
        review(game, 0, 0, cancel, lambda *_: cancel.set())
