"""What the window knows of speech. The rest is loaded only when somebody listens."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible

from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.speech import Enquiry
from pinochle_desktop.ui.table.table import GameTable

if TYPE_CHECKING:
    from pinochle_desktop.ui.speech.announcer import Announcer

_READER_WATCH_MS = 1000
"""Qt learns of a screen reader only some time after the launch, and sends no signal when it does."""
_NEXT_LEVEL = {"off": "full", "full": "brief", "brief": "off"}


class Speech:
    def __init__(self, context: DialogContext, table: GameTable) -> None:
        self._context, self._table = context, table
        self._announcer: Announcer | None = None
        self._reader_on = False
        table.shown.connect(lambda: self.follow())
        watch = QTimer(table, interval=_READER_WATCH_MS)
        watch.timeout.connect(self._look_for_reader)
        watch.start()

    @property
    def announcer(self) -> "Announcer":
        if self._announcer is None:
            from pinochle_desktop.ui.speech.announcer import Announcer

            self._announcer = Announcer(self._context, self._table)
        return self._announcer

    def follow(self) -> None:
        """Take up a new frame, or new settings."""
        if self._announcer or self._context.settings.speech != "off" or QAccessible.isActive():
            self.announcer.follow()

    def _look_for_reader(self) -> None:
        if QAccessible.isActive() != self._reader_on:
            self._reader_on = not self._reader_on
            self.follow()

    def close(self) -> None:
        if self._announcer:
            self._announcer.close()

    def answer(self, question: Enquiry) -> None:
        self.announcer.answer(question)

    def step_level(self) -> None:
        """From off to full, to brief, and to off again."""
        settings = self._context.settings
        self._context.change_settings(settings.changed(speech=_NEXT_LEVEL[settings.speech]))
        self.announcer.tell_level()
