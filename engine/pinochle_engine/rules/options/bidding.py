"""Rules for the auction, the widow and naming trump."""

from dataclasses import dataclass

from pinochle_engine.language import later, plural
from pinochle_engine.rules import games
from pinochle_engine.rules.options.kinds import (
    BIDDING,
    Points,
    Switch,
    WidowSize,
)


@dataclass(frozen=True, kw_only=True)
class BiddingRules:
    bid_steps: tuple[tuple[int, int], ...] = ()
    """Pairs of (highest bid, step): bids up to that height are multiples of that step."""
    min_bid: int = 0
    all_pass: bool = False
    five_nines: bool = False
    marriage_needed: bool = False
    one_round: bool = False
    stuck_under: bool = False
    pass_with_help: bool = False


def _min_bid(allowed: range, *of: str) -> Points:
    explanation = later("The lowest opening bid.")
    return Points("min_bid", BIDDING, later("Minimum bid"), explanation, allowed, games=of)


def _widow(*sizes: int, of: str) -> WidowSize:
    return WidowSize(
        "widow",
        BIDDING,
        later("Widow"),
        later("Also called the kitty: cards dealt face down, for the bidder, who then buries as many."),
        tuple(
            (size, plural("{count} card", "{count} cards") if size else later("No widow")) for size in sizes
        ),
        games=(of,),
        excludes=("passing",),
    )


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
        games=games.WITH_AUCTION,
    ),
    Switch(
        "one_round",
        BIDDING,
        later("One round"),
        later("Each player calls once, the dealer last, and the highest bid takes it."),
        games=games.WITH_AUCTION,
    ),
    Switch(
        "stuck_under",
        BIDDING,
        later("Stuck one under"),
        later("A stuck dealer may bid one step under the minimum."),
        games=games.WITH_AUCTION,
        excludes=("all_pass",),
    ),
    Switch(
        "pass_with_help",
        BIDDING,
        later("Pass with help"),
        later("In passing, you may tell the table that you have help for your partner."),
        games=games.WITH_PARTNERS,
    ),
    _widow(0, 4, of=games.PARTNERSHIP),
    _widow(3, 0, of=games.THREE_HANDED),
)
