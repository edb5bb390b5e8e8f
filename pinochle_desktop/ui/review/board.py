"""The table in a review: one step of a hand, from one seat or with every card face up."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.cards.scene import CardScene
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import centred
from pinochle_desktop.ui.review.board_layout import BoardLayout
from pinochle_desktop.ui.review.shown import Shown
from pinochle_engine.language import isolated, tr
from pinochle_engine.rules import Held
from pinochle_engine.words.events import spoken


class Board(QWidget):
    picked = Signal(object)
    """The `Held` card of the reviewing seat that was clicked."""

    def __init__(self, art: CardArt, settings: Settings, shown: Shown) -> None:
        super().__init__()
        self._sort_order = settings.sort_order
        self._captions: list[FittedLabel] = []
        self.scene = CardScene(self, art)
        self._canvas = CardCanvas(self.scene, self)
        self._canvas.set_colours(theme.felt_colours(settings))
        for chosen in (self._canvas.picked, self._canvas.thrown):
            chosen.connect(lambda spot: self.picked.emit(spot.held))
        self._canvas.dropped.connect(self._lay_out)
        self.setStyleSheet(f"QLabel {{ color: {theme.current().on_plate}; }}")
        self.setAccessibleName(tr("The cards"))
        self.setMinimumSize(420, 250)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.present(shown)

    @property
    def own_cards(self) -> list[tuple[QRectF, Held]]:
        """Where the reviewing seat's cards lie, from the left."""
        return [(sprite.spot.rect, sprite.spot.held) for sprite in self.scene.sprites if sprite.spot.held]

    def present(self, shown: Shown) -> None:
        self.shown = shown
        hands = (
            f"{shown.caption(seat)}: {spoken(tuple(held.card for held in shown.faces(seat) if held))}."
            for seat in range(len(shown.names))
        )
        trick = (f"{isolated(shown.names[seat])}: {card.spoken}." for seat, card in shown.trick[0])
        self.setAccessibleDescription(" ".join([*hands, tr("The trick:"), *trick]))
        self._canvas.taking_cards = shown.swept
        self._lay_out()

    def _lay_out(self) -> None:
        layout = BoardLayout(
            self.shown, QRectF(self.rect()), self.fontMetrics().height() + 4, self._sort_order
        )
        self._canvas.let_go()
        self.scene.move_to(layout.spots)
        while len(self._captions) < len(layout.captions):
            self._captions.append(FittedLabel())
            centred(self._captions[-1]).setParent(self)
        for index, caption in enumerate(self._captions):
            caption.setVisible(index < len(layout.captions))
        for caption, (place, wordings) in zip(self._captions, layout.captions, strict=False):
            caption.setGeometry(place.toRect())
            caption.set_text(*wordings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._canvas.setGeometry(self.rect())
        self.scene.setSceneRect(self.rect())
        self._lay_out()
