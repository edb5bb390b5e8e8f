"""A player's way through the course and the puzzles, and what their own hands have to teach them."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import islice

from pinochle_desktop.controller.claims import steps_to_grade
from pinochle_desktop.services.figures import CostlyIdea, costliest, idea_named
from pinochle_desktop.storage import Filter, StorageError, Store
from pinochle_desktop.storage.learning import Fault, PlayedHand
from pinochle_engine.ai import compiled
from pinochle_engine.language import tr
from pinochle_engine.review.explanation import explain
from pinochle_engine.review.verdict import Grade, charged_once, grade
from pinochle_engine.rules import Action
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.course import GUIDED_HAND, Lesson, course_for
from pinochle_engine.teaching.exercise import Exercise
from pinochle_engine.teaching.puzzles import (
    Difficulty,
    Puzzle,
    costs_in,
    posed,
    puzzle_of_the_day,
    puzzles_for,
)
from pinochle_engine.view import View

DAYS_UNTIL_AGAIN = 1, 3, 7
"""By how many times running a mistake has been put right. After one more it is learned."""


@dataclass
class _UnderWay:
    """A hand that is being graded."""

    hand: PlayedHand
    decisions: list[tuple[int, View, Action]]
    """Each with its action's number in the hand. A turn with one legal move is no decision."""
    grades: dict[int, Grade] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


@dataclass(frozen=True)
class Mistake:
    hand: PlayedHand
    fault: Fault

    def is_due(self, today: date) -> bool:
        return self.fault.due is not None and self.fault.due <= today


class Progress:
    def __init__(self, store: Store) -> None:
        self._store, self._learning = store, store.learning
        self._lock = threading.Lock()
        """Any thread may grade."""
        self._under_way: _UnderWay | None = None
        self._unreadable: set[PlayedHand] = set()

    def course(self, profile: str, game: str) -> dict[Lesson, bool]:
        """The lessons in order, and whether each is finished."""
        finished = self._learning.lessons_finished(profile, game)
        return {lesson: lesson.key in finished for lesson in course_for(game)}

    def finish(self, profile: str, lesson: Lesson) -> None:
        self._learning.finish_lesson(profile, lesson.game, lesson.key)

    def has_played_guided_hand(self, profile: str, game: str) -> bool:
        return GUIDED_HAND in self._learning.lessons_finished(profile, game)

    def finish_guided_hand(self, profile: str, game: str) -> None:
        self._learning.finish_lesson(profile, game, GUIDED_HAND)

    def puzzles(
        self, profile: str, game: str, idea: Idea | None = None, difficulty: Difficulty | None = None
    ) -> list[tuple[Puzzle, bool]]:
        """Each with whether it is solved. New ones come first, the easiest leading; then the missed ones."""
        tried, levels = self._learning.puzzles_tried(profile), list(Difficulty)

        def turn(puzzle: Puzzle) -> tuple[bool, date, int]:
            day, solved = tried.get(puzzle.key, (date.min, False))
            return solved, day, levels.index(puzzle.difficulty)

        return [(puzzle, turn(puzzle)[0]) for puzzle in sorted(puzzles_for(game, idea, difficulty), key=turn)]

    def note_puzzle(self, profile: str, puzzle: Puzzle, today: date, *, solved: bool) -> None:
        self._learning.note_puzzle(profile, puzzle.key, today, solved=solved)

    def solved_today(self, profile: str, game: str, today: date) -> bool | None:
        """Whether the first try at the day's puzzle was right; None if there has been none."""
        day, solved = self._learning.puzzles_tried(profile).get(
            puzzle_of_the_day(game, today).key, (None, None)
        )
        return solved if day == today else None

    def mistakes(self, profile: str, game: str) -> list[Mistake]:
        """Those not yet learned, the first due first."""
        return [Mistake(*each) for each in self._learning.unlearned(profile, game)]

    def exercise_for(self, mistake: Mistake) -> Exercise | None:
        """The decision again, from the player's seat; None if its game can no longer be read."""
        hand, fault = mistake.hand, mistake.fault
        with suppress(StorageError):
            states = self._store.history.load(hand.game_id).game.states(hand.number)
            view = next(islice(states, fault.step - 1, None)).view(hand.seat)
            return posed(view, fault.costs, idea_named(fault.idea), tr("This is from one of your own hands."))
        return None

    def note_mistake(self, mistake: Mistake, today: date, *, right: bool) -> None:
        streak = mistake.fault.streak + 1 if right else 0
        due = today + timedelta(DAYS_UNTIL_AGAIN[streak]) if streak < len(DAYS_UNTIL_AGAIN) else None
        self._learning.reschedule(mistake.hand, mistake.fault.step, due, streak)

    def costliest_ideas(self, chosen: Filter) -> list[CostlyIdea]:
        return costliest(self._learning.losses_by_idea(chosen))

    def hands_to_grade(self, chosen: Filter) -> int:
        return len(self._waiting(chosen))

    def _waiting(self, chosen: Filter) -> list[PlayedHand]:
        """With the interpreted kernel there are none: its grades are too rough to keep."""
        ungraded = self._learning.ungraded(chosen) if compiled() else []
        return [hand for hand in ungraded if hand not in self._unreadable]

    def grade_a_decision(self, chosen: Filter, today: date, cancel: threading.Event) -> bool:
        """Take up the latest waiting hand, or grade one decision of it. False if there is nothing to do.

        The step is small, so that grading can give way at any moment. Its grades are those of the review.
        """
        with self._lock:
            if (work := self._under_way) is None:
                waiting = self._waiting(chosen)
                self._under_way = self._take_up(waiting[0]) if waiting else None
                return bool(waiting)
            if len(work.grades) < len(work.decisions):
                number, view, action = work.decisions[len(work.grades)]
                found = grade(view, action, cancel)
                if found.loss:
                    idea, due = explain(found, cancel).idea, today if found.costly else None
                    work.faults.append(Fault(number, idea, found.loss, costs_in(found, cancel), due))
                work.grades[number] = found
            else:
                charged = charged_once(work.grades)
                faults = [fault for fault in work.faults if charged[fault.step].loss]
                self._learning.keep_grades(work.hand, faults, len(work.grades))
                self._under_way = None
            return True

    def _take_up(self, hand: PlayedHand) -> _UnderWay | None:
        try:
            sitting = self._store.history.load(hand.game_id)
            game, graded = sitting.game, steps_to_grade(sitting.game, hand.number, sitting.players)
            turns = zip(game.states(hand.number), game.hands[hand.number].actions, strict=False)
            decisions = [
                (number, state.view(hand.seat), action)
                for number, (state, action) in enumerate(turns, 1)
                if state.to_act == hand.seat and len(state.legal) > 1 and number in graded
            ]
        except (StorageError, IndexError):  # damaged, which the history tells of, or undone a moment ago
            self._unreadable.add(hand)
            return None
        return _UnderWay(hand, decisions)
