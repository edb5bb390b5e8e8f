"""Pictures of cards and suits, drawn once for each size and kept."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QImage, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel

import pinochle_assets as assets
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.own_faces import Face, load_faces
from pinochle_engine.rules import Card, Cards, Suit
from pinochle_engine.words.events import spoken

ASPECT = 1.4
"""A card's height over its width."""
CORNER = 14 / 250

_CACHE_KB, _LARGE_SCREEN_CACHE_KB = 26_000, 48_000
_SMALL_WIDTH = 72
STRIP_STEP = 0.38
_PAPER, _EDGE = "#fffdf7", "#8a8a8a"
_INDEX = QSizeF(79, 178) / 250
"""The corner of a big-index face that holds its rank and suit, as shares of the card's width."""
_INK = {Suit.SPADES: "#16161a", Suit.HEARTS: "#c4161c", Suit.DIAMONDS: "#c4161c", Suit.CLUBS: "#16161a"}
_FOUR_INKS = _INK | {Suit.DIAMONDS: "#1451b8", Suit.CLUBS: "#0f7134"}
_serial = count()


def _sharpest_ratio() -> float:
    return max(screen.devicePixelRatio() for screen in QGuiApplication.screens())


def _cache_limit() -> int:
    """Room for every card in each of its looks, which take more on a screen with more pixels."""
    lines = max(screen.size().height() * screen.devicePixelRatio() for screen in QGuiApplication.screens())
    return _CACHE_KB if lines <= 1200 else _LARGE_SCREEN_CACHE_KB


def _outline(painter: QPainter, card: QRectF, corner: float, *, marked: bool) -> None:
    pen = QPen(QColor(theme.current().accent).darker(130), 3) if marked else QPen(QColor(_EDGE), 1)
    half = pen.widthF() / 2
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(card.adjusted(half, half, -half, -half), corner, corner)


