"""The kinds of option: how each is read from a record, checked, and written back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pinochle_engine.language import later, tr
from pinochle_engine.rules.checks import quoted
from pinochle_engine.rules.meld_kinds import MeldKind, MeldValues, meld_name

if TYPE_CHECKING:
    from pinochle_engine.rules.ruleset import Rules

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

    game = rule = ""
    """Where the fault lies, as far as `make_rules` knows."""


@dataclass(frozen=True, eq=False, repr=False)
class Option:
    """`key` names both the entry in a record's `rules` and the field of `Rules`."""

    key: str
    group: str
    title: str
    explanation: str
    games: tuple[str, ...] = field(kw_only=True)
    """The games in which a player may set it."""
    excludes: tuple[str, ...] = field(default=(), kw_only=True)
    """The keys of the options that cannot be on while this one is."""

    def read(self, value: object, standard: "Rules") -> object:
        """The field's value for what a record holds."""
        raise NotImplementedError

    def changes(self, value: object, standard: "Rules") -> dict[str, object]:
        """The fields of `Rules` that follow from what a record holds."""
        return {self.key: self.read(value, standard)}

    def write(self, rules: "Rules") -> Any:
        """What a record holds for the field's value."""
        return getattr(rules, self.key)

    def refuse(self, value: object, wanted: str) -> RulesError:
        text = tr(
            "the rule {key} must be {wanted}, not {value}", key=self.key, wanted=wanted, value=quoted(value)
        )
        return RulesError(text)


@dataclass(frozen=True, eq=False, repr=False)
class Switch(Option):
    def read(self, value: object, standard: "Rules") -> bool:
        if not isinstance(value, bool):
            raise self.refuse(value, tr("true or false"))
        return value


@dataclass(frozen=True, eq=False, repr=False)
class Minimum(Switch):
    """Turned off, it sets the field that holds the minimum to 0."""

    minimum: str

    def changes(self, value: object, standard: "Rules") -> dict[str, object]:
        return {} if self.read(value, standard) else {self.minimum: 0}


@dataclass(frozen=True, eq=False, repr=False)
class Points(Option):
    allowed: range

    def read(self, value: object, standard: "Rules") -> int:
        if type(value) is not int or value not in self.allowed:
            low, high, step = self.allowed[0], self.allowed[-1], self.allowed.step
            raise self.refuse(value, tr("from {low} to {high}, by {step}", low=low, high=high, step=step))
        return value


@dataclass(frozen=True, eq=False, repr=False)
class Pick(Option):
    choices: Sequence[tuple[int | str, str]]
    """Pairs of the value in a record and its label, in which `{count}` stands for the value."""

    def read(self, value: object, standard: "Rules") -> object:
        values = [choice for choice, _ in self.choices]
        if type(value) is not type(values[0]) or value not in values:
            raise self.refuse(value, tr("one of {choices}", choices=", ".join(map(str, values))))
        return value

    def label(self, value: object) -> str:
        return next(tr(label, count=choice) for choice, label in self.choices if choice == value)


@dataclass(frozen=True, eq=False, repr=False)
class WidowSize(Pick):
    """The widow's cards come out of the hands."""

    def changes(self, value: object, standard: "Rules") -> dict[str, object]:
        widow = self.read(value, standard)
        assert isinstance(widow, int)
        return {"widow": widow, "hand_size": (len(standard.pack) - widow) // standard.seats}


@dataclass(frozen=True, eq=False, repr=False)
class CardValues(Pick):
    def read(self, value: object, standard: "Rules") -> tuple[int, ...]:
        return (*map(int, str(super().read(value, standard)).split("-")), 0)

    def write(self, rules: "Rules") -> str:
        return "-".join(map(str, rules.card_values[:-1]))


@dataclass(frozen=True, eq=False, repr=False)
class MeldTable(Option):
    def read(self, value: object, standard: "Rules") -> MeldValues:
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

    def write(self, rules: "Rules") -> dict[str, list[int]]:
        return {kind.value: list(row) for kind, row in rules.meld_values.items()}
