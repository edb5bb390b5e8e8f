"""Puzzles and the player's own mistakes: exercises whose answer the coach goes on to explain."""

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import tell
from pinochle_desktop.ui.kit.jobs import start_job
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.widgets import Slot, column, label
from pinochle_desktop.ui.learn.exercises import ExerciseDialog, Series, ready
from pinochle_desktop.ui.review.advice import explained
from pinochle_engine.language import later, tr
from pinochle_engine.review.explanation import Explanation, compare
from pinochle_engine.rules import Action
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.exercise import Answer, Exercise, names_for
from pinochle_engine.teaching.puzzles import Difficulty, Puzzle, puzzle_of_the_day

DIFFICULTIES = {
    Difficulty.EASY: later("Easy"),
    Difficulty.MEDIUM: later("Medium"),
    Difficulty.HARD: later("Hard"),
}
AT_A_SITTING = 10


class PuzzleDialog(ExerciseDialog):
    def answer(self, answer: Answer) -> None:
        """A pass or a burial that the puzzle does not know is first graded, as the review would grade it."""
        weigh = self.exercise.weigh
        if not (weigh and isinstance(answer, Action) and self.exercise.must_weigh(answer)):
            super().answer(answer)
            return
        self.stop_asking()
        self.board.light(cards_in(answer))
        thinking = label(tr("Thinking…"), tone="muted")
        self.reply.put(thinking)
        start_job(thinking, lambda cancel, _: weigh(answer, cancel), partial(self._answer_again, answer))

    def _answer_again(self, answer: Answer, weighed: Exercise) -> None:
        self.pose(weighed)
        self.answer(answer)

    def afterword(self, answer: Answer) -> list[QWidget]:
        """The answer set against the player's wrong try, or else against the next best choice."""
        view, worse, place = self.exercise.view, self.wrong_try or self.exercise.rival, Slot()
        if not (isinstance(answer, Action) and isinstance(worse, Action)):
            return []

        def show(found: Explanation) -> None:
            names = names_for(view)
            place.put(column(*explained(self, found, names, self.art), spacing=scaled(6)))
            self.announce(found.advice(names))

        place.put(label(tr("Thinking…"), tone="muted"))
        start_job(place, lambda cancel, _: compare(view, answer, worse, cancel), show)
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
    puzzles = [puzzle for puzzle, _ in context.data.progress.puzzles(profile, game, idea, difficulty)]
    title = idea.heading if idea else tr("Puzzles")
    return PuzzleDialog(parent, context, _series(context, profile, title, puzzles[:AT_A_SITTING]))


def open_todays_puzzle(parent: QWidget, context: DialogContext, profile: str, game: str) -> PuzzleDialog:
    puzzle = puzzle_of_the_day(game, context.today())
    return PuzzleDialog(parent, context, _series(context, profile, tr("Today’s puzzle"), [puzzle]))


def open_mistakes(parent: QWidget, context: DialogContext, profile: str, game: str) -> PuzzleDialog | None:
    progress, today = context.data.progress, context.today()
    due = (mistake for mistake in progress.mistakes(profile, game) if mistake.is_due(today))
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
