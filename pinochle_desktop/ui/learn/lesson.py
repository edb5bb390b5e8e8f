"""Lessons and drills. A step of a lesson may be a whole hand that the learner plays freely."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.coach.glossary import linked
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import announce, boxed, button, column, label
from pinochle_desktop.ui.learn.exercises import ExerciseDialog, Series, ready
from pinochle_engine.language import tr
from pinochle_engine.rules import Action, Rules
from pinochle_engine.teaching.attempt import Attempt, outcome, turn_of, turning_point
from pinochle_engine.teaching.course import Lesson, course_for
from pinochle_engine.teaching.exercise import Answer, Exercise
from pinochle_engine.teaching.positions import LEARNER


class LessonDialog(ExerciseDialog):
    attempt: Attempt | None = None

    def show_next_exercise(self) -> None:
        super().show_next_exercise()
        start = self.exercise.played_on_from
        self._first_turn = self.attempt = Attempt(start) if start else None

    def pose(self, exercise: Exercise) -> None:
        super().pose(exercise)
        self.notes.put(None)
        if taught := self.series.rules(exercise.view):
            title, rules = taught
            lines = (linked(f"{n}. {rule}", self) for n, rule in enumerate(rules, 1))
            parts = column(label(title, "strong", wrap=True), *lines, spacing=scaled(4), margin=scaled(10))
            self.notes.put(boxed(parts, "card"))

    def answer(self, answer: Answer) -> None:
        if not (self.attempt and isinstance(answer, Action)) or self.exercise.view.refusal(answer):
            super().answer(answer)
            return
        self.guard.note()
        attempt = self.attempt.after(answer)
        self.reply.put(None)
        self.stop_asking()
        self.show_moves([game.view(LEARNER) for game in attempt.since], partial(self._go_to, attempt))

    def _go_to(self, attempt: Attempt) -> None:
        self.attempt = attempt
        if not attempt.over:
            self.pose(turn_of(attempt))
            return
        self.notes.put(None)
        self.show_end(attempt.view)
        verdict, reckoning = outcome(attempt)
        if attempt.won:
            self.solved(verdict, reckoning)
            return
        assert self._first_turn is not None
        point = turning_point(attempt)
        ways = [button(tr("Start again"), partial(self._go_to, self._first_turn), name="start again")]
        if point.turn is not self._first_turn:
            back = tr("Go back to trick {number}", number=point.trick)
            ways.insert(0, button(back, partial(self._go_to, point.turn), primary=True, name="go back"))
        self.say(verdict, "bad", reckoning, linked(point.why, self), boxed(column(Flow(ways, scaled(10)))))
        ways[0].setFocus()
        announce(self.page, f"{verdict} {reckoning} {point.why}")


Drill = Callable[[Rules, int], Sequence[Exercise]]


def _lesson_series(context: DialogContext, profile: str, lesson: Lesson) -> Series:
    course = course_for(lesson.game)
    following = course[course.index(lesson) + 1 :]
    onward = (
        (tr("Next lesson"), partial(_lesson_series, context, profile, following[0])) if following else None
    )
    finished = partial(context.data.progress.finish, profile, lesson)
    exercises = lesson.exercises(context.settings.rules_for(lesson.game), context.settings.agreements)
    return Series(
        lesson.title,
        ready(exercises),
        finished=finished,
        onward=onward,
        keeps_score=False,
        rules=lesson.taught_rules,
    )


def _drill_series(title: str, drill: Drill, rules: Rules) -> Series:
    again = tr("Again"), partial(_drill_series, title, drill, rules)
    return Series(title, ready(drill(rules, secrets.randbits(32))), onward=again)


def open_lesson(parent: QWidget, context: DialogContext, profile: str, lesson: Lesson) -> ExerciseDialog:
    return LessonDialog(parent, context, _lesson_series(context, profile, lesson))


def open_drill(
    parent: QWidget, context: DialogContext, title: str, drill: Drill, rules: Rules
) -> ExerciseDialog:
    return ExerciseDialog(parent, context, _drill_series(title, drill, rules))
