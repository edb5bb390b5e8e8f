"""Carries what the person does in a panel to the turn loop, stamped with the frame that it answers."""

from collections.abc import Callable
from dataclasses import dataclass

from pinochle_desktop.controller import Controls, Frame
from pinochle_desktop.ui.cards.spots import Marks, Spot
from pinochle_desktop.ui.panels.base import Request
from pinochle_desktop.ui.table.guard import ClickGuard
from pinochle_engine.rules import Action


@dataclass(frozen=True, kw_only=True)
class FrameInputs:
    """The `Inputs` of one frame's panel. The table gives it the functions that it calls back."""

    frame: Frame
    controls: Controls
    guard: ClickGuard
    on_show: Callable[[], Frame | None]
    """Gives the frame that the table shows now."""
    move: Callable[[Frame, Action, Spot | None], None]
    say_refused: Callable[[str], None]
    show_marks: Callable[[Marks, bool], None]
    ask_window: Callable[[Request], None]

    @property
    def _current(self) -> bool:
        shown = self.on_show()
        return shown is not None and shown.revision == self.frame.revision

    def act(self, action: Action, spot: Spot | None = None) -> None:
        if not self._current:
            return
        if reason := self.frame.view.refusal(action):
            self.refuse(reason)
        elif self.guard.admit():
            self.move(self.frame, action, spot)

    def refuse(self, reason: str) -> None:
        self.say_refused(reason)

    def proceed(self) -> None:
        if self.guard.admit():
            self.controls.proceed(self.frame.revision)

    def finish_hand(self) -> None:
        if self.guard.admit():
            self.controls.finish_hand(self.frame.revision)

    def play_out(self) -> None:
        if self.guard.admit():
            self.controls.play_out(self.frame.revision)

    def mark(self, marks: Marks, *, rebuild: bool = False) -> None:
        if self._current:
            self.show_marks(marks, rebuild)

    def request(self, request: Request) -> None:
        if not self.guard.cooling:
            self.ask_window(request)
