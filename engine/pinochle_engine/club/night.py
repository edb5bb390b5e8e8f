"""A club night: its rules, who comes, who sits where, and the cards. All follow from the night's number.

Numbers that have been sent and stored rely on every detail here, so none of it ever changes.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from pinochle_engine.ai import Regular
from pinochle_engine.club.tables import ClubTable
from pinochle_engine.daily.deals import hidden_seed
from pinochle_engine.rules import Rules, make_rules, settings_of

ROUNDS = range(3, 7)
SEEDS = range(10**6)
ENDINGS = "target", "fixed_hands", "bid_to_win", "higher_wins", "mercy"
"""The rules that end a game, and so do not apply to a round of deals."""

_PERSON = None
_FIRST_ROUND: dict[int, tuple[tuple[int | None, ...], ...]] = {
    4: ((_PERSON, 4, 0, 5), (1, 2, 10, 8), (3, 6, 7, 9)),
    3: ((_PERSON, 0, 1), (2, 5, 7), (3, 4, 10), (6, 8, 9)),
    2: ((_PERSON, 0), (1, 10), (2, 9), (3, 8), (4, 7), (5, 6)),
}
"""By the seats at a table: the eleven regulars' numbers, table by table and seat by seat.

In each later round every number is `_STEP` higher, round a clock of eleven. No two pairs of partners here are
the same distance apart on that clock, so nobody has a partner twice, nor in two-handed an opponent.
"""
_STEP = 2


def club_rules(rules: Rules) -> Rules:
    """As a round is played: each player deals once. The target stays only as what the moon is worth."""
    if rules.has_stock:
        return rules
    dropped = set(ENDINGS) - ({"target"} if rules.shoot_the_moon else set())
    kept = {key: value for key, value in settings_of(rules).items() if key not in dropped}
    return replace(make_rules(rules.game, kept), round_of=rules.seats)


@dataclass(frozen=True)
class Night:
    rules: Rules
    """From `club_rules`."""
    rounds: int
    duplicate: bool
    """Every table gets the same deals, and a player is scored against those who held the same cards."""
    seed: int

    def _drawn(self, what: object) -> int:
        return hidden_seed(f"night {self.rules.game} {self.seed} {what}", 2)

    @cached_property
    def _lots(self) -> list[Regular]:
        return sorted(Regular, key=self._drawn)

    @property
    def scorekeeper(self) -> Regular:
        """The one of the twelve who sits out, so that the tables are full."""
        return self._lots[-1]

    def tables(self, round_: int) -> tuple[ClubTable, ...]:
        """The person's first. `round_` counts from 0."""
        playing = self._lots[:-1]
        return tuple(
            ClubTable(
                self.rules,
                self._drawn(f"round {round_} table {0 if self.duplicate else at}"),
                tuple(None if n is None else playing[(n + _STEP * round_) % len(playing)] for n in numbers),
            )
            for at, numbers in enumerate(_FIRST_ROUND[self.rules.seats])
        )

    def table_number(self, round_: int, at: int) -> int:
        """What the room calls the table at that place in `tables`. The person moves on by one each round."""
        return (at + round_) % len(_FIRST_ROUND[self.rules.seats]) + 1
