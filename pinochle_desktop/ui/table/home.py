"""The home screen: what there is to do, and what has been achieved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.medal import medal
from pinochle_desktop.ui.kit.portraits import portrait
from pinochle_desktop.ui.kit.widgets import boxed, button, centred, column, label, row, tip
from pinochle_engine.language import tr
from pinochle_engine.rules import parse_cards

_COLUMNS, _WIDEST, _TILE_HEIGHT = 3, 1080, 96


@dataclass(frozen=True)
class Tile:
    name: str
    """How tests find it."""
    title: str
    note: str
    face: str
    """The court card whose head it shows."""
    chosen: Callable[[], object]


@dataclass(frozen=True)
class Medal:
    title: str
    how: str
    earned: bool


def _tile(tile: Tile, art: CardArt, scale: float, *, first: bool) -> QPushButton:
    made = button("", tile.chosen, primary=first, name=tile.name)
    made.setAccessibleName(tile.title)
    made.setAccessibleDescription(tile.note)
    picture, title, note = label(""), FittedLabel("heading"), FittedLabel("small", wrap=True)
    picture.setPixmap(portrait(art, tile.face, round(62 * scale)))
    title.set_text(tile.title)
    note.set_text(tile.note)
    note.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    words = column(title, note, spacing=1)
    words.setStretch(1, 1)
    whole = row(picture, words, spacing=10 * scale, margin=11 * scale)
    whole.setStretch(1, 1)
    made.setLayout(whole)
    for part in (picture, title, note):
        part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        part.setProperty("on_accent", first)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    made.setFixedHeight(round(_TILE_HEIGHT * scale))
    return made


def _medal(each: Medal, art: CardArt, scale: float) -> QWidget:
    title = FittedLabel("small")
    centred(title).setProperty("tone", "gold" if each.earned else "muted")
    title.set_text(each.title)
    title.setAccessibleDescription(f"{each.how} {tr('Earned.') if each.earned else tr('Not yet earned.')}")
    made = boxed(column(medal(art, round(38 * scale), earned=each.earned), title, spacing=2))
    made.setToolTip(tip(f"{each.how} {tr('Games with a hint or an undo do not count.')}"))
    return made


def home(tiles: Sequence[Tile], medals: Sequence[Medal], art: CardArt, scale: float, height: int) -> QWidget:
    """It centres itself in whatever room it is given. The first tile is the likeliest choice."""
    buttons, grid = [_tile(tile, art, scale, first=tile is tiles[0]) for tile in tiles], QGridLayout()
    grid.setSpacing(round(12 * scale))
    for index, made in enumerate(buttons):
        grid.addWidget(made, *divmod(index, _COLUMNS))
        grid.setColumnStretch(index % _COLUMNS, 1)
    name = label(tr("Pinochle"))
    name.setProperty("role", "name")
    card_width = min(130 * scale, (height - 365 * scale) / 1.4)
    heading = row(
        None, art.strip(parse_cards("QS JD"), card_width, step=0.62), name, None, spacing=22 * scale
    )
    shelf = row(margin=8 * scale)
    for each in medals:
        shelf.addWidget(_medal(each, art, scale), 1)
    earned = boxed(shelf)
    earned.setProperty("plate", "plain")
    earned.setAccessibleName(tr("Achievements"))
    middle = boxed(column(None, heading, grid, earned, None, spacing=16 * scale))
    middle.setMaximumWidth(round(_WIDEST * scale))
    across = row(None, middle, None, margin=10 * scale)
    across.setStretch(1, 100)
    whole = boxed(across)
    whole.setFocusProxy(buttons[0])
    return whole
