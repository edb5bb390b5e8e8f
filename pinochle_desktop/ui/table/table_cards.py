"""Keeps the cards on the felt in step with the frame and with the person's marks."""

from collections.abc import Callable
from functools import partial, reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QLabel

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.cards.keys import CardKeys
from pinochle_desktop.ui.cards.scene import CardScene
from pinochle_desktop.ui.cards.spots import Marks, Spot, Zone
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
    def __init__(self, scene: CardScene, canvas: CardCanvas, keys: CardKeys) -> None:
        self.scene, self.canvas, self.keys = scene, canvas, keys
        self.marks = Marks()
        self._trick = QLabel(canvas.parentWidget())
        """Unseen, over the trick, which it names for a screen reader."""
        self._trick.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._trick.hide()

    def spots(self, showing: Showing) -> tuple[Spot, ...]:
        return showing.spots(self.marks)

    def clear(self) -> None:
        self.scene.move_to(())
        self.keys.clear()
        self._trick.hide()
        self.canvas.set_ring(QRectF())

    def present(
        self,
        showing: Showing,
        motion: int,
        *,
        deal: bool,
        ask: Callable[[], None],
        arrived: Callable[[], None],
    ) -> None:
        """`ask` puts up the panel, which needs the person's cards, and may light one before they move."""
        frame, geometry = showing.frame, showing.geometry
        self.canvas.set_ring(QRectF() if frame.rules.has_stock else geometry.centre)
        marks, spots = self.marks, self.spots(showing)
        self._name_cards(frame, spots)
        ask()
        if self.marks != marks:
            spots = self.spots(showing)
        source = _seat_point(showing, frame.table.dealer) if deal else None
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

    def _name_cards(self, frame: Frame, spots: tuple[Spot, ...]) -> None:
        self.keys.present(spots, partial(card_name, frame), frame.revision)
        trick, table = [spot.rect for spot in spots if spot.zone is Zone.TRICK], frame.table
        self._trick.setVisible(bool(trick))
        if trick:
            told = trick_aloud(table.trick or table.tricks[-1].plays, table, frame.names)
            self._trick.setAccessibleName(tr("The trick: {plays}", plays=told))
            self._trick.setGeometry(reduce(QRectF.united, trick).toRect())

    def follow_marks(self, showing: Showing) -> None:
        """Without disturbing any other motion."""
        if showing.frame.cue is Cue.DECIDE or not self.scene.moving:
            spots = self.spots(showing)
            self._name_cards(showing.frame, spots)
            self.scene.move_to(spots, _MARK_MS if timing(showing.frame, showing.settings).motion else 0)