class CardArt:
    """The deck as the player has set it. `problems` names their own faces that could not be used."""

    def __init__(self, settings: Settings) -> None:
        QPixmapCache.setCacheLimit(_cache_limit())
        self._look = self.look_of(settings)
        self._settings = settings
        self._key = f"art{next(_serial)}"
        self._renderers: dict[Path, QSvgRenderer] = {}
        self._own: dict[Card, Face] = {}
        self.problems: list[str] = []
        if settings.face_folder:
            self._own, self.problems = load_faces(Path(settings.face_folder))

    @staticmethod
    def look_of(settings: Settings) -> tuple[object, ...]:
        return settings.big_index, settings.four_colours, settings.card_back, settings.face_folder

    def suits(self, settings: Settings) -> bool:
        """Whether this is still the deck that `settings` ask for."""
        return self._look == self.look_of(settings)

    def picture(
        self, key: object, size: QSizeF, draw: Callable[[QPainter], None], ratio: float | None = None
    ) -> QPixmap:
        """What `draw` paints on a clear ground of `size`; it is called only if `key` is not in the cache."""
        ratio = ratio or _sharpest_ratio()
        name, pixmap = f"{self._key} {key} {size.width()} {size.height()} {ratio}", QPixmap()
        if not QPixmapCache.find(name, pixmap):
            pixmap = QPixmap((size * ratio).toSize())
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHints(
                    QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
                )
                draw(painter)
            QPixmapCache.insert(name, pixmap)
        return pixmap

    def _source(self, card: Card | None, width: float) -> Face:
        if card in self._own:
            return self._own[card]
        return self._ours(card, big=self._settings.big_index or width < _SMALL_WIDTH)

    def _ours(self, card: Card | None, *, big: bool) -> QSvgRenderer:
        settings = self._settings
        path = (
            assets.face(str(card), big_index=big, four_colours=settings.four_colours)
            if card
            else assets.back(settings.card_back)
        )
        if path not in self._renderers:
            self._renderers[path] = QSvgRenderer(path.read_bytes())
        return self._renderers[path]

    def card(self, card: Card | None, width: int, ratio: float | None = None) -> QPixmap:
        """A face, or for None the back. Small cards always have the big index."""
        rect = QRectF(0, 0, width, round(width * ASPECT))

        def draw(painter: QPainter) -> None:
            if card in self._own:
                painter.setPen(QColor(_EDGE))
                painter.setBrush(QColor(_PAPER))
                painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), width * CORNER, width * CORNER)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            source = self._source(card, width)
            if isinstance(source, QImage):
                pixels = (rect.size() * painter.device().devicePixelRatioF()).toSize()
                painter.drawImage(
                    rect, source.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
                )
            else:
                source.render(painter, rect)

        return self.picture(card, rect.size(), draw, ratio)

    def suit(self, suit: Suit, size: int) -> QPixmap:
        """A pip on a white disc, so that it reads on any ground."""
        ink = (_FOUR_INKS if self._settings.four_colours else _INK)[suit]

        def draw(painter: QPainter) -> None:
            painter.setPen(QColor(_EDGE))
            painter.setBrush(QColor(_PAPER))
            painter.drawEllipse(QRectF(0.5, 0.5, size - 1, size - 1))
            drawing = assets.suit(suit.letter).read_bytes().replace(b"#000000", ink.encode())
            QSvgRenderer(drawing).render(painter, QRectF(size * 0.17, size * 0.16, size * 0.66, size * 0.66))

        return self.picture(suit.name, QSizeF(size, size), draw)

    def suit_icon(self, suit: Suit, size: int) -> QIcon:
        return QIcon(self.suit(suit, size))

    def suit_label(self, suit: Suit, size: float) -> QLabel:
        made = QLabel()
        made.setPixmap(self.suit(suit, round(size)))
        made.setAccessibleName(suit.spoken)
        return made

    def strip(
        self, cards: Cards, width: float, *, marked: Sequence[int] = (), step: float = STRIP_STEP
    ) -> QLabel:
        """Overlapping cards in a row; those at the `marked` positions are raised and outlined."""
        wide = round(width)
        stride, high, lift = round(wide * step), round(wide * ASPECT), round(wide * 0.14) if marked else 0

        def draw(painter: QPainter) -> None:
            for index, card in enumerate(cards):
                x, y = index * stride, 0 if index in marked else lift
                painter.drawPixmap(x, y, self.card(card, wide))
                _outline(painter, QRectF(x, y, wide, high), wide * CORNER, marked=index in marked)

        made = QLabel()
        size = QSizeF(wide + stride * max(len(cards) - 1, 0), high + lift)
        made.setPixmap(self.picture((cards, tuple(marked), stride), size, draw))
        made.setAccessibleName(spoken(cards))
        return made

    def indices(self, cards: Cards, height: float, marked: int) -> QLabel:
        """Only each card's rank and suit, side by side: far easier to read than a tiny card."""
        width = round(height / _INDEX.height())
        corner, pad = (_INDEX * width).toSize(), max(3, round(height * 0.07))
        tile = QSizeF(corner.width() + 2 * pad, corner.height() + 2 * pad)

        def draw(painter: QPainter) -> None:
            for index, card in enumerate(cards):
                place = QRectF(QPointF(index * (tile.width() + 1), 0), tile)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(_PAPER))
                painter.drawRoundedRect(place, pad, pad)
                face = QRectF(place.left() + pad - 1, pad - 1, width, width * ASPECT)
                painter.setClipRect(
                    QRectF(
                        face.left() + width * 0.02,
                        face.top() + width * 0.04,
                        corner.width() - width * 0.02,
                        corner.height() - width * 0.055,  # clear of a court card's frame
                    )
                )
                self._ours(card, big=True).render(painter, face)
                painter.setClipping(False)
                _outline(painter, place, pad, marked=index == marked)

        made = QLabel()
        size = QSizeF((tile.width() + 1) * len(cards), tile.height())
        made.setPixmap(self.picture(("indices", cards, marked), size, draw))
        made.setAccessibleName(spoken(cards))
        return made
