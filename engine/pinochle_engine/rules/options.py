"""The settings and house rules that a player may change, each with its range and explanation.

This one table drives the record's `rules`, the preferences, and the list of rules in force.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pinochle_engine.language import later, tr
from pinochle_engine.rules.melds import meld_name
from pinochle_engine.rules.notation import quoted
from pinochle_engine.rules.ruleset import MeldKind, MeldValues, Rules

MAX_MELD_VALUE = 3000

GAME, BIDDING, MELD, PLAY, SCORING = GROUPS = (
    later("Game"),
    later("Bidding"),
    later("Meld"),
    later("Play"),
    later("Scoring"),
)


class RulesError(ValueError):
    """A rule set that cannot be played. Its text says why."""


@dataclass(frozen=True)
class Option:
    """`key` names both the entry in a record's `rules` and the field of `Rules`."""

    key: str
    group: str
    title: str
    explanation: str

    def read(self, value: object, standard: Rules) -> object:
        """The field's value for what a record holds."""
        raise NotImplementedError

    def write(self, rules: Rules) -> Any:
        """What a record holds for the field's value."""
        return getattr(rules, self.key)

    def refuse(self, value: object, wanted: str) -> RulesError:
        text = tr(
            "the rule {key} must be {wanted}, not {value}", key=self.key, wanted=wanted, value=quoted(value)
        )
        return RulesError(text)


@dataclass(frozen=True)
class Switch(Option):
    def read(self, value: object, standard: Rules) -> bool:
        if not isinstance(value, bool):
            raise self.refuse(value, tr("true or false"))
        return value


@dataclass(frozen=True)
class Points(Option):
    allowed: range

    def read(self, value: object, standard: Rules) -> int:
        if type(value) is not int or value not in self.allowed:
            low, high, step = self.allowed[0], self.allowed[-1], self.allowed.step
            raise self.refuse(value, tr("from {low} to {high}, by {step}", low=low, high=high, step=step))
        return value


@dataclass(frozen=True)
class Pick(Option):
    choices: Sequence[tuple[int | str, str]]
    """Pairs of the value in a record and its label."""

    def read(self, value: object, standard: Rules) -> object:
        values = [choice for choice, _ in self.choices]
        if type(value) is not type(values[0]) or value not in values:
            raise self.refuse(value, tr("one of {choices}", choices=", ".join(map(str, values))))
        return value


@dataclass(frozen=True)
class CardValues(Pick):
    def read(self, value: object, standard: Rules) -> tuple[int, ...]:
        return (*map(int, str(super().read(value, standard)).split("-")), 0)

    def write(self, rules: Rules) -> str:
        return "-".join(map(str, rules.card_values[:-1]))


@dataclass(frozen=True)
class MeldTable(Option):
    def read(self, value: object, standard: Rules) -> MeldValues:
        if not isinstance(value, Mapping):
            raise self.refuse(value, tr("a table of melds"))
        table = dict(standard.meld_values)
        for name, row in value.items():
            if name not in table:
                raise self.refuse(name, tr("about these melds: {kinds}", kinds=", ".join(table)))
            table[MeldKind(name)] = self._row(MeldKind(name), row, len(table[name]))
        return table

    def _row(self, kind: MeldKind, row: object, cells: int) -> tuple[int, ...]:
        if not (
            isinstance(row, list | tuple)
            and len(row) == cells
            and all(type(cell) is int and 0 <= cell <= MAX_MELD_VALUE for cell in row)
        ):
            wanted = tr(
                "{cells} numbers from 0 to {most} for {kind}", cells=cells, most=MAX_MELD_VALUE, kind=kind
            )
            raise self.refuse(row, wanted)
        for copies in range(2, cells + 1):
            if row[copies - 1] < row[copies - 2]:
                more, fewer = meld_name(kind, copies), meld_name(kind, copies - 1)
                raise RulesError(tr("“{more}” may not score less than “{fewer}”", more=more, fewer=fewer))
        return tuple(row)

    def write(self, rules: Rules) -> dict[str, list[int]]:
        return {kind.value: list(row) for kind, row in rules.meld_values.items()}


def target(allowed: range) -> Points:
    return Points("target", GAME, later("Target score"), later("The score that wins the game."), allowed)


def min_bid(allowed: range) -> Points:
    return Points("min_bid", GAME, later("Minimum bid"), later("The lowest opening bid."), allowed)


ALL_PASS = Switch(
    "all_pass",
    BIDDING,
    later("All pass"),
    later("The dealer may pass too; then the next dealer deals again."),
)
FIVE_NINES = Switch(
    "five_nines",
    BIDDING,
    later("Five nines"),
    later("With five or more nines and no ace you may, at your first turn, ask for a new deal."),
)
MARRIAGE_NEEDED = Switch(
    "marriage_needed",
    BIDDING,
    later("Marriage needed"),
    later("Trump must be a suit in which the bidder holds king and queen."),
)
PASSING = Pick(
    "passing",
    MELD,
    later("Passing"),
    later("After trump is named, partner passes cards to the bidder, who passes as many back."),
    ((0, later("No passing")), (2, later("2 cards")), (3, later("3 cards")), (4, later("4 cards"))),
)
RUN_EXTRAS = Switch(
    "run_extras",
    MELD,
    later("Run with extras"),
    later("A spare trump king or queen beside a run adds 40 each."),
)
THROW_IN = Switch(
    "throw_in",
    MELD,
    later("Throw in"),
    later("After the meld the bidder may surrender, losing the bid; the defenders keep their meld."),
)
MELD_VALUES = MeldTable("meld_values", MELD, later("Meld values"), later("What each meld is worth."))
BEAT_ONLY_IN_TRUMP = Switch(
    "beat_only_in_trump",
    PLAY,
    later("Beat only in trump"),
    later("You must beat the trick only when trump is led or you are overtrumping."),
)
SHOOT_THE_MOON = Switch(
    "shoot_the_moon",
    PLAY,
    later("Shoot the moon"),
    later("Before leading, the bidder may promise every trick, to win or lose the target score."),
)
CARD_VALUES = CardValues(
    "card_values",
    SCORING,
    later("Card values"),
    later("What the ace, ten, king, queen and jack count in tricks."),
    tuple((values, values) for values in ("10-10-10-0-0", "11-10-4-3-2", "10-10-5-5-0")),
)
SMALL_SCORES = Switch(
    "small_scores", SCORING, later("Small scores"), later("Show 15 for 150. Nothing else changes.")
)
BID_TO_WIN = Switch(
    "bid_to_win", SCORING, later("Bid to win"), later("A side wins only on a hand in which it makes its bid.")
)
TWENTY_TO_SAVE = Switch(
    "twenty_to_save",
    SCORING,
    later("Twenty to save"),
    later("In a hand that is played out, defenders with under 20 in counters score nothing."),
)
