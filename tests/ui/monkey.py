"""A seeded monkey at the real window.

It clicks, drags, types, undoes, resizes, opens dialogs, starts games and quits, during motion and thought.
It fails if a still scene differs from the layout of its frame.
"""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QFileDialog, QWidget

from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.startup.inspection import InspectedWindow, session
from pinochle_desktop.startup.pilot import Pilot, idle, quick_hands
from pinochle_desktop.ui.cards.spots import Look
from pinochle_engine.ai import Level
from pinochle_engine.club.night import Night, club_rules
from pinochle_engine.rules import VARIANTS, make_rules
from pinochle_engine.rules.options import Pick, RulesError, Switch
from tests.nights import at_a_glance

_KEY_NAMES = "Left Right Up Down Return Space Tab Escape Home End B P S H L M Plus Minus 1 5 0 F Backspace"
_KEYS = [getattr(Qt.Key, f"Key_{name}") for name in _KEY_NAMES.split()]
_LOOKS: dict[str, tuple[object, ...]] = {
    "pace": ("instant", "instant", "instant", "fast", "normal"),
    "trick_pause": ("none", "none", "short", "wait"),
    "card_size": ("small", "normal", "largest"),
    "sort_order": ("descending", "trump_first"),
    "confirm_plays": (False, False, True),
    "play_forced": (False, True),
    "lay_down": (False, True),
    "meld_waits": (False, True),
    "warn_costly": (False, False, False, True),
    "memory_aid": (False, True),
}
_LEFT = Qt.MouseButton.LeftButton
_SESSION_EVENTS = 1200


