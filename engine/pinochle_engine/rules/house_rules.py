"""Every rule that a player may change, each declared once: its field, its words and the games that offer it.

The record's `rules`, the Preferences, the Rules in Force and the tests over random rules all follow from
these declarations, in this order. A game's standard values are in `variants.py`.
"""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, field, fields
from typing import Any

from pinochle_engine.language import later, plural
from pinochle_engine.rules import games
from pinochle_engine.rules.meld_kinds import MeldValues
from pinochle_engine.rules.options import (
    BIDDING,
    GAME,
    MELD,
    PLAY,
    SCORING,
    CardValues,
    MeldTable,
    Minimum,
    Option,
    Pick,
    Points,
    Switch,
)

MOST_FIXED_HANDS = 24


def rule(*options: Option, default: object = MISSING) -> Any:
    """A field that a player may set. It has several options if its choices differ from game to game."""
    hashed = not isinstance(options[0], MeldTable)
    return field(default=default, hash=hashed, metadata={"options": options})


def switch(group: str, title: str, explanation: str, games: tuple[str, ...], **more: Any) -> Any:
    """A rule that is off unless it is turned on."""
    return rule(Switch(group, title, explanation, games, **more), default=False)


def _target(allowed: range, *games: str) -> Points:
    explanation = later("The score that wins the game.")
    return Points(GAME, later("Target score"), explanation, games, allowed, brief=later("game to {value}"))


def _min_bid(allowed: range, *games: str) -> Points:
    explanation = later("The lowest opening bid.")
    return Points(BIDDING, later("Minimum bid"), explanation, games, allowed, brief=later("minimum {value}"))


def _cards(none: str, *counts: int) -> list[tuple[int, str]]:
    return [(count, plural("{count} card", "{count} cards") if count else none) for count in counts]


