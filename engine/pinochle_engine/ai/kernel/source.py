"""What the rest of the package uses of the kernel, from its Python source."""

from .auction import DEAL_AGAIN, PASS, PASS_WITH_HELP, AuctionState
from .bidding import ClubBidder
from .bits import CARD_KINDS, CARD_SPAN, EVERY_CARD, MAX_COPIES, MAX_PACK, NO_TRUMP, SUITS
from .card_sense import play_until, rate_legal_cards
from .chances import COST_SCALE, SEED_BITS, Dice
from .contract import ContractPlay
from .convention_table import (
    A_SUIT,
    EVERY_ACE,
    SAVES_DEALER,
    SHOWS_MELD,
    SHOWS_NOTHING,
    SHUTS_OUT,
    WANTS_CONTRACT,
    WHEN_FIRST_TURN,
    WHEN_JUMPING,
    WHEN_OPENING,
    WHEN_PARTNER_ASKED,
    WHEN_PARTNER_MAY_BE_STUCK,
    WHEN_PARTNER_TO_CALL,
    WHEN_SHOWED_MELD,
    WHEN_STUCK,
)
from .holdings import HOLDERS, PILE, Holdings
from .journal import (
    A_CARD,
    calls_after,
    cards_after,
    cards_after_stock,
    cards_of_contract,
    exact_card,
    first_pass,
    melds_held,
    sensible_card,
    stock_after,
    winner_of_game,
)
from .knowledge import COPY_COSTS, MAX_CALLS, UNKNOWN, Knowledge
from .network import RATING_SCALE, CardSense, Network
from .own_hand import OwnHand
from .play import BEAT_ALWAYS, BEAT_IN_TRUMP, BEAT_NEVER, PlayState
from .promises import (
    ACES_NOT_HELD,
    ANSWER_OUTBID,
    HELP_NOT_HELD,
    HELP_NOT_TOLD,
    MELD_NOT_HELD,
    NO_ANSWER,
    SHUT_OUT_IGNORED,
    SUIT_NOT_HELD,
)
from .quick import QuickPlayer
from .sampler import Sampler
from .settlement import BURIED, COUNTERS, FIGURES, MELD, NO_WINNER, POINT, TRICKS, Settlement
from .shape import MAX_SEATS, MAX_SIDES, GameShape
from .simulation import BID_STEPS, CALL, CARD, GIVE, MOON, NO_SUIT, PLAY_ON, SURRENDER, TRUMP, Simulation
from .solver import GAME, UNSOLVED, Solver
from .stock import (
    FIRST_AROUND,
    FIRST_MARRIAGE,
    IN_AROUND,
    IN_PINOCHLE,
    IN_RUN,
    IN_SEQUENCE,
    LAID_MASKS,
    MARKS,
    MELD_SPAN,
    NO_MELD,
    ON_TABLE,
    ONE_PINOCHLE,
    STOCK_CARDS,
    TABLE_PLACES,
    THE_DIX,
    THE_RUN,
    TWO_PINOCHLES,
    StockState,
)
from .stock_sense import rate_stock_cards
from .stock_simulation import MOST_UNSEEN, StockSimulation
from .terms import MELD_ROW, Terms
from .totals import MAX_CANDIDATES, Totals

__all__ = [
    "ACES_NOT_HELD", "ANSWER_OUTBID", "A_CARD", "A_SUIT", "BEAT_ALWAYS", "BEAT_IN_TRUMP", "BEAT_NEVER",
    "BID_STEPS", "BURIED", "CALL", "CARD", "CARD_KINDS", "CARD_SPAN", "COPY_COSTS", "COST_SCALE", "COUNTERS",
    "DEAL_AGAIN", "EVERY_ACE", "EVERY_CARD", "FIGURES", "FIRST_AROUND", "FIRST_MARRIAGE", "GAME", "GIVE",
    "HELP_NOT_HELD", "HELP_NOT_TOLD", "HOLDERS", "IN_AROUND", "IN_PINOCHLE", "IN_RUN", "IN_SEQUENCE",
    "LAID_MASKS", "MARKS", "MAX_CALLS", "MAX_CANDIDATES", "MAX_COPIES", "MAX_PACK", "MAX_SEATS", "MAX_SIDES",
    "MELD", "MELD_NOT_HELD", "MELD_ROW", "MELD_SPAN", "MOON", "MOST_UNSEEN", "NO_ANSWER", "NO_MELD",
    "NO_SUIT", "NO_TRUMP", "NO_WINNER", "ONE_PINOCHLE", "ON_TABLE", "PASS", "PASS_WITH_HELP", "PILE",
    "PLAY_ON", "POINT", "RATING_SCALE", "SAVES_DEALER", "SEED_BITS", "SHOWS_MELD", "SHOWS_NOTHING",
    "SHUTS_OUT", "SHUT_OUT_IGNORED", "STOCK_CARDS", "SUITS", "SUIT_NOT_HELD", "SURRENDER", "TABLE_PLACES",
    "THE_DIX", "THE_RUN", "TRICKS", "TRUMP", "TWO_PINOCHLES", "UNKNOWN", "UNSOLVED", "WANTS_CONTRACT",
    "WHEN_FIRST_TURN", "WHEN_JUMPING", "WHEN_OPENING", "WHEN_PARTNER_ASKED", "WHEN_PARTNER_MAY_BE_STUCK",
    "WHEN_PARTNER_TO_CALL", "WHEN_SHOWED_MELD", "WHEN_STUCK", "AuctionState", "CardSense", "ClubBidder",
    "ContractPlay", "Dice", "GameShape", "Holdings", "Knowledge", "Network", "OwnHand", "PlayState",
    "QuickPlayer", "Sampler", "Settlement", "Simulation", "Solver", "StockSimulation", "StockState", "Terms",
    "Totals", "calls_after", "cards_after", "cards_after_stock", "cards_of_contract", "exact_card",
    "first_pass", "melds_held", "play_until", "rate_legal_cards", "rate_stock_cards", "sensible_card",
    "stock_after", "winner_of_game",
]  # fmt: skip
