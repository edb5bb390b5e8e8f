"""A player's way through the course and the puzzles, and what their own hands have to teach them."""

from pinochle_desktop.storage import Store
from pinochle_engine.teaching.course import Lesson, course_for


class Progress:
    def __init__(self, store: Store) -> None:
        self._store, self._learning = store, store.learning

    def course(self, profile: str, game: str) -> dict[Lesson, bool]:
        """The lessons in order, and whether each is finished."""
        finished = self._learning.lessons_finished(profile, game)
        return {lesson: lesson.key in finished for lesson in course_for(game)}

    def finish(self, profile: str, lesson: Lesson) -> None:
        self._learning.finish_lesson(profile, lesson.game, lesson.key)
