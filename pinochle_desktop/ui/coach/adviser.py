"""Thinks about the person's decision in the background, for hints and for warnings."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject

from pinochle_desktop.background import Job
from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.kit.jobs import start_job
from pinochle_engine.review.explanation import Explanation, explain, hint_for
from pinochle_engine.review.verdict import Grade
from pinochle_engine.rules import Action


class Advice(NamedTuple):
    grade: Grade
    explanation: Explanation


class Adviser:
    """It serves one frame. Once it is dropped, none of its callbacks comes."""

    def __init__(self, owner: QObject, frame: Frame) -> None:
        self.frame = frame
        self._owner = QObject(owner)
        self._hint: Advice | None = None
        self._thinking: Job | None = None
        self._checking: Job | None = None
        self._waiting: dict[str, Callable[[Advice], object]] = {}

    def drop(self) -> None:
        self._waiting.clear()
        for job in (self._thinking, self._checking):
            if job:
                job.cancel()
        self._owner.deleteLater()

    def think(self) -> None:
        view = self.frame.view
        self._thinking = self._thinking or start_job(
            self._owner, lambda cancel, _: Advice(*hint_for(view, cancel)), self._found
        )

    def _found(self, hint: Advice) -> None:
        self._hint = hint
        while self._waiting:
            self._waiting.popitem()[1](hint)

    def _when_ready(self, purpose: str, use: Callable[[Advice], object]) -> None:
        """A later request for the same purpose takes the place of an earlier one."""
        if self._hint:
            use(self._hint)
        else:
            self._waiting[purpose] = use
            self.think()

    def hint(self, use: Callable[[Advice], object]) -> None:
        self._when_ready("hint", use)

    def withdraw_hint(self) -> bool:
        """Tells whether one was still awaited."""
        return self._waiting.pop("hint", None) is not None

    def check(self, action: Action, sound: Callable[[], object], costly: Callable[[Advice], object]) -> None:
        """A warning is the review's own grade, by the verdict that gave the hint."""

        def screen(hint: Advice) -> None:
            verdict = hint.grade.verdict

            def weigh(cancel: threading.Event, _: object) -> Advice | None:
                found = verdict.grade(action, cancel)
                return Advice(found, explain(found, cancel)) if found.costly else None

            if action in (verdict.hint, *verdict.as_good):
                sound()
            else:
                self._checking = start_job(
                    self._owner, weigh, lambda fault: costly(fault) if fault else sound()
                )

        if self._checking:
            self._checking.cancel()
        self._when_ready("check", screen)
