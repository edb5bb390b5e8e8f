"""Plays the people's seats by clicking in the real window, for the self-test, tests and benchmarks."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.startup.inspection import InspectedWindow
from pinochle_desktop.ui.cards.spots import Spot
from pinochle_desktop.ui.table.pacing import timing
from pinochle_engine.ai import Level, choose
from pinochle_engine.rules import Action, Bid, Bury, Give, Held, Moon, Play

_PATIENCE = 120


class Stuck(Exception):
    """The window did not do what a player would expect."""


@contextmanager
def quick_hands() -> Iterator[None]:
    """The pilot clicks faster than a double click, which the table would rightly ignore."""
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(0)
    try:
        yield
    finally:
        QApplication.setDoubleClickInterval(usual)


def idle(milliseconds: int = 1) -> None:
    """Run the event loop for a while. Unlike `QTest.qWait`, this lets the other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Pilot:
    def __init__(self, window: InspectedWindow) -> None:
        self.window, self.table = window, window.table

    @property
    def frame(self) -> Frame:
        assert self.table.frame is not None
        return self.table.frame

    def wait(self, until: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not until():
            if time.monotonic() > deadline:
                raise Stuck(f"waited in vain for {what}")
            idle()

    def settle(self) -> Frame:
        """Wait until the table is still, and waits for a person."""
        self.wait(
            lambda: timing(self.frame, self.table.settings).pause is None and not self.table.scene.moving,
            "a turn",
        )
        idle(0)
        return self.frame

    def click_at(self, widget: QWidget, point: QPoint) -> None:
        """Through the window, so that whatever covers the widget gets the click instead."""
        top = widget.window()
        QTest.mouseClick(top.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(top, point))

    def button(self, name: str, within: QWidget | None = None) -> QAbstractButton:
        for found in (within or self.table).findChildren(QAbstractButton, name):
            if found.isVisible():
                return found
        raise Stuck(f"there is no button {name!r}")

    def press(self, name: str, within: QWidget | None = None) -> None:
        idle(0)
        found = self.button(name, within)
        for area in found.window().findChildren(QScrollArea):
            if area.isAncestorOf(found):
                area.ensureWidgetVisible(found)
        self.click_at(found, QPoint(min(12, found.width() // 2), found.height() // 2))

    def spot_of(self, held: Held, besides: frozenset[int | None] = frozenset()) -> Spot:
        return next(spot for spot in self.table.spots() if spot.held == held and spot.slot not in besides)

    def index_point(self, spot: Spot) -> QPoint:
        """A card's corner, which no other card covers."""
        return (spot.rect.topLeft() + QPointF(spot.width * 0.12, spot.width * 0.3)).toPoint()

    def click_card(self, spot: Spot) -> None:
        self.click_at(self.table, self.index_point(spot))

    def make(self, action: Action) -> None:
        """Do by hand whatever makes this move."""
        before = self.frame
        match action:
            case Play(card, place):
                self.click_card(self.spot_of(Held(card, place)))
            case Bid():
                for _ in range([bid for bid in before.view.legal if isinstance(bid, Bid)].index(action)):
                    self.press("higher")
                self.press("bid")
            case Give(cards) | Bury(cards):
                taken: frozenset[int | None] = frozenset()
                for card in cards:
                    spot = self.spot_of(Held(card), taken)
                    taken |= {spot.slot}
                    self.click_card(spot)
                self.press("give" if isinstance(action, Give) else "bury")
            case Moon():
                self.press("moon")
                self.press("yes", QApplication.activeModalWidget())
            case _:
                self.press(str(action))
        if self.table.settings.confirm_plays and not isinstance(action, Give | Bury | Moon):
            self.press("confirm")
        self.wait(lambda: self.frame.revision != before.revision, f"the table to take {action}")

    def step(self) -> None:
        """Answer whatever the table waits for, as Medium would."""
        frame = self.settle()
        if frame.cue is Cue.DECIDE:
            self.make(choose(frame.view, Level.MEDIUM))
        elif frame.cue is Cue.OVER:
            raise Stuck("the game is over")
        else:
            self.press("continue")
            self.wait(lambda: self.frame.revision != frame.revision, "the table to go on")

    def play_until(self, reached: Callable[[Frame], object]) -> Frame:
        while not reached(self.settle()):
            self.step()
        return self.frame

    @property
    def scene_matches(self) -> bool:
        """Whether the cards on the felt are exactly the layout of the frame."""
        scene = self.table.scene
        placed = all(sprite.settled for sprite in scene.sprites) and len(scene.items()) == len(scene.sprites)
        return placed and tuple(sprite.spot for sprite in scene.sprites) == self.table.spots()
