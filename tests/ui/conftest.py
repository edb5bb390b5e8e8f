import shutil
from contextlib import closing, contextmanager, nullcontext
from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from pinochle_desktop.app import application
from pinochle_desktop.controller import Cue
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.inspection import session
from pinochle_desktop.startup.pilot import Pilot, idle, quick_hands
from pinochle_desktop.storage import Store
from pinochle_desktop.ui.cards.board import Board
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_engine.ai import Level
from pinochle_engine.rules import make_rules
from tests.nights import at_a_glance
from tests.positions import EXAMPLE, after, dealt
from tests.sittings import played
from tests.ui.by_ear import Listener

QUICK = Settings(pace="instant", trick_pause="none", volume=0, partner_level=Level.MEDIUM)


@pytest.fixture
def ear(sound_libraries, window):
    return Listener(window)


@pytest.fixture(scope="session")
def fresh_data(tmp_path_factory):
    """A data folder with quick settings and no game. To copy it costs less than to make another."""
    with closing(Store(folder := tmp_path_factory.mktemp("fresh"), pytest.fail)) as store:
        store.save_settings(QUICK)
    return folder


@pytest.fixture
def launch(qtbot, tmp_path, fresh_data):
    """`with launch() as window` opens the program on this test's data folder; any Qt warning fails."""
    application()

    @contextmanager
    def launch(file=None, size=(1280, 720), guard=nullcontext):
        with session(tmp_path / "data", file, guard, size, at_a_glance) as window:
            assert QTest.qWaitForWindowExposed(window)
            window.activateWindow()
            idle(1)
            yield window
            for dialog in window.findChildren(QDialog):
                dialog.close()
            window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    shutil.copytree(fresh_data, tmp_path / "data")
    with quick_hands():
        yield launch


@pytest.fixture
def window(launch, request):
    """The main window at an instant pace, with no game yet, and without the first launch's question.

    It shows the home screen, unless the test has a fixture that puts a game in its place.
    """
    deals = {"at", "begin", "after_hands", "seat", "reviewed"}.intersection(request.fixturenames)
    left_out = dict.fromkeys(("offer_size", "home") if deals else ("offer_size",), lambda: None)
    with launch(guard=lambda window: patch.multiple(window.commands, **left_out)) as window:
        yield window


@pytest.fixture
def board(qtbot):
    application()
    made = Board(CardArt(QUICK), ("green", "green"))
    qtbot.addWidget(made)
    made.resize(640, 330)
    return made


@pytest.fixture
def pilot(window):
    return Pilot(window)


@pytest.fixture
def begin(window, pilot):
    """`begin("double_deck", seed=2, passing=3)` deals a game against computers and waits for a turn."""

    def begin(game="partnership", seed=1, **rules):
        rules = make_rules(game, rules)
        window.start(Sitting.new(rules, window.settings.against_computers(rules), seed))
        return pilot.settle()

    return begin


@pytest.fixture
def after_hands(window, pilot):
    """`after_hands(2)` shows the breakdown of a game's second hand. No card is drawn on the way."""

    def after_hands(hands=1):
        rules = make_rules("partnership")
        window.start(played(Sitting.new(rules, window.settings.against_computers(rules), 1), hands))
        return pilot.settle()

    return after_hands


@pytest.fixture
def at(window, pilot):
    """`at("bid 300, pass")` puts the example deal on the table after those actions."""

    def at(actions, game=None, **settings):
        game = game or dealt("partnership", *EXAMPLE)
        game = after(game, actions) if actions else game
        window.change_settings(window.settings.changed(**settings))
        window.start(Sitting(game, window.settings.against_computers(game.rules)))
        if pilot.settle().cue is Cue.MELD:
            pilot.press("continue")
        return pilot.settle()

    return at


@pytest.fixture
def top():
    """`top()` is the dialog in front, if any."""

    def top():
        idle(1)
        return QApplication.activeModalWidget()

    return top


@pytest.fixture
def menu(window, top):
    """`menu("history")` chooses that item, and gives the dialog that it opens."""

    def menu(name):
        action = window.findChild(QAction, name)
        assert action.isEnabled()
        action.trigger()
        return top()

    return menu


@pytest.fixture
def said():
    """`said(widget)` is all the text on view in it."""

    def said(widget):
        idle(1)
        return " ".join(found.text() for found in widget.findChildren(QLabel) if found.isVisible())

    return said
