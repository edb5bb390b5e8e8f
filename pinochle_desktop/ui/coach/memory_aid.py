"""The memory aid: cards gone, melded cards still out, and known voids. It shows nothing that is hidden."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.parts import Picker, scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import Part, Slot, Stretched, centred, column, label, row
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Rank, Rules, Suit
from pinochle_engine.rules.cards import without
from pinochle_engine.tactics.knowledge import Memory, remember, still_out
from pinochle_engine.words.names import short_names

_CARDS_A_ROW = 10


class MemoryAid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._frame: Frame | None = None
        self._drawn_grid: object = None
        self._drawn_seats: object = None
        self.cells: dict[Card, QLabel] = {}
        self.counting = Picker(
            tr("Count"), [(True, tr("Cards gone")), (False, tr("Cards still out"))], self._count
        )
        self._grid, self.seats = Slot(), Slot()
        self.setLayout(column(self.counting, self._grid, self.seats, spacing=scaled(6)))

    def follow(self, frame: Frame, art: CardArt) -> None:
        """Only what has changed is rebuilt, since this runs while cards are moving."""
        self._frame, memory = frame, remember(frame.table)
        look = art, scaled(100), frame.rules.ranks
        if look != self._drawn_grid:
            self._drawn_grid = look
            self._grid.put(self._make_grid(frame.rules, art))
        self._count()
        buried = self._buried(frame)
        seats = look, memory.shown, memory.voids, frame.names, frame.hidden, frame.view.seat, buried
        if seats != self._drawn_seats:
            self._drawn_seats = seats
            told = [label(buried, "small", wrap=True)] if buried else []
            self.seats.put(column(*told, *self._describe_seats(frame, memory, art), spacing=scaled(3)))

    def _buried(self, frame: Frame) -> str:
        """For a defender, the cards still out include the buried ones, which will never be played."""
        table = frame.table
        if table.buried_trumps is None or table.bidder is None or frame.view.buried:
            return ""
        return tr(
            "{name} buried {count} of the cards still out. Trumps among them: {trumps}.",
            name=frame.names[table.bidder],
            count=frame.rules.widow,
            trumps=table.buried_trumps,
        )

    def _make_grid(self, rules: Rules, art: CardArt) -> QGridLayout:
        grid, self.cells = scaled_grid(2, 2), {}
        for rank in rules.ranks:
            grid.addWidget(centred(label("10" if rank is Rank.TEN else rank.letter, "strong")), 0, rank + 1)
            grid.setColumnStretch(rank + 1, 1)
        for suit in Suit:
            grid.addWidget(art.suit_label(suit, scaled(22)), suit + 1, 0, Qt.AlignmentFlag.AlignCenter)
            for rank in rules.ranks:
                self.cells[Card(suit, rank)] = centred(label(""))
                grid.addWidget(self.cells[Card(suit, rank)], suit + 1, rank + 1)
        return grid

    def _count(self) -> None:
        if frame := self._frame:
            gone = remember(frame.table).gone
            out = without(frame.rules.pack, gone) if frame.hidden else still_out(frame.view)
            counts = Counter(gone if self.counting.value else out)
            for card, cell in self.cells.items():
                cell.setText(str(counts[card] or "·"))
                cell.setAccessibleName(f"{card.spoken}: {counts[card]}")

    def _describe_seats(self, frame: Frame, memory: Memory, art: CardArt) -> list[Part]:
        parts: list[Part] = []
        for seat, (shown, voids) in enumerate(zip(memory.shown, memory.voids, strict=True)):
            if (shown or voids) and (frame.hidden or seat != frame.view.seat):
                pips = [art.suit_label(suit, scaled(20)) for suit in sorted(voids)]
                out_of = [label(tr("out of"), "small"), *pips] if voids else []
                name = FittedLabel("strong", frame.names[seat], short_names(frame.names, 6)[seat])
                parts.append(row(Stretched(name), *out_of, spacing=scaled(3)))
                rows = (shown[at : at + _CARDS_A_ROW] for at in range(0, len(shown), _CARDS_A_ROW))
                parts.append(Flow((art.strip(cards, 44, step=0.46) for cards in rows), 4))
        return [label(tr("Shown and not yet played"), "small", "muted", wrap=True), *parts] if parts else []
