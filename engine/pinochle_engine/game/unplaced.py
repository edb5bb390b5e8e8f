"""Cards that lie in several piles, with what is known of which pile may hold which."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from pinochle_engine.game.dealing import Dice
from pinochle_engine.rules.cards import Card, Cards, without
from pinochle_engine.rules.checks import changed

T = TypeVar("T")
Pile = int


def _at(items: tuple[T, ...], pile: Pile, item: T) -> tuple[T, ...]:
    return (*items[:pile], item, *items[pile + 1 :])


class Want(NamedTuple):
    """These loose cards lie in these piles, all but `leeway` of them."""

    piles: tuple[Pile, ...]
    cards: Cards
    leeway: int = 0


@dataclass(frozen=True)
class Unplaced:
    """Each pile has its `known` cards, and `room` for so many of the `loose` ones that are not `barred`."""

    loose: Cards
    known: tuple[Cards, ...]
    room: tuple[int, ...]
    barred: tuple[frozenset[Card], ...]
    wants: tuple[Want, ...] = ()
    """At most one has no leeway."""

    @classmethod
    def of(cls, cards: Cards, sizes: Iterable[int], wants: Iterable[Want] = ()) -> "Unplaced":
        room = tuple(sizes)
        return cls(cards, ((),) * len(room), room, (frozenset(),) * len(room), tuple(wants))

    def holding(self, pile: Pile, cards: Cards) -> "Unplaced | None":
        """Once the pile is known to hold these cards; None if it plainly cannot."""
        more = without(cards, self.known[pile])
        if len(more) > self.room[pile] or without(more, self.loose) or not self.barred[pile].isdisjoint(more):
            return None
        return changed(
            self,
            loose=without(self.loose, more),
            known=_at(self.known, pile, (*self.known[pile], *more)),
            room=_at(self.room, pile, self.room[pile] - len(more)),
            wants=tuple(
                want._replace(cards=without(want.cards, more)) if pile in want.piles else want
                for want in self.wants
            ),
        )

    def exchanging(self, pile: Pile, lost: Cards, gained: Cards) -> "Unplaced":
        """The pile loses known cards, and gains others from outside."""
        return changed(self, known=_at(self.known, pile, (*without(self.known[pile], lost), *gained)))

    def drawing(self, pile: Pile, source: Pile) -> "Unplaced":
        """A card that nobody has seen moves from one pile to another."""
        room = _at(self.room, pile, self.room[pile] + 1)
        return changed(self, room=_at(room, source, room[source] - 1))

    def barring(self, pile: Pile, cards: Iterable[Card]) -> "Unplaced":
        return changed(self, barred=_at(self.barred, pile, frozenset(cards)))

    def is_possible(self) -> bool:
        """By Hall's theorem: no set of piles is the only home of more cards than it has room for.

        That is exact but for wants with leeway, which are checked only one by one.
        """
        piles = range(len(self.room))
        bound = next((want for want in self.wants if not want.leeway), Want((), ()))
        among, loose, wanted = (
            sum(1 << pile for pile in bound.piles),
            Counter(self.loose),
            Counter(bound.cards),
        )
        open_piles = [(1 << pile, self.barred[pile]) for pile in piles if self.room[pile]]
        homes: Counter[int] = Counter()  # by the piles that could hold them, a bit for each
        for card, count in loose.items():
            home = sum([bit for bit, barred in open_piles if card not in barred])
            homes[home & among] += wanted[card]
            homes[home] += count - wanted[card]
        room = [0]
        for pile in piles:
            room += [each + self.room[pile] for each in room]
        filled = [(home, count) for home, count in homes.items() if count]
        if any(
            sum([count for home, count in filled if not home & ~some]) > room[some]
            for some in range(len(room))
        ):
            return False
        return all(map(self._may_meet, self.wants))

    def _may_meet(self, want: Want) -> bool:
        at_hand = [card for card in self.loose if any(card not in self.barred[pile] for pile in want.piles)]
        no_room = len(want.cards) - sum(self.room[pile] for pile in want.piles)
        return max(len(without(want.cards, at_hand)), no_room) <= want.leeway if want.cards else True

    def dealt(self, dice: Dice) -> tuple[Cards, ...] | None:
        """Every pile's cards, at random. None at a dead end, which only wants with leeway can lead to."""
        state = self
        for want in dice.shuffled([want for want in self.wants if want.leeway]):
            index, (pile,) = self.wants.index(want), want.piles
            for card in dice.shuffled(want.cards):
                if card in state.wants[index].cards:
                    state = state._placing(card, [pile]) or state
        for card in dice.shuffled(state.loose):
            places = dice.shuffled([pile for pile, room in enumerate(state.room) for _ in range(room)])
            if (placed := state._placing(card, dict.fromkeys(places))) is None:
                return None
            state = placed
        return state.known

    def _placing(self, card: Card, piles: Iterable[Pile]) -> "Unplaced | None":
        """In the first of these piles that leaves a home for every other card."""
        is_free = not any(self.barred) and not any(want.cards for want in self.wants)
        ways = (self.holding(pile, (*self.known[pile], card)) for pile in piles)
        return next((way for way in ways if way and (is_free or way.is_possible())), None)
