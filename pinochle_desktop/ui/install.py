"""Puts the teaching screens into the window's menus. Each is imported late, to keep launch quick."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.storage import StorageError
from pinochle_desktop.ui.desk import Desk
from pinochle_desktop.ui.kit.dialog import tell
from pinochle_desktop.ui.menus import add_action
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.language import tr

if TYPE_CHECKING:
    from pinochle_desktop.ui.coach.dock import Coach

_COUNTED = Kind.REGULAR, Kind.DAILY


class Study(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.desk = Desk(window, window.store, lambda: window.table.art, lambda: window.sitting, self._start)
        self._coach: Coach | None = None
        self._left: str | None = None
        """The id of the real game that was left for practice."""
        self._fill_menus()
        window.table.surround.add_tool(self._hint)
        window.table.shown.connect(self._follow)
        window.settings_changed.connect(self._follow_settings)
        window.review_requested.connect(self._review)
        self._follow_settings()

    def _fill_menus(self) -> None:
        menu, help_menu = self._window.menus.study, self._window.menus.help
        self._hint = add_action(menu, "hint", tr("&Hint"), lambda: self.coach.hint(), "F2", "?")
        self._memory = add_action(menu, "memory aid", tr("&Memory Aid"), self._take_switches)
        self._warn = add_action(menu, "warn", tr("&Warn Before a Costly Move"), self._take_switches)
        for switch in (self._memory, self._warn):
            switch.setCheckable(True)
        menu.addSeparator()
        self._last = add_action(menu, "review", tr("&Review the Last Hand"), self._review_last, "Ctrl+E")
        add_action(menu, "history", tr("H&istory"), self._history, "Ctrl+G")
        add_action(menu, "statistics", tr("&Statistics"), self._statistics, "Ctrl+I")
        menu.addSeparator()
        self._daily_action = add_action(menu, "daily", tr("&Daily Deals"), self._daily, "Ctrl+D")
        self._enter = add_action(menu, "enter a hand", tr("&Enter a Hand…"), self._enter_hand)
        self._back = add_action(menu, "back to game", tr("&Back to My Game"), self._go_back)
        first = help_menu.actions()[0]
        for action in (
            add_action(help_menu, "help", tr("&How to Play"), lambda: self._help(melds=False), "F1"),
            add_action(help_menu, "meld table", tr("&Table of Melds"), lambda: self._help(melds=True)),
            add_action(help_menu, "lesson", tr("A &Guided Hand…"), self._lesson),
        ):
            help_menu.insertAction(first, action)
        for action in (self._hint, self._last, self._back):
            action.setEnabled(False)

    @property
    def coach(self) -> "Coach":
        if self._coach is None:
            from pinochle_desktop.ui.coach.dock import Coach

            self._coach = Coach(self._window, self._back, self._daily_action)
        return self._coach

    def _start(self, sitting: Sitting) -> None:
        before = self._window.sitting
        if before and before.kind in _COUNTED and before.id != sitting.id:
            self._left = None if before.over else before.id
        self._window.start(sitting)

    def _go_back(self) -> None:
        try:
            if self._left:
                self._window.start(self._window.store.history.load(self._left))
        except StorageError as error:
            tell(self._window, tr("The game cannot be opened"), str(error))

    def _take_switches(self) -> None:
        changes = {"memory_aid": self._memory.isChecked(), "warn_costly": self._warn.isChecked()}
        self._window.change_settings(self._window.settings.changed(**changes))

    def _follow_settings(self) -> None:
        self._memory.setChecked(self._window.settings.memory_aid)
        self._warn.setChecked(self._window.settings.warn_costly)
        if frame := self._window.table.frame:
            self._follow(frame)

    def _follow(self, frame: Frame) -> None:
        settings = self._window.settings
        if frame.kind is Kind.REGULAR:
            self._left = None
        self._hint.setEnabled(frame.cue is Cue.DECIDE and frame.kind is not Kind.DAILY)
        for aid in (self._enter, self._memory, self._warn):
            aid.setEnabled(frame.kind is not Kind.DAILY or frame.cue is Cue.OVER)
        self._last.setEnabled(bool(frame.finished))
        self._back.setEnabled(self._left is not None)
        if self._coach or settings.memory_aid or settings.warn_costly or frame.kind is not Kind.REGULAR:
            self.coach.follow(frame)

    def _review_last(self) -> None:
        if frame := self._window.table.frame:
            self._review(len(frame.finished) - 1)

    def _review(self, number: int) -> None:
        from pinochle_desktop.services.reviews import finished_hands
        from pinochle_desktop.ui.review.dialog import ReviewDialog

        if (sitting := self._window.sitting) and number in finished_hands(sitting):  # a sheet can be stale
            under = QApplication.activeModalWidget()
            dialog = ReviewDialog(self.desk, sitting, number, under)
            if under:
                dialog.accepted.connect(under.close)
            dialog.open()

    def _history(self) -> None:
        from pinochle_desktop.ui.statistics.history import HistoryDialog

        HistoryDialog(self.desk).open()

    def _statistics(self) -> None:
        from pinochle_desktop.ui.statistics.dialog import StatisticsDialog

        StatisticsDialog(self.desk).open()

    def _daily(self) -> None:
        from pinochle_desktop.ui.daily.dialog import DailyDialog

        DailyDialog(self.desk).open()

    def _enter_hand(self) -> None:
        from pinochle_desktop.ui.coach.enter_hand import EnterHandDialog

        EnterHandDialog(self.desk).open()

    def _help(self, *, melds: bool) -> None:
        from pinochle_desktop.ui.coach.help import HelpDialog

        HelpDialog(self.desk, melds_first=melds).open()

    def _lesson(self) -> None:
        from pinochle_desktop.ui.coach.help import LessonsDialog

        LessonsDialog(self.desk).open()


def install(window: MainWindow) -> Study:
    return Study(window)
