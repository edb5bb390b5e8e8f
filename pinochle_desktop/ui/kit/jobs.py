"""Joins background jobs to Qt."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from pinochle_desktop.background import Job, Progress, T, Work


class Courier(QObject):
    """Carries functions from any thread to the interface's. It lives as long as the application."""

    _arrived = Signal(object)

    def __init__(self, app: QObject) -> None:
        super().__init__(app)
        self._arrived.connect(self._run, Qt.ConnectionType.QueuedConnection)

    @classmethod
    def shared(cls) -> "Courier":
        app = QApplication.instance()
        assert app is not None
        return app.findChild(cls) or cls(app)

    def post(self, work: Callable[[], object]) -> None:
        self._arrived.emit(work)

    def _run(self, work: Callable[[], object]) -> None:
        work()


def start_job(
    owner: QObject,
    work: Work[T],
    done: Callable[[T], object],
    progress: Progress = lambda so_far, in_all: None,
) -> Job:
    """A job that is cancelled when `owner` is destroyed."""
    job = Job(Courier.shared().post, work, done, progress)
    owner.destroyed.connect(lambda: job.cancel())
    return job
