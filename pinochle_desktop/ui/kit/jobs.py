"""Work on another thread whose result comes back on the interface's."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from pinochle_desktop.background import give_way
from pinochle_engine.ai import Cancelled

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Takes the work done and the work in all."""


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

    def post(self, work: Callable[[], None]) -> None:
        self._arrived.emit(work)

    def _run(self, work: Callable[[], None]) -> None:
        work()


class Job(Generic[T]):
    """Runs `work(cancel, progress)`, then `done(result)`; neither callback comes once it is cancelled.

    Destroying `owner` cancels it. `work` must not touch Qt, and should hold no widget.
    """

    def __init__(
        self,
        owner: QObject,
        work: Callable[[threading.Event, Progress], T],
        done: Callable[[T], object],
        progress: Progress = lambda so_far, in_all: None,
    ) -> None:
        cancel = self._cancel = threading.Event()
        self._courier = Courier.shared()
        owner.destroyed.connect(lambda: cancel.set())
        thread = threading.Thread(target=self._run, args=(work, done, progress), name="job")
        _running[thread] = cancel
        thread.start()

    def cancel(self) -> None:
        self._cancel.set()

    def _deliver(self, call: Callable[[], object]) -> None:
        def unless_cancelled() -> None:
            if not self._cancel.is_set():
                call()

        self._courier.post(unless_cancelled)

    def _run(
        self, work: Callable[[threading.Event, Progress], T], done: Callable[[T], object], progress: Progress
    ) -> None:
        give_way()
        try:
            result = work(
                self._cancel, lambda so_far, in_all: self._deliver(lambda: progress(so_far, in_all))
            )
            self._deliver(lambda: done(result))
        except Cancelled:
            pass
        except Exception as error:
            self._deliver(lambda error=error: _raise(error))  # type: ignore[misc]
        finally:
            del _running[threading.current_thread()]


_running: dict[threading.Thread, threading.Event] = {}


def _raise(error: Exception) -> None:
    raise error


def any_job_running() -> bool:
    return bool(_running)


def stop_jobs() -> None:
    """Cancel every job and wait for it, before the application goes."""
    for thread, cancel in list(_running.items()):
        cancel.set()
        thread.join()
