"""The cards for the keyboard and for screen readers: an unseen button lies over each of the viewer's."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from pinochle_desktop.ui.cards.spots import Look, Spot
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Held, Suit

_STATES = {Look.SHADED: later("cannot be played"), Look.LIT: later("selected")}
_PRESS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_SUITS = {ord(suit.letter): suit for suit in Suit}
"""By key: Qt numbers a letter's key as its capital."""


class _CardKey(QPushButton):
    def __init__(self, parent: QWidget, keys: "CardKeys", slot: int) -> None:
        super().__init__(parent)
        self._keys, self._slot = keys, slot
        self.retired = False
        """It stands for no card any more, and only keeps the focus until something else wants it."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clicked.connect(self._invoke)

    def _invoke(self) -> None:
        if not self.retired:
            self._keys.invoked.emit(self._keys.spots[self._slot])

    def paintEvent(self, event: QPaintEvent) -> None:
        """The sprite underneath is its picture."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.retired:
            self._keys.enter(self._slot)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keys.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (slot := self._destination(event.key())) is not None:
            self._keys.focus(slot)
        elif event.key() in _PRESS and not self.retired:
            if not event.isAutoRepeat():
                self._keys.picked.emit(self._keys.spots[self._slot])
        else:
            event.ignore()

    def _destination(self, key: int) -> int | None:
        """The slot to which this key moves the focus, going round from one end of the hand to the other."""
        spots = self._keys.spots
        onward = [(self._slot + step) % len(spots) for step in range(1, len(spots) + 1)]
        back = [(self._slot - step) % len(spots) for step in range(1, len(spots) + 1)]
        if key in _SUITS:
            return next((s for s in onward if (card := spots[s].card) and card.suit is _SUITS[key]), None)
        ways: dict[int, list[int]] = {
            Qt.Key.Key_Left: back,
            Qt.Key.Key_Right: onward,
            Qt.Key.Key_Up: [slot for slot in back if spots[slot].look is not Look.SHADED],
            Qt.Key.Key_Down: [slot for slot in onward if spots[slot].look is not Look.SHADED],
            Qt.Key.Key_Home: sorted(onward),
            Qt.Key.Key_End: sorted(onward, reverse=True),
        }
        return next(iter(ways.get(key, ())), None)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


def _name(spot: Spot, card_name: Callable[[Held], str]) -> str:
    assert spot.held is not None
    state = tr(_STATES[spot.look]) if spot.look in _STATES else ""
    return ", ".join(filter(None, (card_name(spot.held), spot.ribbon, state)))


class CardKeys(QObject):
    """Tab treats the whole hand as one stop; the arrows move within it."""

    picked = Signal(Spot)
    invoked = Signal(Spot)
    """A screen reader or voice control has pressed the card's button, which no pointer can reach."""
    moved = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self.buttons: list[_CardKey] = []
        self.spots: list[Spot] = []
        self._stop = 0
        self._revision = 0
        self._retired: _CardKey | None = None

    @property
    def has_focus(self) -> bool:
        """Whether the keyboard is on one of the cards, or where one has just left."""
        return self.focused is not None or bool(self._retired and self._retired.hasFocus())

    @property
    def focused(self) -> int | None:
        return self._stop if self._stop < len(self.spots) and self.buttons[self._stop].hasFocus() else None

    def clear(self) -> None:
        self.spots, self._stop = [], 0
        self._drop_retired()
        for key in self.buttons:
            key.hide()

    def present(self, spots: Sequence[Spot], card_name: Callable[[Held], str], revision: int = 0) -> None:
        """A new `revision` tells that the game has gone on, and not only the marks on the cards."""
        had_focus = self.focused
        self.spots = [spot for spot in spots if spot.held]
        names = [_name(spot, card_name) for spot in self.spots]
        if had_focus is not None and revision != self._revision:
            now = names[had_focus] if had_focus < len(names) else None
            if now != self.buttons[had_focus].accessibleName():
                self._retire(had_focus)
        self._revision = revision
        if self._retired and not (self.spots and self._retired.hasFocus()):
            self._drop_retired()
        while len(self.buttons) < len(self.spots):
            self.buttons.append(_CardKey(self._parent, self, len(self.buttons)))
        self._stop = max(min(self._stop, len(self.spots) - 1), 0)
        for unused in self.buttons[len(self.spots) :]:
            unused.hide()
        for key, spot, name in zip(self.buttons, self.spots, names, strict=False):
            key.setObjectName(str(spot.held))
            key.setAccessibleName(name)
            key.setGeometry(spot.rect.toRect())
            key.show()
        self._set_stop()

    def _retire(self, slot: int) -> None:
        """A screen reader speaks any new name of the focused button, as if that card had been played.

        So the button keeps its name and the focus, and a new one takes its place.
        """
        self._drop_retired()
        self._retired = old = self.buttons[slot]
        self.buttons[slot] = new = _CardKey(self._parent, self, slot)
        old.retired = True
        new.stackUnder(old)  # readers list the cards in this order
        new.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        QWidget.setTabOrder(old, new)

    def _drop_retired(self) -> None:
        if old := self._retired:
            self._retired = None
            if old.hasFocus():
                self._parent.setFocus()
            old.hide()
            old.deleteLater()

    def _set_stop(self) -> None:
        for slot, key in enumerate(self.buttons):
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if slot == self._stop else Qt.FocusPolicy.NoFocus)

    def enter(self, slot: int) -> None:
        self._stop = slot
        self._set_stop()
        self.moved.emit()

    def focus(self, slot: int) -> None:
        self.buttons[slot].setFocus()

    def focus_first_of(self, cards: Sequence[Held]) -> None:
        if slots := [slot for slot, spot in enumerate(self.spots) if spot.held in cards]:
            self.focus(slots[0])

    def focus_playable(self) -> None:
        """Go to the open card nearest to where the keyboard last was."""
        open_slots = [slot for slot, spot in enumerate(self.spots) if spot.look is not Look.SHADED]
        if open_slots:
            self.focus(min(open_slots, key=lambda slot: abs(slot - self._stop)))
