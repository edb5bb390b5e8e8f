"""Rules for the auction and for naming trump."""

from dataclasses import dataclass

from pinochle_engine.language import later
from pinochle_engine.rules import games
from pinochle_engine.rules.options.kinds import (
    BIDDING,
    Points,
    Switch,
)


@dataclass(frozen=True, kw_only=True)
class BiddingRules:
    bid_steps: tuple[tuple[int, int], ...] = ()
    """Pairs of (highest bid, step): bids up to that height are multiples of that step."""
    min_bid: int = 0
    all_pass: bool = False
    five_nines: bool = False
    marriage_needed: bool = False


def _min_bid(allowed: range, *of: str) -> Points:
    explanation = later("The lowest opening bid.")
    return Points("min_bid", BIDDING, later("Minimum bid"), explanation, allowed, games=of)


OPTIONS = (
    _min_bid(range(150, 351, 10), *games.SINGLE_DECK_AUCTION),
    _min_bid(range(30, 61), games.DOUBLE_DECK),
    Switch(
        "all_pass",
        BIDDING,
        later("All pass"),
        later("The dealer may pass too; then the next dealer deals again."),
        games=games.WITH_AUCTION,
    ),
    Switch(
        "five_nines",
        BIDDING,
        later("Five nines"),
        later("With five or more nines and no ace you may, at your first turn, ask for a new deal."),
        games=games.SINGLE_DECK_AUCTION,
    ),
    Switch(
        "marriage_needed",
        BIDDING,
        later("Marriage needed"),
        later("Trump must be a suit in which the bidder holds king and queen."),
        games=games.SINGLE_DECK_AUCTION,
    ),
)
