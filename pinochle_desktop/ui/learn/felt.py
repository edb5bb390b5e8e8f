"""An exercise's table: the cards on the felt, with a button over each of the player's own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.cards.scene import CardScene
from pinochle_desktop.ui.cards.spots import Look, Spot
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import centred, label
from pinochle_desktop.ui.learn.facts import described, seat_caption, standing
from pinochle_desktop.ui.learn.felt_layout import LIFT, FeltLayout
from pinochle_engine.language import tr
from pinochle_engine.rules import Held
from pinochle_engine.view import View

_MARGIN = 10
_MOVE_MS = 260


class CardButton(QAbstractButton):
    """Unseen, over a card of the scene: it gives that card a click, the focus and a name."""

    focus_moved = Signal()

    def __init__(self, parent: QWidget, held: Held) -> None:
        super().__init__(parent)
        self.held = held
        self.setObjectName(str(held))
        self.setAccessibleName(
            tr("{card}, on the table", card=held.card.spoken) if held.place else held.card.spoken
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self.focus_moved.emit()
        return super().event(event)


class Felt(QWidget):
    """The hand is one stop for Tab, and the arrows move within it."""

    pressed = Signal(CardButton)

    def __init__(self, art: CardArt, settings: Settings) -> None:
        super().__init__()
        self._order = settings.sort_order
        self._move_ms = 0 if settings.reduced_motion or settings.pace == "instant" else _MOVE_MS
        self._view: View | None = None
        self._finished = False
        self._lit: tuple[Held, ...] = ()
        self._captions: list[FittedLabel] = []
        self.buttons: list[CardButton] = []
        self._arrows = [
            QShortcut(key, self, partial(self._step, step))
            for key, step in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1))
        ]
        self.scene = CardScene(self, art)
        self._canvas = CardCanvas(self.scene, self)
        self._canvas.set_colours(theme.felt_colours(settings))
        self._standing = centred(label("", "strong", wrap=True))
        self._standing.setParent(self)
        self.setStyleSheet(f"QLabel {{ color: {theme.current().on_plate}; }}")
        self.setAccessibleName(tr("The cards"))
        self.setMinimumSize(440, 380)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def picked(self) -> list[Held]:
        return [each.held for each in self.buttons if each.isChecked()]

    @property
    def tab_stop(self) -> CardButton | None:
        return next((each for each in self.buttons if each.focusPolicy() is Qt.FocusPolicy.StrongFocus), None)

    def present(self, view: View, *, finished: bool, moving: bool = False) -> None:
        """Show a view, with no card to be picked. `finished` lets a trick that is over lie in the middle."""
        self._view, self._finished, self._lit = view, finished, ()
        self.stop_offering()
        self._standing.setText(standing(view))
        self.setAccessibleDescription(described(view, finished=finished))
        self._lay_out(self._move_ms if moving else 0)

    def offer_cards(self, *, to_keep_picked: bool) -> None:
        for spot in self._layout().hand:
            assert spot.held is not None
            made = CardButton(self, spot.held)
            made.setCheckable(to_keep_picked)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus if self.buttons else Qt.FocusPolicy.StrongFocus)
            made.clicked.connect(partial(self._press, made))
            made.focus_moved.connect(self._lay_out, Qt.ConnectionType.QueuedConnection)
            self.buttons.append(made)
            made.show()
        for arrow in self._arrows:
            arrow.setEnabled(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._lay_out()

    def stop_offering(self) -> None:
        old, self.buttons = self.buttons, []
        for arrow in self._arrows:
            arrow.setEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for each in old:
            each.hide()
            each.deleteLater()

    def light(self, cards: Sequence[Held]) -> None:
        """Mark these cards, and let go of any that were picked."""
        self._lit = tuple(cards)
        for each in self.buttons:
            each.setChecked(False)
        self._lay_out()

    def focus_on(self, target: CardButton) -> None:
        for each in self.buttons:
            each.setFocusPolicy(Qt.FocusPolicy.StrongFocus if each is target else Qt.FocusPolicy.NoFocus)
        target.setFocus(Qt.FocusReason.TabFocusReason)

    def _step(self, step: int) -> None:
        """From anywhere else in the dialog, an arrow first leads into the hand."""
        if card := self.tab_stop:
            place = self.buttons.index(card) + step * (self.window().focusWidget() is card)
            self.focus_on(self.buttons[place % len(self.buttons)])

    def _press(self, card: CardButton, _checked: bool = False) -> None:
        self.pressed.emit(card)
        if self.buttons:
            self._lay_out()

    def _layout(self) -> FeltLayout:
        assert self._view is not None
        area = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN)
        line = self._standing.fontMetrics().height() + 4
        high = max(self._standing.heightForWidth(round(area.width())), 2 * line)  # so that the cards stay put
        self._standing.setGeometry(QRectF(area.left(), area.top(), area.width(), high).toRect())
        area.setTop(area.top() + high)
        return FeltLayout(self._view, area, line, self._order, finished=self._finished)

    def _marked(self, hand: Sequence[Spot]) -> list[Spot]:
        """A hinted card is outlined; only a picked one is raised."""
        marked, lit = [], list(self._lit)
        for index, spot in enumerate(hand):
            if spot.held in lit:
                lit.remove(spot.held)
                spot = replace(spot, look=Look.LIT, ribbon=tr("Hint") if self.buttons else spot.ribbon)
            if self.buttons:
                over = self.buttons[index]
                if over.isChecked():
                    spot = replace(spot, look=Look.LIT, y=spot.y - spot.rect.height() * LIFT)
                over.setGeometry(spot.rect.toRect())
                spot = replace(spot, focused=over.hasFocus())
            marked.append(spot)
        return marked

    def _lay_out(self, milliseconds: int = 0) -> None:
        if self._view is None:
            return
        layout = self._layout()
        spots = (*layout.others, *self._marked(layout.hand))
        self.scene.move_to(
            [replace(spot, z=z).on_whole_pixels() for z, spot in enumerate(spots)], milliseconds
        )
        while len(self._captions) < len(layout.captions):
            self._captions.append(FittedLabel("body"))
            centred(self._captions[-1]).setParent(self)
        for index, caption in enumerate(self._captions):
            caption.setVisible(index < len(layout.captions))
        for caption, (seat, place) in zip(self._captions, layout.captions.items(), strict=False):
            caption.setGeometry(place.toRect())
            stock = tr("{count} left", count=self._view.table.stock)
            caption.set_text(stock if seat is None else seat_caption(self._view, seat))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if card := self.tab_stop:
            self.focus_on(card)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._canvas.setGeometry(self.rect())
        self.scene.setSceneRect(self.rect())
        self._lay_out()
