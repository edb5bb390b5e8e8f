"""Decides which card on the table becomes which card of the next layout."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from pinochle_desktop.ui.cards.spots import Spot, Zone

_LIKENESSES: tuple[Callable[[Spot], Hashable | None], ...] = (
    lambda spot: (spot.zone, spot.seat, spot.card),
    lambda spot: spot.card and (spot.seat, spot.card),
    lambda spot: spot.card,
    lambda spot: spot.seat,
    lambda spot: True,
)
"""From the surest sign of being the same card to the weakest. None matches nothing."""
_APART = Zone.MELD, Zone.PILE
"""Cards here stand for others, which are still in a hand or already gone, so they become no other card."""


def pair_up(old: Sequence[Spot], new: Sequence[Spot], leaving: Spot | None = None) -> dict[int, int]:
    """For each index into `new` that has one, the index into `old` that it comes from.

    `leaving` is the copy that the person picked: of two identical cards, that one moves. A card in a
    trick only ever stays there or is gathered up.
    """
    pairs: dict[int, int] = {}
    free = sorted(range(len(old)), key=lambda index: old[index] == leaving)
    for rank, likeness in enumerate(_LIKENESSES):
        waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
        for index in free:
            if rank == 0 or old[index].zone not in (Zone.TRICK, *_APART):
                waiting[likeness(old[index])].append(index)
        for index, spot in enumerate(new):
            if rank and spot.zone in _APART:
                continue
            if index not in pairs and (key := likeness(spot)) is not None and waiting[key]:
                pairs[index] = waiting[key].pop(0)
                free.remove(pairs[index])
    return pairs
