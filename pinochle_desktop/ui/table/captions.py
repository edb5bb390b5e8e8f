"""The captions of the stock, the widow and the melds on the table."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtWidgets import QFrame, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.layout import lying_aside
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import column, label, tip
from pinochle_desktop.ui.table.tool import Tool
from pinochle_engine.language import plural, tr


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

    def present(self, text: str, place: QRectF, scale: float) -> None:
        self.setContentsMargins(round(8 * scale), round(2 * scale), round(8 * scale), 0)
        self.setGeometry(place.toRect())
        self.title.set_text(text)


class Captions:
    def __init__(self, parent: QWidget) -> None:
        self._spreads = _MeldArea(parent), _MeldArea(parent)
        self._stock, self._widow = label("", "strong"), label(tr("Widow"), "small")
        for chip in (self._stock, self._widow):
            chip.setProperty("chip", "dark")
            chip.setParent(parent)
        self.buried = Tool(parent)
        """The caption of the buried cards, which opens a look back at the widow."""
        self.buried.setObjectName("buried")
        self.clear()

    def clear(self) -> None:
        for widget in (*self._spreads, self._stock, self._widow, self.buried):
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
        table = frame.table
        for widget in (*self._spreads, self._stock):
            widget.setVisible(bool(table.stock))
        for steps, (zone, place) in enumerate(zip(self._spreads, geometry.spreads, strict=True)):
            seat = frame.rules.left_of(frame.view.seat, steps)
            title = (
                tr("{name}’s melds", name=frame.names[seat]) if steps or frame.hidden else tr("Your melds")
            )
            if table.spreads[seat] and not geometry.spread_title:
                title = ""
            elif table.spreads[seat] and not (steps or frame.hidden):
                title = tr("Your melds: you may play these too")
            zone.present(title, place, geometry.scale)
        self._stock.setText(tr("Stock: {count}", count=table.stock))
        _under(self._stock, self._stock.sizeHint(), geometry.stock.adjusted(0, 0, 0, -8 * geometry.scale))
