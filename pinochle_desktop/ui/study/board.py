"""The table in a review: one step of a hand, from one seat or with every card face up."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import ASPECT, CORNER, CardArt
from pinochle_desktop.ui.study.parts import scaled
from pinochle_engine.analysis.review import Step
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Cards, Held, Play, Seat, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.laying import places
from pinochle_engine.rules.tricks import Played
from pinochle_engine.words.events import spoken
from pinochle_engine.words.names import Names, side_name

_STEP, _ROW = 0.42, 0.5
"""How far apart cards lie in a row, and two rows, as shares of a card's width and height."""
_TOWARD = {0: (0, 1), 1: (-1, 0), 2: (0, -1), 3: (1, 0)}
"""By chair, from the bottom."""

Faces = Sequence[Card | None]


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

    def faces(self, seat: Seat) -> Faces:
        """What the reviewing seat cannot see is None."""
        cards = self.step.held[seat]
        if self.face_up or seat == self.seat:
            return cards
        known = without(cards, without(cards, self.step.table.exposed[seat]))
        return [*[None] * (len(cards) - len(known)), *known]

    @property
    def trick(self) -> tuple[Sequence[Played], Seat | None]:
        """The cards in the middle, and who has taken them."""
        table = self.step.table
        if isinstance(self.step.action, Play) and not table.trick and not self.swept:
            return table.tricks[-1].plays, table.tricks[-1].winner
        return table.trick, None


