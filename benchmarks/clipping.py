"""Walks every screen of every game, at three screen sizes and every text size, and fails on any text or card
that is cut off or covered.

python -m benchmarks.clipping [--only GAME] [--size 1024x600] [--text largest] [--pictures FOLDER]
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QTabWidget, QWidget

from benchmarks.hardest_frames import LONGEST_NAMES, hardest_frames, hardest_games, played, players_of
from benchmarks.window import opened
from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.inspection import InspectedWindow
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.ui.cards.spots import Marks
from pinochle_desktop.ui.coach.adviser import Advice
from pinochle_desktop.ui.coach.hint_card import HintCards
from pinochle_desktop.ui.kit.theme import TEXT_FACTORS
from pinochle_desktop.ui.panels.look_back import LookBack, can_look_back
from pinochle_desktop.ui.review.dialog import ReviewDialog
from pinochle_engine.game import Game
from pinochle_engine.review.explanation import hint_for
from pinochle_engine.rules import Phase
from tests.ui.club_walk import club_screens
from tests.ui.fit import dialog_faults, hint_faults, opens_a_dialog, table_faults
from tests.ui.pad_walk import pad_screens

SIZES = "1024x600", "1366x768", "1920x1080"
_TITLE_BAR = 30
_LOW_DIALOG = 600  # pixels: in less, even a review may scroll

Screens = Iterator[tuple[str, QWidget, list[str]]]
"""Each screen's name, while it is showing, with its widget and its faults."""


def _settle() -> None:
    for _ in range(2):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()


def hints_for(frames: dict[str, Frame]) -> dict[str, Advice]:
    return {name: Advice(*hint_for(frame.view)) for name, frame in frames.items() if frame.cue is Cue.DECIDE}


def table_screens(window: InspectedWindow, frames: dict[str, Frame], hints: dict[str, Advice]) -> Screens:
    table = window.table

    def look(name: str, *, may_scroll: bool = False) -> Screens:
        _settle()
        yield name, window, table_faults(table, may_scroll=may_scroll)

    for name, frame in frames.items():
        table.show_frame(frame)
        yield from look(name, may_scroll=len(frame.view.meld_offers) > 3)
        if frame.cue is not Cue.DECIDE:
            continue
        cards = HintCards(window, hints[name], frame.names, table.art, lambda: None)
        table.questions.show_aside(*cards.for_the_felt(lambda: None))
        _settle()
        yield f"{name}-hint", window, hint_faults(table)
        table.questions.show_aside()
        if frame.table.phase is Phase.BIDDING and (for_me := table.findChild(QPushButton, "for me")):
            for_me.click()
            yield from look(f"{name}-limit")
        if frame.table.phase in (Phase.PASSING, Phase.BURYING):
            chosen = range(0, 3 * (frame.rules.passing or frame.rules.widow), 3)
            table.questions.mark(Marks(selected=frozenset(chosen)), rebuild=True)
            yield from look(f"{name}-chosen")
        for subject in (each for each in LookBack if can_look_back(frame, each) and frame.table.tricks):
            table.toggle_look_back(subject)
            yield from look(f"{name}-{subject.name.lower()}", may_scroll=subject is LookBack.AUCTION)
            table.toggle_look_back(subject)
    window.commands.home()
    yield from look("home")


def open_dialog(window: InspectedWindow) -> QDialog | None:
    return next((dialog for dialog in reversed(window.findChildren(QDialog)) if dialog.isVisible()), None)


def dialogs(window: InspectedWindow) -> Iterator[tuple[str, QDialog]]:
    """Whatever each menu item opens, and the question of a first launch, tab by tab."""
    items = [(each.objectName(), each.trigger) for each in window.menus.actions() if opens_a_dialog(each)]
    for name, open_it in (*items, ("size", window.commands.offer_size)):
        open_it()
        idle(30)
        if dialog := open_dialog(window):
            tabs = dialog.findChild(QTabWidget)
            for index in range(tabs.count() if tabs else 1):
                if tabs:
                    tabs.setCurrentIndex(index)
                _settle()
                yield f"dialog-{name.replace(' ', '-')}-{index + 1}", dialog
            dialog.reject()


