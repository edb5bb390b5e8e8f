"""Rules for how a game is won."""

from dataclasses import dataclass

from pinochle_engine.language import later, plural
from pinochle_engine.rules import games
from pinochle_engine.rules.options.kinds import (
    GAME,
    Pick,
    Points,
    Switch,
)

MOST_FIXED_HANDS = 24


@dataclass(frozen=True, kw_only=True)
class GameRules:
    target: int
    bid_to_win: bool = False
    fixed_hands: int = 0
    higher_wins: bool = False
    mercy: bool = False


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
    Pick(
        "fixed_hands",
        GAME,
        later("Fixed hands"),
        later("The target ends nothing: after this many hands the highest score wins."),
        (
            (0, later("Play to the target")),
            *((count, plural("{count} hand", "{count} hands")) for count in range(1, MOST_FIXED_HANDS + 1)),
        ),
        games=games.WITH_AUCTION,
        excludes=("bid_to_win", "higher_wins", "mercy", "shoot_the_moon"),
    ),
    Switch(
        "higher_wins",
        GAME,
        later("Higher score wins"),
        later("If several sides reach the target, the highest wins, bidder or not."),
        games=games.WITH_AUCTION,
        excludes=("bid_to_win",),
    ),
    Switch(
        "mercy",
        GAME,
        later("Mercy"),
        later("When a side sinks to minus the target, the game ends and the highest score wins."),
        games=games.WITH_AUCTION,
    ),
)
