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
    Option,
    Pick,
    Points,
    Switch,
)

MOST_FIXED_HANDS = 24
TARGET_AND_MINIMUM = "target", "min_bid"
"""The rules that every table has to settle, and so are nobody's house rules."""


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


def _all_tricks_bonus(allowed: range, *games: str) -> Points:
    return Points(
        SCORING,
        later("Every trick"),
        later("A bonus for a side that takes every trick. It does not count towards the bid."),
        games,
        allowed,
        none=later("No bonus"),
        excludes=("shoot_the_moon",),
        brief=later("{value} for taking all the tricks"),
    )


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
    fives_from: int = rule(
        Points(
            BIDDING,
            later("Fives from"),
            later("Bids go by ones below this, and by fives from it."),
            (games.DOUBLE_DECK,),
            range(30, 101, 5),
        ),
        default=0,
    )
    tens_from_100: bool = switch(
        BIDDING, later("Tens from 100"), later("From 100, bids go by tens."), (games.DOUBLE_DECK,)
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
    no_aces: bool = switch(
        BIDDING,
        later("No aces"),
        later("With no ace you may, at your first turn, ask for a new deal."),
        (games.DOUBLE_DECK,),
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
            later(
                "Also called racehorse: after trump is named, partner passes cards to the bidder, who passes "
                "as many back."
            ),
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
    need_meld: bool = switch(
        MELD,
        later("Meld needed"),
        later("A side needs {meld_threshold} in meld to score any, and bidders with less must surrender."),
        (games.DOUBLE_DECK,),
    )
    meld_threshold: int = rule(
        Points(
            MELD,
            later("Meld to score"),
            later("How much meld a side needs, where meld is needed."),
            (games.DOUBLE_DECK,),
            range(10, 31),
            brief=later("{value} meld to score"),
        ),
        default=0,
    )
    meld_values: MeldValues = rule(  # noqa: RUF009 (it makes a field, not a shared default)
        MeldTable(
            MELD,
            later("Meld values"),
            later("What each meld is worth. A roundhouse, a marriage in each suit, is the sum of its melds."),
            games.ALL,
        )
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
    need_counters: bool = switch(
        SCORING,
        later("Counters needed"),
        later("Bidders need {counter_threshold} in counters as well as their bid."),
        (games.DOUBLE_DECK,),
    )
    twenty_to_save: bool = switch(
        SCORING,
        later("Defenders must save"),
        later(
            "Often called twenty to save: in a hand that is played out, defenders with under "
            "{counter_threshold} in counters score nothing."
        ),
        (games.DOUBLE_DECK,),
    )
    counter_threshold: int = rule(
        Points(
            SCORING,
            later("Counters to save"),
            later("How many counters a side needs, where it needs any."),
            (games.DOUBLE_DECK,),
            range(10, 26),
            brief=later("{value} counters to save"),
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
    double_set: bool = switch(
        SCORING,
        later("Double set"),
        later("A contract that is played out and set costs twice the bid. A surrender costs it once."),
        games.WITH_AUCTION,
        excludes=("shoot_the_moon",),
    )
    all_tricks_bonus: int = rule(
        _all_tricks_bonus(range(0, 501, 10), *games.SINGLE_DECK_AUCTION),
        _all_tricks_bonus(range(501), games.DOUBLE_DECK),
        default=0,
    )

    @property
    def min_meld(self) -> int:
        """What a side needs for its meld to count; 0 if any will do."""
        return self.meld_threshold * self.need_meld

    @property
    def min_counters(self) -> int:
        """What the bidders need in counters, whatever their meld."""
        return self.counter_threshold * self.need_counters

    @property
    def counters_to_save(self) -> int:
        """What the defenders need in counters to score anything."""
        return self.counter_threshold * self.twenty_to_save

    @property
    def allows_redeal(self) -> bool:
        """Whether a poor hand may ask for a new deal."""
        return self.five_nines or self.no_aces


def _named_options() -> Iterator[Option]:
    for declared in fields(HouseRules):
        for option in declared.metadata["options"]:
            option.key = declared.name
            yield option


ALL_OPTIONS = tuple(_named_options())
