"""The table in a review: one step of a hand, from one seat or with every card face up."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import ASPECT, CORNER, CardArt
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.table.order import arranged
from pinochle_engine.language import tr
from pinochle_engine.review.hand_review import Step
from pinochle_engine.rules import Card, Held, Play, Seat, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.tricks import Played
from pinochle_engine.words.events import spoken
from pinochle_engine.words.names import Names

_ROOMY, _TIGHT, _BACKS, _APART = 0.55, 0.38, 0.14, 1.5
"""How far a card lies from the next, in card widths: faces, at most and least; backs; hand from meld."""
_ROW, _LIFT, _OTHERS = 0.46, 0.12, 0.86
"""How far apart rows lie, and a lit card is raised, in card heights; the size of the other seats' cards."""
_TOWARD = (0, 1), (-1, 0), (0, -1), (1, 0)
"""By chair, from the bottom."""

Faces = Sequence[Held | None]


@dataclass(frozen=True)
class Shown:
    step: Step
    seat: Seat
    names: Names
    face_up: bool
    advised: tuple[Held, ...] = ()
    """The seat `adviser` should rather have used these."""
    adviser: Seat | None = None
    swept: bool = False
    """A finished trick has been taken away."""

    def faces(self, seat: Seat, order: str = "descending") -> Faces:
        """A seat's hand, then its cards on the table. What the reviewing seat cannot see is None."""
        table, cards = self.step.table, self.step.held[seat]
        known = (
            cards
            if self.face_up or seat == self.seat
            else without(cards, without(cards, table.exposed[seat]))
        )
        played = tuple(
            card
            for plays in (*(t.plays for t in table.tricks), table.trick)
            for by, card in plays
            if by == seat
        )
        in_hand = map(Held, arranged(known, order, table.trump, () if table.rules.stock_size else played))
        return [*[None] * (len(cards) - len(known)), *in_hand, *places(table.spreads[seat])]

    @property
    def trick(self) -> tuple[Sequence[Played], Seat | None]:
        """The cards in the middle, and who has taken them."""
        table = self.step.table
        if isinstance(self.step.action, Play) and not table.trick and not self.swept:
            return table.tricks[-1].plays, table.tricks[-1].winner
        return table.trick, None

    def caption(self, seat: Seat) -> str:
        table = self.step.table
        calls = [call.amount for call in table.calls if call.seat == seat]
        words = [self.names[seat], *([tr("dealer")] if seat == table.dealer else [])]
        if seat in table.withheld and not table.melds[seat]:
            words.append(tr("no meld shown"))
        elif table.meld_shown or table.melds[seat]:
            words.append(tr("meld {points}", points=table.rules.show(meld_points(table.melds[seat]))))
        elif calls:
            words.append(
                tr("passed") if calls[-1] is None else tr("bid {bid}", bid=table.rules.show(calls[-1]))
            )
        return " · ".join(words)


def _strides(cards: Faces, face: float) -> list[float]:
    """From each card to the next, in card widths."""
    return [
        _APART if after and after.place and not (card and card.place) else face if card else _BACKS
        for card, after in pairwise(cards)
    ]


