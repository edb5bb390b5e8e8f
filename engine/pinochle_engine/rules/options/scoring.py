"""Rules for what a hand scores."""

from dataclasses import dataclass

from pinochle_engine.language import later
from pinochle_engine.rules import games
from pinochle_engine.rules.options.kinds import (
    SCORING,
    CardValues,
    Switch,
)


@dataclass(frozen=True, kw_only=True)
class ScoringRules:
    card_values: tuple[int, ...]
    """By rank, high to low."""
    last_trick: int
    min_counters: int = 0
    """Bidders with less than this in counters are set, whatever their meld."""
    defenders_need_trick: bool = False
    small_scores: bool = False
    twenty_to_save: bool = False


OPTIONS = (
    CardValues(
        "card_values",
        SCORING,
        later("Card values"),
        later("What the ace, ten, king, queen and jack count in tricks."),
        tuple((values, values) for values in ("10-10-10-0-0", "11-10-4-3-2", "10-10-5-5-0")),
        games=games.SINGLE_DECK,
    ),
    Switch(
        "small_scores",
        SCORING,
        later("Small scores"),
        later("Show 15 for 150. Nothing else changes."),
        games=games.SINGLE_DECK_AUCTION,
    ),
    Switch(
        "twenty_to_save",
        SCORING,
        later("Twenty to save"),
        later("In a hand that is played out, defenders with under 20 in counters score nothing."),
        games=(games.DOUBLE_DECK,),
    ),
)
