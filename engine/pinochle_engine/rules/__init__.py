"""Cards, actions, rule sets, and the pure functions of the rules."""

from pinochle_engine.rules.actions import (
    Action,
    Bid,
    Bury,
    Dix,
    Draw,
    Give,
    IllegalAction,
    LayMeld,
    Moon,
    NameTrump,
    Pass,
    PassWithHelp,
    Play,
    PlayOn,
    Redeal,
    Surrender,
)
from pinochle_engine.rules.cards import CARDS, Card, Cards, Held, Rank, Seat, Side, Suit
from pinochle_engine.rules.meld_kinds import MeldKind
from pinochle_engine.rules.melds import Meld, Melds, count_melds, meld_points
from pinochle_engine.rules.notation import NotationError, parse_action, parse_cards, parse_suit
from pinochle_engine.rules.options import RulesError
from pinochle_engine.rules.ruleset import Phase, Rules
from pinochle_engine.rules.scoring import HandResult, Outcome
from pinochle_engine.rules.variants import VARIANTS, make_rules, settings_of

__all__ = [
    "CARDS", "VARIANTS", "Action", "Bid", "Bury", "Card", "Cards", "Dix", "Draw", "Give", "HandResult",
    "Held", "IllegalAction", "LayMeld", "Meld", "MeldKind", "Melds", "Moon", "NameTrump", "NotationError",
    "Outcome", "Pass", "PassWithHelp", "Phase", "Play", "PlayOn", "Rank", "Redeal", "Rules", "RulesError",
    "Seat", "Side", "Suit", "Surrender", "count_melds", "make_rules", "meld_points", "parse_action",
    "parse_cards", "parse_suit", "settings_of",
]  # fmt: skip