class Board(QWidget):
    def __init__(self, art: CardArt, felt: tuple[str, str], shown: Shown) -> None:
        super().__init__()
        self._art, self._felt = art, felt
        self.setAccessibleName(tr("The cards"))
        self.setMinimumSize(scaled(480), scaled(270))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.present(shown)

    def present(self, shown: Shown) -> None:
        self.shown = shown
        hands = (
            f"{name}: {spoken(tuple(card for card in shown.faces(seat) if card))}."
            for seat, name in enumerate(shown.names)
        )
        self.setAccessibleDescription(" ".join([*self._contract(), *self._counters(), *hands]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, rules = QRectF(self.rect()), self.shown.step.table.rules
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            felt = QRadialGradient(whole.center(), whole.width() * 0.6)
            felt.setColorAt(0, QColor(self._felt[0]))
            felt.setColorAt(1, QColor(self._felt[1]))
            painter.setBrush(felt)
            painter.setPen(QColor(theme.current().border))
            painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), scaled(12), scaled(12))
            font = QFont(self.font())
            font.setPixelSize(scaled(theme.TYPE_SCALE["small"] + 1))
            painter.setFont(font)
            line = painter.fontMetrics().height() + 4
            area = whole.adjusted(scaled(10), scaled(4), -scaled(10), -scaled(4))
            wide = int(min((area.height() - 2 * line - scaled(16)) / 3.7 / ASPECT, area.width() / 11))
            for seat in range(rules.seats):
                self._seat(painter, seat, area, wide, line)
            self._middle(painter, area, wide)
            self._corners(painter, area, line)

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

    def _fan(self, painter: QPainter, cards: Faces, box: QRectF, wide: int, lit: Sequence[int]) -> None:
        """Cards in a row, centred in the box."""
        step = min(wide * _STEP, (box.width() - wide) / max(len(cards) - 1, 1))
        left = box.center().x() - (wide + step * (len(cards) - 1)) / 2
        for index, card in enumerate(cards):
            at = QPointF(left + index * step, box.top() - (wide * 0.14 if index in lit else 0))
            self._card(painter, card, at, wide, lit=index in lit)

    def _seat(self, painter: QPainter, seat: Seat, area: QRectF, wide: int, line: int) -> None:
        shown, chair, high = self.shown, self._chair(seat), wide * ASPECT
        cards, laid = shown.faces(seat), places(shown.step.table.spreads[seat])
        advised = shown.advised if seat == shown.adviser else ()
        wanted: Cards = tuple(held.card for held in advised if not held.place)
        lit = [at for at, card in enumerate(cards) if card and cards[:at].count(card) < wanted.count(card)]
        if chair % 2:
            room = area.width() / 2 - 1.9 * wide
            half = len(cards) if wide * (1 + _STEP * (len(cards) - 1)) <= room else (len(cards) + 1) // 2
            tall = high * (1 + _ROW * (half < len(cards)))
            box = QRectF(
                area.left() if chair == 1 else area.right() - room,
                area.center().y() - (tall - line) / 2,
                room,
                high,
            )
            self._fan(painter, cards[:half], box, wide, lit)
            self._fan(painter, cards[half:], box.translated(0, high * _ROW), wide, [at - half for at in lit])
            self._name(painter, seat, QRectF(box.left(), box.top() - line - 2, room, line))
            return
        room = area.width() * (1 if chair == 0 or shown.step.table.rules.stock_size else 0.52)
        box = QRectF(
            area.center().x() - room / 2,
            area.top() + line if chair else area.bottom() - line - high,
            room,
            high,
        )
        self._name(painter, seat, QRectF(box.left(), area.top() if chair else box.bottom(), room, line))
        if laid:
            spread = wide * (1 + _STEP * (len(laid) - 1))
            hand = wide * (1 + _STEP * (len(cards) - 1)) if cards else 0
            left = area.center().x() - (hand + wide / 2 + spread) / 2
            on_table = [at for at, held in enumerate(laid) if held in advised]
            self._fan(
                painter,
                [held.card for held in laid],
                QRectF(left + hand + wide / 2, box.top(), spread, high),
                wide,
                on_table,
            )
            box = QRectF(left, box.top(), hand, high)
        self._fan(painter, cards, box, wide, lit)

    def _name(self, painter: QPainter, seat: Seat, box: QRectF) -> None:
        shown, table = self.shown, self.shown.step.table
        calls = [call.amount for call in table.calls if call.seat == seat]
        words = [shown.names[seat], *([tr("dealer")] if seat == table.dealer else [])]
        if table.meld_shown or table.melds[seat]:
            words.append(tr("meld {points}", points=table.rules.show(meld_points(table.melds[seat]))))
        elif calls:
            words.append(
                tr("passed") if calls[-1] is None else tr("bid {bid}", bid=table.rules.show(calls[-1]))
            )
        painter.setPen(QColor(theme.current().on_plate))
        text = painter.fontMetrics().elidedText(
            " · ".join(words), Qt.TextElideMode.ElideMiddle, int(box.width())
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _middle(self, painter: QPainter, area: QRectF, wide: int) -> None:
        table, (plays, winner) = self.shown.step.table, self.shown.trick
        centre = area.center() - QPointF(wide, wide * ASPECT) / 2
        for seat, card in plays:
            across, down = _TOWARD[self._chair(seat)]
            x, y = (down / 2, down / 2) if table.rules.seats == 2 else (across, down)
            self._card(
                painter,
                card,
                centre + QPointF(x * wide * 1.08, y * wide * ASPECT * 0.3),
                wide,
                lit=seat == winner,
            )
        if table.turned:
            at = QPointF(area.center().x() + 2.6 * wide, centre.y())
            self._card(painter, table.turned, at, wide)
            self._card(painter, None, at + QPointF(wide * 0.6, 0), wide)
            painter.setPen(QColor(theme.current().on_plate))
            painter.drawText(at + QPointF(wide * 1.7, wide * 0.8), tr("{count} left", count=table.stock))

    def _contract(self) -> list[str]:
        table, lines = self.shown.step.table, []
        if table.bidder is not None and table.bid is not None:
            lines.append(
                tr("{name} bid {bid}", name=self.shown.names[table.bidder], bid=table.rules.show(table.bid))
            )
        if table.trump is not None:
            lines.append(tr("Trump: {suit}", suit=table.trump.spoken))
        if table.needed is not None and table.bidders is not None and not table.moon:
            more = table.needed - table.counters[table.bidders]
            lines.append(
                tr("Still needed: {more}", more=table.rules.show(more)) if more > 0 else tr("The bid is made")
            )
        return lines

    def _counters(self) -> list[str]:
        table = self.shown.step.table
        sides = (
            f"{side_name(table.rules, self.shown.names, side)}: {table.rules.show(points)}"
            for side, points in enumerate(table.counters)
        )
        return [tr("Counters"), *sides] if table.trump is not None else []

    def _corners(self, painter: QPainter, area: QRectF, line: int) -> None:
        painter.setPen(QColor(theme.current().on_plate))
        left, right = self._contract(), self._counters()
        room, top = area.width() * 0.23, area.top() + scaled(3)
        if self.shown.step.table.rules.stock_size:  # the top seat has the whole width, and the sides are free
            left, right, top = left + right, [], area.center().y() - 2 * line
        for lines, x, align in (
            (left, area.left(), Qt.AlignmentFlag.AlignLeft),
            (right, area.right() - room, Qt.AlignmentFlag.AlignRight),
        ):
            for index, text in enumerate(lines):
                fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(room))
                painter.drawText(QRectF(x, top + index * (line - 3), room, line), align, fitted)