class Board(QWidget):
    picked = Signal(object)
    """The `Held` card of the reviewing seat that was clicked."""

    def __init__(self, art: CardArt, settings: Settings, shown: Shown) -> None:
        super().__init__()
        self._art, self._settings = art, settings
        self.own_cards: list[tuple[QRectF, Held]] = []
        """Where the reviewing seat's cards were last painted, from the left."""
        self.setAccessibleName(tr("The cards"))
        self.setMinimumSize(420, 250)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.present(shown)

    def present(self, shown: Shown) -> None:
        self.shown = shown
        hands = (
            f"{shown.caption(seat)}: {spoken(tuple(held.card for held in shown.faces(seat) if held))}."
            for seat in range(len(shown.names))
        )
        trick = (f"{shown.names[seat]}: {card.spoken}." for seat, card in shown.trick[0])
        self.setAccessibleDescription(" ".join([*hands, tr("The trick:"), *trick]))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if under := [held for rect, held in self.own_cards if rect.contains(event.position())]:
            self.picked.emit(under[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, rules = QRectF(self.rect()), self.shown.step.table.rules
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            felt = QRadialGradient(whole.center(), whole.width() * 0.6)
            for place, colour in enumerate(theme.felt_colours(self._settings)):
                felt.setColorAt(place, QColor(colour))
            painter.setBrush(felt)
            painter.setPen(QColor(theme.current().border))
            painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), scaled(12), scaled(12))
            line, area = self.fontMetrics().height() + 4, whole.adjusted(12, 3, -12, -3)
            rows = 1 + _OTHERS + (1.4 if rules.stock_size else 1.85)
            wide = int(min((area.height() - 2 * line) / rows / ASPECT, area.width() / 9.5))
            middle = area.adjusted(
                0, line + wide * ASPECT * _OTHERS, 0, -line - wide * ASPECT * (1 + _LIFT / 2)
            )
            self.own_cards = []
            for seat in range(rules.seats):
                self._seat(painter, seat, area, middle, wide, line)
            self._middle(painter, middle.center(), wide)

    def _chair(self, seat: Seat) -> int:
        seats = self.shown.step.table.rules.seats
        return (seat - self.shown.seat) % seats * len(_TOWARD) // seats

    def _card(
        self, painter: QPainter, card: Card | None, at: QPointF, wide: int, *, lit: bool = False
    ) -> None:
        painter.drawPixmap(at.toPoint(), self._art.card(card, wide))
        if lit:
            painter.setPen(QPen(QColor(theme.current().accent), 4))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(at.x(), at.y(), wide, wide * ASPECT), wide * CORNER, wide * CORNER)

    def _fan(
        self, painter: QPainter, seat: Seat, cards: Faces, box: QRectF, wide: int, lit: list[Held]
    ) -> None:
        """Cards in a row, centred in the box. Each that it lights is taken from `lit`."""
        strides = _strides(cards, _ROOMY)
        unit = min(wide, (box.width() - wide) / (sum(strides) or 1))
        left = box.center().x() - (wide + unit * sum(strides)) / 2
        for held, offset in zip(cards, accumulate(strides, initial=0), strict=False):
            if raised := held in lit:
                lit.remove(held)
            at = QPointF(left + offset * unit, box.top() - raised * wide * ASPECT * _LIFT)
            self._card(painter, held and held.card, at, wide, lit=raised)
            if held and seat == self.shown.seat:
                self.own_cards.append((QRectF(at.x(), at.y(), wide, wide * ASPECT), held))

    def _seat(self, painter: QPainter, seat: Seat, area: QRectF, middle: QRectF, own: int, line: int) -> None:
        shown, chair = self.shown, self._chair(seat)
        cards, lit = (
            shown.faces(seat, self._settings.sort_order),
            list(shown.advised if seat == shown.adviser else ()),
        )
        wide = round(own * _OTHERS) if chair else own
        high, rows = wide * ASPECT, 1
        if chair % 2:
            room = area.width() / 2 - 1.75 * own
            rows = min(3, max(1, ceil(wide * sum(_strides(cards, _TIGHT)) / (room - wide))))
            rise = min(high * _ROW, (middle.height() - high - line) / max(rows - 1, 1))
            top = middle.center().y() - (high + rise * (rows - 1) - line) / 2
            box = QRectF(area.left() if chair == 1 else area.right() - room, top, room, high)
        else:
            rise, box = (
                0,
                QRectF(
                    area.left(),
                    area.top() + line if chair else area.bottom() - line - high,
                    area.width(),
                    high,
                ),
            )
        each = ceil(len(cards) / rows)
        for count in range(rows):
            self._fan(
                painter,
                seat,
                cards[count * each : (count + 1) * each],
                box.translated(0, count * rise),
                wide,
                lit,
            )
        text = self.fontMetrics().elidedText(
            shown.caption(seat), Qt.TextElideMode.ElideMiddle, int(box.width())
        )
        painter.setPen(QColor(theme.current().on_plate))
        painter.drawText(
            QRectF(box.left(), box.top() - line if chair else box.bottom(), box.width(), line),
            Qt.AlignmentFlag.AlignCenter,
            text,
        )

    def _middle(self, painter: QPainter, centre: QPointF, wide: int) -> None:
        table, (plays, winner) = self.shown.step.table, self.shown.trick
        corner = centre - QPointF(wide, wide * ASPECT) / 2
        for seat, card in sorted(
            plays, key=lambda play: _TOWARD[self._chair(play.seat)][1]
        ):  # no index is covered
            across, down = _TOWARD[self._chair(seat)]
            x, y = (down / 2, down / 4) if table.rules.seats == 2 else (across, down)
            self._card(
                painter,
                card,
                corner + QPointF(x * wide * 1.1, y * wide * ASPECT * 0.32),
                wide,
                lit=seat == winner,
            )
        if table.turned:
            at = QPointF(centre.x() - 4.4 * wide, corner.y())
            self._card(painter, table.turned, at, wide)
            self._card(painter, None, at + QPointF(wide * 0.6, 0), wide)
            painter.setPen(QColor(theme.current().on_plate))
            painter.drawText(at + QPointF(wide * 1.7, wide * 0.8), tr("{count} left", count=table.stock))
