"""Where an exercise's cards and captions go, as a pure function of the view and the size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import ceil

from PySide6.QtCore import QRectF

from pinochle_desktop.ui.cards.order import arranged
from pinochle_desktop.ui.cards.spots import Look, Spot, Zone
from pinochle_desktop.ui.kit.art import ASPECT
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Held, Seat
from pinochle_engine.rules.events import CardPlayed
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.tricks import Played
from pinochle_engine.tactics.knowledge import remember
from pinochle_engine.view import View
from pinochle_engine.words.seating import Chair, Seating

LIFT = 0.14
"""How far a picked card stands out of the hand, as a share of its height."""

# From one card to the next, in card widths: at most, at least, and from the hand to the table cards.
_ROOMY, _TIGHT, _APART = 0.78, 0.4, 1.15
_ROW = 0.56  # of a card's height, from one row to the next
_HAND_SHARE = 0.29  # of the felt's height, for one card
_SHOWN_SIZE = 0.56  # of a card in the trick
_MOST_IN_A_ROW = 15
_TOWARD = {Chair.BOTTOM: (0, 1), Chair.LEFT: (-1, 0), Chair.TOP: (0, -1), Chair.RIGHT: (1, 0)}


def trick_on_view(view: View, *, finished: bool) -> tuple[Sequence[Played], Seat | None]:
    """The cards in the middle, and who has taken them. `finished` lets a trick that is over lie there."""
    table = view.table
    if finished and table.tricks and not table.trick:
        return table.tricks[-1].plays, table.tricks[-1].winner
    return table.trick, None


class FeltLayout:
    """`line` is the height of a caption. Seats are drawn only where there is a deal or a trick."""

    def __init__(self, view: View, area: QRectF, line: int, order: str, *, finished: bool) -> None:
        self._view, self._line, self._seating = view, line, Seating(view.rules, view.seat)
        self._plays, self._winner = trick_on_view(view, finished=finished)
        self.captions: dict[Seat | None, QRectF] = {}
        """By seat; None is the stock's."""
        seated = bool(view.events or self._plays)
        self.hand = list(self._hand(area, order, seated=seated))
        """From the left, the back row first."""
        top = min((spot.rect.top() - spot.rect.height() * LIFT for spot in self.hand), default=area.bottom())
        self._room = room = QRectF(area.left(), area.top(), area.width(), top - area.top())
        rows = 1.7 + _SHOWN_SIZE * (Chair.TOP in self._seating.chairs and bool(view.events))
        self._width = int(min((room.height() - line - 8) / rows / ASPECT, room.width() / 7))
        self.others = [*self._seats(), *self._stock(), *self._trick()] if seated else []

    def _hand(self, area: QRectF, order: str, *, seated: bool) -> Iterator[Spot]:
        view = self._view
        played = tuple(e.held.card for e in view.events if isinstance(e, CardPlayed) and e.seat == view.seat)
        cards = [
            *map(Held, arranged(view.cards, order, view.table.trump, played)),
            *places(view.table.spreads[view.seat]),
        ]
        rows = [cards]
        if len(cards) > _MOST_IN_A_ROW:
            breaks = [at for at, (a, b) in enumerate(pairwise(cards), 1) if a.card.suit != b.card.suit]
            middle = min(breaks, key=lambda at: abs(2 * at - len(cards)))
            rows = [cards[:middle], cards[middle:]]
        longest = max(1 + sum(_strides(row, _TIGHT)) for row in rows)
        tall = area.height() * _HAND_SHARE / (1 + _ROW / 2 * (len(rows) - 1))
        width = int(min(tall / ASPECT, area.width() / longest))
        high = width * ASPECT
        bottom = area.bottom() if seated else area.center().y() + high * (1 + _ROW * (len(rows) - 1)) / 2
        for behind, row in zip(reversed(range(len(rows))), rows, strict=True):
            strides = _strides(row, _ROOMY)
            fixed = _APART * strides.count(_APART)
            squeeze = min(1, (area.width() / width - 1 - fixed) / (sum(strides) - fixed or 1))
            offsets = list(
                accumulate((each if each == _APART else each * squeeze for each in strides), initial=0.0)
            )
            y = bottom - high / 2 - behind * high * _ROW
            for held, offset in zip(row, offsets, strict=False):
                x, ribbon = (
                    area.center().x() + (offset - offsets[-1] / 2) * width,
                    tr("Table") if held.place else "",
                )
                yield Spot(Zone.HAND, view.seat, held.card, x, y, width, 0, ribbon=ribbon, held=held)

    def _seats(self) -> Iterator[Spot]:
        """Each other seat's caption, over the cards that it has shown and still holds."""
        room, line, width = self._room, self._line, round(self._width * _SHOWN_SIZE)
        for seat, cards in enumerate(remember(self._view.table).shown):
            chair = self._seating.chair(seat)
            if chair is Chair.BOTTOM:
                continue
            box = QRectF(room.left(), room.top(), room.width(), line)
            if chair is not Chair.TOP:
                box.setWidth(room.width() / 2 - 1.7 * self._width)
                box.moveTop(self._centre_y - line - width * ASPECT * 0.8)
                box.moveLeft(room.left() if chair is Chair.LEFT else room.right() - box.width())
            self.captions[seat] = box
            yield from self._shown(seat, arranged(cards, "descending", None), box, width)

    def _shown(self, seat: Seat, cards: Sequence[Card], under: QRectF, width: int) -> Iterator[Spot]:
        fitting = max(1, int((under.width() / width - 1) / _TIGHT) + 1)
        each = ceil(len(cards) / (ceil(len(cards) / fitting) or 1))
        step = min(width * _ROOMY, (under.width() - width) / max(each - 1, 1))
        for index, card in enumerate(cards):
            row, place = divmod(index, each)
            x = under.center().x() + (place - (each - 1) / 2) * step
            yield Spot(
                Zone.SPREAD, seat, card, x, under.bottom() + width * ASPECT * (0.5 + row * _ROW), width, 0
            )

    @property
    def _centre_y(self) -> float:
        above = self._line + self._width * ASPECT * _SHOWN_SIZE * bool(self._view.events)
        return self._room.center().y() + (above / 2 if Chair.TOP in self._seating.chairs else 0)

    def _stock(self) -> Iterator[Spot]:
        if turned := self._view.table.turned:
            width, left, y = self._width, self._room.left(), self._centre_y - self._line / 2
            yield Spot(Zone.STOCK, None, turned, left + 0.6 * width, y, width, 0)
            yield Spot(Zone.STOCK, None, None, left + 1.2 * width, y, width, 0)
            self.captions[None] = QRectF(left, y + width * ASPECT / 2, 1.9 * width, self._line)

    def _trick(self) -> Iterator[Spot]:
        """From the top down, so that no card covers another's index."""
        width = self._width
        for seat, card in sorted(self._plays, key=lambda play: _TOWARD[self._seating.chair(play.seat)][1]):
            across, down = _TOWARD[self._seating.chair(seat)]
            x, y = (
                self._room.center().x() + across * width * 1.08,
                self._centre_y + down * width * ASPECT * 0.3,
            )
            spot = Spot(Zone.TRICK, seat, card, x, y, width, 0)
            yield replace(spot, look=Look.LIT) if seat == self._winner else spot


def _strides(row: Sequence[Held], usual: float) -> list[float]:
    return [_APART if right.place and not left.place else usual for left, right in pairwise(row)]
