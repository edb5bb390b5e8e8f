"""Melds as cards with their names and points."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.kit.art import ASPECT, STRIP_STEP, CardArt
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.widgets import ElidedLabel, boxed, column, label, row
from pinochle_engine.language import isolated
from pinochle_engine.rules import Meld, Melds, Rules, meld_points

NAME_WIDTH = 92
_NAME_HEIGHT = 64
_GAP = 14
_LEAST_CARD, _MOST_CARD = 30, 72


def _caption(meld: Meld, rules: Rules) -> str:
    return f"{meld.name} {rules.show(meld.points)}"


def captioned(picture: QWidget, caption: str) -> QWidget:
    box = column(picture, label(caption, "small"), spacing=1)
    box.setAlignment(picture, Qt.AlignmentFlag.AlignLeft)
    return boxed(box)


def fitting_width(seats: Iterable[Melds], rules: Rules, width: float, height: float, scale: float) -> int:
    """The widest card with which these seats' melds, one above another, fit a box of this size."""
    font = QFont()
    font.setPixelSize(round(theme.TYPE_SCALE["small"] * scale))
    metrics, seats, room = (
        QFontMetrics(font),
        tuple(seats),
        width - (NAME_WIDTH + _GAP) * scale * rules.has_partners,
    )

    def tall(melds: Melds, card: int) -> float:
        lines, x = 1, 0.0
        for meld in melds:
            cards = card * (1 + STRIP_STEP * (len(meld.cards) - 1)) + len(meld.cards) / 2
            wide = max(cards, metrics.horizontalAdvance(_caption(meld, rules)))
            lines, x = (lines + 1, 0) if x and x + wide > room else (lines, x)
            x += wide + _GAP * scale
        flowed = lines * (card * ASPECT + metrics.height() + _GAP * scale / 2) if melds else 0
        return max(flowed, _NAME_HEIGHT * scale)

    widths = range(round(_MOST_CARD * scale), round(_LEAST_CARD * scale), -2)
    return next((card for card in widths if sum(tall(melds, card) for melds in seats) <= height), widths[-1])


def seat_melds(
    name: str, melds: Melds, note: str, rules: Rules, art: CardArt, card: int, scale: float
) -> QWidget:
    """The melds, then a `note` on what is missing. Partners each have their name and total in front."""
    groups = [captioned(art.strip(meld.cards, card), _caption(meld, rules)) for meld in melds]
    shown = column(None, spacing=0)
    if groups:
        shown.addLayout(Flow(groups, _GAP * scale))
    if note:
        shown.addWidget(label(note, "small", "muted", wrap=True))
    shown.addStretch(1)
    if not rules.has_partners:
        return boxed(shown)
    total = label(rules.show(meld_points(melds)), "title")
    who = boxed(column(None, ElidedLabel(isolated(name), "strong"), total, None, spacing=0))
    who.setFixedWidth(round(NAME_WIDTH * scale))
    whole = row(who, shown, spacing=_GAP * scale / 2)
    whole.setStretch(1, 1)
    return boxed(whole)
