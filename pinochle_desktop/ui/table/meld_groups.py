"""What goes with a seat's meld on the felt: a line round it, its total, and each group's name."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.cards.laid_meld import LaidMeld, why_no_points
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.widgets import centred, label, restyle
from pinochle_desktop.ui.panels.occasions import is_big
from pinochle_engine.language import tr
from pinochle_engine.rules import meld_points
from pinochle_engine.words.events import spoken


class MeldGroups(QFrame):
    """Whole cards belong to the scene, and show through. Corners are pictures of its own."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "zone")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.total = centred(label("", "strong"))
        self.total.setParent(self)
        self.note = FittedLabel("small", wrap=True, parent=self)
        centred(self.note)
        self.names: list[FittedLabel] = []
        self._corners: list[QLabel] = []
        self.hide()

    def _put(self, part: QWidget, place: QRectF) -> None:
        part.setGeometry(place.toRect().translated(-self.pos()))
        part.show()

    def present(self, frame: Frame, laid: LaidMeld, art: CardArt, scale: float) -> None:
        self.setGeometry(laid.area.toRect())
        self.setAccessibleName(tr("{name}’s melds", name=frame.names[laid.seat]))
        while len(self.names) < len(laid.groups):
            self.names.append(FittedLabel("small", parent=self))
            self._corners.append(QLabel(self))
        for part in (self.total, self.note, *self.names, *self._corners):
            part.hide()
        self._present_total(frame, laid, scale)
        for (group, picture, caption), name, corners in zip(
            laid.groups, self.names, self._corners, strict=False
        ):
            self._put(centred(name), caption)
            name.set_text(*group.wordings)
            name.setAccessibleDescription(spoken(group.cards))
            if not laid.spots:
                corners.setPixmap(art.tiles(group.cards, picture.height()))
                corners.setAccessibleName(spoken(group.cards))
                self._put(corners, picture)
        self.show()

    def _present_total(self, frame: Frame, laid: LaidMeld, scale: float) -> None:
        if why := why_no_points(frame, laid.seat):
            self._put(self.note, laid.total)
            self.note.set_text(*why)
            return
        melds = frame.table.melds[laid.seat]
        restyle(self.total, "chip", "accent" if is_big(melds, frame.rules) else "light")
        self.total.setText(frame.rules.show(meld_points(melds)))
        self.total.setAccessibleName(
            tr("{name} melded {points}", name=frame.names[laid.seat], points=self.total.text())
        )
        chip = QRectF(0, 0, laid.total.width(), min(26 * scale, laid.area.height()))
        chip.moveCenter(laid.total.center())
        self._put(self.total, chip)
