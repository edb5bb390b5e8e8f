"""Hands the card that the person picks, by pointer or by key, to the panel that is asking for one."""

from PySide6.QtCore import QObject, Qt, Signal

from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.cards.keys import CardKeys
from pinochle_desktop.ui.cards.spots import Spot
from pinochle_desktop.ui.panels.base import Panel


class CardInput(QObject):
    hurried = Signal()
    """A click or key that picks nothing."""
    ring_moved = Signal(object)
    """The slot of the card that has the keyboard's ring, or None while the pointer is in use."""
    ring_shown = Signal()
    """A key has only shown where the keyboard is."""

    def __init__(self, parent: QObject, canvas: CardCanvas, keys: CardKeys) -> None:
        super().__init__(parent)
        self._canvas, self._keys = canvas, keys
        self.keyboard = False
        self.panel = Panel("")
        canvas.pressed.connect(self.press)
        canvas.picked.connect(self._clicked)
        canvas.thrown.connect(self._thrown)
        keys.picked.connect(self._keyed)
        keys.invoked.connect(self._invoked)
        keys.moved.connect(self._move_ring, Qt.ConnectionType.QueuedConnection)

    def serve(self, panel: Panel) -> None:
        self.panel = panel
        self._canvas.taking_cards = panel.picked is not None
        self.give_focus()

    def give_focus(self) -> None:
        if self.panel.focus:
            self.panel.focus.setFocus()
        elif self.panel.picked:
            self._keys.focus_playable()
            self._move_ring()

    def use_keyboard(self, used: bool) -> None:
        self.keyboard = used
        self._move_ring()

    def press(self) -> None:
        """A click that is on none of the person's cards."""
        self.use_keyboard(False)
        self.hurried.emit()

    def _move_ring(self) -> None:
        self.ring_moved.emit(self._keys.focused if self.keyboard else None)

    def _clicked(self, spot: Spot) -> None:
        self.use_keyboard(False)
        if self.panel.picked:
            self.panel.picked(spot)

    def _thrown(self, spot: Spot) -> None:
        if take := self.panel.thrown or self.panel.picked:
            take(spot)

    def _keyed(self, spot: Spot) -> None:
        """The first key shows where the keyboard is; only then does it play that card."""
        if not self.panel.picked:
            self.hurried.emit()
        elif self.keyboard:
            self.panel.picked(spot)
        else:
            self.use_keyboard(True)
            self.ring_shown.emit()
        self.use_keyboard(True)

    def _invoked(self, spot: Spot) -> None:
        self.use_keyboard(True)
        self._keyed(spot)
