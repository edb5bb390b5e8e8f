"""The person's cards for the keyboard and for screen readers: an unseen button lies over each."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.cards.spots import Look, Spot
from pinochle_desktop.ui.panels.narration import card_name
from pinochle_engine.language import later, tr

_STATES = {Look.SHADED: later("cannot be played"), Look.LIT: later("selected")}
_PRESS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space


class _CardKey(QPushButton):
    def __init__(self, parent: QWidget, keys: "CardKeys", slot: int) -> None:
        super().__init__(parent)
        self._keys, self._slot = keys, slot
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clicked.connect(self._pick)

    def _pick(self) -> None:
        self._keys.picked.emit(self._keys.spots[self._slot])

    def paintEvent(self, event: QPaintEvent) -> None:
        """The sprite underneath is its picture."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._keys.enter(self._slot)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keys.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        count = len(self._keys.spots)
        moves: dict[int, int] = {
            Qt.Key.Key_Left: self._slot - 1,
            Qt.Key.Key_Right: self._slot + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: -1,
        }
        if event.key() in moves:
            self._keys.focus(moves[event.key()] % count)
        elif event.key() in _PRESS:
            if not event.isAutoRepeat():
                self._pick()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class CardKeys(QObject):
    """Tab treats the whole hand as one stop; the arrows move within it."""

    picked = Signal(Spot)
    moved = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self.buttons: list[_CardKey] = []
        self.spots: list[Spot] = []
        self._stop = 0

    @property
    def focused(self) -> int | None:
        return self._stop if self._stop < len(self.spots) and self.buttons[self._stop].hasFocus() else None

    def clear(self) -> None:
        self.spots = []
        for key in self.buttons:
            key.hide()

    def present(self, frame: Frame, spots: Sequence[Spot]) -> None:
        self.spots = [spot for spot in spots if spot.held]
        while len(self.buttons) < len(self.spots):
            self.buttons.append(_CardKey(self._parent, self, len(self.buttons)))
        if self._stop >= len(self.spots) and self.buttons:
            if self.buttons[self._stop].hasFocus():
                self._parent.setFocus()
            self._stop = 0
        for unused in self.buttons[len(self.spots) :]:
            unused.hide()
        for key, spot in zip(self.buttons, self.spots, strict=False):
            assert spot.held is not None
            state = tr(_STATES[spot.look]) if spot.look in _STATES else ""
            key.setAccessibleName(", ".join(filter(None, (card_name(frame, spot.held), spot.ribbon, state))))
            key.setGeometry(spot.rect.toRect())
            key.show()
        self._set_stop()

    def _set_stop(self) -> None:
        for slot, key in enumerate(self.buttons):
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if slot == self._stop else Qt.FocusPolicy.NoFocus)

    def enter(self, slot: int) -> None:
        self._stop = slot
        self._set_stop()
        self.moved.emit()

    def focus(self, slot: int) -> None:
        self.buttons[slot].setFocus()

    def focus_playable(self) -> None:
        """Go to the open card nearest to where the keyboard last was."""
        open_slots = [slot for slot, spot in enumerate(self.spots) if spot.look is not Look.SHADED]
        if open_slots:
            self.focus(min(open_slots, key=lambda slot: abs(slot - self._stop)))
