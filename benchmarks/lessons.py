"""Checks the course against the search: is each lesson's own answer sound, from the learner's view alone?

An answer is doubted if the review would call it a mistake or a blunder. Slips are listed too.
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(VARIANTS), action="append")
    checked = doubted = 0
    for game in parser.parse_args().game or VARIANTS:
        for lesson in course_for(game):
            for number, exercise in enumerate(steps_of(lesson), 1):
                view, answer = exercise.view, exercise.right[0]
                if not isinstance(answer, Action) or len(view.legal) < 2:
                    continue
                grade = verdict_on(view).grade(answer)
                checked, doubted = checked + 1, doubted + grade.costly
                if grade.loss:
                    print(
                        game, lesson.key, number, f"{answer}: {grade.loss:.1f} behind {grade.advised.action}"
                    )
    print(f"{checked} decisions checked, {doubted} doubted")
    return int(doubted > 0)


if __name__ == "__main__":
    sys.exit(main())
