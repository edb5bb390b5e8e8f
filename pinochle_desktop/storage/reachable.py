"""Reads every row of a damaged table that SQLite can still reach, and tells where the gaps are.

A query fails at the first bad page on its way. But rows lie in the order of their keys, so a query that
starts beyond that page succeeds. Each stretch of keys is therefore read from both of its ends, and what
remains between them is searched for further rows.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pinochle_desktop.storage.schema import Table

Key = tuple[Any, ...]
_BEFORE_ALL, _AFTER_ALL = (-1,), (2**32,)
_UNREADABLE = sqlite3.Error, UnicodeDecodeError


@dataclass
class Reached:
    rows: dict[Key, tuple[Any, ...]] = field(default_factory=dict)
    """The values are those of `Table.columns`."""
    spoiled: set[Key] = field(default_factory=set)
    """Rows that were reached, but hold nonsense."""
    gaps: list[tuple[Key, Key]] = field(default_factory=list)
    """Any rows between these two keys are out of reach."""

    @property
    def is_whole(self) -> bool:
        return not (self.spoiled or self.gaps)

    def may_lack(self, key: Key) -> bool:
        return key in self.spoiled or any(low < key < high for low, high in self.gaps)


def reach(db: sqlite3.Connection, table: Table) -> Reached:
    return _Reader(db, table).read()


class _Reader:
    def __init__(self, db: sqlite3.Connection, table: Table) -> None:
        self._db, self._table, self._found = db, table, Reached()

    def read(self) -> Reached:
        stretches: list[tuple[Key, Key]] = [(_BEFORE_ALL, _AFTER_ALL)]
        while stretches:
            low, high = stretches.pop()
            low = self._walk(low, high)
            if low != high:
                high = self._walk(high, low)
            if low == high:
                continue
            if middle := self._row_between(low, high):
                stretches += [(low, middle), (middle, high)]
            else:
                self._found.gaps.append((low, high))
        return self._found

    def _walk(self, at: Key, goal: Key) -> Key:
        """Keeps the rows from `at` towards `goal`. Gives `goal` if it got there, else the last key read."""
        with suppress(*_UNREADABLE):
            for at in self._rows(at, goal):  # noqa: B007, B020 (`at` follows the rows)
                pass
            return goal
        # Python reads a row ahead, and so has dropped the last one before the bad page.
        with suppress(*_UNREADABLE):
            while True:
                at = next(self._rows(at, goal, limit=1), goal)
                if at == goal:
                    break
        return at

    def _row_between(self, low: Key, high: Key) -> Key | None:
        """Tries each number that a key could begin with, in strides that grow far from `low`."""
        number = low[0]
        while number < high[0]:
            with suppress(*_UNREADABLE):
                return next(self._rows((number,), high, limit=1, floor=low), None)
            number += 1 + (number - low[0]) // 64
        return None

    def _rows(self, start: Key, goal: Key, limit: int = -1, floor: Key = _BEFORE_ALL) -> Iterator[Key]:
        """Keeps each row between the two keys, and yields its key."""
        table, rising = self._table, start < goal
        query = f"""
            SELECT {table.row_is_sound}, {", ".join(table.key + table.columns)} FROM {table.name}
            WHERE ({", ".join(table.key[: len(start)])}) {">" if rising else "<"} ({marks(start)})
            ORDER BY {", ".join(column if rising else f"{column} DESC" for column in table.key)} LIMIT {limit}
        """
        for is_sound, *values in self._db.execute(query, start):
            key = tuple(values[: len(table.key)])
            try:
                in_order = isinstance(key[0], int) and (max(start, floor) < key if rising else key < start)
                if in_order and (key >= goal if rising else key <= goal):
                    return
            except TypeError:
                in_order = False
            if not in_order:
                raise sqlite3.DatabaseError("a key is out of order")
            if is_sound:
                self._found.rows[key] = tuple(values[len(key) :])
            else:
                self._found.spoiled.add(key)
            start = key
            yield key


def marks(values: tuple[object, ...]) -> str:
    """A question mark for each value of a query."""
    return ", ".join("?" * len(values))
