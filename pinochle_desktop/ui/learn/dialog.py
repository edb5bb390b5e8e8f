"""Learn: the course, the puzzles and the drills, for one player and one game."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QScrollArea, QTabWidget

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import Picker, captioned, day_name, game_choice, readable, scaled
from pinochle_desktop.ui.kit.widgets import Slot, boxed, button, column, label, row, small_print
from pinochle_desktop.ui.learn.lesson import Drill, open_drill, open_lesson
from pinochle_desktop.ui.learn.puzzles import DIFFICULTIES, open_mistakes, open_puzzles, open_todays_puzzle
from pinochle_engine.language import tr
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.drills import meld_drill, memory_drill
from pinochle_engine.teaching.puzzles import Difficulty


class Page(IntEnum):
    COURSE = 0
    PUZZLES = 1
    DRILLS = 2


class Offers(QGridLayout):
    """Lines of a title, what it is, and the button that begins it."""

    def __init__(self) -> None:
        super().__init__()
        self.setColumnStretch(0, 1)
        self.setHorizontalSpacing(scaled(16))
        self.setVerticalSpacing(scaled(10))

    def add(self, title: str, about: str, begin: QPushButton, state: str = "") -> None:
        begin.setAccessibleName(f"{begin.text()}: {title}")
        begin.setAccessibleDescription(f"{about}. {state}")
        line = self.rowCount()
        self.addLayout(column(label(title, "strong", wrap=True), small_print(about), spacing=0), line, 0)
        self.addWidget(label(state, "strong", "good"), line, 1)
        self.addWidget(begin, line, 2)


class LearnDialog(Dialog):
    def __init__(self, context: DialogContext, page: Page = Page.COURSE, game: str | None = None) -> None:
        super().__init__(context.window, tr("Learn"))
        self._context, self._progress = context, context.data.progress
        self.profile = Picker(tr("Player"), ((name, name) for name in context.profiles()), self.refresh)
        self.game = game_choice(game or context.game, self.refresh)
        levels = [(None, tr("Any")), *((level, tr(name)) for level, name in DIFFICULTIES.items())]
        self.difficulty: Picker[Difficulty | None] = Picker(tr("Difficulty"), levels, self.refresh)
        self._difficulty = captioned(self.difficulty)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Pages"))
        self._slots = [Slot() for _ in Page]
        for slot, title in zip(self._slots, (tr("The course"), tr("Puzzles"), tr("Drills")), strict=True):
            self.tabs.addTab(readable(slot, title), title)
        self.tabs.setCurrentIndex(page)
        top = row(captioned(self.profile), captioned(self.game), self._difficulty, None, spacing=scaled(12))
        self.fill(boxed(column(top, self.tabs)), None, self.close_button(), width=820, height=860)
        self.tabs.currentChanged.connect(self._show_difficulty)
        self._show_difficulty()
        self._come_back()

    def _show_difficulty(self) -> None:
        self._difficulty.setVisible(self.tabs.currentIndex() == Page.PUZZLES)

    def refresh(self) -> None:
        for slot, write in zip(self._slots, (self._course, self._puzzles, self._drills), strict=True):
            slot.put(column(write(), None, margin=scaled(14)))

    def _come_back(self) -> None:
        """The keyboard goes to what is next."""
        self.refresh()
        area, content = self.tabs.currentWidget(), self._slots[self.tabs.currentIndex()].content
        assert isinstance(area, QScrollArea)
        buttons = content.findChildren(QPushButton) if content else []
        if target := next((each for each in buttons if each.property("primary")), next(iter(buttons), None)):
            target.setFocus()
            QTimer.singleShot(0, target, partial(area.ensureWidgetVisible, target))

    def _opener(self, opens: Callable[..., Dialog | None], *what: object) -> Callable[[], None]:
        def open_it() -> None:
            if dialog := opens(self, self._context, *what):
                dialog.finished.connect(self._come_back)

        return open_it

    def _course(self) -> QLayout:
        offers, profile = Offers(), self.profile.value
        course = self._progress.course(profile, self.game.value)
        coming = next((lesson for lesson, finished in course.items() if not finished), None)
        for number, (lesson, finished) in enumerate(course.items(), 1):
            begin = self._opener(open_lesson, profile, lesson)
            offers.add(
                f"{number}. {lesson.title}",
                lesson.summary,
                button(
                    tr("Again") if finished else tr("Begin"), begin, primary=lesson == coming, name=lesson.key
                ),
                tr("Finished") if finished else "",
            )
        played = self._progress.has_played_guided_hand(profile, self.game.value)
        offers.add(
            tr("A whole hand at the table"),
            tr("With the coach beside you, and outside your statistics"),
            button(
                tr("Again") if played else tr("Play"),
                self._play_guided_hand,
                primary=coming is None and not played,
                name="guided hand",
            ),
            tr("Finished") if played else "",
        )
        return offers

    def _play_guided_hand(self) -> None:
        self.accept()
        self._context.games.begin_lesson(self.game.value, self.profile.value)

    def _puzzles(self) -> QLayout:
        offers, profile, game = Offers(), self.profile.value, self.game.value
        solved = self._progress.solved_today(profile, game, self._context.today())
        offers.add(
            tr("Today’s puzzle"),
            tr("The same for everybody, and a new one each day"),
            button(
                tr("Solve"),
                self._opener(open_todays_puzzle, profile, game),
                primary=solved is None,
                name="today",
            ),
            {None: "", True: tr("Solved"), False: tr("Tried")}[solved],
        )
        self._offer_mistakes(offers)
        level = self.difficulty.value
        puzzles = self._progress.puzzles(profile, game, difficulty=level)
        for idea in (None, *Idea):
            if results := [solved for puzzle, solved in puzzles if idea in (None, puzzle.idea)]:
                begin = self._opener(open_puzzles, profile, game, idea, level)
                offers.add(
                    idea.heading if idea else tr("Puzzles on every idea"),
                    tr("{solved} of {count} solved", solved=sum(results), count=len(results)),
                    button(
                        tr("Solve"),
                        begin,
                        primary=not idea and solved is not None,
                        name=f"puzzles {idea or 'all'}",
                    ),
                )
        return offers

    def _offer_mistakes(self, offers: Offers) -> None:
        mistakes = self._progress.mistakes(self.profile.value, self.game.value)
        due = sum(mistake.is_due(self._context.today()) for mistake in mistakes)
        if due:
            about = tr("From your own hands, until you get them right. Waiting: {count}", count=due)
        elif mistakes and (day := mistakes[0].fault.due):
            about = tr("The next comes back on {day}", day=day_name(day))
        else:
            about = tr("Costly moves from your own hands will come back here")
        begin = button(
            tr("Solve"), self._opener(open_mistakes, self.profile.value, self.game.value), name="mistakes"
        )
        begin.setEnabled(bool(due))
        offers.add(tr("My mistakes"), about, begin)

    def _drills(self) -> QLayout:
        offers, rules = Offers(), self._context.settings.rules_for(self.game.value)

        def offer(drill: Drill, name: str, title: str, about: str) -> None:
            offers.add(
                title, about, button(tr("Begin"), self._opener(open_drill, title, drill, rules), name=name)
            )

        offer(
            meld_drill, "meld drill", tr("Counting meld"), tr("Ten fresh hands to add up, by your own rules")
        )
        offer(
            memory_drill, "memory drill", tr("What is out?"), tr("Watch five tricks, then say what is left")
        )
        return offers
