"""Grading at once, for a player who does not want to wait until the table is idle."""

import threading

from pinochle_desktop.background import Progress, Work
from pinochle_desktop.storage import Filter
from pinochle_desktop.ui.context import DialogContext


def grading(context: DialogContext, chosen: Filter, waiting: int, leave: int = 0) -> Work[None]:
    """Grades hands, the latest first, until `leave` are left. Its progress is out of `waiting`."""
    progress, today = context.data.progress, context.today()

    def work(cancel: threading.Event, report: Progress) -> None:
        while not cancel.is_set() and (left := progress.hands_to_grade(chosen)) > leave:
            report(waiting - left, waiting)
            progress.grade_a_decision(chosen, today, cancel)

    return work
