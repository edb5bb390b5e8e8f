import threading
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from pinochle_desktop.services.figures import Trend, costliest
from pinochle_desktop.services.progress import Progress
from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage import Filter, Store
from pinochle_desktop.storage.learning import Fault
from pinochle_engine.ai import Cancelled
from pinochle_engine.review.hand_review import grade_seat, steps_of
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.course import Lesson
from pinochle_engine.teaching.puzzles import puzzle_of_the_day
from tests.engine.ai.positions import needs_compiled
from tests.sittings import begun, onward

TODAY, ANN, GAME = date(2030, 5, 1), Filter("Ann"), "partnership"


def one_hand(**changes):
    return replace(next(state for state in onward(begun()) if state.game.table.result), **changes)


def with_a_mistake(store):
    """Ann's first card of the hand is put down as a mistake."""
    store.autosave(sitting := one_hand())
    turns = enumerate(sitting.game.states(0), 1)
    step, state = next((n, s) for n, s in turns if s.to_act == 0 and s.table.meld_shown and len(s.legal) > 1)
    costs = {str(state.legal[0]): 0, str(state.legal[1]): 40}
    store.learning.keep_grades(
        store.learning.ungraded(ANN)[0], [Fault(step, "give_nothing", 40, costs, TODAY)], 9
    )
    return sitting, state


def finished(store, name):
    return [lesson.key for lesson, done in Progress(store).course(name, GAME).items() if done]


def test_progress_follows_a_profile_through_renaming_merging_and_removal(store):
    progress, puzzle = Progress(store), puzzle_of_the_day(GAME, TODAY)
    with_a_mistake(store)
    store.autosave(begun(name="Cy"))
    for name, key in (("Ann", "cards"), ("Ann", "meld"), ("Bo", "meld"), ("Bo", "tricks")):
        progress.finish(name, Lesson(GAME, key))
    progress.note_puzzle("Ann", puzzle, TODAY, solved=True)
    store.people.rename("Ann", "Anna")
    assert finished(store, "Anna") == ["cards", "meld"]
    store.people.merge("Anna", "Bo")
    assert finished(store, "Bo") == ["cards", "tricks", "meld"]
    assert progress.solved_today("Bo", GAME, TODAY) and len(progress.mistakes("Bo", GAME)) == 1
    store.people.remove("Bo")
    for table in ("lessons", "puzzles", "graded", "faults"):
        assert store._database.listed(f"SELECT * FROM {table}", [], tuple) == []


def test_a_backup_carries_the_progress(store, tmp_path):
    with_a_mistake(store)
    Progress(store).finish("Ann", Lesson(GAME, "cards"))
    store.backups.write(tmp_path / "all.zip")
    with closing(Store(tmp_path / "other", pytest.fail)) as other:
        other.backups.restore(tmp_path / "all.zip")
        assert finished(other, "Ann") == ["cards"]
        assert len(Progress(other).mistakes("Ann", GAME)) == 1


def test_a_missed_puzzle_comes_after_the_new_ones_and_a_second_try_that_day_does_not_count(store):
    progress = Progress(store)
    (missed, _), (solved, _), *others = progress.puzzles("Ann", GAME)
    for puzzle, right in ((missed, False), (missed, True), (solved, True)):
        progress.note_puzzle("Ann", puzzle, TODAY, solved=right)
    assert progress.puzzles("Ann", GAME) == [*others, (missed, False), (solved, True)]
    progress.note_puzzle("Ann", missed, TODAY + timedelta(1), solved=True)
    assert progress.puzzles("Ann", GAME)[-1] == (missed, True)


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learned(store):
    _, state = with_a_mistake(store)
    progress, day, waits = Progress(store), TODAY, []
    exercise = progress.exercise_for(progress.mistakes("Ann", GAME)[0])
    assert (exercise.view, exercise.right) == (state.view(0), state.legal[:1])
    for right in (True, False, True, True, True):
        (mistake,) = progress.mistakes("Ann", GAME)
        assert mistake.is_due(mistake.fault.due) and not mistake.is_due(mistake.fault.due - timedelta(1))
        waits.append((mistake.fault.due - day).days)
        progress.note_mistake(mistake, day := mistake.fault.due, right=right)
    assert waits == [0, 3, 1, 3, 7]
    assert progress.mistakes("Ann", GAME) == []
    assert [(each.idea, each.loss) for each in progress.costliest_ideas(ANN)] == [(Idea.GIVE_NOTHING, 40)]


def test_an_undone_hand_takes_its_faults_along_and_gets_no_late_grades(store):
    sitting, state = with_a_mistake(store)
    ((hand, fault),) = store.learning.unlearned("Ann", GAME)
    store.autosave(replace(sitting, game=state))
    assert store.learning.unlearned("Ann", GAME) == []
    other = next(card for card in state.legal if card != sitting.game.hand.actions[fault.step - 1])
    store.autosave(next(s for s in onward(replace(sitting, game=state.apply(other))) if s.game.table.result))
    store.learning.keep_grades(hand, [fault], 9)
    assert store.learning.unlearned("Ann", GAME) == []
    assert len(store.learning.ungraded(ANN)) == 1


@pytest.mark.parametrize("kind", [Kind.DAILY, Kind.PRACTICE])
def test_neither_practice_nor_a_daily_attempt_under_way_is_graded(store, kind):
    store.autosave(one_hand(kind=kind, day=TODAY, hand_limit=4))
    assert not Progress(store).grade_a_decision(Filter(), TODAY, threading.Event())


@needs_compiled
def test_grading_by_steps_agrees_with_the_review_and_survives_being_cancelled(store):
    store.autosave(sitting := one_hand())
    progress, go_on, stop = Progress(store), threading.Event(), threading.Event()
    stop.set()
    assert progress.grade_a_decision(ANN, TODAY, go_on)
    with pytest.raises(Cancelled):
        progress.grade_a_decision(ANN, TODAY, stop)
    while progress.grade_a_decision(ANN, TODAY, go_on):
        pass
    grades, kept = grade_seat(steps_of(sitting.game, 0), 0), store.learning.review_of(sitting.id, 0, 0)
    real = [each.loss for each in grades.values() if len(each.view.legal) > 1]
    assert kept == pytest.approx((sum(real), len(real)))
    mistakes = progress.mistakes("Ann", GAME)
    assert (
        {each.fault.step for each in mistakes}
        == {step for step, each in grades.items() if each.costly}
        != set()
    )
    for mistake in mistakes:
        exercise, found = progress.exercise_for(mistake), grades[mistake.fault.step]
        assert exercise.right[0] == found.advised.action
        assert not exercise.reply_to(found.played.action).right


def test_the_three_costliest_ideas_and_their_trends():
    lately = [
        {"draw_trump": 2 + n % 2, "bid_low": 9 + n % 3, "save_trump": 40 * (n % 5 == 0)} for n in range(10)
    ]
    earlier = [
        {"draw_trump": 30 + n % 2, "save_trump": 45 * (n % 5 == 0), "long_suit": 1, "new": 99}
        for n in range(10)
    ]
    assert [(each.idea, each.trend) for each in costliest(lately + earlier)] == [
        (Idea.DRAW_TRUMP, Trend.IMPROVING), (Idea.SAVE_TRUMP, Trend.LEVEL), (Idea.BID_LOW, Trend.WORSENING),
    ]  # fmt: skip
    assert {each.trend for each in costliest(lately[1:] + earlier)} == {Trend.TOO_EARLY}
