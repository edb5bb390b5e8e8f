"""A game together with who plays it and how it counts: the unit that is played, saved and exported."""

import secrets
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field

from pinochle_desktop.mending import sound_part
from pinochle_engine.ai import Level
from pinochle_engine.ai.levels import Computer
from pinochle_engine.game import Game, Record, write_record
from pinochle_engine.rules import Rules, Seat
from pinochle_engine.words.names import names_in

DEAL_NUMBERS = range(10**12)


class Kind(StrEnum):
    REGULAR = auto()
    DAILY = auto()
    """The first attempt at a day's deals: no hints and no undo."""
    CLUB = auto()
    """A round of a club night: no hints and no undo."""
    PRACTICE = auto()
    """Outside the statistics: an opened record, a position played again, a past day."""
    LESSON = auto()
    """A guided hand, outside the statistics."""

    @property
    def is_contest(self) -> bool:
        """Whether the result is ranked against others', so that it must be the person's own work."""
        return self in (Kind.DAILY, Kind.CLUB)


@dataclass(frozen=True)
class Player:
    """A computer, or with no level a person. The store ties a person to the profile of that name."""

    name: str
    level: Computer | None = None


class WithPlayers:
    """For whatever has the players of a game, by seat."""

    players: tuple[Player, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.level is None)


def fresh_seed() -> int:
    return secrets.choice(DEAL_NUMBERS)


def fresh_id() -> str:
    return secrets.token_hex(16)


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


_IN_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)


class _OptionalKeys(BaseModel):
    """What the program adds to a record, beside `names`. Any of them may be left out."""

    id: str = Field(default_factory=fresh_id)
    seed: int = Field(default_factory=fresh_seed)
    levels: list[Annotated[Computer | None, _IN_ANY_CASE]] = Field([], fail_fast=True)
    started: datetime = Field(default_factory=_now)
    kind: Kind = Kind.PRACTICE
    assisted: bool = False
    day: date | None = None
    hand_limit: int | None = None
    night: str | None = None
    round: int | None = None
    practice: Literal["strong", "run", "defence"] | None = None


@dataclass(frozen=True)
class Sitting(WithPlayers):
    game: Game
    players: tuple[Player, ...]
    seed: int = field(default_factory=fresh_seed)
    """The number from which the deals follow."""
    kind: Kind = Kind.REGULAR
    assisted: bool = False
    """A hint was taken, or a move undone."""
    day: date | None = None
    """The day whose deals these are, in a daily game."""
    hand_limit: int | None = None
    """The sitting ends after this many hands, even if nobody has won."""
    id: str = field(default_factory=fresh_id)
    started: datetime = field(default_factory=_now)
    night: str | None = None
    """The id of the club night of which this is a round."""
    round: int | None = None
    """Which round, from 0."""
    practice: str | None = None
    """In a practice deal, the kind of hand that was asked for."""

    @classmethod
    def new(cls, rules: Rules, players: tuple[Player, ...], seed: int | None = None) -> "Sitting":
        seed = fresh_seed() if seed is None else seed
        return cls(Game.from_seed(rules, seed), players, seed)

    @property
    def counts(self) -> bool:
        """Whether it is a real game, which enters the statistics."""
        return self.kind is Kind.REGULAR or self.kind.is_contest

    @property
    def is_contest_under_way(self) -> bool:
        """While this holds, no copy of the game may be made: it would show the cards, and allow hints."""
        return self.kind.is_contest and not self.over

    @property
    def over(self) -> bool:
        played_out = self.hand_limit is not None and len(self.game.hands) >= self.hand_limit
        return self.game.over or (played_out and self.game.table.result is not None)

    def to_record(self) -> dict[str, Any]:
        extras = _OptionalKeys(**vars(self), levels=[player.level for player in self.players])
        return write_record(self.game, {"names": list(self.names), **extras.model_dump(mode="json")})

    @classmethod
    def from_record(cls, record: Record) -> "Sitting":
        """Unless the record seats a person, it is practice for seat 0 against Medium."""
        names = names_in(record.extras, record.game.rules)
        keys = dict(sound_part(_OptionalKeys, dict(record.extras))[0])
        levels = keys.pop("levels")
        if len(levels) != len(names) or None not in levels:
            levels, keys["kind"] = [None, *[Level.MEDIUM] * (len(names) - 1)], Kind.PRACTICE
        return cls(record.game, tuple(map(Player, names, levels)), **keys)