def _dialog_screens(window: InspectedWindow, game: Game, *, club: bool) -> Screens:
    *_, finished = played(game)
    window.change_settings(window.settings.changed(game=game.rules.game))
    window.start(Sitting(finished, players_of(game.rules)))
    yield from ((name, dialog, dialog_faults(dialog)) for name, dialog in dialogs(window))
    for name in pad_screens(Pilot(window), game.rules):
        _settle()
        if dialog := open_dialog(window):
            yield name, dialog, dialog_faults(dialog)
    window.commands.review(0)
    review = open_dialog(window)
    assert isinstance(review, ReviewDialog)
    yield from review_screens(window, review)
    review.reject()
    for name in club_screens(Pilot(window), game.rules) if club else ():
        _settle()
        dialog = open_dialog(window)
        yield name, dialog or window, dialog_faults(dialog) if dialog else table_faults(window.table)


def review_screens(window: InspectedWindow, review: ReviewDialog) -> Screens:
    """Once it is graded: the summary, and the costliest fault with all that it leads to. None may scroll."""
    pilot = Pilot(window)

    def look(name: str, dialog: QDialog) -> Screens:
        pilot.wait(lambda: review.review and not review.asking.busy, "the review")
        _settle()
        _settle()  # the review makes room for its words once they are laid out
        yield f"review-{name}", dialog, dialog_faults(dialog, may_scroll=dialog.height() < _LOW_DIALOG)

    yield from look("summary", review)
    assert review.review is not None
    for step in review.review.costliest[:1]:
        pilot.press(f"retry {step}", review)
        yield from look("retry", review)
        pilot.press("answer", review)
        yield from look("answer", review)
        for name in ("show me", "more"):
            if review.findChild(QWidget, name):
                pilot.press(name, review)
                opened_over = open_dialog(window)
                assert opened_over is not None
                yield from look(name.replace(" ", "-"), opened_over)
                opened_over.reject()


def _walk(window: InspectedWindow, arguments: argparse.Namespace) -> Screens:
    games = {name: game for name, game in hardest_games().items() if name in (arguments.only or [name])}
    frames = {name: hardest_frames(played(game), players_of(game.rules)) for name, game in games.items()}
    hints = {name: hints_for(frames[name]) for name in games if arguments.part != "dialogs"}
    one_of_each = {game.rules.game: name for name, game in games.items()}.values()
    for screen, text in product(QApplication.screens(), arguments.text or TEXT_FACTORS):
        window.windowHandle().setScreen(screen)
        window.setMinimumSize(window.table.minimumSize())  # as at a launch on that screen
        window.setGeometry(screen.geometry().adjusted(0, _TITLE_BAR, 0, 0))
        for cards in dict.fromkeys(("normal", text)):
            window.change_settings(window.settings.changed(text_size=text, card_size=cards))
            for game in games:
                screens: list[Screens] = []
                if arguments.part != "dialogs":
                    screens.append(table_screens(window, frames[game], hints[game]))
                if arguments.part != "table" and cards == text and game in one_of_each:
                    club = text == "largest" or arguments.part == "dialogs"  # a night takes long to play
                    screens.append(_dialog_screens(window, games[game], club=club))
                for name, widget, faults in (each for part in screens for each in part):
                    yield f"{game}_{name}_{screen.name()}_{text}-text_{cards}-cards", widget, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=hardest_games(), action="append")
    parser.add_argument("--size", action="append")
    parser.add_argument("--text", choices=TEXT_FACTORS, action="append")
    parser.add_argument("--part", choices=("table", "dialogs"))
    parser.add_argument("--theme", default="light")
    parser.add_argument("--pictures", type=Path, help="save every screen here")
    arguments = parser.parse_args()
    seen = faulty = 0
    looks = {"theme": arguments.theme, "names": LONGEST_NAMES, "reduced_motion": True}
    with opened(arguments.size or SIZES, volume=0, trick_pause="wait", **looks) as window:
        for name, widget, faults in _walk(window, arguments):
            seen, faulty = seen + 1, faulty + bool(faults)
            for fault in dict.fromkeys(faults):
                print(f"{name}: {fault}")
            if arguments.pictures:
                arguments.pictures.mkdir(parents=True, exist_ok=True)
                widget.grab().save(str(arguments.pictures / f"{name}.jpg"), quality=90)
    print(f"{seen} screens, {faulty} with something cut off or covered")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
