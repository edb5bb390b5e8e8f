"""Pictures of cards and suits, drawn once for each size and kept."""

from collections.abc import Callable, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel

import pinochle_assets as assets
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.kit import picture_cache, theme
from pinochle_desktop.ui.kit.own_faces import OwnFaces, faces_checked_before, load_faces
from pinochle_desktop.ui.kit.widgets import pictured
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Cards, Suit
from pinochle_engine.words.events import spoken

ASPECT = 1.4
"""A card's height over its width."""
CORNER = 14 / 250
"""The radius of a card's corners, as a share of its width."""

_CACHE_KB, _LARGE_SCREEN_CACHE_KB = 26_000, 48_000
STRIP_STEP = 0.38
_PAPER, _EDGE = "#fffdf7", "#8a8a8a"
_INDEX = QSizeF(79, 178) / 250
"""The corner of a big-index face that holds its rank and suit, as shares of the card's width."""
TILE_ASPECT = 1.9
"""The height over the width of a card's corner, shown alone."""
_INK = {Suit.SPADES: "#16161a", Suit.HEARTS: "#c4161c", Suit.DIAMONDS: "#c4161c", Suit.CLUBS: "#16161a"}
_FOUR_INKS = _INK | {Suit.DIAMONDS: "#1451b8", Suit.CLUBS: "#0f7134"}


class IndexStyle(NamedTuple):
    """A size of corner index, and how much of a card must show for it to be read. All in card widths."""

    letter: float
    """The height of the rank."""
    wide: float
    deep: float
    """From the card's top to the foot of the suit."""


STANDARD = IndexStyle(55 / 250, 0.28, 0.5)
BIG = IndexStyle(79 / 250, 0.33, 0.7)
JUMBO = IndexStyle(112 / 250, 0.46, 0.95)

_SMALL_CARD = 72


def index_style(settings: Settings, width: float = _SMALL_CARD) -> IndexStyle:
    """For a card so many pixels wide. A small one never has the standard index."""
    if settings.card_size == "largest":
        return JUMBO
    return BIG if settings.big_index or width < _SMALL_CARD else STANDARD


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


