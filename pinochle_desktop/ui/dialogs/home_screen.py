"""The home screen: what there is to do, and what has been achieved."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.storage import Filter
from pinochle_desktop.storage.achievements import ACHIEVEMENTS, Achievement
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.fitted_label import FittedLabel
from pinochle_desktop.ui.kit.portraits import medal, portrait
from pinochle_desktop.ui.kit.widgets import (
    Stretched,
    boxed,
    button,
    centred,
    column,
    label,
    pictured,
    row,
    tip,
)
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_engine.language import tr
from pinochle_engine.rules import parse_cards

_COLUMNS, _WIDEST, _TILE_HEIGHT = 3, 1080, 96
_TILES = 6


def _tile(made: QPushButton, name: str, about: str, face: QPixmap, scale: float) -> QPushButton:
    made.setAccessibleName(name)
    made.setAccessibleDescription(about)
    picture, title, note = (
        pictured(face),
        FittedLabel("heading", name),
        FittedLabel("small", about, wrap=True),
    )
    note.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    words = column(title, Stretched(note), spacing=1)
    made.setLayout(row(picture, Stretched(words), spacing=10 * scale, margin=11 * scale))
    for part in (picture, title, note):
        part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        part.setProperty("on_accent", made.property("primary"))
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    made.setFixedHeight(round(_TILE_HEIGHT * scale))
    return made


def _medal(each: Achievement, art: CardArt, scale: float, *, earned: bool) -> QWidget:
    title, how = FittedLabel("small", tr(each.title), tone="gold" if earned else "muted"), tr(each.how)
    title.setAccessibleDescription(f"{how} {tr('Earned.') if earned else tr('Not yet earned.')}")
    made = boxed(column(medal(art, round(38 * scale), earned=earned), centred(title), spacing=2))
    made.setToolTip(tip(f"{how} {tr('Games with a hint or an undo do not count.')}"))
    return made


def home_screen(
    context: DialogContext,
    frame: Frame | None,
    ways: Mapping[str, Callable[[], object]],
    scale: float,
    height: int,
) -> QWidget:
    """It centres itself in whatever room it is given. `ways` has what each tile does, by its name."""
    art, buttons, grid = context.art(), [], QGridLayout()
    grid.setSpacing(round(12 * scale))
    for index, (way, title, note, face) in enumerate(_offers(context, frame)):
        made = button("", ways[way], primary=index == 0, name=way)
        buttons.append(_tile(made, title, note, portrait(art, face, round(62 * scale)), scale))
        grid.addWidget(made, *divmod(index, _COLUMNS))
        grid.setColumnStretch(index % _COLUMNS, 1)
    name = label(tr("Pinochle"))
    name.setProperty("role", "name")
    card_width = min(130 * scale, (height - 365 * scale) / 1.4)
    heading = row(
        None, art.strip(parse_cards("QS JD"), card_width, step=0.62), name, None, spacing=22 * scale
    )
    earned = context.data.achievements.earned(context.settings.own_name)
    medals = (Stretched(_medal(each, art, scale, earned=each in earned)) for each in ACHIEVEMENTS)
    shelf = boxed(row(*medals, margin=8 * scale))
    shelf.setProperty("plate", "plain")
    shelf.setAccessibleName(tr("Achievements"))
    middle = boxed(column(None, heading, grid, shelf, None, spacing=16 * scale))
    middle.setMaximumWidth(round(_WIDEST * scale))
    whole = boxed(row(None, Stretched(middle, 100), None, margin=10 * scale))
    whole.setFocusProxy(buttons[0])
    return whole


def _record(context: DialogContext) -> str:
    rows = context.data.statistics.wins(Filter(profile=context.settings.own_name))
    games, wins = sum(row.games for row in rows), sum(row.wins for row in rows)
    return (
        tr("Games won: {wins} of {games}.", wins=wins, games=games) if games else tr("No game finished yet.")
    )


def _in_progress(frame: Frame) -> str:
    scores = tr(" to ").join(map(frame.rules.show, frame.table.scores))
    return tr(
        "{game}, hand {number}: {scores}.",
        game=game_title(frame.rules.game),
        number=frame.number,
        scores=scores,
    )


def _offers(context: DialogContext, frame: Frame | None) -> list[tuple[str, str, str, str]]:
    """The tiles, the likeliest first: a name, a title, a note, and the court card whose head it shows."""
    offers = [
        ("new game", tr("New game"), tr("For two, three or four, by your own rules."), "QS"),
        ("daily", tr("Today’s deals"), tr("The same cards for everybody, once a day."), "JD"),
        ("puzzle", tr("Today’s puzzle"), tr("One position, and one best play."), "JS"),
        ("learn", tr("Learn"), tr("From the first trick to expert play."), "KS"),
        ("record", tr("My record"), _record(context), "QD"),
        ("saves", tr("Saved games"), tr("Take up a game that you put aside."), "KC"),
    ]
    if frame and frame.cue is not Cue.OVER:
        offers.insert(0, ("continue", tr("Continue"), _in_progress(frame), "KH"))
    return offers[:_TILES]
