"""The captions of the stock, the widow and the melds, and the shown cards that stay on view."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.laid_meld import LaidMeld, largest_first
from pinochle_desktop.ui.cards.layout import lying_aside
from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.kit.art import TILE_ASPECT, CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import column, label, restyle, tip
from pinochle_desktop.ui.panels.occasions import is_big
from pinochle_desktop.ui.table.prompt import Tool
from pinochle_engine.language import isolated, plural, tr
from pinochle_engine.rules import Seat, meld_points
from pinochle_engine.words.events import spoken
from pinochle_engine.words.seating import Chair

_Align = Qt.AlignmentFlag


def _names(frame: Frame, seat: Seat) -> list[str]:
    """Every meld with its points; then, for less room, ever fewer of them."""
    rules, melds = frame.rules, largest_first(frame.table.melds[seat])
    if seat in frame.table.withheld:
        least = rules.show(rules.min_meld)
        return [
            tr("Defenders with under {least} show only aces.", least=least),
            tr("Under {least}", least=least),
        ]
    if not melds:
        return [tr("No meld")]
    if len(melds) == 1:
        return [melds[0].name, ""]
    each = [f"{meld.name} ({rules.show(meld.points)})".replace(" ", "\N{NO-BREAK SPACE}") for meld in melds]
    bare = [meld.name.replace(" ", "\N{NO-BREAK SPACE}") for meld in melds]
    fewer = (
        tr("{melds} and {count} more", melds=", ".join(bare[:count]), count=len(melds) - count)
        for count in range(len(melds) - 1, 0, -1)
    )
    return [", ".join(each), ", ".join(bare), *fewer, ""]


class MeldCaption:
    """A seat's total, and beside it the melds by name."""

    def __init__(self, parent: QWidget) -> None:
        self.total, self.names = label("", "strong"), FittedLabel("small", wrap=True, parent=parent)
        self.total.setParent(parent)
        self.total.setAlignment(_Align.AlignCenter)
        self.names.setProperty("on_felt", True)
        self.hide()

    def hide(self) -> None:
        self.total.hide()
        self.names.hide()

    def present(self, frame: Frame, laid: LaidMeld, scale: float) -> None:
        melds, room, gap = frame.table.melds[laid.seat], laid.caption.adjusted(0, 0, 0, -2), 6 * scale
        scoring = bool(melds) and laid.seat not in frame.table.withheld
        wordings = _names(frame, laid.seat)
        restyle(self.total, "chip", "accent" if is_big(melds, frame.rules) else "light")
        self.total.setText(frame.rules.show(meld_points(melds)))
        self.total.setAccessibleName(
            tr("{name} melded {points}", name=frame.names[laid.seat], points=self.total.text())
        )
        self.total.ensurePolished()
        self.names.ensurePolished()
        chip = self.total.sizeHint().width() + 2 * gap if scoring else 0
        wide = min(chip + self.names.fontMetrics().horizontalAdvance(wordings[0]) + 4, room.width())
        slack = (room.width() - wide) * {Chair.LEFT: 0, Chair.RIGHT: 1}.get(laid.chair, 0.5)
        high = min(room.height(), 26 * scale)
        self.total.setGeometry(
            QRectF(room.left() + slack, room.center().y() - high / 2, chip - gap, high).toRect()
        )
        self.names.setGeometry(
            QRectF(room.left() + slack + chip, room.top(), wide - chip, room.height()).toRect()
        )
        self.names.set_text(*wordings)
        self.total.setVisible(scoring)
        self.names.show()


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

        rows = max((1, 2, 3), key=tile_height)
        picture = art.tiles(
            arranged(cards, "descending", None), tile_height(rows), in_row=ceil(len(cards) / rows)
        )
        self.setPixmap(picture)
        place = QRectF(room.topLeft(), picture.deviceIndependentSize())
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
