"""The teaching screens, each with something to show, for `benchmarks.screens`."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import TypeVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.services import daily_play as days
from pinochle_desktop.services.practice import lesson
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.inspection import InspectedWindow
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.ui.coach.adviser import Advice
from pinochle_desktop.ui.coach.dock import Coach, CostlyMove
from pinochle_desktop.ui.coach.enter_hand import EnterHandDialog
from pinochle_desktop.ui.daily.dialog import DailyDialog
from pinochle_desktop.ui.review.dialog import ReviewDialog
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.ai import Level
from pinochle_engine.daily.deals import DailyDeals
from pinochle_engine.rules import Phase, Rules
from pinochle_engine.rules.cards import written
from tests.sittings import played

D = TypeVar("D", bound=QDialog)
Shots = Iterator[str]


def _trigger(window: MainWindow, name: str) -> None:
    action = window.findChild(QAction, name)
    assert action is not None and action.isEnabled(), name
    action.trigger()
    idle(20)


def _dialog(window: MainWindow, name: str, kind: type[D]) -> D:
    _trigger(window, name)
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, kind)
    return dialog


def _coach(pilot: Pilot, rules: Rules) -> Shots:
    window = pilot.window

    def hinted(name: str) -> Shots:
        _trigger(window, "hint")
        coach = window.findChild(Coach)
        assert coach is not None
        pilot.wait(lambda: coach.hinted, "the hint")
        yield name

    def mid_hand(frame: Frame) -> bool:
        choice = frame.cue is Cue.DECIDE and frame.table.phase is Phase.PLAY and len(frame.view.legal) > 1
        return choice and len(frame.table.tricks) > 3

    window.start(lesson(rules.game, window.settings))
    pilot.settle()
    yield from hinted("lesson")
    window.start(Sitting.new(rules, window.settings.against_computers(rules), 5))
    pilot.settle()
    yield from hinted("hint")
    _trigger(window, "memory aid")
    pilot.play_until(mid_hand)
    yield from hinted("hint-and-memory")
    _trigger(window, "memory aid")


def _review(pilot: Pilot, rules: Rules) -> Shots:
    window = pilot.window
    window.start(played(Sitting.new(rules, window.settings.against_computers(rules), 5), 1, 0.6))
    pilot.settle()
    dialog = _dialog(window, "review", ReviewDialog)
    yield "review-opening"
    pilot.wait(lambda: dialog.review, "the review")
    assert dialog.review is not None
    yield "review-summary"
    faults = dialog.review.costliest
    if faults:
        pilot.press(f"retry {faults[0]}", dialog)
        yield "review-retry"
        pilot.press("answer", dialog)
        yield "review-answer"
        for name in ("show me", "idea"):
            pilot.press(name, dialog)
            yield f"review-{name.replace(' ', '-')}"
            QApplication.activeModalWidget().close()  # type: ignore[union-attr]
    dialog.face_up.setChecked(True)
    dialog.go_to(next(at for at, step in enumerate(dialog.steps) if any(step.table.melds)))
    yield "review-meld"
    dialog.go_to(next(at for at, step in enumerate(dialog.steps) if step.seat and len(step.table.tricks) > 4))
    pilot.press("why", dialog)
    pilot.wait(lambda: not dialog.asking.busy, "the reason")
    yield "review-why"
    worst = Advice(dialog.review.grades[faults[0]], dialog.review.explanations[faults[0]]) if faults else None
    dialog.reject()
    if worst:
        warning = CostlyMove(window, worst, pilot.frame.names, lambda: None)
        warning.open()
        yield "warning"
        warning.reject()


def _records(pilot: Pilot, rules: Rules) -> Shots:
    window, store, today = pilot.window, pilot.window.store, date.today()
    for seed, level in enumerate([Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD] * 2):
        players = window.settings.changed(opponent_level=level).against_computers(rules)
        store.autosave(played(Sitting.new(rules, players, seed), 30, 0.1))
    for name in ("statistics", "history", "help", "meld table"):
        dialog = _dialog(window, name, QDialog)
        yield name.replace(" ", "-")
        dialog.reject()
    for back in (0, 1, 2, 5):
        daily = DailyDeals(rules.game, today - timedelta(days=back))
        days.record(
            store, played(days.sitting_for(store, daily, window.settings.own_name, daily.day), 30, 0.1)
        )
    board = _dialog(window, "daily", DailyDialog)
    pilot.wait(lambda: board.board.rowCount() > 2, "Easy and Medium")
    yield "daily"
    for name in ("share", "friend"):
        pilot.press(name, board)
        yield f"daily-{name}"
        QApplication.activeModalWidget().close()  # type: ignore[union-attr]
    board.reject()


def _entered_hand(pilot: Pilot, rules: Rules) -> Shots:
    dialog = _dialog(pilot.window, "enter a hand", EnterHandDialog)
    dialog.typed.setText(written(lesson(rules.game, pilot.window.settings).game.view(0).cards))
    pilot.wait(lambda: not dialog.working.busy, "the bid")
    yield "entered-hand"
    dialog.reject()


def coach_shots(window: InspectedWindow, rules: Rules) -> Shots:
    for shots in (_coach, _review, _records, _entered_hand):
        yield from (f"coach-{name}" for name in shots(Pilot(window), rules))
