"""The captions of the stock, the widow and the cards on the table, and the shown cards that stay on view."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.layout import lying_aside
from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.cards.spreads import spread_areas, title_height
from pinochle_desktop.ui.kit.art import TILE_ASPECT, CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import column, label, tip
from pinochle_desktop.ui.table.prompt import Tool
from pinochle_engine.language import isolated, plural, tr
from pinochle_engine.rules import Seat
from pinochle_engine.words.events import spoken
from pinochle_engine.words.seating import Chair, Seating


class ShownCards(QLabel):
    """The cards that a seat showed in its meld and has not yet played, as their corners only."""

    def __init__(self, parent: QWidget, chair: Chair) -> None:
        super().__init__(parent)
        self._chair = chair
        self.hide()

    def present(self, frame: Frame, seat: Seat, geometry: Geometry, art: CardArt) -> None:
        cards, room = frame.table.exposed[seat], geometry.seats[self._chair].shown
        if not cards or room.isEmpty():
            self.hide()
            return

        def tile_height(rows: int) -> float:
            return min(
                46 * geometry.scale,
                room.height() / rows,
                room.width() / ceil(len(cards) / rows) * TILE_ASPECT,
            )

        rows = max((1, 2, 3, 4), key=tile_height)
        picture = art.tiles(
            arranged(cards, "descending", None), tile_height(rows), in_row=ceil(len(cards) / rows)
        )
        self.setPixmap(picture)
        place = QRectF(room.topLeft(), picture.deviceIndependentSize())
        if self._chair is Chair.TOP:  # beside the plate
            place.moveBottom(room.bottom())
        else:
            place.moveLeft(room.center().x() - place.width() / 2)
        self.setGeometry(place.toRect())
        told = tr(
            "{name} has shown, and still holds: {cards}.",
            name=isolated(frame.names[seat]),
            cards=spoken(cards),
        )
        self.setAccessibleName(told)
        self.setToolTip(tip(told))
        self.show()


def _under(caption: QWidget, size: QSize, cards: QRectF) -> None:
    """Centre it at the foot of the cards' place."""
    place = QRectF(cards.topLeft(), QSizeF(size))
    place.moveCenter(cards.center())
    place.moveBottom(cards.bottom())
    caption.setGeometry(place.toRect())


class _MeldArea(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "zone")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.title = FittedLabel("small")
        self.setLayout(column(self.title, None))

    def present(self, wordings: tuple[str, ...], place: QRectF, geometry: Geometry) -> None:
        across = round(8 * geometry.scale)
        self.setContentsMargins(across, round(2 * geometry.scale), across, 0)
        self.setGeometry(place.toRect())
        self.setAccessibleName(wordings[0])
        self.title.set_text(*wordings)
        self.title.setVisible(bool(title_height(place, geometry)))


class Captions:
    def __init__(self, parent: QWidget) -> None:
        self._spreads = {chair: _MeldArea(parent) for chair in (Chair.BOTTOM, Chair.TOP)}
        self._stock, self._widow = label("", "strong"), label(tr("Widow"), "small")
        for chip in (self._stock, self._widow):
            chip.setProperty("chip", "dark")
            chip.setParent(parent)
        self.buried = Tool(parent)
        """The caption of the buried cards, which opens a look back at the widow."""
        self.buried.setObjectName("buried")
        self.clear()

    def clear(self) -> None:
        for widget in (*self._spreads.values(), self._stock, self._widow, self.buried):
            widget.hide()

    def present(self, frame: Frame, geometry: Geometry) -> None:
        self._present_stock(frame, geometry)
        table = frame.table
        aside = bool(lying_aside(table)) and frame.cue not in (Cue.WIDOW, Cue.BREAKDOWN, Cue.OVER)
        self._widow.setVisible(aside and not table.widow)
        self.buried.setVisible(aside and bool(table.widow))
        if not aside:
            return
        if (trumps := table.buried_trumps) is None:
            _under(self._widow, self._widow.sizeHint(), geometry.widow)
            return
        count = tr(plural("{count} trump", "{count} trumps"), count=trumps) if trumps else tr("no trump")
        lines = tr("Buried:"), count
        self.buried.ensurePolished()
        metrics, padding = self.buried.fontMetrics(), QSize(20, 10) * geometry.scale
        fits = metrics.horizontalAdvance(" ".join(lines)) + padding.width() <= geometry.widow.width()
        self.buried.setText((" " if fits else "\n").join(lines))
        self.buried.setToolTip(tip(tr("Look at the widow and the buried cards.")))
        _under(self.buried, metrics.size(0, self.buried.text()) + padding, geometry.widow)

    def _present_stock(self, frame: Frame, geometry: Geometry) -> None:
        table, cleared = frame.table, frame.cue in (Cue.BREAKDOWN, Cue.OVER)
        areas = {} if cleared else spread_areas(frame, geometry)
        for chair, zone in self._spreads.items():
            zone.setVisible(chair in areas)
        for seat, chair in enumerate(Seating(frame.rules, frame.view.seat).chairs):
            wordings: tuple[str, ...] = tr("{name}’s melds", name=frame.names[seat]), tr("Melds")
            if chair is Chair.BOTTOM and not frame.hidden:
                wordings = tr("Your melds: you may play these too"), tr("Your melds"), tr("Melds")
            if chair in areas:
                self._spreads[chair].present(wordings, areas[chair], geometry)
        self._stock.setVisible(bool(table.stock) and not cleared)
        self._stock.setText(tr("Stock: {count}", count=table.stock))
        _under(self._stock, self._stock.sizeHint(), geometry.stock.adjusted(0, 0, 0, -8 * geometry.scale))
