"""Each seat's portrait and name plate."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import PORTRAIT
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import column, label, restyle
from pinochle_desktop.ui.kit.wording import level_name
from pinochle_engine.language import isolated, later, tr
from pinochle_engine.rules import Phase, Seat
from pinochle_engine.words.names import short_name

_TURNS = {Phase.BIDDING: later("To bid"), Phase.BURYING: later("To bury"), Phase.PLAY: later("To play")}


def _standing(frame: Frame, seat: Seat) -> list[str]:
    """What there is to say of a seat, the most needed first."""
    rules, table, level = frame.rules, frame.table, frame.players[seat].level
    parts = []
    if not level and table.to_act == seat and frame.cue in (Cue.DECIDE, Cue.CURTAIN):
        parts.append(tr(_TURNS.get(table.phase, later("To choose"))))
    if seat == table.bidder and (table.phase is not Phase.BIDDING or table.widow):
        parts.append(tr("Bidder"))
    if seat != frame.view.seat and rules.side_of(seat) == frame.view.side and not frame.hidden:
        parts.append(tr("Partner"))
    return [*parts, level_name(level)] if level else parts


class Plate(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "seat")
        self.name, self.standing = FittedLabel("strong"), FittedLabel("small")
        self.standing.setProperty("tone", "muted")
        self._lines = column(None, self.name, self.standing, None, spacing=0)
        self.setLayout(self._lines)
        self.portrait = QLabel(parent)  # it stands out of the plate, and the dealer's badge lies on it
        self.dealer = label(tr("Dealer"), "small")
        self.dealer.setProperty("chip", "dealer")
        self.dealer.setParent(parent)

    def hide(self) -> None:
        super().hide()
        self.portrait.hide()
        self.dealer.hide()

    def present(self, frame: Frame, seat: Seat, place: QRectF, art: CardArt, face: str) -> None:
        """`face` is the court card whose head is the portrait."""
        table, name = frame.table, frame.names[seat]
        turn = table.to_act == seat and frame.cue in (Cue.THINKING, Cue.DECIDE, Cue.CURTAIN, Cue.EVENT)
        restyle(self, "plate", "turn" if turn else "seat")
        size = round(place.height() * PORTRAIT)
        disc = QRectF(place.left(), place.bottom() - size, size, size).toRect()
        self.setGeometry(place.adjusted(size / 4, 0, 0, 0).toRect())
        self.portrait.setGeometry(disc)
        self.portrait.setPixmap(portrait(art, face, size, lit=turn))
        self.portrait.show()
        self._lines.setContentsMargins(round(size * 0.81) - 2 * turn, 0, round(size * 0.13), 0)
        self.dealer.setVisible(seat == table.dealer)
        self.dealer.adjustSize()
        self.dealer.move(
            disc.center().x() - self.dealer.width() // 2, disc.bottom() - self.dealer.height() + 3
        )
        self.name.set_text(isolated(name), isolated(short_name(name)), isolated(short_name(name, 6)))
        parts = _standing(frame, seat)
        self.standing.set_text(
            *(" · ".join(parts[:count]) for count in range(len(parts), 0, -1)) if parts else [""]
        )
        self.standing.setVisible(bool(parts))
        self.setAccessibleName(", ".join([isolated(name), *parts, *[tr("Dealer")] * (seat == table.dealer)]))
        self.show()