def _widow(sizes: tuple[int, ...], game: str) -> Pick:
    return Pick(
        BIDDING,
        later("Widow"),
        later("Also called the kitty: cards dealt face down, for the bidder, who then buries as many."),
        (game,),
        _cards(later("No widow"), *sizes),
        excludes=("passing",),
        brief=later("widow of {value}"),
    )


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    target: int = rule(
        _target(range(500, 2501, 100), *games.SINGLE_DECK), _target(range(200, 1001, 50), games.DOUBLE_DECK)
    )
    bid_to_win: bool = switch(
        GAME,
        later("Bid to win"),
        later("A side wins only on a hand in which it makes its bid."),
        games.WITH_AUCTION,
    )
    fixed_hands: int = rule(
        Pick(
            GAME,
            later("Fixed hands"),
            later("The target ends nothing: after this many hands the highest score wins."),
            games.WITH_AUCTION,
            [
                (count, plural("{count} hand", "{count} hands") if count else later("Play to the target"))
                for count in range(MOST_FIXED_HANDS + 1)
            ],
            excludes=("bid_to_win", "higher_wins", "mercy", "shoot_the_moon"),
        ),
        default=0,
    )
    higher_wins: bool = switch(
        GAME,
        later("Higher score wins"),
        later("If several sides reach the target, the highest wins, bidder or not."),
        games.WITH_AUCTION,
        excludes=("bid_to_win",),
    )
    mercy: bool = switch(
        GAME,
        later("Mercy"),
        later("When a side sinks to minus the target, the game ends and the highest score wins."),
        games.WITH_AUCTION,
    )

    min_bid: int = rule(
        _min_bid(range(150, 351, 10), *games.SINGLE_DECK_AUCTION),
        _min_bid(range(30, 61), games.DOUBLE_DECK),
        default=0,
    )
    all_pass: bool = switch(
        BIDDING,
        later("All pass"),
        later("The dealer may pass too; then the next dealer deals again."),
        games.WITH_AUCTION,
    )
    five_nines: bool = switch(
        BIDDING,
        later("Five nines"),
        later("With five or more nines and no ace you may, at your first turn, ask for a new deal."),
        games.SINGLE_DECK_AUCTION,
    )
    marriage_needed: bool = switch(
        BIDDING,
        later("Marriage needed"),
        later("Trump must be a suit in which the bidder holds king and queen."),
        games.WITH_AUCTION,
    )
    one_round: bool = switch(
        BIDDING,
        later("One round"),
        later("Each player calls once, the dealer last, and the highest bid takes it."),
        games.WITH_AUCTION,
    )
    stuck_under: bool = switch(
        BIDDING,
        later("Stuck one under"),
        later("A stuck dealer may bid one step under the minimum."),
        games.WITH_AUCTION,
        excludes=("all_pass",),
    )
    pass_with_help: bool = switch(
        BIDDING,
        later("Pass with help"),
        later("In passing, you may tell the table that you have help for your partner."),
        games.WITH_PARTNERS,
    )
    widow: int = rule(_widow((0, 4), games.PARTNERSHIP), _widow((3, 0), games.THREE_HANDED), default=0)

    passing: int = rule(
        Pick(
            MELD,
            later("Passing"),
            later("After trump is named, partner passes cards to the bidder, who passes as many back."),
            games.WITH_PARTNERS,
            _cards(later("No passing"), 0, 2, 3, 4),
            brief=later("pass {value}"),
        ),
        default=0,
    )
    run_extras: bool = switch(
        MELD,
        later("Run with extras"),
        later("A spare trump king or queen beside a run adds 40 each."),
        games.SINGLE_DECK_AUCTION,
    )
    throw_in: bool = switch(
        MELD,
        later("Throw in"),
        later("After the meld the bidder may surrender, losing the bid; the defenders keep their meld."),
        games.SINGLE_DECK_AUCTION,
    )
    min_meld: int = rule(
        Minimum(
            MELD,
            later("Twenty in meld"),
            later("A side needs 20 in meld to score any, and bidders with less must surrender."),
            (games.DOUBLE_DECK,),
            key="need_meld",
        ),
        default=0,
    )
    meld_values: MeldValues = rule(  # noqa: RUF009 (it makes a field, not a shared default)
        MeldTable(MELD, later("Meld values"), later("What each meld is worth."), games.ALL)
    )

    beat_only_in_trump: bool = switch(
        PLAY,
        later("Beat only in trump"),
        later("You must beat the trick only when trump is led or you are overtrumping."),
        games.ALL,
    )
    shoot_the_moon: bool = switch(
        PLAY,
        later("Shoot the moon"),
        later("Before leading, the bidder may promise every trick, to win or lose the target score."),
        (games.PARTNERSHIP,),
    )
    never_beat: bool = switch(
        PLAY,
        later("Never beat"),
        later("You never have to beat the trick. You must still follow suit, or else trump."),
        games.ALL,
        excludes=("beat_only_in_trump",),
    )
    lead_trump: bool = switch(
        PLAY,
        later("Lead trump"),
        later("The bidder’s first lead must be a trump."),
        games.WITH_AUCTION,
    )

    card_values: tuple[int, ...] = rule(
        CardValues(
            SCORING,
            later("Card values"),
            later("What the ace, ten, king, queen and jack count in tricks."),
            games.SINGLE_DECK,
            [(values, values) for values in ("10-10-10-0-0", "11-10-4-3-2", "10-10-5-5-0")],
            brief=later("cards count {value}"),
        )
    )
    """By rank, high to low."""
    small_scores: bool = switch(
        SCORING,
        later("Small scores"),
        later("Show 15 for 150. Nothing else changes."),
        games.SINGLE_DECK_AUCTION,
    )
    twenty_to_save: bool = switch(
        SCORING,
        later("Twenty to save"),
        later("In a hand that is played out, defenders with under 20 in counters score nothing."),
        (games.DOUBLE_DECK,),
    )
    min_counters: int = rule(
        Minimum(
            SCORING,
            later("Twenty in counters"),
            later("Bidders need 20 in counters as well as their bid."),
            (games.DOUBLE_DECK,),
            key="need_counters",
        ),
        default=0,
    )
    bidders_need_trick: bool = switch(
        SCORING,
        later("Bidders need a trick"),
        later("Bidders who take no trick are set, whatever their meld."),
        (games.PARTNERSHIP,),
    )
    counter_to_save: bool = switch(
        SCORING,
        later("Counter to save"),
        later("Whoever needs a trick to save their meld needs some points from tricks instead."),
        games.SINGLE_DECK_AUCTION,
    )
    set_to_opponents: bool = switch(
        SCORING,
        later("Set scores for the others"),
        later("Bidders who are set lose nothing; their bid is added to the other side’s score."),
        games.WITH_PARTNERS,
        excludes=("shoot_the_moon", "mercy", "bid_to_win"),
    )

    @property
    def need_meld(self) -> bool:
        return self.min_meld > 0

    @property
    def need_counters(self) -> bool:
        return self.min_counters > 0


def _named_options() -> Iterator[Option]:
    for declared in fields(HouseRules):
        for option in declared.metadata["options"]:
            option.field_name, option.key = declared.name, option.key or declared.name
            yield option


ALL_OPTIONS = tuple(_named_options())
