"""Rules for how a game is won."""

from dataclasses import dataclass

from pinochle_engine.language import later
from pinochle_engine.rules import games
from pinochle_engine.rules.options.kinds import (
    GAME,
    Points,
    Switch,
)


@dataclass(frozen=True, kw_only=True)
class GameRules:
    target: int
    bid_to_win: bool = False


def _target(allowed: range, *of: str) -> Points:
    explanation = later("The score that wins the game.")
    return Points("target", GAME, later("Target score"), explanation, allowed, games=of)


OPTIONS = (
    _target(range(500, 2501, 100), *games.SINGLE_DECK),
    _target(range(200, 1001, 50), games.DOUBLE_DECK),
    Switch(
        "bid_to_win",
        GAME,
        later("Bid to win"),
        later("A side wins only on a hand in which it makes its bid."),
        games=games.WITH_AUCTION,
    ),
)