def _drawn(size: QSizeF, ratio: float, draw: Callable[[QPainter], None]) -> QImage:
    image = QImage((size * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        draw(painter)
    return image


def kept_drawing(name: str, size: QSizeF, ratio: float, draw: Callable[[QPainter], None]) -> QImage:
    """From the disk, if an earlier launch has drawn it at this size."""
    name = f"{name} at {size.width()} by {ratio}"
    if (image := picture_cache.find(name)) is None:
        image = _drawn(size, ratio, draw)
        picture_cache.store_later(name, image)
    return image


def _draw_own(painter: QPainter, card: QRectF, face: QImage) -> None:
    """The player's picture on white card, cut to our rounded corners."""
    corner = card.width() * CORNER
    painter.setPen(QColor(_EDGE))
    painter.setBrush(QColor(_PAPER))
    painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    pixels = (card.size() * painter.device().devicePixelRatioF()).toSize()
    painter.drawImage(card, face.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))


def _deck_of(settings: Settings) -> tuple[object, ...]:
    return (
        settings.big_index,
        settings.card_size,
        settings.four_colours,
        settings.card_back,
        settings.face_folder,
    )


class CardArt:
    """The deck as the player has set it. `problems` names their own faces that could not be used."""

    def __init__(self, settings: Settings, own: OwnFaces | None = None) -> None:
        """Without `own` all the faces are ours. `quick_art` reads the player's."""
        QPixmapCache.setCacheLimit(_cache_limit())
        self._settings = settings
        self._renderers: dict[Path, QSvgRenderer] = {}
        self._own, self.problems = own or OwnFaces({}, [])
        self._key = hash((_deck_of(settings), *((card, face.stamp) for card, face in self._own.items())))
        """The same deck has the same pictures, whichever window or dialog has drawn them."""

    @property
    def trouble(self) -> str:
        """The `problems` as one text for the player."""
        return " ".join([*self.problems, tr("Our own faces stand in.")]) if self.problems else ""

    def matches(self, settings: Settings) -> bool:
        """Whether this is still the deck that `settings` ask for."""
        return _deck_of(settings) == _deck_of(self._settings)

    def picture(
        self, key: object, size: QSizeF, draw: Callable[[QPainter], None], ratio: float | None = None
    ) -> QPixmap:
        """What `draw` paints on a clear ground of `size`; it is called only if `key` is not in the cache."""
        ratio = ratio or _sharpest_ratio()
        name, pixmap = f"{self._key} {key} {size.width()} {size.height()} {ratio}", QPixmap()
        if not QPixmapCache.find(name, pixmap):
            pixmap = QPixmap.fromImage(_drawn(size, ratio, draw))
            QPixmapCache.insert(name, pixmap)
        return pixmap

    def _our_file(self, card: Card | None, index: IndexStyle) -> Path:
        if card is None:
            return assets.back(self._settings.card_back)
        if index is JUMBO:
            return assets.jumbo_face(str(card), four_colours=self._settings.four_colours)
        return assets.face(str(card), big_index=index is BIG, four_colours=self._settings.four_colours)

    def index(self, width: float) -> IndexStyle:
        """The index that one of our cards has at this width."""
        return index_style(self._settings, width)

    def _renderer(self, path: Path) -> QSvgRenderer:
        if path not in self._renderers:
            self._renderers[path] = QSvgRenderer(path.read_bytes())
        return self._renderers[path]

    def card(self, card: Card | None, width: int, ratio: float | None = None) -> QPixmap:
        """A face, or for None the back. Small cards always have the big index."""
        rect, ratio = QRectF(0, 0, width, round(width * ASPECT)), ratio or _sharpest_ratio()
        return self.picture(
            card, rect.size(), lambda painter: painter.drawImage(rect, self._face(card, rect, ratio)), ratio
        )

    def _face(self, card: Card | None, rect: QRectF, ratio: float) -> QImage:
        own, ours = self._own.get(card) if card else None, self._our_file(card, self.index(rect.width()))

        def draw(painter: QPainter) -> None:
            if own and own.image:
                _draw_own(painter, rect, own.image)
            else:
                self._renderer(ours).render(painter, rect)

        return kept_drawing(own.stamp if own else picture_cache.stamp(ours), rect.size(), ratio, draw)

    def _pip(self, suit: Suit) -> QSvgRenderer:
        ink = (_FOUR_INKS if self._settings.four_colours else _INK)[suit]
        return QSvgRenderer(assets.suit(suit.letter).read_bytes().replace(b"#000000", ink.encode()))

    def pip(self, suit: Suit, size: int) -> QImage:
        """For white paper."""
        return _drawn(QSizeF(size, size), 1, self._pip(suit).render)

    def suit(self, suit: Suit, size: int) -> QPixmap:
        """A pip on a white disc, so that it reads on any ground."""

        def draw(painter: QPainter) -> None:
            painter.setPen(QColor(_EDGE))
            painter.setBrush(QColor(_PAPER))
            painter.drawEllipse(QRectF(0.5, 0.5, size - 1, size - 1))
            self._pip(suit).render(painter, QRectF(size * 0.17, size * 0.16, size * 0.66, size * 0.66))

        return self.picture(suit.name, QSizeF(size, size), draw)

    def suit_label(self, suit: Suit, size: float) -> QLabel:
        return pictured(self.suit(suit, round(size)), suit.spoken)

    def strip(
        self,
        cards: Sequence[Card | None],
        width: float,
        *,
        marked: Sequence[int] = (),
        step: float = STRIP_STEP,
    ) -> QLabel:
        """Overlapping cards in a row; those at the `marked` positions are raised and outlined."""
        wide = round(width)
        step = max(step, self.index(wide).wide)
        stride, high, lift = round(wide * step), round(wide * ASPECT), round(wide * 0.14) if marked else 0

        def draw(painter: QPainter) -> None:
            for index, card in enumerate(cards):
                x, y = index * stride, 0 if index in marked else lift
                painter.drawPixmap(x, y, self.card(card, wide))
                _outline(painter, QRectF(x, y, wide, high), wide * CORNER, marked=index in marked)

        size = QSizeF(wide + stride * max(len(cards) - 1, 0), high + lift)
        name = spoken(tuple(filter(None, cards))) or tr("Cards face down")
        return pictured(self.picture((cards, tuple(marked), stride), size, draw), name)

    def _tile(self, card: Card, size: QSizeF) -> QPixmap:
        def draw(painter: QPainter) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_PAPER))
            painter.drawRoundedRect(QRectF(QPointF(), size), size.width() / 7, size.width() / 7)
            width = size.height() * 0.97 / _INDEX.height()
            face = QRectF(size.width() / 2 - width * _INDEX.width() * 0.525, 0, width, width * ASPECT)
            corner = QRectF(face.topLeft(), _INDEX * width)
            inside_the_frame = corner.adjusted(width * 0.02, width * 0.04, 0, -width * 0.025)
            painter.setClipRect(inside_the_frame)
            self._renderer(source).render(painter, face)

        def paste(painter: QPainter) -> None:
            kept = kept_drawing(f"corner of {picture_cache.stamp(source)}", size, _sharpest_ratio(), draw)
            painter.drawImage(QRectF(QPointF(), size), kept)

        source = self._our_file(card, BIG)
        return self.picture(("tile", card), size, paste)

    def tiles(self, cards: Cards, height: float, marked: int | None = None, in_row: int = 0) -> QPixmap:
        """Only each card's rank and suit, side by side: far easier to read than a tiny card."""
        high, wide, in_row = int(height), int(height / TILE_ASPECT), in_row or len(cards)

        def draw(painter: QPainter) -> None:
            for index, card in enumerate(cards):
                place = QRectF(index % in_row * wide, index // in_row * high, wide - 1, high - 1)
                painter.drawPixmap(place.topLeft(), self._tile(card, place.size()))
                _outline(painter, place, wide / 7, marked=index == marked)

        size = QSizeF(wide * in_row, high * ceil(len(cards) / in_row))
        return self.picture(("tiles", cards, marked, in_row), size, draw)

    def indices(self, cards: Cards, height: float, marked: int | None = None, in_row: int = 0) -> QLabel:
        """`tiles` as a label."""
        return pictured(self.tiles(cards, height, marked, in_row), spoken(cards))


def quick_art(settings: Settings, owner: QObject, complete: Callable[[CardArt], None]) -> CardArt:
    """The deck at once, with ours standing in for any of the player's faces that have yet to be checked.

    Those are read on another thread, and then `complete` gets the whole deck.
    """
    if not settings.face_folder:
        return CardArt(settings)
    from pinochle_desktop.ui.kit.jobs import start_job

    folder = Path(settings.face_folder)
    start_job(owner, lambda stop, _: load_faces(folder, stop), lambda own: complete(CardArt(settings, own)))
    return CardArt(settings, faces_checked_before(folder))
