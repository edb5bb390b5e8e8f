"""Renders every screen of every game, at three sizes, in light and dark.

python -m benchmarks.screens [FOLDER] [--only GAME] [--part table] [--size 1280x720] [--theme dark]
"""

import argparse
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, product
from pathlib import Path
from typing import TypeVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from benchmarks.clipping import SIZES, dialogs, hints_for, open_dialog, table_screens
from benchmarks.hardest_frames import hardest_frames
from benchmarks.window import opened
from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.services import daily_play as days
from pinochle_desktop.services.games import keep
from pinochle_desktop.services.other_tables import without_search
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.inspection import InspectedWindow
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.ui.coach.adviser import Advice
from pinochle_desktop.ui.coach.dock import Coach, CostlyMove
from pinochle_desktop.ui.coach.enter_hand import EnterHandDialog
from pinochle_desktop.ui.coach.hand_entries import CardsField
from pinochle_desktop.ui.daily.dialog import DailyDialog
from pinochle_desktop.ui.kit.parts import Picker
from pinochle_desktop.ui.review.dialog import ReviewDialog
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.ai import Level
from pinochle_engine.daily.deals import DailyDeals
from pinochle_engine.review.explanation import explain
from pinochle_engine.rules import Phase, Rules, make_rules
from pinochle_engine.rules.cards import written
from pinochle_engine.teaching.guided_hand import SEEDS
from pinochle_engine.view.recollection import cards_of
from tests.rated_hands import Faults, store_graded
from tests.sittings import played
from tests.ui.club_walk import club_screens
from tests.ui.pad_walk import pad_screens

THEMES = "light", "dark"
GAMES = {
    "partnership": make_rules("partnership"),
    "passing": make_rules("partnership", {"passing": 3, "shoot_the_moon": True}),
    "double-deck": make_rules("double_deck"),
    "two-handed": make_rules("two_handed"),
    "three-handed": make_rules("three_handed"),
    "widow": make_rules("partnership", {"widow": 4, "pass_with_help": True, "fixed_hands": 4}),
}

D = TypeVar("D", bound=QDialog)
Shots = Iterator[str]
"""Each name is yielded while its screen is showing."""


def _table(pilot: Pilot, rules: Rules) -> Shots:
    """Each kind of moment in a hand that seat 0 takes, and the end of that game."""
    window, players = pilot.window, pilot.window.settings.against_computers(rules)
    hands = (played(Sitting.new(rules, players, seed), 1) for seed in count(1))
    sitting = next(each for each in hands if each.game.table.tricks and not each.game.table.bidder)
    window.start(sitting)
    frames = hardest_frames(sitting.game.states(0), players)
    yield from (name for name, _, _ in table_screens(window, frames, hints_for(frames)))
    window.start(played(sitting, 30))
    pilot.settle()
    yield "over"


def _dialogs(pilot: Pilot, rules: Rules) -> Shots:
    window = pilot.window
    window.start(played(Sitting.new(rules, window.settings.against_computers(rules), 1), 1))
    yield from (name for name, _ in dialogs(window))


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

    window.context.games.begin_lesson(rules.game)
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
        pilot.wait(lambda: not dialog.asking.busy, "the reason")
        yield "review-answer"
        for name in (name for name in ("show me", "idea", "more") if dialog.findChild(QWidget, name)):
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
    worst = dialog.review.grades[faults[0]] if faults else None
    dialog.reject()
    if worst:
        warning = CostlyMove(window, Advice(worst, explain(worst)), pilot.frame.names, lambda: None)
        warning.open()
        yield "warning"
        warning.reject()


def _records(pilot: Pilot, rules: Rules) -> Shots:
    window, store, today = pilot.window, pilot.window.store, date.today()
    for seed, level in enumerate([Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD] * 2):
        players = window.settings.changed(opponent_level=level).against_computers(rules)
        store.autosave(played(Sitting.new(rules, players, seed), 30, 0.1))
    for name in ("statistics", "history"):
        dialog = _dialog(window, name, QDialog)
        yield name
        dialog.reject()
    for back in (0, 1, 2, 5):
        daily = DailyDeals(rules.game, today - timedelta(days=back))
        keep(store, played(days.sitting_for(store, daily, window.settings.own_name, daily.day), 30, 0.1))
    board = _dialog(window, "daily", DailyDialog)
    pilot.wait(lambda: board.board.rowCount() > 12 and not board.working.busy, "the regulars and the grades")
    yield "daily"
    for name in ("share", "friend"):
        pilot.press(name, board)
        yield f"daily-{name}"
        QApplication.activeModalWidget().close()  # type: ignore[union-attr]
    board.reject()


