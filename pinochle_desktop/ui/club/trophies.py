"""The cups, and the cabinet in which a profile's stand."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from pinochle_desktop.storage.nights import Honours
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.flow import Tiles
from pinochle_desktop.ui.kit.parts import scaled
from pinochle_desktop.ui.kit.portraits import star
from pinochle_desktop.ui.kit.widgets import Stretched, boxed, column, label, pictured, row, small_print
from pinochle_engine.club.standings import SEASON_NIGHTS
from pinochle_engine.language import plural, tr
from pinochle_engine.rules import VARIANTS
from pinochle_engine.words.aloud import sentences

_METALS = {1: "#f0bd3c", 2: "#c9ced6", 3: "#cd8a50"}
_A_YEAR = 52
_SEASONS_NAMED = 6


def cup(art: CardArt, place: int, size: int, *, mark: str = "", won: bool = True) -> QPixmap:
    """Gold, silver or bronze, with `mark` or a star on it; only an outline while it is still to be won."""
    metal, outline = QColor(_METALS[min(place, len(_METALS))]), QColor(theme.current().border)

    def draw(painter: QPainter) -> None:
        painter.scale(size / 100, size / 100)
        body = QPainterPath(QPointF(24, 8))
        body.cubicTo(24, 44, 32, 58, 45, 62)
        body.cubicTo(46, 74, 42, 78, 34, 82)
        body.lineTo(66, 82)
        body.cubicTo(58, 78, 54, 74, 55, 62)
        body.cubicTo(68, 58, 76, 44, 76, 8)
        body.closeSubpath()
        handles = QPainterPath()
        for way in (-1, 1):
            handles.moveTo(50 + 26 * way, 17)
            handles.cubicTo(50 + 52 * way, 10, 50 + 46 * way, 46, 50 + 19 * way, 49)
        shine = QLinearGradient(24, 0, 76, 0)
        for at, colour in ((0, metal), (0.3, metal.lighter(135)), (1, metal.darker(125))):
            shine.setColorAt(at, colour)
        painter.strokePath(handles, QPen(metal.darker(130) if won else outline, 5 if won else 2.5))
        painter.setPen(QPen(metal.darker(180) if won else outline, 2.5))
        painter.setBrush(shine if won else Qt.BrushStyle.NoBrush)
        painter.drawPath(body)
        painter.setBrush(QColor(theme.current().wood) if won else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(27, 82, 46, 13), 3, 3)
        font = painter.font()
        font.setPixelSize(34)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(ink := metal.darker(300) if won else outline)
        painter.drawText(QRectF(24, 8, 52, 46), Qt.AlignmentFlag.AlignCenter, mark)
        if not mark:
            painter.setBrush(ink)
            painter.drawPolygon(star(QPointF(50, 31), 13))

    return art.picture(("cup", place, mark, won, outline.name()), QSizeF(size, size), draw)


class Trophy(NamedTuple):
    title: str
    how: str
    place: int
    record: str
    """When or how often it was won. Empty until it is."""
    mark: str = ""


def _times(count: int) -> str:
    return tr(plural("Won once", "Won {count} times"), count=count) if count else ""


def _seasons(numbers: Sequence[int]) -> str:
    if len(numbers) > _SEASONS_NAMED or not numbers:
        return _times(len(numbers))
    return tr(
        plural("Season {numbers}", "Seasons {numbers}"),
        count=len(numbers),
        numbers=", ".join(map(str, numbers)),
    )


def trophies(honours: Honours) -> list[Trophy]:
    def in_season(place: int) -> str:
        return _seasons(sorted(number for number, own in honours.season_places.items() if own == place))

    played = tr(plural("{count} night played", "{count} nights played"), count=honours.nights)
    return [
        Trophy(
            tr("Club champion"),
            tr("Top the table after a season of {count} nights.", count=SEASON_NIGHTS),
            1,
            in_season(1),
            "1",
        ),
        Trophy(tr("Runner-up"), tr("Come second in a season."), 2, in_season(2), "2"),
        Trophy(tr("Season’s third"), tr("Come third in a season."), 3, in_season(3), "3"),
        Trophy(tr("Night’s winner"), tr("Beat all eleven in one night."), 1, _times(honours.wins)),
        Trophy(
            tr("Duplicate cup"),
            tr("Win a night on which everybody had the same cards."),
            1,
            _times(honours.duplicate_wins),
        ),
        Trophy(tr("In the prizes"), tr("Finish a night in the first three."), 3, _times(honours.top_threes)),
        Trophy(
            tr("All-rounder"),
            tr("Win a night of each of the four games."),
            1,
            tr("Won") * (honours.games_won >= len(VARIANTS)),
        ),
        Trophy(
            tr("One of the regulars"),
            tr("Play a whole season."),
            3,
            played * (honours.nights >= SEASON_NIGHTS),
        ),
        Trophy(
            tr("Part of the furniture"),
            tr("Play {count} nights.", count=_A_YEAR),
            2,
            played * (honours.nights >= _A_YEAR),
        ),
    ]


def cabinet(art: CardArt, honours: Honours) -> QWidget:
    """Its description has all of it, for the ear."""
    cards, heard = [], []
    for trophy in trophies(honours):
        record = (
            label(trophy.record, "strong", "good", wrap=True)
            if trophy.record
            else small_print(tr("Not yet won"))
        )
        words = column(
            None, label(trophy.title, "strong", wrap=True), small_print(trophy.how), record, None, spacing=2
        )
        picture = pictured(cup(art, trophy.place, scaled(104), mark=trophy.mark, won=bool(trophy.record)))
        cards.append(boxed(row(picture, Stretched(words), margin=scaled(12), spacing=scaled(10)), "card"))
        heard.append(f"{trophy.title}: {record.text()}")
    whole = boxed(column(boxed(Tiles(cards, narrowest=scaled(270), gap=scaled(10))), None, margin=scaled(8)))
    whole.setAccessibleDescription(sentences(heard))
    return whole