class Monkey:
    def __init__(self, window: InspectedWindow, rng: random.Random) -> None:
        self.window, self.rng, self.pilot = window, rng, Pilot(window)
        self.tricks: dict[Callable[[], None], float] = {
            self.click_button: 22, self.click_card: 36, self.click_anywhere: 8, self.drag: 3, self.type: 10,
            self.wait: 14, self.undo: 1.5, self.resize: 0.6, self.menu: 1.2, self.set_something: 0.4,
            self.new_game: 0.15, self.club_night: 0.05,
        }  # fmt: skip

    @property
    def front(self) -> QWidget:
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def step(self) -> None:
        front = self.front
        if isinstance(front, QFileDialog) or (front is not self.window and self.rng.random() < 0.15):
            front.close()  # it must not write among the user's own files
        else:
            self.rng.choices(list(self.tricks), list(self.tricks.values()))[0]()
        idle(0)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        table = self.window.table
        if table.frame and not table.scene.moving and not self.pilot.scene_matches:
            raise AssertionError(f"the scene differs from the layout at {table.frame.cue}")

    def _point(self, widget: QWidget) -> QPoint:
        return QPoint(
            self.rng.randrange(1, max(2, widget.width())), self.rng.randrange(1, max(2, widget.height()))
        )

    def click_button(self) -> None:
        found: list[QWidget] = [
            *self.front.findChildren(QAbstractButton),
            *self.front.findChildren(QComboBox),
        ]
        open_now = [
            w
            for w in found
            if w.visibleRegion().contains(w.rect().center())
            and w.isEnabled()
            and w not in self.window.table.keys.buttons
        ]
        likely = [
            w
            for w in open_now
            if w.objectName() != "undo" and (self.front is not self.window or w.inherits("QPushButton"))
        ]
        if choices := likely if self.rng.random() < 0.95 else open_now:
            target = self.rng.choice(choices)
            self.pilot.click_at(target, target.rect().center())

    def click_card(self) -> None:
        table = self.window.table
        if self.front is not self.window or not table.frame:
            return self.click_button()
        if spots := [
            s for s in table.spots() if s.held and (s.look is not Look.SHADED or self.rng.random() < 0.1)
        ]:
            self.pilot.click_card(self.rng.choice(spots))
        return None

    def click_anywhere(self) -> None:
        front = self.front
        click = self.rng.choice([QTest.mouseClick, QTest.mouseDClick])
        click(front.windowHandle(), _LEFT, pos=self._point(front))

    def drag(self) -> None:
        if self.front is self.window:
            table, handle = self.window.table, self.window.windowHandle()
            start, end = (table.mapTo(self.window, self._point(table)) for _ in range(2))
            QTest.mousePress(handle, _LEFT, pos=QPoint(start.x(), self.window.height() - 60))
            QTest.mouseMove(handle, end)
            self.rng.choice([self.undo, self.resize, self.menu, *[self.wait] * 6])()
            inside = QPoint(min(end.x(), handle.width() - 1), min(end.y(), handle.height() - 1))
            QTest.mouseRelease(handle, _LEFT, pos=inside)  # the window may have shrunk meanwhile

    def type(self) -> None:
        QTest.keyClick(self.front.windowHandle(), self.rng.choice(_KEYS))

    def wait(self) -> None:
        idle(self.rng.randrange(12))

    def undo(self) -> None:
        self.rng.choice([self.window.menus.undo, self.window.menus.redo]).trigger()

    def resize(self) -> None:
        self.window.showNormal()
        self.window.resize(self.rng.randrange(1024, 1700), self.rng.randrange(640, 1000))

    def menu(self) -> None:
        if self.front is self.window:
            left_out = (
                "quit",
                "data folder",
                "speech level",
            )  # the table would spend its time waiting for the voice
            items = [a for a in self.window.menus.actions() if a.objectName() not in left_out]
            self.rng.choice(items).trigger()

    def set_something(self) -> None:
        chosen = {key: self.rng.choice(values) for key, values in _LOOKS.items()}
        self.window.change_settings(self.window.settings.changed(volume=0, **chosen))

    def club_night(self) -> None:
        if self.front is self.window:
            club, rng = self.window.context.games.club, self.rng
            night = Night(club_rules(make_rules(rng.choice(list(VARIANTS)))), 3, True, rng.randrange(10**6))
            club.take_seat(club.enter("<b>0</b>&", night, date.today()))

    def new_game(self) -> None:
        rng = self.rng
        game = rng.choice(list(VARIANTS))
        changes: dict[str, object] = {"target": 500}
        for option in VARIANTS[game].options:
            if isinstance(option, Switch | Pick) and rng.random() < 0.2:
                value = rng.choice(option.choices)[0] if isinstance(option, Pick) else rng.random() < 0.8
                with suppress(RulesError):  # it does not go with a rule already chosen
                    make_rules(game, changes | {option.key: value})
                    changes[option.key] = value
        rules = make_rules(game, changes)
        levels = [None, *rng.choices([None, *Level], (1, 4, 4, 1), k=rules.seats - 1)]
        players = tuple(Player(f"<b>{seat}</b>&", level) for seat, level in enumerate(levels))
        self.window.start(Sitting.new(rules, players, rng.randrange(10**6)))


def run(folder: Path, events: int, seed: int) -> Counter[str]:
    """Gives how often each kind of moment was shown. Quits and launches again every so often."""
    rng, moments = random.Random(seed), Counter[str]()
    with quick_hands():
        while events > 0:
            with session(folder, elsewhere=at_a_glance) as window:
                window.table.shown.connect(lambda frame: moments.update([frame.cue.name.lower()]))
                QTest.qWaitForWindowExposed(window)
                monkey, count = Monkey(window, rng), min(events, rng.randrange(1, 2 * _SESSION_EVENTS))
                monkey.set_something()
                if not window.sitting:
                    monkey.front.close()
                    monkey.new_game()
                for _ in range(count):
                    if not window.isVisible():
                        break
                    monkey.step()
                    events -= 1
                for dialog in window.findChildren(QDialog):
                    dialog.close()
                window.close()
                moments["quit"] += 1
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return moments
