"""The captions of the stock and of the melds on the table."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.kit.widgets import ElidedLabel, centred, column, label, row
from pinochle_engine.language import tr


class _MeldArea(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "zone")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.title = ElidedLabel(role="small")
        self.setLayout(column(row(self.title, margin=0), None))

    def present(self, text: str, place: QRectF, scale: float) -> None:
        self.setContentsMargins(round(8 * scale), round(2 * scale), round(8 * scale), 0)
        self.setGeometry(place.toRect())
        self.title.set_text(text)


class Captions:
    def __init__(self, parent: QWidget) -> None:
        self._spreads = _MeldArea(parent), _MeldArea(parent)
        self.count = centred(label("", "strong"))
        self._stock = QFrame(parent)
        self._stock.setProperty("plate", "plain")
        self._stock.setContentsMargins(6, 0, 6, 0)
        self._stock.setLayout(row(self.count, margin=7))
        self.clear()

    def clear(self) -> None:
        for widget in (*self._spreads, self._stock):
            widget.hide()

    def present(self, frame: Frame, geometry: Geometry) -> None:
        table = frame.table
        if not table.stock:
            self.clear()
            return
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
            zone.show()
        self.count.setText(tr("Stock: {count}", count=table.stock))
        self._stock.adjustSize()
        place = QRectF(self._stock.rect())
        place.moveCenter(geometry.stock.center())
        place.moveBottom(geometry.stock.bottom())
        self._stock.move(place.topLeft().toPoint())
        self._stock.show()
