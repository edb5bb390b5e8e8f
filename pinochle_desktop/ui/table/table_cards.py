"""The cards at the table: kept in step with the frame and the marks, and handed to a panel when picked."""

from collections.abc import Callable
from functools import partial, reduce

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtWidgets import QLabel

from pinochle_desktop.controller import Cue
from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.cards.keys import CardKeys
from pinochle_desktop.ui.cards.spots import Marks, Spot, Zone
from pinochle_desktop.ui.panels.base import Panel
from pinochle_desktop.ui.panels.narration import card_name
from pinochle_desktop.ui.table.pacing import timing
from pinochle_desktop.ui.table.showing import Showing
from pinochle_engine.language import tr
from pinochle_engine.rules import Seat
from pinochle_engine.words.aloud import trick_aloud
from pinochle_engine.words.seating import Seating

_MARK_MS = 90
"""How long a card takes to rise out of the hand."""


def _seat_point(showing: Showing, seat: Seat) -> QPointF:
    chair = Seating(showing.frame.rules, showing.frame.view.seat).chair(seat)
    return showing.geometry.seats[chair].plate.center() if chair else showing.geometry.hand.center()


class TableCards:
    def __init__(self, canvas: CardCanvas, keys: CardKeys) -> None:
        self.scene, self.canvas, self.keys = canvas.cards, canvas, keys
        self.marks = Marks()
        self._trick = QLabel(canvas.parentWidget())
        """Unseen, over the trick, which it names for a screen reader."""
        self._trick.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._trick.hide()

    def clear(self) -> None:
        self.scene.move_to(())
        self.keys.clear()
        self._trick.hide()
        self.canvas.set_ring(QRectF())

    def present(
        self, showing: Showing, motion: int, ask: Callable[[], None], arrived: Callable[[], None]
    ) -> None:
        """`ask` puts up the panel, which needs the person's cards, and may light one before they move."""
        frame, geometry = showing.frame, showing.geometry
        self.canvas.set_ring(QRectF() if frame.rules.has_stock else geometry.centre)
        marks, spots = self.marks, showing.spots(self.marks)
        self._name_cards(showing, spots)
        ask()
        if self.marks != marks:
            spots = showing.spots(self.marks)
        source = _seat_point(showing, frame.table.dealer) if frame.cue is Cue.DEAL and motion else None
        sink = None
        if frame.cue is Cue.COLLECT:
            sink = showing.pile_place(frame.rules.side_of(frame.table.tricks[-1].winner)).center()
        self.scene.move_to(
            spots,
            motion,
            arrived,
            source=source,
            sink=sink,
            home=lambda spot: _seat_point(showing, spot.seat or 0),
        )

    def _name_cards(self, showing: Showing, spots: tuple[Spot, ...]) -> None:
        frame = showing.frame
        self.keys.present(spots, partial(card_name, frame), frame.revision)
        trick, table = [spot.rect for spot in spots if spot.zone is Zone.TRICK], frame.table
        self._trick.setVisible(bool(trick))
        if trick:
            told = trick_aloud(table.trick or table.tricks[-1].plays, table, frame.names)
            for seat in filter(showing.signals, range(frame.rules.seats)):
                told += " " + tr("The jack from {name} signals an ace.", name=frame.names[seat])
            self._trick.setAccessibleName(tr("The trick: {plays}", plays=told))
            self._trick.setGeometry(reduce(QRectF.united, trick).toRect())

    def follow_marks(self, showing: Showing) -> None:
        """Without disturbing any other motion."""
        if showing.frame.cue is Cue.DECIDE or not self.scene.moving:
            spots = showing.spots(self.marks)
            self._name_cards(showing, spots)
            self.scene.move_to(spots, _MARK_MS if timing(showing.frame, showing.settings).motion else 0)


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
