"""Checks the course against the coach's verdict, from the learner's view alone.

It exits with 1 if a move that a lesson calls right would be marked a mistake or a blunder, or if a lesson
refuses a move that the verdict accepts. Slips are listed too.
"""

import argparse
import sys
from collections.abc import Iterator

from pinochle_engine.review.verdict import verdict_on
from pinochle_engine.rules import VARIANTS, Action
from pinochle_engine.teaching.attempt import Attempt, turn_of
from pinochle_engine.teaching.course import Lesson, course_for
from pinochle_engine.teaching.exercise import Exercise


def steps_of(lesson: Lesson) -> Iterator[Exercise]:
    """A hand that is played freely gives each turn of the line that its hints take."""
    for exercise in lesson.exercises():
        if exercise.played_on_from is None:
            yield exercise
        else:
            line = Attempt(exercise.played_on_from).by_the_plan().backward()
            yield from reversed([turn_of(step.before) for step in line if step.before])


def is_refused(exercise: Exercise, action: Action) -> bool:
    if exercise.weigh and exercise.must_weigh(action):
        exercise = exercise.weigh(action, None)
    return not exercise.played_on_from and not exercise.reply_to(action).right


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(VARIANTS), action="append")
    parser.add_argument("--lesson", action="append", help="by its key, such as contract")
    asked, checked, slips, failures = parser.parse_args(), 0, 0, 0
    lessons = (lesson for game in asked.game or VARIANTS for lesson in course_for(game))
    for lesson in (each for each in lessons if not asked.lesson or each.key in asked.lesson):
        for number, exercise in enumerate(steps_of(lesson), 1):
            advised = exercise.right[:1] if exercise.played_on_from else exercise.right
            moves = [each for each in advised if isinstance(each, Action)]
            if not moves or len(exercise.view.legal) < 2:
                continue
            verdict, place = verdict_on(exercise.view), f"{lesson.game} {lesson.key} {number}:"
            checked += 1
            for grade in (each for each in map(verdict.grade, moves) if each.cost):
                print(
                    place, grade.action, f"is a {grade.mark}, {grade.cost:.1f} behind {grade.advised.action}"
                )
                slips, failures = slips + (not grade.costly), failures + grade.costly
            for action in (each for each in (verdict.hint, *verdict.as_good) if is_refused(exercise, each)):
                print(place, action, "is refused, though the verdict accepts it")
                failures += 1
    print(f"{checked} decisions checked: {slips} slips, {failures} failures")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
