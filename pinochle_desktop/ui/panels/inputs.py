"""Carries what the person does in a panel to the turn loop, stamped with the frame that it answers."""

from collections.abc import Callable
from dataclasses import dataclass

from pinochle_desktop.controller import Controls, Cue, Frame
from pinochle_desktop.ui.cards.guard import ClickGuard
from pinochle_desktop.ui.cards.spots import Marks, Spot
from pinochle_engine.rules import Action, Bid, Bury, Give, Moon, Play, PlayOn

_CHOSEN_FIRST = Play, Give, Bury, Moon
"""These already take two steps: the cards are selected, or a question is answered."""


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """What one frame's panel can send to the table. Each is dropped once the table shows another frame."""

    frame: Frame
    controls: Controls
    guard: ClickGuard
    careful: bool
    """The person has asked to select first, and then confirm."""
    on_show: Callable[[], Frame | None]
    """Gives the frame that the table shows now."""
    move: Callable[[Frame, Action, Spot | None], None]
    hurry: Callable[[], bool]
    """Ends the cards' motion, and tells whether there was any."""
    vet: Callable[[Frame, Action, Callable[[], None]], None]
    """Sees a legal move first, and calls back now, later or never."""
    confirm: Callable[[Action, Callable[[], None]], None]
    """Asks whether the action is meant, and if so calls back."""
    tell: Callable[[str], None]
    """Words for the ear, of a change that the eye sees in the panel."""
    say: Callable[[str], None]
    """Words for the hint line."""
    refuse: Callable[[str], None]
    show_marks: Callable[[Marks, bool], None]
    ask_window: Callable[[str], None]

    @property
    def _current(self) -> bool:
        shown = self.on_show()
        return shown is not None and shown.revision == self.frame.revision

    def act(self, action: Action, spot: Spot | None = None) -> None:
        """Make the move with the card at `spot`, or say why the rules refuse it."""
        if not self._current:
            return
        if reason := self.frame.view.refusal(action):
            self.refuse(reason)
        elif not self.guard.admit():
            return
        elif self.careful and not isinstance(action, _CHOSEN_FIRST):
            self.confirm(action, lambda: self._confirmed(action))
        else:
            self.move(self.frame, action, spot)

    def _confirmed(self, action: Action) -> None:
        if self._current and self.guard.admit():
            self.move(self.frame, action, None)

    def bid_up_to(self, limit: int) -> None:
        frame = self.frame
        if not self._current:
            return
        if reason := frame.view.refusal(Bid(limit)):
            self.refuse(reason)
        elif self.guard.admit():
            first = Bid(frame.table.open_bids[0])
            self.vet(frame, first, lambda: self.controls.bid_up_to(limit, frame.revision))

    def lead_from_meld(self, spot: Spot) -> None:
        """Go on from the meld, and lead the card at `spot`. While the meld is being laid, only hurry it."""
        if not (self._current and self.guard.admit()) or self.hurry():
            return
        if self.frame.cue is Cue.MELD:
            self.controls.proceed(self.frame.revision)
        else:
            self.move(self.frame, PlayOn(), None)
        now = self.on_show()
        if self._current or now is None or now.cue is not Cue.DECIDE or spot.held is None:
            return  # as when the coach has stepped in
        if reason := now.view.refusal(lead := Play(*spot.held)):
            self.refuse(reason)
        else:
            self.move(now, lead, spot)

    def select(self, marks: Marks) -> None:
        """Like `mark` with `rebuild`, for a click that a trembling hand must not repeat."""
        if not self.careful or self.guard.admit():
            self.mark(marks, rebuild=True)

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
        """Show these marks on the cards; `rebuild` makes the panel again with them."""
        if self._current:
            self.show_marks(marks, rebuild)

    def request(self, item: str) -> None:
        """Choose the item of the menus that has this name."""
        if not self.guard.cooling:
            self.ask_window(item)
