"""Has finished hands graded unasked, while the table waits for a person and nothing else is at work."""

import threading

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from pinochle_desktop.background import Job, any_job_running
from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.storage import Filter
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.jobs import start_job

QUIET_MS = 4000
"""How long the table must have stood still. It also keeps all this out of the launch."""
_BETWEEN_STEPS_MS = 100
_WAITING_FOR_A_PERSON = Cue.DECIDE, Cue.BREAKDOWN, Cue.OVER, Cue.CURTAIN


class IdleGrading(QObject):
    """A step is one decision. Whatever happens at the table cancels it."""

    def __init__(self, context: DialogContext) -> None:
        super().__init__(context.window)
        self._context = context
        self._job: Job | None = None
        self._under_way = self._caught_up = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._timer.start(QUIET_MS)

    def follow(self, frame: Frame) -> None:
        self.stop()
        if frame.table.result or frame.snap:  # a hand has ended, or other games may have been brought in
            self._caught_up = False
        if frame.cue in _WAITING_FOR_A_PERSON and not self._caught_up:
            self._timer.start(QUIET_MS)

    def stop(self) -> None:
        self._timer.stop()
        if self._job:
            self._job.cancel()

    def _step(self) -> None:
        on_table = self._context.games.on_table
        if on_table and on_table.is_contest_under_way:
            return
        if any_job_running() or QApplication.activeModalWidget():
            self._timer.start(QUIET_MS)
            return
        data, today, under_way = self._context.data, self._context.today(), self._under_way

        def work(cancel: threading.Event, progress: object) -> bool:
            """With no hand to grade, the review is never loaded."""
            wanted = under_way or data.has_hands_to_grade()
            return wanted and data.progress.grade_a_decision(Filter(), today, cancel)

        self._job = start_job(self, work, self._go_on)

    def _go_on(self, more: bool) -> None:
        self._under_way, self._caught_up = more, not more
        if more:
            self._timer.start(_BETWEEN_STEPS_MS)
