"""Short shows for a big meld, a bid made or set, and a game won or lost. They hold nothing up."""

import random
from collections.abc import Callable
from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Frame
from pinochle_desktop.ui.cards.geometry import Geometry
from pinochle_desktop.ui.cards.laid_meld import laid_melds
from pinochle_desktop.ui.cards.spreads import spread_areas
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.portraits import star
from pinochle_desktop.ui.panels.occasions import Occasion, is_big
from pinochle_engine.language import tr
from pinochle_engine.rules import Suit
from pinochle_engine.words.seating import Chair

Show = Callable[[QPainter, float], None]
"""Paints the show as it is at a time between 0 and 1."""

_MILLISECONDS = {
    Occasion.BIG_MELD: 1700,
    Occasion.MADE: 1400,
    Occasion.SET: 1400,
    Occasion.WON: 3200,
    Occasion.LOST: 2600,
}
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress
_CONFETTI = "#f5c451", "#c3202f", "#fffdf5", "#23509f", "#2fa872"


def _fading(time: float, last: float) -> float:
    """Full strength until the `last` share of the show."""
    return min(1, (1 - time) / last)


def _sparkle(places: list[QRectF], scale: float, painter: QPainter, time: float) -> None:
    """Stars fly out from the meld, once it has been laid down."""
    share, chance = max(time - 0.25, 0) / 0.75, random.Random(1)
    painter.setPen(QPen(QColor(theme.current().wood), scale))  # or they would be lost on the cards
    painter.setBrush(QColor(theme.current().accent))
    painter.setOpacity(_fading(share, 0.5) * (share > 0))
    for place in places:
        for count in range(26):
            turn, far = 2 * pi * count / 26, chance.uniform(20, 90) * scale * _EASE(share)
            out = QPointF(cos(turn) * (place.width() / 2 + far), sin(turn) * (place.height() / 2 + far))
            painter.drawPolygon(star(place.center() + out, chance.uniform(8, 18) * scale))


def _stamp(word: str, colour: str, sheet: QRectF, scale: float, painter: QPainter, time: float) -> None:
    """A word comes down on the sheet like a rubber stamp, and fades."""
    landing = _EASE(min(time / 0.18, 1))
    font = QFont(painter.font())
    font.setBold(True)
    font.setPixelSize(round(64 * scale))
    painter.setFont(font)
    box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(word) + 56 * scale, 100 * scale)
    box.moveCenter(QPointF())
    painter.translate(sheet.center())
    painter.rotate(-9)
    painter.scale(*[2.2 - 1.2 * landing] * 2)
    painter.setOpacity(landing * _fading(time, 0.3))
    painter.setPen(QPen(QColor(colour), 7 * scale))
    painter.setBrush(QColor(theme.current().base))
    painter.drawRoundedRect(box, 16 * scale, 16 * scale)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, word)


def _confetti(whole: QRectF, art: CardArt, scale: float, painter: QPainter, time: float) -> None:
    chance = random.Random(2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setOpacity(_fading(time, 0.2))
    for count in range(110):
        x = chance.random() * whole.width() + sin(time * 9 + count) * 26 * scale
        y = (time * chance.uniform(1.1, 1.8) - chance.random() * 0.7) * whole.height()
        painter.save()
        painter.translate(x, y)
        painter.rotate(time * chance.uniform(-700, 700))
        if count % 6:
            painter.setBrush(QColor(_CONFETTI[count % len(_CONFETTI)]))
            painter.drawRect(QRectF(-7 * scale, -4 * scale, 14 * scale, 8 * scale))
        else:
            painter.drawPixmap(
                QPointF(-15, -15) * scale, art.suit(Suit(count // 6 % len(Suit)), round(30 * scale))
            )
        painter.restore()


def _dusk(whole: QRectF, art: CardArt, scale: float, painter: QPainter, time: float) -> None:
    """The light dims for a moment, and a few cards drift down like leaves."""
    chance = random.Random(3)
    painter.fillRect(whole, QColor(8, 12, 24, round(110 * sin(pi * time))))
    painter.setOpacity(sin(pi * time))
    for count in range(7):
        x = (count + chance.uniform(0.2, 0.8)) / 7 * whole.width() + sin(time * 5 + count) * 40 * scale
        painter.save()
        painter.translate(x, (time * chance.uniform(0.5, 0.8) + chance.uniform(-0.1, 0.2)) * whole.height())
        painter.rotate(sin(time * 5 + count) * 28)
        painter.drawPixmap(QPointF(-25, -35) * scale, art.card(None, round(50 * scale)))
        painter.restore()


def stamp_for(occasion: Occasion, frame: Frame) -> tuple[str, bool]:
    """The word for a bid made or set, and whether it is good news: the computers' being set is."""
    assert frame.table.bidders is not None
    by_a_person = frame.has_a_person(frame.table.bidders)
    if occasion is Occasion.MADE:
        return tr("Made!") if by_a_person else tr("Made"), by_a_person
    return tr("Set") if by_a_person else tr("Set!"), not by_a_person


def _show_for(occasion: Occasion, frame: Frame, geometry: Geometry, art: CardArt) -> Show:
    scale, colours = geometry.scale, theme.current()
    match occasion:
        case Occasion.BIG_MELD:
            if frame.rules.has_stock:
                own = getattr(frame.event, "seat", None) == frame.view.seat
                areas = spread_areas(frame, geometry)
                places = [area for chair, area in areas.items() if (chair is Chair.BOTTOM) == own]
            else:
                laid = laid_melds(frame, geometry)
                places = [each.area for each in laid if is_big(frame.table.melds[each.seat], frame.rules)]
            return partial(_sparkle, places, scale)
        case Occasion.MADE | Occasion.SET:
            word, welcome = stamp_for(occasion, frame)
            return partial(_stamp, word, colours.good if welcome else colours.bad, geometry.sheet, scale)
        case Occasion.WON:
            return partial(_confetti, geometry.size, art, scale)
        case Occasion.LOST:
            return partial(_dusk, geometry.size, art, scale)


class Moment(QWidget):
    """Lies over the whole table while it plays, and lets every click through."""

    def __init__(
        self, table: QWidget, occasion: Occasion, frame: Frame, geometry: Geometry, art: CardArt
    ) -> None:
        super().__init__(table)
        self.occasion, self._show = occasion, _show_for(occasion, frame, geometry, art)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(table.rect())
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MILLISECONDS[occasion])
        self._clock.valueChanged.connect(lambda _: self.update())
        self._clock.finished.connect(self.hide)
        self._clock.start()
        self.show()

    def end(self) -> None:
        self._clock.stop()
        self.hide()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._show(painter, self._clock.currentValue())
