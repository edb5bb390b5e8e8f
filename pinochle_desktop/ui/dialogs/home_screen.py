"""What the home screen offers, given the game on the table and the player's record."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.storage import Filter
from pinochle_desktop.storage.achievements import ACHIEVEMENTS
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.kit.wording import game_title
from pinochle_desktop.ui.table.home import Medal, Tile, home
from pinochle_engine.language import tr

_TILES = 6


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


def home_screen(
    context: DialogContext,
    frame: Frame | None,
    ways: Mapping[str, Callable[[], object]],
    scale: float,
    height: int,
) -> QWidget:
    """`ways` has what each tile does, by its name."""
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
    tiles = [Tile(*offer, ways[offer[0]]) for offer in offers[:_TILES]]
    earned = context.data.achievements.earned(context.settings.own_name)
    medals = [Medal(tr(each.title), tr(each.how), each in earned) for each in ACHIEVEMENTS]
    return home(tiles, medals, context.art(), scale, height)
