"""The hand up to an exercise, for a player who did not see it played."""

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import paragraphs, readable, scaled
from pinochle_desktop.ui.kit.widgets import Part, boxed, column, label, row
from pinochle_engine.language import tr
from pinochle_engine.rules import Suit
from pinochle_engine.rules import events as ev
from pinochle_engine.tactics.knowledge import remember, still_out
from pinochle_engine.teaching.exercise import names_for
from pinochle_engine.view import View
from pinochle_engine.words.events import describe

_INDEX_HEIGHT = 40


class SoFarDialog(Dialog):
    def __init__(self, parent: QWidget, view: View, art: CardArt) -> None:
        super().__init__(parent, tr("The hand so far"))
        self._view, self._art, self._names = view, art, names_for(view)
        parts: list[Part] = []
        if view.table.tricks:
            parts += [label(tr("Still out"), "heading"), *self._still_out()]
            parts += [label(tr("The tricks"), "heading"), self._tricks()]
        told = (e for e in view.events if not isinstance(e, ev.Dealt | ev.CardPlayed | ev.TrickWon | ev.Drew))
        lines = [line for event in told if (line := describe(event, view.table, self._names))]
        parts += [
            label(tr("Calls and meld"), "heading"),
            *paragraphs(lines or [tr("Nothing has happened yet.")]),
        ]
        page = readable(boxed(column(*parts, None, spacing=scaled(6))), tr("The hand so far"))
        self.fill(page, width=680, height=720)
        page.setFocus()

    def _still_out(self) -> list[Part]:
        suits = (tuple(card for card in still_out(self._view) if card.suit is suit) for suit in Suit)
        parts: list[Part] = [
            row(self._art.indices(cards, scaled(_INDEX_HEIGHT)), None) for cards in suits if cards
        ]
        for seat, voids in enumerate(remember(self._view.table).voids):
            if voids and seat != self._view.seat:
                lacks = ", ".join(suit.spoken for suit in sorted(voids))
                parts.append(
                    label(tr("{name} is out of {suits}.", name=self._names[seat], suits=lacks), wrap=True)
                )
        return parts

    def _tricks(self) -> QLayout:
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        grid.setHorizontalSpacing(scaled(12))
        for line, trick in enumerate(self._view.table.tricks):
            seats, cards = zip(*trick.plays, strict=True)
            words = tr(
                "{leader} led. {winner} took it.",
                leader=self._names[seats[0]],
                winner=self._names[trick.winner],
            )
            grid.addWidget(label(str(line + 1), tone="muted"), line, 0)
            grid.addWidget(
                self._art.indices(cards, scaled(_INDEX_HEIGHT), seats.index(trick.winner)), line, 1
            )
            grid.addWidget(label(words, wrap=True), line, 2)
        return grid
