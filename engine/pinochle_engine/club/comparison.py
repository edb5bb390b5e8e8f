"""One deal as it went at my table and at the others that had the same cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from pinochle_engine.ai.levels import Computer
from pinochle_engine.club.standings import counts, deal_gain, deal_margin
from pinochle_engine.club.tables import DealResult
from pinochle_engine.daily.deals import SEAT
from pinochle_engine.rules import Rules
from pinochle_engine.view import Table


@dataclass(frozen=True)
class Outing:
    """One table's go at a deal. The person's cards are held in the same seat at every table."""

    key: str
    """By which the table's cards can be asked for. Empty for the person's own."""
    names: tuple[str, ...]
    players: tuple[Computer | None, ...]
    result: DealResult | None
    """None while the table is `playing` it, and if its round ended before this deal."""
    playing: bool = False

    @property
    def is_a_friends(self) -> bool:
        return bool(self.key) and self.players[SEAT] is None


@dataclass(frozen=True)
class Comparison:
    rules: Rules
    game_id: str
    round: int | None
    deal: int
    """From 0, with redeals counted."""
    own: Outing
    others: tuple[Outing, ...]

    @property
    def complete(self) -> bool:
        return not any(other.playing for other in self.others)

    def margin(self, outing: Outing) -> int | None:
        result = outing.result
        return (
            deal_margin(self.rules, result, self.rules.side_of(SEAT)) if result and counts(result) else None
        )

    def gain(self, outing: Outing) -> int | None:
        """Against the other tables in the room. A friend takes the person's place, and is not among them."""
        absent = self.own if outing.is_a_friends else outing
        room = (each for each in (self.own, *self.others) if each is not absent and not each.is_a_friends)
        gain = deal_gain(self.rules, outing.result, [each.result for each in room], self.rules.side_of(SEAT))
        return gain if self.complete else None

    @property
    def best_first(self) -> list[Outing]:
        """Every table, the person's too."""
        margins = [(self.margin(each), each) for each in (self.own, *self.others)]
        return [each for _, each in sorted(margins, key=lambda pair: (pair[0] is None, -(pair[0] or 0)))]


def _cards_played(table: Table) -> int:
    return len(table.tricks) * table.rules.seats + len(table.trick)


def in_step(one: Sequence[Table], other: Sequence[Table]) -> list[tuple[int, int]]:
    """Pairs of indices into two playings of a deal, action by action, that keep them at the same card.

    A table with the shorter auction, or with fewer melds to lay, waits for the other.
    """

    def by_card(tables: Sequence[Table]) -> dict[int, list[int]]:
        groups = groupby(range(len(tables)), lambda at: _cards_played(tables[at]))
        return {cards: list(steps) for cards, steps in groups}

    ours, theirs, pairs = by_card(one), by_card(other), []
    for cards in sorted(ours.keys() | theirs.keys()):
        left, right = ours.get(cards, [len(one) - 1]), theirs.get(cards, [len(other) - 1])
        for at in range(max(len(left), len(right))):
            pairs.append((left[min(at, len(left) - 1)], right[min(at, len(right) - 1)]))
    return pairs
