"""The settings and house rules that a player may change, a module for each group.

A module holds its group's fields of `Rules`, and beside them an `Option` for each field that a player may
set. The record's `rules`, the preferences and the list of rules in force all follow from those options.
"""

from pinochle_engine.rules.options import bidding, game, meld, play, scoring
from pinochle_engine.rules.options.kinds import (
    GROUPS,
    MAX_MELD_VALUE,
    MeldTable,
    Minimum,
    Option,
    Pick,
    Points,
    RulesError,
    Switch,
)
from pinochle_engine.rules.options.meld import MELD_VALUES

__all__ = [
    "ALL_OPTIONS", "GROUPS", "MAX_MELD_VALUE", "MELD_VALUES", "MeldTable", "Minimum", "Option", "Pick",
    "Points", "RulesError", "Switch",
]  # fmt: skip

ALL_OPTIONS = (*game.OPTIONS, *bidding.OPTIONS, *meld.OPTIONS, *play.OPTIONS, *scoring.OPTIONS)
