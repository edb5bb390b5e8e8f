"""Has the regulars make their remarks as the frames go by, and remembers what they have said."""

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.settings import Settings
from pinochle_desktop.ui.context import DialogContext
from pinochle_desktop.ui.table.table import GameTable
from pinochle_engine.ai import Regular
from pinochle_engine.rules.events import Event, HandEnded
from pinochle_engine.words.names import short_names


def _news(frame: Frame) -> Event | None:
    """What has just happened before everybody's eyes. Nothing has after a resume or an undo."""
    if frame.snap:
        return None
    if frame.cue in (Cue.BREAKDOWN, Cue.OVER) and frame.table.result:
        return HandEnded(frame.table.result)
    return frame.event if frame.cue in (Cue.EVENT, Cue.TRICK, Cue.MELD) and not frame.rushing else None


def talk(context: DialogContext, table: GameTable, frame: Frame) -> None:
    """The engine is given the frame's table, which is the same for every seat, and never its view."""
    players = [player.level for player in frame.players]
    if table.covered or not (context.settings.remarks and any(isinstance(each, Regular) for each in players)):
        return
    if not ((event := _news(frame)) and (game := context.games.on_table)):
        return
    from pinochle_engine.ai.remarks import remark  # not before the first frame

    names = ["" if name == Settings().own_name else name for name in short_names(frame.names)]
    said, heard_lately = context.data.remarks.heard(game.id)
    if made := remark(frame.table, event, players, names, game.id, said, heard_lately):
        context.data.remarks.note(game.id, made.line)
        table.show_remark(made.seat, made.words)
