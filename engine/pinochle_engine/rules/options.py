"""The kinds of house rule: how each is read from a record, checked, and written back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules.checks import quoted
from pinochle_engine.rules.meld_kinds import MeldKind, MeldValues, meld_name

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

    def __init__(self, why: str, game: str = "", rule: str = "") -> None:
        super().__init__(why)
        self.game, self.rule = game, rule
        """Where the fault lies, as far as `make_rules` knows."""


@dataclass(eq=False, repr=False)
class Option:
    """What a player may choose for one field of `HouseRules`."""

    group: str
    title: str
    explanation: str
    """It may name other rules' values by their keys, as `{meld_threshold}`."""
    games: tuple[str, ...]
    """The games in which a player may set it."""
    excludes: tuple[str, ...] = field(default=(), kw_only=True)
    """The keys of the options that cannot be on while this one is."""
    brief: str = field(default="", kw_only=True)
    """Its words in a one-line summary of the rules, with `{value}`, if the title will not do."""
    key: str = field(init=False)
    """The field's name, which is its name in a record's `rules`."""

    def explained(self, settings: Mapping[str, object]) -> str:
        """The explanation, among these rules as a record spells them."""
        return tr(self.explanation, **settings)

    def read(self, value: object, standard: Any) -> object:
        """The field's value for what a record holds. `standard` is its value in the standard game."""
        raise NotImplementedError

    def write(self, rules: object) -> Any:
        """What a record holds for the field's value in these rules."""
        return getattr(rules, self.key)

    def refuse(self, value: object, wanted: str) -> RulesError:
        text = tr(
            "the rule {key} must be {wanted}, not {value}", key=self.key, wanted=wanted, value=quoted(value)
        )
        return RulesError(text)


class Switch(Option):
    def read(self, value: object, standard: Any) -> object:
        if not isinstance(value, bool):
            raise self.refuse(value, tr("true or false"))
        return value


@dataclass(eq=False, repr=False)
class Points(Option):
    allowed: range
    none: str = field(default="", kw_only=True)
    """What to call 0, if that turns the rule off."""

    def read(self, value: object, standard: Any) -> int:
        if type(value) is not int or value not in self.allowed:
            low, high, step = self.allowed[0], self.allowed[-1], self.allowed.step
            raise self.refuse(value, tr("from {low} to {high}, by {step}", low=low, high=high, step=step))
        return value


@dataclass(eq=False, repr=False)
class Pick(Option):
    choices: Sequence[tuple[int | str, str]]
    """Pairs of the value in a record and its label, in which `{count}` stands for the value."""

    def read(self, value: object, standard: Any) -> object:
        values = [choice for choice, _ in self.choices]
        if type(value) is not type(values[0]) or value not in values:
            raise self.refuse(value, tr("one of {choices}", choices=", ".join(map(str, values))))
        return value

    def label(self, value: object) -> str:
        return next(tr(label, count=choice) for choice, label in self.choices if choice == value)


class CardValues(Pick):
    def read(self, value: object, standard: Any) -> tuple[int, ...]:
        return (*map(int, str(super().read(value, standard)).split("-")), 0)

    def write(self, rules: object) -> str:
        return "-".join(map(str, super().write(rules)[:-1]))


class MeldTable(Option):
    def read(self, value: object, standard: Any) -> MeldValues:
        if not isinstance(value, Mapping):
            raise self.refuse(value, tr("a table of melds"))
        table = dict(standard)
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
            wanted = plural(
                "{count} number from 0 to {most} for {kind}", "{count} numbers from 0 to {most} for {kind}"
            )
            raise self.refuse(row, tr(wanted, count=cells, most=MAX_MELD_VALUE, kind=kind))
        for copies in range(2, cells + 1):
            if row[copies - 1] < row[copies - 2]:
                more, fewer = meld_name(kind, copies), meld_name(kind, copies - 1)
                raise RulesError(tr("“{more}” may not score less than “{fewer}”", more=more, fewer=fewer))
        return tuple(row)

    def write(self, rules: object) -> dict[str, list[int]]:
        return {kind.value: list(row) for kind, row in super().write(rules).items()}
