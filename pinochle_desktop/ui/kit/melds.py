"""Melds as cards with their names and points."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.flow import Flow
from pinochle_desktop.ui.kit.widgets import boxed, column, label, row
from pinochle_engine.rules import Melds, Rules

_GAP = 14
_LONGEST_STRIP = 8


def points_chip(points: str) -> QLabel:
    """Points in a frame of their own, so that they never run into the words beside them."""
    chip = label(points, "small")
    chip.setProperty("points", True)
    return chip


def captioned_picture(picture: QWidget, caption: str, points: str = "") -> QWidget:
    box = column(
        picture,
        row(label(caption, "small"), *[points_chip(points)] if points else [], None, spacing=5),
        spacing=2,
    )
    box.setAlignment(picture, Qt.AlignmentFlag.AlignLeft)
    return boxed(box)


def meld_pictures(melds: Melds, rules: Rules, art: CardArt, card: int, scale: float) -> Flow:
    """`card` is a card's width. A meld too long for that shows its cards' corners instead."""
    pictures = (
        art.strip(meld.cards, card)
        if len(meld.cards) <= _LONGEST_STRIP
        else art.indices(meld.cards, card * 0.9, in_row=_LONGEST_STRIP)
        for meld in melds
    )
    return Flow(
        (
            captioned_picture(picture, meld.name, rules.show(meld.points))
            for picture, meld in zip(pictures, melds, strict=True)
        ),
        _GAP * scale,
    )
