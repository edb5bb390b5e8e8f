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

from pinochle_desktop.storage.schema import Table, marks

Key = tuple[Any, ...]
_BEFORE_ALL, _AFTER_ALL = (-1,), (2**32,)
_UNREADABLE = sqlite3.Error, UnicodeDecodeError


@dataclass
class Reached:
    rows: dict[Key, tuple[Any, ...]] = field(default_factory=dict)
    """The values are those of `Table.columns`."""
    gaps: list[tuple[Key, Key]] = field(default_factory=list)
    """Any rows between these two keys are out of reach, or hold nonsense."""

    @property
    def is_whole(self) -> bool:
        return not self.gaps

    def may_lack(self, key: Key) -> bool:
        return any(low < key < high for low, high in self.gaps)


def reach(db: sqlite3.Connection, table: Table) -> Reached:
    return _Reader(db, table).read()


class _Reader:
    def __init__(self, db: sqlite3.Connection, table: Table) -> None:
        self._db, self._table, self._found = db, table, Reached()

    def read(self) -> Reached:
        stretches: list[tuple[Key, Key]] = [(_BEFORE_ALL, _AFTER_ALL)]
        while stretches:
            start, end = stretches.pop()
            if (low := self._walk(start, end)) is None:
                continue
            high = self._walk(end, low) or end
            if middle := self._row_between(low, high):
                stretches += [(low, middle), (middle, high)]
            else:
                self._found.gaps.append((low, high))
        return self._found

    def _walk(self, at: Key, goal: Key) -> Key | None:
        """Keeps the rows from `at` towards `goal`. If a bad page stops it, gives the last key before that."""
        with suppress(*_UNREADABLE):
            for key in self._rows(at, goal):
                at = key
            return None
        # Python reads a row ahead, and so has dropped the last one before the bad page.
        with suppress(*_UNREADABLE):
            while following := next(self._rows(at, goal, limit=1), None):
                at = following
        return at

    def _row_between(self, low: Key, high: Key) -> Key | None:
        """Tries each number that a key could begin with, in strides that grow far from `low`."""
        number = low[0]
        while number < high[0]:
            with suppress(*_UNREADABLE):
                if (key := next(self._rows((number,), high, limit=1), None)) and key > low:
                    return key
            number += 1 + (number - low[0]) // 64
        return None

    def _rows(self, start: Key, goal: Key, limit: int = -1) -> Iterator[Key]:
        """Keeps each sound row between the two keys, and yields its key."""
        table, rising, passed_over = self._table, start < goal, False
        beyond = f"({', '.join(table.key[: len(start)])}) {'>' if rising else '<'} ({marks(start)})"
        if start in (_BEFORE_ALL, _AFTER_ALL):  # a search would pass over rows whose keys were wiped
            beyond = "? NOT NULL"
        query = f"""
            SELECT {table.row_is_sound}, {", ".join(table.key + table.columns)} FROM {table.name}
            WHERE {beyond}
            ORDER BY {", ".join(column if rising else f"{column} DESC" for column in table.key)} LIMIT {limit}
        """
        for is_sound, *values in self._db.execute(query, start):
            key = tuple(values[: len(table.key)])
            if not (is_sound and _BEFORE_ALL < key < _AFTER_ALL and (start < key if rising else key < start)):
                passed_over = True  # its key may be nonsense too, so the gap reaches to the next sound row
                continue
            if key >= goal if rising else key <= goal:
                break
            if passed_over:
                self._found.gaps.append((min(start, key), max(start, key)))
            self._found.rows[key] = tuple(values[len(key) :])
            start, passed_over = key, False
            yield key
        if passed_over and limit < 0:
            self._found.gaps.append((min(start, goal), max(start, goal)))
