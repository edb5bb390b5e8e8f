"""No screen can get at a hidden card of the hand in progress."""

import gc
import inspect
import re
import sqlite3
import sys
from contextlib import closing, contextmanager
from types import FunctionType, ModuleType

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from pinochle_desktop.app import Program
from pinochle_desktop.controller.loop import Controller
from pinochle_desktop.services import sealing
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.window import MainWindow
from pinochle_engine.game import Game
from pinochle_engine.rules import VARIANTS, make_rules

KEEPERS = Program, Controller, Store, Sitting, sqlite3.Connection
"""Each of these holds the hidden cards, or gives them to whoever asks."""
NAMES_OF_KEEPERS = re.compile(
    r"\b(Program|Controller|Store|Database|Connection|Sitting|Game|Hand|Record|Any)\b"
)
NOT_OPENED = "quit", "full screen", "data folder", "undo", "redo", "speech level"


class SilentWindow(MainWindow):
    voice_engine = "mock"


def in_second_hand(store, game):
    rules = make_rules(game)
    played = Game.from_seed(rules, 5)
    while played.to_act is not None:
        played = played.apply(played.legal[0])
    played = played.next_from_seed(5)
    while played.to_act != 0:
        played = played.apply(played.legal[0])
    return Sitting(played, store.settings.against_computers(rules), 5)


@pytest.fixture
def playing(launch, tmp_path):
    """The program as a player gets it, and not the tests' window, which shows every card."""

    @contextmanager
    def playing(game):
        with closing(Store(tmp_path / "data", pytest.fail)) as store:
            store.autosave(sitting := in_second_hand(store, game))
            store.saves.add("A save", sitting)
        program = Program(tmp_path / "data", SilentWindow)
        with program.running():
            assert QTest.qWaitForWindowExposed(program.window)
            Pilot(program.window).settle()
            yield program
            program.window.close()
        program.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    return playing


def is_sealed(thing):
    return type(thing).__name__.startswith("Sealed")


def members(service):
    return {name: getattr(service, name) for name in dir(service) if not name.startswith("_")}


def held_by(thing):
    """Attributes, private ones too; items; a method's object; a function's closure; and Qt's children."""
    if isinstance(thing, type | ModuleType):
        return []
    if isinstance(thing, FunctionType):
        if thing.__module__ == sealing.__name__:  # judged by what it gives, in `gives_a_keeper`
            return []
        return [thing.__closure__, thing.__defaults__]
    if is_sealed(thing):
        return [*members(thing).values(), *vars(thing).values()]
    return [*gc.get_referents(thing), *(thing.children() if isinstance(thing, QObject) else [])]


def reachable(*roots):
    found, waiting = {}, list(roots)
    while waiting:
        if id(thing := waiting.pop()) not in found:
            found[id(thing)] = thing
            try:
                waiting += held_by(thing)
            except RuntimeError:  # Qt has deleted this widget, but Python may still hold its attributes
                waiting += gc.get_referents(thing)
    return found.values()


def gives_a_keeper(service):
    """The sealed service's methods that return one, or pass one to a callback, going by their types."""
    for name in members(service):
        method = getattr(service._offers, name, None)
        if inspect.isfunction(method) and NAMES_OF_KEEPERS.search(str(inspect.signature(method))):
            yield f"{service._offers.__name__}.{name}"


def leaks(program):
    """What the window, or any module of the screens, holds and should not."""
    hand = program.controller.sitting.game.hand
    face_down = hand.deal.stock, () if hand.table.widow else hand.deal.widow
    hidden = [sorted(cards) for cards in (*hand.held[1:], *face_down) if cards]
    screens = [module for name, module in sys.modules.items() if name.startswith("pinochle_desktop.ui")]
    named = [value for module in screens for name, value in vars(module).items() if not name.startswith("__")]
    found = []
    for thing in reachable(program.window, *named):
        if isinstance(thing, KEEPERS) or any(thing is secret for secret in (*KEEPERS, hand, hand.deal)):
            found.append(repr(thing)[:80])
        elif is_sealed(thing):
            found += gives_a_keeper(thing)
        elif type(thing) in (tuple, list) and all(type(item) is type(hand.held[0][0]) for item in thing):
            found += ["hidden cards"] * (sorted(thing) in hidden)
    return found


@pytest.mark.parametrize("game", VARIANTS)
def test_neither_the_window_nor_any_dialog_reaches_a_hidden_card(playing, game):
    with playing(game) as program:
        assert leaks(program) == []
        opened = set()
        for action in program.window.menus.actions():
            if action.objectName() not in NOT_OPENED and (
                game == "partnership" or "review" in action.objectName()
            ):
                action.trigger()
                idle(1)
                opened |= {type(dialog).__name__ for dialog in program.window.findChildren(QDialog)}
        assert "ReviewDialog" in opened
        assert leaks(program) == []
        hands = program.window.context.games.finished_hands(program.controller.sitting.id)
        assert [bool(hand.table.result) for hand in hands.game.hands] == [True]
        for dialog in program.window.findChildren(QDialog):
            dialog.reject()


@pytest.mark.parametrize(
    "slip",
    [
        lambda program: program.controller.undo,
        lambda program: lambda: program.store,
        lambda program: program.store.statistics,
        lambda program: sealing.sealed(program.store.history),
        lambda program: program.controller.sitting.game.view(1),
        lambda program: {"cards": list(program.controller.sitting.game.hand.held[2])},
    ],
    ids=["a method", "a closure", "a query", "a loader", "another view", "a copy"],
)
def test_the_search_finds_a_leak(playing, slip):
    with playing("partnership") as program:
        program.window.table._slip = slip(program)
        assert leaks(program) != []
