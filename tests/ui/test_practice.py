import threading
from dataclasses import replace
from datetime import date

import pytest

from pinochle_desktop.services.progress import Progress
from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.storage import Filter
from pinochle_desktop.storage.learning import Fault
from pinochle_engine.ai import Cancelled, compiled
from pinochle_engine.review.verdict import verdict_on
from pinochle_engine.rules import Surrender, make_rules, parse_action
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching import positions
from pinochle_engine.teaching.puzzles import puzzle_of_the_day
from tests.positions import EXAMPLE, after, dealt
from tests.ui.clock import delays_of, run_out
from tests.ui.test_learn import click, give


@pytest.fixture
def finished_hand(window, pilot):
    """A hand is over on the table. Gives the number of the first lead, which was the person's."""
    game = after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S")
    while game.to_act is not None:
        game = game.apply(game.legal[0])
    window.start(Sitting(game, window.settings.against_computers(game.rules)))
    pilot.settle()
    return 6


def test_todays_puzzle_is_explained_and_only_its_first_try_counts(window, pilot, menu, said):
    dialog = menu("puzzle of the day")
    *_, worst = puzzle_of_the_day(window.context.game, window.context.today()).costs
    give(dialog, parse_action(worst))
    assert "costs about" in said(dialog)
    give(dialog, dialog.exercise.right[0])
    assert "Right" in said(dialog.reply)
    pilot.wait(lambda: "Thinking" not in said(dialog), "the explanation")
    click(dialog, "next")
    assert "Tried" in said(menu("puzzles"))


def test_puzzles_in_a_row_come_from_different_deals(menu, top):
    click(menu("puzzles"), "puzzles all")
    deals = [make.__self__.seed for make in top().series.exercises]
    assert len(set(deals)) == len(deals) == 10


def test_statistics_leads_from_a_costly_idea_to_its_lesson_and_its_puzzles(
    window, finished_hand, menu, top, said
):
    learning = window.store.learning
    lead = list(window.sitting.game.states())[finished_hand - 1].legal
    fault = Fault(finished_hand, "give_nothing", 40, {str(lead[1]): 0, str(lead[0]): 40}, date.today())
    learning.keep_grades(learning.ungraded(Filter())[0], [fault], 9)
    statistics = menu("statistics")
    assert "40 points a hand" in said(statistics)
    for way, title in (("lesson", "Defending"), ("puzzles", Idea.GIVE_NOTHING.heading)):
        click(statistics, f"{way} give_nothing")
        assert top().windowTitle() == title
        click(top(), "close")
    click(statistics, "close")
    hub = menu("puzzles")
    click(hub, "mistakes")
    give(top(), verdict_on(top().exercise.view).hint if compiled() else lead[1])
    click(top(), "next")
    assert "The next comes back" in said(hub)


@pytest.mark.parametrize(
    ("game", "house_rules", "hands", "widow", "so_far", "mistake", "another"),
    [
        (
            "partnership", {"passing": 3}, "A9.ATKQ9.QJ.KQ9 TKJ.K9.ATK9.ATJ AK9.TQJ.AT9.AJ9", "",
            "bid 250, pass, pass, pass, trump H, give JH TH AC", "give AH KH QH", "give AH KH JH",
        ),
        (
            "three_handed", {}, "AKQJ.ATKQJ9.TK.AA9 TK99.T9.AQQJ.TTKQQ", "TD JH JC",
            "bid 250, pass, pass, trump H", "bury AH KH QH", "bury AH TH KH",
        ),
    ],
)  # fmt: skip
def test_a_bad_pass_or_burial_comes_back_and_any_other_try_at_it_is_graded(
    window, pilot, menu, top, said, game, house_rules, hands, widow, so_far, mistake, another
):
    rules = make_rules(game, house_rules)
    deal = positions.dealt(rules, hands, rules.seats - 1, aside=widow)
    played = positions.after(deal, f"{so_far}, {mistake}")
    while played.to_act is not None:
        played = played.apply(played.legal[-1] if Surrender() not in played.legal else Surrender())
    window.start(Sitting(played, window.settings.against_computers(rules)))
    pilot.settle()
    progress = window.context.data.progress
    while not progress.mistakes(window.context.profiles()[0], game):
        assert progress.grade_a_decision(Filter(), date.today(), threading.Event())
    click(menu("puzzles"), "mistakes")
    dialog = top()
    assert dialog.exercise.must_weigh(parse_action(another))
    give(dialog, parse_action(another))
    pilot.wait(lambda: "costs about" in said(dialog.reply), "the grade")
    give(dialog, dialog.exercise.right[0])
    assert "Right" in said(dialog.reply)


@pytest.fixture
def steps(monkeypatch):
    """Each step of grading lasts until it is cancelled."""
    begun = []

    def step(self, chosen, today, cancel):
        begun.append(cancel)
        cancel.wait(30)
        raise Cancelled

    monkeypatch.setattr(Progress, "grade_a_decision", step)
    return begun


def test_grading_begins_unasked_and_gives_way_to_the_table(steps, window, pilot, finished_hand, begin):
    run_out(delays_of(window.grading))
    pilot.wait(lambda: steps, "a step of grading")
    assert not steps[-1].is_set()
    running = steps[-1]
    begin()
    assert running.is_set()


def test_nothing_is_graded_during_a_daily_attempt(steps, window, pilot, finished_hand):
    fresh = Sitting(dealt("partnership", *EXAMPLE), window.sitting.players)
    window.start(replace(fresh, kind=Kind.DAILY, day=date.today(), hand_limit=4))
    pilot.settle()
    steps.clear()
    run_out(delays_of(window.grading))
    idle(100)
    assert window.context.data.has_hands_to_grade() and not steps
