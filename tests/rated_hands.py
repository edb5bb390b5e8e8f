"""Stored hands with grades that are made up, since real ones take time."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage import Filter, Store
from pinochle_desktop.storage.learning import Fault

Faults = Sequence[tuple[str, float]]
"""Each is an action and its loss."""


def store_graded(store: Store, sitting: Sitting, copies: int, faults_in: Callable[[int], Faults]) -> None:
    """Store the sitting so many times over. `faults_in` is given each hand's count, from 0."""
    count = 0
    for _ in range(copies):
        copy = replace(sitting, id=Sitting.new(sitting.game.rules, sitting.players, 0).id)
        store.autosave(copy)
        for hand in reversed([each for each in store.learning.ungraded(Filter()) if each.game_id == copy.id]):
            faults = enumerate(faults_in(count), 1)
            kept = [Fault(step, None, loss, {action: loss}, None) for step, (action, loss) in faults]
            store.learning.keep_grades(hand, kept, 9)
            count += 1
