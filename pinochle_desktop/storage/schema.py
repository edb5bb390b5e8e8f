"""The database's tables, and the steps that bring an older file up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

APPLICATION_ID = int.from_bytes(b"PNCL")

_FIRST = """
CREATE TABLE games (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    kind TEXT NOT NULL,
    seed TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    day TEXT,
    started TEXT NOT NULL,
    turn INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    winner INTEGER
);
CREATE INDEX games_by_turn ON games (turn);
CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;
CREATE TABLE records (
    key INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL
);
CREATE TABLE resume (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    key INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
);
CREATE TABLE seats (
    key INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    side INTEGER NOT NULL,
    name TEXT NOT NULL,
    recorded_name TEXT NOT NULL,
    level TEXT,
    opponents TEXT,
    score INTEGER NOT NULL,
    counted INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (key, seat)
) WITHOUT ROWID;
CREATE TABLE hands (
    key INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    day TEXT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (key, number)
) WITHOUT ROWID;
CREATE TABLE shares (
    key INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    bid INTEGER,
    meld INTEGER,
    counters INTEGER,
    points INTEGER NOT NULL,
    dealt_aces INTEGER NOT NULL,
    dealt_meld INTEGER NOT NULL,
    opponents_hands INTEGER NOT NULL,
    opponents_aces INTEGER NOT NULL,
    opponents_meld INTEGER NOT NULL,
    counted INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (key, seat, number),
    FOREIGN KEY (key, number) REFERENCES hands ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE reviews (
    key INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL,
    loss REAL NOT NULL,
    decisions INTEGER NOT NULL,
    PRIMARY KEY (key, seat, number),
    FOREIGN KEY (key, number) REFERENCES hands ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE saves (
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE,
    saved TEXT NOT NULL,
    game TEXT NOT NULL,
    names TEXT NOT NULL,
    scores TEXT NOT NULL,
    hand INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE TABLE daily (
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    code TEXT NOT NULL,
    verified INTEGER NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (day, game, source, name)
)
"""

MIGRATIONS = [_FIRST]
"""Step n takes a file from version n to n + 1. Steps are only ever added."""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing. Without the explicit BEGIN, changes to tables would not be rolled back."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    to = len(MIGRATIONS) if to is None else to
    with transaction(db):
        for step in MIGRATIONS[version_of(db) : to]:
            for statement in step.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {to}")


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return {(table, column) for table, column in db.execute(query)}


def has_its_tables(db: sqlite3.Connection) -> bool:
    """Whether the file has every column that a file of its version should."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version_of(db))
        return _columns(model) <= _columns(db)


def has_its_types(db: sqlite3.Connection) -> bool:
    """Whether each value is of its column's type. A bad record costs only its own game, and is let pass."""
    query = """
        SELECT t.name,
            group_concat(printf('typeof("%w") NOT IN (%Q, %Q)', c.name, lower(c.type), 'null'), ' OR ')
        FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND c.type IN ('INTEGER', 'REAL', 'TEXT') AND c.name != 'record' GROUP BY 1
    """
    tests = db.execute(query).fetchall()
    return not any(db.execute(f'SELECT 1 FROM "{table}" WHERE {wrong}').fetchone() for table, wrong in tests)
