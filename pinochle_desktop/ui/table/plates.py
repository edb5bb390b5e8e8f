"""Each seat's portrait and name plate, and the speech bubble with what it has just called."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.geometry import PORTRAIT
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import centred, column, label, restyle, tip
from pinochle_desktop.ui.kit.wording import level_name, manner_of
from pinochle_engine.ai import Level
from pinochle_engine.language import isolated, later, tr
from pinochle_engine.rules import Phase, Seat
from pinochle_engine.rules import events as ev
from pinochle_engine.words.names import short_names
from pinochle_engine.words.seating import Chair

PAPER = "#fffdf7"
_TURNS = {Phase.BIDDING: later("To bid"), Phase.BURYING: later("To bury"), Phase.PLAY: later("To play")}


def _aside(frame: Frame, seat: Seat) -> tuple[str, ...]:
    """What is said once, while the frame shows it happening."""
    match frame.event if frame.cue is Cue.EVENT else None:
        case ev.PlayedOn(speaker) if speaker == seat:
            return tr("I’ll play it."), tr("Play")
        case ev.Surrendered(speaker) if speaker == seat:
            return tr("I give up."), tr("Give up")
        case ev.MoonDeclared(speaker) if speaker == seat:
            return tr("I’ll shoot the moon!"), tr("The moon!")
        case ev.RedealAsked(speaker) if speaker == seat:
            return (tr("No aces!"),) if frame.rules.no_aces else (tr("Five nines!"), tr("5 nines"))
    return ()


def words_of(frame: Frame, seat: Seat) -> tuple[str, ...]:
    """A seat's latest call, in its fullest wording and in shorter ones. Calls stay until the meld is down."""
    table = frame.table
    amounts = [call.amount for call in table.calls if call.seat == seat]
    if (aside := _aside(frame, seat)) or table.meld_shown or table.result or not amounts:
        return aside
    if seat == table.bidder and table.trump is not None:
        suit = table.trump.spoken.capitalize()
        return tr("{suit} are trump.", suit=suit), suit
    if amounts[-1] is None:
        return (tr("Pass, with help"), tr("Pass, help")) if seat in table.passed_with_help else (tr("Pass"),)
    bid = frame.rules.show(amounts[-1])
    return (tr("I’m stuck: {bid}", bid=bid), bid) if table.dealer_stuck else (bid,)


def paint_bubble(widget: QWidget, body: QRectF, radius: float, tail: QPolygonF, colour: str) -> None:
    bubble, pointer = QPainterPath(), QPainterPath()
    bubble.addRoundedRect(body, radius, radius)
    pointer.addPolygon(tail)
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(0, 0, 0, 90), 1))
        painter.setBrush(QColor(colour))
        painter.drawPath(bubble.united(pointer))


class Bubble(QWidget):
    """Its tail points at the portrait: down from the bottom seat, left from the top one, else up."""

    def __init__(self, parent: QWidget, chair: Chair) -> None:
        super().__init__(parent)
        self._chair, self._tail, self._bright = chair, 0.0, False
        self.words = FittedLabel("heading", wrap=chair is Chair.TOP, parent=self)
        centred(self.words).setProperty("bubble", True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def present(self, frame: Frame, seat: Seat, room: QRectF, scale: float) -> None:
        wordings = words_of(frame, seat)
        self.setVisible(bool(wordings))
        if not wordings:
            return
        self._tail, self._bright = 8 * scale, seat == frame.table.bidder
        self.words.ensurePolished()
        wanted = self.words.fontMetrics().horizontalAdvance(wordings[0]) + 30 * scale
        place = QRectF(room.left(), room.top(), min(max(wanted, 64 * scale), room.width()), room.height())
        if self._chair is Chair.TOP:
            place.setWidth(min(place.width() + self._tail, room.width()))
            place.adjust(0, 5 * scale, 0, -5 * scale)
        self.setGeometry(place.toRect())
        self.words.setGeometry(self._body().adjusted(4 * scale, 0, -4 * scale, 0).toRect())
        self.words.set_text(*wordings)
        self.words.setAccessibleName(f"{isolated(frame.names[seat])}: {wordings[0]}")
        self.update()

    def _body(self) -> QRectF:
        tail, whole = self._tail, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        if self._chair is Chair.TOP:
            return whole.adjusted(tail, 0, 0, 0)
        return (
            whole.adjusted(0, 0, 0, -tail) if self._chair is Chair.BOTTOM else whole.adjusted(0, tail, 0, 0)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        body, tail = self._body(), self._tail
        if self._chair is Chair.TOP:
            y = body.center().y()
            corners = (body.left() + tail, y - tail), (1.0, y), (body.left() + tail, y + tail)
        else:
            base, tip = (
                (body.bottom() - 1, self.height() - 1) if self._chair is Chair.BOTTOM else (body.top() + 1, 1)
            )
            corners = (
                (1.6 * tail, base),
                (0.6 * tail if self._chair is Chair.BOTTOM else 2.6 * tail, tip),
                (3.6 * tail, base),
            )
        pointer = QPolygonF([QPointF(*corner) for corner in corners])
        paint_bubble(self, body, 1.5 * tail, pointer, theme.current().accent if self._bright else PAPER)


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
    return [*parts, level_name(level)] if isinstance(level, Level) else parts


class Plate(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", "seat")
        self.name, self.standing = FittedLabel("strong"), FittedLabel("small", tone="muted")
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

    def present(
        self, frame: Frame, seat: Seat, place: QRectF, art: CardArt, face: str, *, signals: bool
    ) -> None:
        """`face` is the court card whose head is the portrait. `signals` tells of the seat's jack."""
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
        self.name.set_text(
            isolated(name), *(isolated(short_names(frame.names, most)[seat]) for most in (12, 6))
        )
        parts = [tr("Signals an ace")] * signals + _standing(frame, seat)
        self.standing.set_text(
            *(" · ".join(parts[:count]) for count in range(len(parts), 0, -1)) if parts else [""]
        )
        self.standing.setVisible(bool(parts))
        self.setAccessibleName(", ".join([isolated(name), *parts, *[tr("Dealer")] * (seat == table.dealer)]))
        manner = manner_of(frame.players[seat].level)
        self.setAccessibleDescription(manner)
        for part in (self, self.portrait):
            part.setToolTip(tip(manner))
        self.show()
