"""What the player of an exercise knows about its hand: on the board, and in “The hand so far”."""

from PySide6.QtWidgets import QLayout, QWidget

from pinochle_desktop.ui.cards.board import Board, Captions
from pinochle_desktop.ui.cards.layout import Position
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.dialog import Dialog
from pinochle_desktop.ui.kit.parts import paragraphs, readable, scaled, scaled_grid
from pinochle_desktop.ui.kit.widgets import Part, boxed, column, label, row
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Phase, Seat, Suit
from pinochle_engine.rules import events as ev
from pinochle_engine.tactics.knowledge import remember, still_out
from pinochle_engine.teaching.attempt import counters_won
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
        grid = scaled_grid(12, stretch=2)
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


def _standing(view: View) -> str:
    """Trump, the bid, and how the hand stands."""
    table, show, names = view.table, view.rules.show, names_for(view)
    parts = [tr("Trump: {suit}", suit=table.trump.spoken)] if table.trump is not None else []
    if not view.events:
        return "".join(parts)
    if view.rules.has_stock:
        return " · ".join(
            [*parts, *(f"{name} {show(score)}" for name, score in zip(names, table.scores, strict=True))]
        )
    if table.bidder is not None and table.bid is not None:
        parts.append(tr("{name} bid {bid}", name=names[table.bidder], bid=show(table.bid)))
    if table.phase is Phase.BIDDING:
        parts.append(tr("Dealer: {name}", name=names[table.dealer]))
    if table.bidders is not None and table.needed is not None and (table.tricks or table.trick):
        taken = counters_won(view) if table.bidder == view.seat else table.counters[table.bidders]
        parts.append(
            tr("Bidders’ counters: {taken} ({needed} needed)", taken=show(taken), needed=show(table.needed))
        )
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def _caption(view: View, seat: Seat) -> str:
    table, name = view.table, names_for(view)[seat]
    calls = [call.amount for call in table.calls if call.seat == seat]
    if table.phase is Phase.BIDDING and calls:
        return f"{name}: {tr('pass') if calls[-1] is None else view.rules.show(calls[-1])}"
    is_partner = view.rules.has_partners and view.rules.side_of(seat) == view.side
    if table.exposed[seat] or table.spreads[seat]:
        text = later("{name}, your partner, showed") if is_partner else later("{name} showed")
        return tr(text, name=name)
    return tr("{name}, your partner", name=name) if is_partner else name


def show_view(board: Board, view: View, *, finished: bool, ms: int = 0) -> None:
    """Of the others' cards, those that they have shown. They are there only if there is a deal or a trick."""
    table = view.table
    hands = [view.cards if seat == view.seat else shown for seat, shown in enumerate(table.exposed)]
    position = Position(table, view.seat, hands, finished=finished)
    others = [seat for seat in range(view.rules.seats) if seat != view.seat]
    captions: Captions = {seat: [_caption(view, seat)] for seat in others if view.events or position.trick[0]}
    board.present(position, names_for(view), captions, _standing(view), least=int(any(table.exposed)), ms=ms)