def _regulars(pilot: Pilot, rules: Rules) -> Shots:
    window = pilot.window
    window.change_settings(window.settings.changed(game=rules.game, regulars=("", "lou", "gus", "dottie")))
    dialog = _dialog(window, "new", QDialog)
    yield "regulars-seated"
    pilot.press("regular 1", dialog)
    yield "regulars-choice"
    QApplication.activeModalWidget().close()  # type: ignore[union-attr]
    dialog.reject()
    window.change_settings(window.settings.changed(regulars=("",) * 4))


def _rating(pilot: Pilot, rules: Rules) -> Shots:
    window, point = pilot.window, rules.total_counters / 250
    window.change_settings(window.settings.changed(game=rules.game))
    sitting = played(Sitting.new(rules, window.settings.against_computers(rules), 1), 3)

    def faults_in(hand: int) -> Faults:
        calls = [("pass", 30 * point)] * (rules.has_auction and hand % 4 == 0)
        return calls + [("play AS", 20 * point)] * (hand % 3 if hand < 18 else hand % 2)

    for name, games in ("rating-to-come", 1), ("rating", 15):
        store_graded(window.store, sitting, games, faults_in)
        dialog = _dialog(window, "rating", QDialog)
        yield name
        dialog.reject()
    dialog = _dialog(window, "regulars", QDialog)
    yield "rating-regulars"
    dialog.reject()


def _entered_hand(pilot: Pilot, rules: Rules) -> Shots:
    dialog = _dialog(pilot.window, "enter a hand", EnterHandDialog)
    dialog.game.choose(rules.game)
    dialog.game.activated.emit(0)
    standard = make_rules(rules.game)
    hand = played(
        Sitting.new(standard, pilot.window.settings.against_computers(standard), SEEDS[rules.game]), 1
    ).game.hand
    table, fields = hand.table, dialog.entries.fields
    tricks = "\n".join(written(play.card for play in trick.plays) for trick in table.tricks[:4])
    for entry, seat in ("dealer", table.dealer), ("bidder", table.bidder), ("trump", table.trump):
        if isinstance(choice := fields.get(entry), Picker):
            choice.choose(seat)
    for seat, known in (0, rules.hand_size), (1, 4):
        field = fields[cards_of(seat)]
        assert isinstance(field, CardsField)
        field.setText(written(hand.deal.cards[seat][:known]))
    dialog.entries.tricks.setText(tricks)
    pilot.wait(lambda: not (dialog.busy or dialog.entries.worth.working.busy), "the bid")
    for page in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(page)
        yield f"entered-hand-{page + 1}"
    dialog.reject()


_PARTS = {
    "table": _table,
    "coach": _coach,
    "review": _review,
    "rating": _rating,
    "records": _records,
    "regulars": _regulars,
    "club": club_screens,
    "pad": pad_screens,
    "entered-hand": _entered_hand,
    "dialogs": _dialogs,
}


def _photograph(window: InspectedWindow, stem: Path, arguments: argparse.Namespace) -> None:
    for theme, size in product(arguments.theme or THEMES, arguments.size or SIZES):
        if theme != window.settings.theme:
            said = window.table.prompt.said
            window.change_settings(window.settings.changed(theme=theme))
            window.table.prompt.say(*said)
        dialog = open_dialog(window)
        width, height = map(int, size.split("x"))
        window.setMinimumSize(window.table.minimumSize())  # as on a screen that is itself this small
        window.resize(width, height)
        natural = dialog.size() if dialog else window.size()
        if dialog:
            dialog.resize(natural.boundedTo(window.size()))
        idle(40)
        (dialog or window).grab().save(f"{stem}_{size}_{theme}.jpg", quality=90)
        if dialog:
            dialog.resize(natural)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("screens"))
    parser.add_argument("--only", choices=GAMES, action="append")
    parser.add_argument("--size", action="append")
    parser.add_argument("--theme", action="append", choices=[*THEMES, "contrast"])
    parser.add_argument("--text", default="normal", help="the text size setting")
    parser.add_argument("--cards", default="normal", help="the card size setting")
    parser.add_argument("--part", choices=_PARTS, action="append")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    chosen = {"text_size": arguments.text, "card_size": arguments.cards, "partner_level": "medium"}
    with opened(
        ["3840x2160"], without_search, pace="instant", trick_pause="wait", volume=0, **chosen
    ) as window:
        for game, part in product(arguments.only or GAMES, arguments.part or _PARTS):
            for name in _PARTS[part](Pilot(window), GAMES[game]):
                _photograph(window, arguments.folder / f"{game}_{name}", arguments)
    print(f"{len(list(arguments.folder.glob('*.jpg')))} pictures in {arguments.folder}")


if __name__ == "__main__":
    main()
