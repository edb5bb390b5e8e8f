"""Work shared among processes that end with their parent, however it ends.

The standard pools finish the work in hand first, and hang or print tracebacks when a signal hits a worker.
"""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

Result = TypeVar("Result")


def _work(work: Callable[[int], object], numbers: Sequence[int], results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass this on from the parent
    with suppress(BrokenPipeError):  # the parent is gone
        for number in numbers:
            results.send(work(number))


@contextmanager
def answering(number: signal.Signals, handler: Any) -> Iterator[None]:
    """Answer a signal in another way for a while. Only the main thread can."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


def in_processes(work: Callable[[int], Result], numbers: Sequence[int], count: int) -> Iterator[Result]:
    """`work(number)` for each number in turn, done by `count` processes. `work` must pickle."""
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        # A process started here ignores Ctrl-C from its first moment, and leaves the parent to answer it.
        with answering(signal.SIGINT, signal.SIG_IGN):
            for first in range(count):
                receiving, sending = context.Pipe(duplex=False)
                worker = context.Process(
                    target=_work, args=(work, numbers[first::count], sending), daemon=True
                )
                worker.start()
                sending.close()
                workers.append(worker)
                pipes.append(receiving)
        for index in range(len(numbers)):
            yield pipes[index % count].recv()
    except EOFError:
        raise ChildProcessError("one of the match’s processes was stopped") from None
    finally:
        for worker in workers:
            worker.terminate()
            worker.join()
