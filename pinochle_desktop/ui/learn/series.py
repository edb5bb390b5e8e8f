"""Lessons and drills as series of exercises, each of which keeps its player's progress."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.learn.exercises import ExerciseDialog, Series, ready
from pinochle_desktop.ui.learn.lesson import LessonDialog
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules
from pinochle_engine.teaching.course import Lesson, course_for
from pinochle_engine.teaching.exercise import Exercise

Drill = Callable[[Rules, int], Sequence[Exercise]]


def lesson_series(context: DialogContext, profile: str, lesson: Lesson) -> Series:
    course = course_for(lesson.game)
    following = course[course.index(lesson) + 1 :]
    return Series(
        lesson.title,
        ready(lesson.exercises()),
        finished=partial(context.data.progress.finish, profile, lesson),
        onward=(tr("Next lesson"), partial(lesson_series, context, profile, following[0]))
        if following
        else None,
        keeps_score=False,
    )


def _drill_series(title: str, drill: Drill, rules: Rules) -> Series:
    again = tr("Again"), partial(_drill_series, title, drill, rules)
    return Series(title, ready(drill(rules, secrets.randbits(32))), onward=again)


def open_lesson(parent: QWidget, context: DialogContext, profile: str, lesson: Lesson) -> ExerciseDialog:
    dialog = LessonDialog(parent, context, lesson_series(context, profile, lesson))
    dialog.open()
    return dialog


def open_drill(
    parent: QWidget, context: DialogContext, title: str, drill: Drill, rules: Rules
) -> ExerciseDialog:
    dialog = ExerciseDialog(parent, context, _drill_series(title, drill, rules))
    dialog.open()
    return dialog
