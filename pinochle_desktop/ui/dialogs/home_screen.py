"""The home screen: what there is to do, and what has been achieved."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.storage import Filter
from pinochle_desktop.storage.achievements import ACHIEVEMENTS, Achievement
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit import theme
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
from pinochle_engine.club.wording import ordinal
from pinochle_engine.language import tr
from pinochle_engine.rules import parse_cards

_COLUMNS, _WIDEST, _TILE_HEIGHT = 3, 1080, 96
_LEAST_CARD = 30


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


def _link(text: str, way: Callable[[], object], name: str) -> QPushButton:
    """A plain button, which leaves the eye to the tiles."""
    made, colours = button(text, way, name=name), theme.current()
    made.setStyleSheet(
        f"QPushButton:!hover:!focus {{ background: transparent; color: {colours.on_plate}; "
        f"border: 1px solid {colours.muted_on_plate}; }}"
    )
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
    art, grid = context.art(), QGridLayout()

    def tile(way: str, title: str, note: str, face: str, *, primary: bool) -> QPushButton:
        made = button("", ways[way], primary=primary, name=way)
        return _tile(made, title, note, portrait(art, face, round(62 * scale)), scale)

    under_way = _in_progress(frame) if frame and frame.cue is not Cue.OVER else ""
    buttons = [tile("continue", tr("Continue"), under_way, "KH", primary=True)] if under_way else []
    name = label(tr("Pinochle"))
    name.setProperty("role", "name")
    card_width = min(130 * scale, (height - 410 * scale) / 1.4)
    emblem = [art.strip(parse_cards("QS JD"), card_width, step=0.62)] if card_width > _LEAST_CARD else []
    heading = row(None, *emblem, name, None, spacing=22 * scale)
    grid.setSpacing(round(12 * scale))
    grid.addLayout(heading, 0, 0, 1, _COLUMNS - len(buttons))
    for made in buttons:
        grid.addWidget(made, 0, _COLUMNS - 1, Qt.AlignmentFlag.AlignBottom)
    for index, offer in enumerate(_offers(context)):
        buttons.append(tile(*offer, primary=not buttons))
        grid.addWidget(buttons[-1], 1 + index // _COLUMNS, index % _COLUMNS)
        grid.setColumnStretch(index % _COLUMNS, 1)
    links = row(
        None, *(_link(text, ways[way], way) for way, text in _links(context)), None, spacing=12 * scale
    )
    earned = context.data.achievements.earned(context.settings.own_name)
    medals = (Stretched(_medal(each, art, scale, earned=each in earned)) for each in ACHIEVEMENTS)
    shelf = boxed(row(*medals, margin=8 * scale))
    shelf.setProperty("plate", "plain")
    shelf.setAccessibleName(tr("Achievements"))
    middle = boxed(column(None, grid, links, shelf, None, spacing=12 * scale))
    middle.setMaximumWidth(round(_WIDEST * scale))
    whole = boxed(row(None, Stretched(middle, 100), None, margin=10 * scale))
    whole.setFocusProxy(buttons[0])
    return whole


def _links(context: DialogContext) -> list[tuple[str, str]]:
    """What is wanted less often than the tiles: a name and a title."""
    rows = context.data.statistics.wins(Filter(profile=context.settings.own_name))
    games, wins = sum(row.games for row in rows), sum(row.wins for row in rows)
    record = tr("My record: {wins} of {games} won", wins=wins, games=games) if games else tr("My record")
    return [
        ("record", record),
        ("rating", tr("My rating")),
        ("saves", tr("Saved games")),
        ("score pad", tr("Score pad")),
    ]


def _club_note(context: DialogContext) -> str:
    night = context.data.latest_night(context.settings.own_name)
    if night is None:
        return tr("An evening’s tournament with the regulars.")
    if night.place is None:
        return tr("Your night is under way. They are keeping your seat.")
    return tr("Last time you came {place}. The regulars are in.", place=ordinal(night.place))


def _in_progress(frame: Frame) -> str:
    scores = tr(" to ").join(map(frame.rules.show, frame.table.scores))
    if frame.round is not None:
        return tr("Club night, round {number}: {scores}.", number=frame.round + 1, scores=scores)
    return tr(
        "{game}, hand {number}: {scores}.",
        game=game_title(frame.rules.game),
        number=frame.number,
        scores=scores,
    )


def _offers(context: DialogContext) -> list[tuple[str, str, str, str]]:
    """The tiles, the likeliest first: a name, a title, a note, and the court card whose head it shows."""
    return [
        ("new game", tr("New game"), tr("For two, three or four, by your own rules."), "QS"),
        ("club", tr("Club night"), _club_note(context), "KC"),
        ("daily", tr("Today’s deals"), tr("The same cards for everybody, once a day."), "JD"),
        ("learn", tr("Learn"), tr("From the first trick to expert play."), "KS"),
        ("puzzle", tr("Today’s puzzle"), tr("One position, and one best play."), "JS"),
        ("practice", tr("Practice deals"), tr("A hand worth bidding, a run, or a defence."), "QD"),
    ]
