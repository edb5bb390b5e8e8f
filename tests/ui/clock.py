"""Lets time pass at once, so that no test has to sit through a delay or change its length."""

from PySide6.QtCore import QTimer


def run_out(timers, up_to=None):
    """Ends those of the delays that are running, or only such as are `up_to` so many milliseconds long."""
    for timer in timers:
        if timer.isSingleShot() and timer.isActive() and 0 < timer.interval() <= (up_to or timer.interval()):
            timer.start(0)


def delays_of(owner):
    """The timers that are this object's own, and not its children's."""
    return [child for child in owner.children() if isinstance(child, QTimer)]
