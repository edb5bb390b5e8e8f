"""Lessons and drills as series of exercises, each of which keeps its player's progress."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.learn.exercises import Series
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules
from pinochle_engine.teaching.course import Lesson, course_for
from pinochle_engine.teaching.exercise import Exercise

Drill = Callable[[Rules, int], Sequence[Exercise]]


def _ready(exercises: Sequence[Exercise]) -> list[Callable[[], Exercise]]:
    return [partial(exercises.__getitem__, index) for index in range(len(exercises))]


def lesson_series(context: DialogContext, profile: str, lesson: Lesson) -> Series:
    course = course_for(lesson.game)
    following = course[course.index(lesson) + 1 :]
    return Series(
        lesson.title,
        _ready(lesson.exercises()),
        finished=partial(context.data.progress.finish, profile, lesson),
        onward=(tr("Next lesson"), partial(lesson_series, context, profile, following[0]))
        if following
        else None,
        keeps_score=False,
    )


def drill_series(title: str, drill: Drill, rules: Rules) -> Series:
    again = tr("Again"), partial(drill_series, title, drill, rules)
    return Series(title, _ready(drill(rules, secrets.randbits(32))), onward=again)
