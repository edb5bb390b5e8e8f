"""Learn: the course, the puzzles and the drills, for one player and one game."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QTabWidget, QWidget

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import Picker, captioned, game_choice, readable, scaled
from pinochle_desktop.ui.kit.widgets import Slot, boxed, button, column, label, row
from pinochle_desktop.ui.learn.exercises import ExerciseDialog, Series
from pinochle_desktop.ui.learn.series import drill_series, lesson_series
from pinochle_engine.language import tr
from pinochle_engine.teaching.drills import meld_drill, memory_drill


class Page(IntEnum):
    COURSE = 0
    DRILLS = 1


class Offers(QGridLayout):
    """Lines of a title, what it is, and the button that begins it."""

    def __init__(self) -> None:
        super().__init__()
        self.setColumnStretch(0, 1)
        self.setHorizontalSpacing(scaled(16))
        self.setVerticalSpacing(scaled(10))
        self._lines = 0

    def add(self, title: str, about: str, begin: QPushButton, state: str = "") -> None:
        begin.setAccessibleName(f"{begin.text()}: {title}")
        begin.setAccessibleDescription(f"{about}. {state}")
        words = column(
            label(title, "strong", wrap=True), label(about, "small", "muted", wrap=True), spacing=0
        )
        self.addLayout(words, self._lines, 0)
        self.addWidget(label(state, "strong", "good"), self._lines, 1)
        self.addWidget(begin, self._lines, 2)
        self._lines += 1


class LearnDialog(Dialog):
    def __init__(self, context: DialogContext, page: Page = Page.COURSE, game: str | None = None) -> None:
        super().__init__(context.window, tr("Learn"))
        self._context, self._progress = context, context.data.progress
        self.profile = Picker(tr("Player"), ((name, name) for name in context.profiles()), self.refresh)
        self.game = game_choice(game or context.game, self.refresh)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Pages"))
        self._pages = {each: Slot() for each in Page}
        self._areas = []
        for slot, title in zip(self._pages.values(), (tr("The course"), tr("Drills")), strict=True):
            self._areas.append(readable(slot, title))
            self.tabs.addTab(self._areas[-1], title)
        self.tabs.setCurrentIndex(page)
        self._close = self.close_button()
        top = row(captioned(self.profile), captioned(self.game), None, spacing=scaled(12))
        self.fill(boxed(column(top, self.tabs)), None, self._close, width=820, height=860)
        self.refresh()
        self._focus_on_what_is_next()

    def refresh(self) -> None:
        for slot, write in zip(self._pages.values(), (self._course, self._drills), strict=True):
            slot.put(column(write(), None, margin=scaled(14)))
        order: list[QWidget] = [self.profile, self.game, self.tabs.tabBar()]
        for area in self._areas:
            order += [
                area,
                *(each for each in area.findChildren(QWidget) if isinstance(each, QPushButton | Picker)),
            ]
        for before, after in zip(order, [*order[1:], self._close], strict=True):
            self.setTabOrder(before, after)

    def _focus_on_what_is_next(self) -> None:
        area = self._areas[self.tabs.currentIndex()]
        content = self._pages[Page(self.tabs.currentIndex())].content
        buttons = content.findChildren(QPushButton) if content else []
        if target := next((each for each in buttons if each.property("primary")), next(iter(buttons), None)):
            target.setFocus()
            QTimer.singleShot(0, target, partial(area.ensureWidgetVisible, target))

    def _opener(self, series: Callable[[], Series]) -> Callable[[], None]:
        def open_it() -> None:
            dialog = ExerciseDialog(self, self._context, series())
            dialog.finished.connect(self._come_back)
            dialog.open()

        return open_it

    def _come_back(self) -> None:
        self.refresh()
        self._focus_on_what_is_next()

    def _course(self) -> QLayout:
        offers, profile = Offers(), self.profile.value
        course = self._progress.course(profile, self.game.value)
        coming = next((lesson for lesson, finished in course.items() if not finished), None)
        for number, (lesson, finished) in enumerate(course.items(), 1):
            begin = self._opener(partial(lesson_series, self._context, profile, lesson))
            offers.add(
                f"{number}. {lesson.title}",
                lesson.summary,
                button(
                    tr("Again") if finished else tr("Begin"), begin, primary=lesson == coming, name=lesson.key
                ),
                tr("Finished") if finished else "",
            )
        offers.add(
            tr("A whole hand at the table"),
            tr("With the coach beside you, and outside your statistics"),
            button(tr("Play"), self._play_guided_hand, primary=coming is None, name="guided hand"),
        )
        return offers

    def _play_guided_hand(self) -> None:
        self.accept()
        self._context.games.begin_lesson(self.game.value)

    def _drills(self) -> QLayout:
        offers, rules = Offers(), self._context.settings.rules_for(self.game.value)
        for name, title, about, drill in (
            (
                "meld drill",
                tr("Counting meld"),
                tr("Ten fresh hands to add up, by your own rules"),
                meld_drill,
            ),
            (
                "memory drill",
                tr("What is out?"),
                tr("Watch five tricks, then say what is left"),
                memory_drill,
            ),
        ):
            offers.add(
                title,
                about,
                button(tr("Begin"), self._opener(partial(drill_series, title, drill, rules)), name=name),
            )
        return offers
