"""Rules for the play of the cards."""

from dataclasses import dataclass

from pinochle_engine.language import later
from pinochle_engine.rules import games
from pinochle_engine.rules.options.kinds import (
    PLAY,
    Switch,
)


@dataclass(frozen=True, kw_only=True)
class PlayRules:
    beat_only_in_trump: bool = False
    shoot_the_moon: bool = False
    never_beat: bool = False
    lead_trump: bool = False


OPTIONS = (
    Switch(
        "beat_only_in_trump",
        PLAY,
        later("Beat only in trump"),
        later("You must beat the trick only when trump is led or you are overtrumping."),
        games=games.ALL,
    ),
    Switch(
        "shoot_the_moon",
        PLAY,
        later("Shoot the moon"),
        later("Before leading, the bidder may promise every trick, to win or lose the target score."),
        games=(games.PARTNERSHIP,),
    ),
    Switch(
        "never_beat",
        PLAY,
        later("Never beat"),
        later("You never have to beat the trick. You must still follow suit, or else trump."),
        games=games.ALL,
        excludes=("beat_only_in_trump",),
    ),
    Switch(
        "lead_trump",
        PLAY,
        later("Lead trump"),
        later("The bidder’s first lead must be a trump."),
        games=games.WITH_AUCTION,
    ),
)
