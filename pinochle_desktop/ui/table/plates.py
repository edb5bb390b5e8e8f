"""Each seat's name plate and calls."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.kit.widgets import ElidedLabel, column, label, restyle, row, tip
from pinochle_desktop.ui.kit.wording import level_name
from pinochle_engine.ai import bid_meaning
from pinochle_engine.language import isolated, later, tr
from pinochle_engine.rules import Phase, Seat
from pinochle_engine.words.seating import Chair

_CALLS_SHOWN = 3
_TURNS = {Phase.BIDDING: later("To bid"), Phase.BURYING: later("To bury"), Phase.PLAY: later("To play")}


@dataclass(frozen=True)
class _Chip:
    """One call, as a small label beside the plate."""

    text: str
    look: str
    meaning: str


def _chips(frame: Frame, seat: Seat) -> tuple[_Chip, ...]:
    """A seat's first and latest calls, until the meld is down."""
    table = frame.table
    if table.meld_shown:
        return ()
    chips = []
    for index, (caller, amount) in enumerate(table.calls):
        if caller == seat:
            passed = tr("Pass, help") if seat in table.passed_with_help else tr("Pass")
            text = passed if amount is None else frame.rules.show(amount)
            look = "dark" if amount is None else "accent" if amount == table.bid else "light"
            chips.append(_Chip(text, look, bid_meaning(table, index) or ""))
    if len(chips) > _CALLS_SHOWN:
        chips[: 1 - _CALLS_SHOWN] = [replace(chips[0], text=chips[0].text + "…")]
    return tuple(chips)


def _standing(frame: Frame, seat: Seat) -> str:
    rules, viewer, level = frame.rules, frame.view.seat, frame.players[seat].level
    parts = []
    if seat != viewer and rules.side_of(seat) == frame.view.side and not frame.hidden:
        parts.append(tr("Partner"))
    if level:
        parts.append(level_name(level))
    elif frame.table.to_act == seat and frame.cue in (Cue.DECIDE, Cue.CURTAIN):
        parts.append(tr(_TURNS.get(frame.table.phase, later("To choose"))))
    if seat == frame.table.bidder and (frame.table.phase is not Phase.BIDDING or frame.table.widow):
        parts.append(tr("Bidder"))
    return " · ".join(parts)


class Plate(QFrame):
    def __init__(self, parent: QWidget, chair: Chair) -> None:
        super().__init__(parent)
        self._chair = chair
        self.name = ElidedLabel(role="strong")
        self.standing = ElidedLabel(role="small")
        self.standing.setProperty("tone", "muted")
        self.dealer = label(tr("Dealer"), "small")
        self.dealer.setProperty("chip", "light")
        self.setProperty("plate", "plain")
        self._lines = column(None, row(self.name, self.dealer, spacing=4), self.standing, None, spacing=0)
        self.setLayout(self._lines)
        self.calls = QFrame(parent)
        self._labels = [label("", "heading") for _ in range(_CALLS_SHOWN)]
        self.calls.setLayout(row(*self._labels, spacing=4))
        for chip in self._labels:
            chip.setAlignment(Qt.AlignmentFlag.AlignCenter)
            chip.setProperty("chip", "light")

    def clear(self) -> None:
        self.hide()
        self.calls.hide()

    def present(self, frame: Frame, seat: Seat, geometry: Geometry) -> None:
        table, name, place = frame.table, isolated(frame.names[seat]), geometry.plates[self._chair]
        turn = table.to_act == seat and frame.cue in (Cue.THINKING, Cue.DECIDE, Cue.CURTAIN, Cue.EVENT)
        restyle(self, "plate", "turn" if turn else "plain")
        inset = round(10 * geometry.scale) - 2 * turn
        self._lines.setContentsMargins(inset, 0, inset, 0)
        self.setGeometry(place.toRect())
        self.dealer.setVisible(seat == table.dealer)
        self.name.set_text(name)
        self.standing.set_text(standing := _standing(frame, seat))
        self.standing.setVisible(bool(standing))
        dealer = tr("Dealer") if seat == table.dealer else ""
        self.setAccessibleName(", ".join(filter(None, (name, standing, dealer))))
        self.show()
        self._show_calls(_chips(frame, seat), name, geometry)

    def _show_calls(self, chips: tuple[_Chip, ...], name: str, geometry: Geometry) -> None:
        self.calls.setVisible(bool(chips))
        if not chips:
            return
        for made in self._labels[len(chips) :]:
            made.hide()
        for made, chip in zip(self._labels, chips, strict=False):
            _show_chip(made, chip, name)
        plate, gap = geometry.plates[self._chair], 6 * geometry.scale
        sizes = [made.sizeHint() for made in self._labels[: len(chips)]]
        place = QRectF(0, 0, sum(size.width() + 4 for size in sizes), sizes[0].height())
        self.calls.resize(place.size().toSize())
        place.moveCenter(plate.center())
        if self._chair == Chair.TOP and plate.right() + gap + place.width() < geometry.contract.left():
            place.moveLeft(plate.right() + gap)
        elif self._chair in (Chair.TOP, Chair.BOTTOM):
            place.moveBottom(plate.top() - gap / 2)
        elif plate.bottom() + 2 * (gap + place.height()) < geometry.plates[Chair.BOTTOM].top():
            place.moveTop(plate.bottom() + gap)
        else:  # the bottom seat's calls need that room
            place.moveBottom(plate.top() - gap / 2)
        place.moveLeft(min(max(place.left(), gap), geometry.size.right() - gap - place.width()))
        self.calls.move(place.topLeft().toPoint())


def _show_chip(made: QLabel, chip: _Chip, name: str) -> None:
    restyle(made, "chip", chip.look)
    made.setText(chip.text)
    made.setToolTip(tip(chip.meaning))
    made.setAccessibleName(f"{name}: {chip.text}")
    made.setAccessibleDescription(chip.meaning)
    made.show()
