"""What goes with the meld: its names while it lies on the felt, and the shown cards that stay on view."""

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QLabel, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.laid_meld import LaidMeld, largest_first
from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.kit.art import TILE_ASPECT, CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import label, restyle, tip
from pinochle_desktop.ui.panels.occasions import is_big
from pinochle_engine.language import isolated, tr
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
