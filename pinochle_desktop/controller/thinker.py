"""Lets the computers think off the interface's thread."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from pinochle_desktop.background import give_way
from pinochle_engine.ai import Cancelled, Level
from pinochle_engine.rules import Action
from pinochle_engine.view import View

Post = Callable[[Callable[[], None]], None]
"""Runs a function on the thread that owns the game, later. It may be called from any thread."""


class Thinker:
    """It thinks only once `wake` is called, because loading the computers would hold up the first frame."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinker", initializer=give_way)
        self._cancel = threading.Event()
        self._awake = threading.Event()

    def wake(self) -> None:
        self._awake.set()

    def think(self, view: View, level: Level, answer: Callable[[Action], None]) -> None:
        """Drop any thought in progress, and start on this one."""
        self.cancel()
        self._cancel = threading.Event()
        self._worker.submit(self._run, view, level, answer, self._cancel)

    def _run(
        self, view: View, level: Level, answer: Callable[[Action], None], cancel: threading.Event
    ) -> None:
        self._awake.wait()
        try:
            from pinochle_engine.ai import choose

            action = choose(view, level, cancel=cancel)
        except Cancelled:
            return
        except Exception as error:  # the fault is reported, and the game goes on with a legal move
            action = view.legal[0]
            self._post(_raiser(error))
        self._post(lambda: answer(action))

    def cancel(self) -> None:
        self._cancel.set()

    def close(self) -> None:
        self.cancel()
        self.wake()
        self._worker.shutdown(cancel_futures=True)


def _raiser(error: Exception) -> Callable[[], None]:
    def fail() -> None:
        raise error

    return fail
