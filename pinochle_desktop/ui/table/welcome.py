"""What lies on the felt before the first deal."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label, row
from pinochle_engine.language import tr
from pinochle_engine.rules import parse_cards


def welcome(art: CardArt, new_game: Callable[[], None]) -> QWidget:
    """It centres itself in whatever room it is given."""
    begin = button(tr("New game…"), new_game, primary=True, large=True, name="new game")
    cards = centred(art.strip(parse_cards("QS JD"), 170, step=0.7))
    panel = boxed(
        column(centred(label(tr("Pinochle"), "title")), cards, begin, spacing=16, margin=28), "panel"
    )
    whole = boxed(column(None, row(None, panel, None), None))
    whole.setFocusProxy(begin)
    return whole
