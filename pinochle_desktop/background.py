"""Work on another thread: a computer's move, a hint, a review. Its result comes back on the window's."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pinochle_engine.ai import Cancelled

T = TypeVar("T")
Post = Callable[[Callable[[], object]], None]
"""Runs a function on the window's thread, later. It may be called from any thread."""
Progress = Callable[[int, int], None]
"""Takes the work done and the work in all."""
Work = Callable[[threading.Event, Progress], T]
"""It is given the event that is set to cancel it. It must not touch Qt, and should hold no widget."""

_SWITCH_SECONDS = 0.0002
"""One frame takes the interpreter's lock dozens of times, and by default each would wait 5 ms for it."""
_NICENESS = 8

_running: dict["Job", threading.Thread] = {}


def give_way() -> None:
    """Let the window go before the calling thread, and before any thread that this one starts."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.platform == "linux":  # Windows and macOS favour a window's thread of their own accord
        with suppress(OSError):
            window = os.getpriority(os.PRIO_PROCESS, os.getpid())
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), window + _NICENESS)


def _raise(error: Exception) -> None:
    raise error


class Job:
    """Runs `work`, then posts `done` with its result. No callback comes once it is cancelled.

    A fault in the work is raised on the window's thread, which reports it, and then `failed` is called.
    """

    def __init__(
        self,
        post: Post,
        work: Work[T],
        done: Callable[[T], object],
        progress: Progress = lambda so_far, in_all: None,
        failed: Callable[[], object] = lambda: None,
    ) -> None:
        cancel = threading.Event()
        self.cancel = cancel.set

        def deliver(call: Callable[..., object], *arguments: object) -> None:
            post(lambda: cancel.is_set() or call(*arguments))

        def run() -> None:
            give_way()
            try:
                deliver(done, work(cancel, partial(deliver, progress)))
            except Cancelled:
                pass
            except Exception as error:
                deliver(_raise, error)
                deliver(failed)
            finally:
                del _running[self]

        _running[self] = thread = threading.Thread(target=run, name="job")
        thread.start()


def any_job_running() -> bool:
    return bool(_running)


def stop_jobs() -> None:
    """Cancel every job and wait for it, before the application goes."""
    for job, thread in list(_running.items()):
        job.cancel()
        thread.join()
