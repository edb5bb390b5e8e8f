"""The program with its insides laid open, for the self-test, the tests and the benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from pinochle_desktop.app import Guard, Program
from pinochle_desktop.controller.loop import Choose
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.ai import choose


class InspectedWindow(MainWindow):
    """Unlike the window that a player gets, it can show and set every card."""

    program: Program
    voice_engine = "mock"
    """Qt's engine that takes its time over each word, and makes no sound."""

    @property
    def store(self) -> Store:
        return self.program.store

    @property
    def sitting(self) -> Sitting | None:
        return self.program.controller.sitting

    def start(self, sitting: Sitting) -> None:
        self.program.controller.start(sitting)


@contextmanager
def session(
    folder: Path,
    file: Path | None = None,
    guard: Guard = nullcontext,
    size: tuple[int, int] | None = None,
    elsewhere: Choose = choose,
) -> Iterator[InspectedWindow]:
    """The program from its launch on a data folder to its end. `elsewhere` plays the club's other tables."""
    program = Program(folder, InspectedWindow, elsewhere)
    assert isinstance(program.window, InspectedWindow)
    program.window.program = program
    if size:
        program.window.resize(*size)
    with program.running(file, guard):
        yield program.window
