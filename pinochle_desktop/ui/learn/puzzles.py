"""Puzzles and the player's own mistakes: exercises whose answer the coach goes on to explain."""

import threading
from itertools import islice
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import tell
from pinochle_desktop.ui.kit.jobs import start_job
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import Slot, announce, column, label
from pinochle_desktop.ui.learn.exercises import ExerciseDialog, Series, ready
from pinochle_desktop.ui.review.advice import explained
from pinochle_engine.language import later, tr
from pinochle_engine.review.explanation import Explanation, compare, explain
from pinochle_engine.review.verdict import grade
from pinochle_engine.rules import Action
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.exercise import Answer, names_for
from pinochle_engine.teaching.puzzles import Difficulty, Puzzle, from_different_deals, puzzle_of_the_day

DIFFICULTIES = {
    Difficulty.EASY: later("Easy"),
    Difficulty.MEDIUM: later("Medium"),
    Difficulty.HARD: later("Hard"),
}
AT_A_SITTING = 10


class PuzzleDialog(ExerciseDialog):
    def afterword(self, answer: Answer) -> list[QWidget]:
        """The answer set against the player's wrong try, or else as a review would explain it."""
        view, worse, place = self.exercise.view, self.wrong_try, Slot()
        assert isinstance(answer, Action)

        def find(cancel: threading.Event, _: object) -> Explanation:
            if isinstance(worse, Action):
                return compare(view, answer, worse, cancel)
            return explain(grade(view, answer, cancel), cancel)

        def show(found: Explanation) -> None:
            names = names_for(view)
            place.put(column(*explained(self, found, names, self.art), spacing=scaled(6)))
            announce(self.page, found.advice(names))

        place.put(label(tr("Thinking…"), tone="muted"))
        start_job(place, find, show)
        return [place]


def _series(context: DialogContext, profile: str, title: str, puzzles: list[Puzzle]) -> Series:
    def first_try(index: int, right: bool) -> None:
        context.data.progress.note_puzzle(profile, puzzles[index], context.today(), solved=right)

    return Series(title, [puzzle.exercise for puzzle in puzzles], first_try)


def open_puzzles(
    parent: QWidget,
    context: DialogContext,
    profile: str,
    game: str,
    idea: Idea | None = None,
    difficulty: Difficulty | None = None,
) -> PuzzleDialog:
    """There must be at least one such puzzle."""
    in_turn = (puzzle for puzzle, _ in context.data.progress.puzzles(profile, game, idea, difficulty))
    puzzles = list(from_different_deals(in_turn, attrgetter("seed")))
    title = idea.heading if idea else tr("Puzzles")
    return PuzzleDialog(parent, context, _series(context, profile, title, puzzles[:AT_A_SITTING]))


def open_todays_puzzle(parent: QWidget, context: DialogContext, profile: str, game: str) -> PuzzleDialog:
    puzzle = puzzle_of_the_day(game, context.today())
    return PuzzleDialog(parent, context, _series(context, profile, tr("Today’s puzzle"), [puzzle]))


def open_mistakes(parent: QWidget, context: DialogContext, profile: str, game: str) -> PuzzleDialog | None:
    progress, today = context.data.progress, context.today()
    waiting = (mistake for mistake in progress.mistakes(profile, game) if mistake.is_due(today))
    due = from_different_deals(waiting, attrgetter("hand"))
    readable = ((mistake, exercise) for mistake in due if (exercise := progress.exercise_for(mistake)))
    found = list(islice(readable, AT_A_SITTING))
    if not found:
        tell(parent, tr("My mistakes"), tr("The games that these mistakes come from can no longer be read."))
        return None

    def first_try(index: int, right: bool) -> None:
        progress.note_mistake(found[index][0], today, right=right)

    return PuzzleDialog(
        parent, context, Series(tr("My mistakes"), ready([each for _, each in found]), first_try)
    )
