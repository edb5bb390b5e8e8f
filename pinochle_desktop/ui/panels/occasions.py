"""Which moments of a game are worth remarking on."""

from enum import Enum, auto

from pinochle_desktop.controller import Cue, Frame
from pinochle_desktop.ui.cards.laid_meld import meld_is_down
from pinochle_engine.rules import MeldKind, Melds, Outcome, Rules, Side, meld_points
from pinochle_engine.rules.events import MeldLaid
from pinochle_engine.rules.scoring import sole_leader


class Occasion(Enum):
    BIG_MELD = auto()
    MADE = auto()
    SET = auto()
    WON = auto()
    """By a side with a person in it."""
    LOST = auto()


def _run(rules: Rules) -> int:
    return max(rules.meld_values[MeldKind.RUN][0], 1)


def is_big(melds: Melds, rules: Rules) -> bool:
    """Worth as many runs as the pack has copies of a card: 300 in a single deck, and 60 in double deck."""
    return meld_points(melds) >= _run(rules) * rules.copies


def game_winner(frame: Frame) -> Side | None:
    """A game that ends by agreement, or with a day's last deal, goes to the side that is ahead."""
    result = frame.table.result
    return result.winner if result and result.winner is not None else sole_leader(frame.table.scores)


def occasion_of(frame: Frame) -> Occasion | None:
    table, rules = frame.table, frame.rules
    if frame.cue is Cue.OVER:
        if (winner := game_winner(frame)) is None:
            return None
        return Occasion.WON if frame.has_a_person(winner) else Occasion.LOST
    if frame.cue is Cue.BREAKDOWN and table.result:
        return {Outcome.MADE: Occasion.MADE, Outcome.SET: Occasion.SET}.get(table.result.outcome)
    if isinstance(frame.event, MeldLaid):
        return Occasion.BIG_MELD if frame.event.meld.points >= _run(rules) else None
    just_shown = meld_is_down(frame) and (
        frame.cue is Cue.MELD or (frame.cue is Cue.DECIDE and not frame.snap)
    )
    return Occasion.BIG_MELD if just_shown and any(is_big(melds, rules) for melds in table.melds) else None
