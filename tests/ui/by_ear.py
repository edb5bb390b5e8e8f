"""A player with the screen off: keys go in, and only the voice comes out."""

import re

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pinochle_desktop.startup.pilot import Pilot
from pinochle_desktop.ui.kit.mac import enter_key
from tests.ui.clock import delays_of, run_out

CARD = r"(?:ace|ten|king|queen|jack|nine) of (?:spades|hearts|diamonds|clubs)"
ENTER = enter_key()
_ASKED = rf"{ENTER}: |or pass\?|must bid|Name trump|[Pp]ress [A-Z]\b"
_A_MOMENT_MS = 200
"""The voice's breath between two lines, and the table's wait before it asks again, are shorter than this."""


def engine_at_hand(*arguments):
    """An engine in this process, where a test can watch it and cut its lines short."""
    from pinochle_desktop.ui.speech.engine import Engine  # it needs the sound libraries

    class EngineAtHand(Engine):
        close = Engine.stop

    return EngineAtHand(*arguments)


class Listener(QObject):
    """Qt's mock engine speaks to it. Unless `patient`, each line is over as soon as it has begun."""

    def __init__(self, window):
        super().__init__(window)
        self._window, self._wait = window, Pilot(window).wait
        self.voice = window.speech.announcer.voice
        self.voice.start_engine = engine_at_hand
        delays = delays_of(self.voice) + delays_of(window.table)
        QTimer(self, timeout=lambda: run_out(delays, _A_MOMENT_MS)).start(1)
        self.transcript, self._taken, self.patient = [], 0, False
        self.voice.began.connect(self.transcript.append)
        self.voice.began.connect(self._hear_out, Qt.ConnectionType.QueuedConnection)

    def _hear_out(self):
        if not self.patient:
            self.voice.engine.stop()

    def hear(self, pattern="."):
        """All that has been said since the last call, once it holds `pattern`."""

        def fresh():
            return " ".join(self.transcript[self._taken :])

        self._wait(lambda: re.search(pattern, fresh()), f"the voice to say {pattern}")
        heard, self._taken = fresh(), len(self.transcript)
        return heard

    def press(self, key):
        front = QApplication.activeModalWidget() or self._window
        QTest.keyClick(front.windowHandle(), getattr(Qt.Key, f"Key_{key}"))

    def ask(self, key, pattern="."):
        self.press(key)
        return self.hear(pattern)


class BlindPlayer(Listener):
    """Bids once in each hand, names a suit with a marriage, and plays whatever it may."""

    def __init__(self, window):
        super().__init__(window)
        window.setUpdatesEnabled(False)
        self.chosen = []
        self._has_bid = False

    def play_game(self):
        self.press("Right")
        while "won the game" not in (heard := self.hear(_ASKED)):
            self._answer(heard)
        return heard

    def _answer(self, heard):
        self._has_bid &= "dealt hand" not in heard
        if "or pass?" in heard or "must bid" in heard:
            self.press("P" if self._has_bid and "or pass?" in heard else "B")
            self._has_bid = True
        elif "Name trump" in heard:
            suits = re.findall(r"([SHCD])\w+: ([^.]+)", self.ask("Y", "Your hand"))
            self.press(max(suits, key=lambda s: ("king" in s[1] and "queen" in s[1], len(s[1])))[0])
        elif re.search(r"\d (of your cards )?to (pass|bury)", heard):
            self.ask("Home")
            while "selected" in self.ask("Return"):
                self.ask("Right")
            self.press("Return")
        elif re.search(f"{ENTER}: {CARD}[^.]*\\.$", heard):
            self.chosen.append(re.search(CARD, self.ask("Down", CARD))[0])
            self.press("Return")
        elif key := re.search(r"[Pp]ress ([A-Z])\b", heard):
            self.press(key[1])
        else:
            self.press("Return")
