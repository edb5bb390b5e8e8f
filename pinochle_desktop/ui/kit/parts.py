"""Small widgets that several dialogs share, sized by the player's text size."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import TypeVar

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QProgressBar,
    QScrollArea,
    QWidget,
)

from pinochle_desktop.background import Job, Work
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.fields import Choice
from pinochle_desktop.ui.kit.jobs import start_job
from pinochle_desktop.ui.kit.widgets import Part, Stretched, boxed, button, column, label, row, scrolled
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS

T = TypeVar("T")


def scaled(size: float) -> int:
    return round(size * theme.chrome_scale())


def scaled_grid(across: int, down: int | None = None, *, stretch: int | None = None) -> QGridLayout:
    """With these gaps at scale 1. Column `stretch` takes the spare width."""
    made = QGridLayout()
    made.setContentsMargins(0, 0, 0, 0)
    made.setHorizontalSpacing(scaled(across))
    if down is not None:
        made.setVerticalSpacing(scaled(down))
    if stretch is not None:
        made.setColumnStretch(stretch, 1)
    return made


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def day_name(day: date, pattern: str = "d MMM yyyy") -> str:
    return QLocale().toString(qt_date(day), pattern)


def paragraphs(lines: Iterable[str]) -> list[Part]:
    return [label(line, wrap=True) for line in lines]


def card_box(title: str, *parts: Part) -> QWidget:
    return boxed(
        column(label(title, "heading", wrap=True), *parts, spacing=scaled(6), margin=scaled(12)), "card"
    )


def captioned(control: QWidget) -> QWidget:
    """A control under its accessible name."""
    caption = label(control.accessibleName(), "small", "muted")
    caption.setBuddy(control)
    return boxed(column(caption, control, spacing=1))


class Picker(Choice[T]):
    """A choice among values of one type. `changed` is called only for the player's own choices."""

    def __init__(self, name: str, options: Iterable[tuple[T, str]], changed: Callable[[], object]) -> None:
        super().__init__(name, options)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.setMaximumWidth(scaled(420))
        self.setMinimumWidth(scaled(110))
        self.activated.connect(lambda _: changed())


def game_choice(game: str, changed: Callable[[], object]) -> Picker[str]:
    made = Picker(tr("Game"), ((name, game_title(name)) for name in VARIANTS), changed)
    made.choose(game)
    return made


class Working(QWidget):
    """Runs one job at a time, and is on view, with its progress and Cancel, only while it does."""

    def __init__(self, cancelled: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self._job: Job | None = None
        self._cancelled = cancelled
        self._text, self._bar = label("", "small"), QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setFixedHeight(scaled(10))
        lines = column(None, self._text, self._bar, None, spacing=2)
        self.setLayout(row(Stretched(lines), button(tr("Cancel"), self._cancel, name="stop")))
        self.hide()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(self, text: str, work: Work[T], done: Callable[[T], object]) -> None:
        def finish(result: T) -> None:
            self.stop()
            done(result)

        self.stop()
        self._text.setText(text)
        self._bar.setAccessibleName(text)
        self._bar.setRange(0, 0)
        self._job = start_job(self, work, finish, self._advance)
        self.show()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self.hide()

    def _advance(self, done: int, in_all: int) -> None:
        self._bar.setRange(0, in_all)
        self._bar.setValue(done)

    def _cancel(self) -> None:
        self.stop()
        self._cancelled()


def readable(content: QWidget, name: str) -> QScrollArea:
    """A page that scrolls, by the keyboard too, and keeps clear of its scroll bar."""
    content.setContentsMargins(0, 0, scaled(6), 0)
    area = scrolled(content)
    area.setAccessibleName(name)
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return area
