"""Rules for what a hand scores."""

from dataclasses import dataclass

from pinochle_engine.language import later
from pinochle_engine.rules import games
from pinochle_engine.rules.options.kinds import (
    SCORING,
    CardValues,
    Minimum,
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
    bidders_need_trick: bool = False
    counter_to_save: bool = False
    set_to_opponents: bool = False

    @property
    def need_counters(self) -> bool:
        return self.min_counters > 0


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
    Minimum(
        "need_counters",
        SCORING,
        later("Twenty in counters"),
        later("Bidders need 20 in counters as well as their bid."),
        "min_counters",
        games=(games.DOUBLE_DECK,),
    ),
    Switch(
        "bidders_need_trick",
        SCORING,
        later("Bidders need a trick"),
        later("Bidders who take no trick are set, whatever their meld."),
        games=(games.PARTNERSHIP,),
    ),
    Switch(
        "counter_to_save",
        SCORING,
        later("Counter to save"),
        later("Whoever needs a trick to save their meld needs some points from tricks instead."),
        games=games.SINGLE_DECK_AUCTION,
    ),
    Switch(
        "set_to_opponents",
        SCORING,
        later("Set scores for the others"),
        later("Bidders who are set lose nothing; their bid is added to the other side’s score."),
        games=games.WITH_PARTNERS,
        excludes=("shoot_the_moon", "mercy", "bid_to_win"),
    ),
)
