"""The database's tables, and the steps that bring an older file up to date."""

import sqlite3
from collections.abc import Iterator, Sized
from contextlib import closing, contextmanager
from functools import cache
from typing import NamedTuple

from pinochle_engine.language import tr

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

_SECOND = """
-- The revision rises with every write, so of two copies the later one is known without a clock.
CREATE TABLE revision (one INTEGER PRIMARY KEY CHECK (one = 1), number INTEGER NOT NULL);
INSERT INTO revision SELECT 1, coalesce(max(turn), 0) + 1 FROM games;

-- People get an identity. The player who gave no name was stored as the word for them, and is now ''.
CREATE TABLE profiles (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);
UPDATE seats SET name = '' WHERE level IS NULL AND name IN ('You', :you);
UPDATE OR IGNORE daily SET name = '' WHERE source = 'profile' AND name IN ('You', :you);
INSERT INTO profiles (name)
    SELECT name FROM games JOIN seats USING (key) WHERE level IS NULL AND kind IN ('regular', 'daily')
    UNION SELECT name FROM daily WHERE source = 'profile';

ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    key INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    side INTEGER NOT NULL,
    profile INTEGER REFERENCES profiles,
    name TEXT NOT NULL,  -- shown only for a seat with no profile
    level TEXT,
    opponents TEXT,
    score INTEGER NOT NULL,
    counted INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (key, seat)
) WITHOUT ROWID;
INSERT INTO seats
    SELECT key, seat, side, profiles.id, old_seats.name, level, opponents, score, counted
    FROM old_seats LEFT JOIN profiles ON level IS NULL AND profiles.name = old_seats.name;
DROP TABLE old_seats;
CREATE VIEW named_seats AS
    SELECT key, seat, side, profile, coalesce(profiles.name, seats.name) AS name,
        level, opponents, score, counted
    FROM seats LEFT JOIN profiles ON profiles.id = profile;

-- A daily result gets an id, so that two friends may share a name.
ALTER TABLE daily RENAME TO old_daily;
CREATE TABLE daily (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    profile INTEGER REFERENCES profiles,
    name TEXT NOT NULL,  -- a friend's name or a computer's level
    score INTEGER NOT NULL,
    code TEXT NOT NULL,
    verified INTEGER NOT NULL,
    reason TEXT NOT NULL
);
INSERT INTO daily
    SELECT old_daily.rowid, day, game, source, profiles.id, old_daily.name, score, code, verified, reason
    FROM old_daily LEFT JOIN profiles ON source = 'profile' AND profiles.name = old_daily.name;
DROP TABLE old_daily;
CREATE INDEX daily_by_day ON daily (day, game);

-- Each hand's part of the record gets a row, so that a move rewrites one hand and not the game.
-- A record with no such rows is whole in `records`, as format 1 left it.
CREATE TABLE record_hands (
    key INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (key, number)
) WITHOUT ROWID;
ALTER TABLE records ADD COLUMN stamp TEXT;

-- In a daily game, the version of Medium that was played against: NULL if it changed during the game.
ALTER TABLE games ADD COLUMN medium_version INTEGER;
UPDATE games SET medium_version = 1 WHERE kind = 'daily';

ALTER TABLE games ADD COLUMN by_agreement INTEGER NOT NULL DEFAULT 0;

ALTER TABLE saves ADD COLUMN game_id TEXT;
UPDATE saves SET game_id = (SELECT id FROM games WHERE instr(saves.record, '"id":"' || games.id || '"'));
ALTER TABLE saves ADD COLUMN rules TEXT NOT NULL DEFAULT '{}';
UPDATE saves SET rules = coalesce((SELECT rules FROM games WHERE games.id = game_id), '{}');

-- What each profile has learned. A hand is `graded` once its faults are stored, even if it had none.
CREATE TABLE lessons (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (profile, game, lesson)
) WITHOUT ROWID;
CREATE TABLE puzzles (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    day TEXT NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (profile, puzzle)
) WITHOUT ROWID;
CREATE TABLE graded (
    key INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (key, seat, number),
    FOREIGN KEY (key, number) REFERENCES hands ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE faults (
    key INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL,
    step INTEGER NOT NULL,
    idea TEXT,
    loss REAL NOT NULL,
    costs TEXT NOT NULL,
    due TEXT,
    streak INTEGER NOT NULL,
    PRIMARY KEY (key, seat, number, step),
    FOREIGN KEY (key, seat, number) REFERENCES graded ON DELETE CASCADE
) WITHOUT ROWID
"""

_THIRD = """
-- A profile's club nights. `season`, `place` and `totals` are filled in when a night is finished, and
-- `season_place` on the night that ends a season.
CREATE TABLE nights (
    id TEXT NOT NULL UNIQUE,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    number TEXT NOT NULL,
    game TEXT NOT NULL,
    duplicate INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER,
    place INTEGER,
    totals TEXT,
    season_place INTEGER,
    UNIQUE (profile, number)
);
CREATE INDEX nights_by_season ON nights (profile, season);

-- What each table has played so far in a round. An `event` is a night's id, or a day and a game. A `host` is
-- the regular in the table's first seat, or '' at the person's own table, whose game is `game_id`.
CREATE TABLE sheets (
    event TEXT NOT NULL,
    round INTEGER NOT NULL,
    host TEXT NOT NULL,
    sheet TEXT NOT NULL,
    game_id TEXT,
    PRIMARY KEY (event, round, host)
) WITHOUT ROWID;

-- Friends' results, by the night's number, with a sheet for each round.
CREATE TABLE night_friends (
    number TEXT NOT NULL,
    code TEXT NOT NULL,
    name TEXT NOT NULL,
    sheets TEXT NOT NULL,
    UNIQUE (number, code)
);

-- The games on the score pad. Their players are only names, since most of them are guests.
CREATE TABLE pads (
    id TEXT NOT NULL PRIMARY KEY,
    begun TEXT NOT NULL,
    turn INTEGER NOT NULL,
    record TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE pad_seats (
    pad TEXT NOT NULL REFERENCES pads ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (pad, seat)
) WITHOUT ROWID;

-- The lines that the regulars have said in a game, each by its number.
CREATE TABLE remarks (
    key INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    line INTEGER NOT NULL,
    PRIMARY KEY (key, line)
) WITHOUT ROWID
"""

MIGRATIONS = [_FIRST, _SECOND, _THIRD]
"""Step n takes a file from version n to n + 1. A released step never changes. Semicolons end statements."""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing. Without the explicit BEGIN, changes to tables would not be rolled back."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def marks(values: Sized) -> str:
    """A question mark for each value of a query."""
    return ", ".join("?" * len(values))


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def revision_of(db: sqlite3.Connection) -> int:
    """How far the file has got. Format 1 counted only moves, and later formats count on from there."""
    highest = "max(turn) FROM games" if version_of(db) == 1 else "max(number) FROM revision"
    found = db.execute(f"SELECT {highest}").fetchone()[0]
    return found if isinstance(found, int) else 0


def raise_revision(db: sqlite3.Connection, above: int = 0) -> None:
    db.execute("UPDATE revision SET number = max(number, ?) + 1", [above])


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    to = len(MIGRATIONS) if to is None else to
    with transaction(db):
        for step in MIGRATIONS[version_of(db) : to]:
            for statement in step.split(";"):
                db.execute(statement, {"you": tr("You")})
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {to}")


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return {(table, column) for table, column in db.execute(query)}


@cache
def _columns_of_version(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        return _columns(model)


def has_its_tables(db: sqlite3.Connection) -> bool:
    return _columns_of_version(version_of(db)) <= _columns(db)


class Table(NamedTuple):
    """A table's shape, as pieces of SQL."""

    name: str
    key: tuple[str, ...]
    """The columns in whose order the rows lie in the file."""
    columns: tuple[str, ...]
    row_is_sound: str
    """A test that each value is of its column's type, and a record or a result is JSON."""
    orphans: tuple[str, ...]
    """For each table that it refers to, a test that the row there is missing."""


def tables(db: sqlite3.Connection) -> list[Table]:
    """Of a sound database, in the order of their making."""
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [_table(db, name, "WITHOUT ROWID" not in sql) for name, sql in db.execute(query).fetchall()]


def _primary_key(db: sqlite3.Connection, table: str) -> tuple[str, ...]:
    query = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
    return tuple(row[0] for row in db.execute(query, [table]))


def _table(db: sqlite3.Connection, name: str, has_rowid: bool) -> Table:
    columns, tests = [], []
    for _, column, kind, required, *_ in db.execute(f"PRAGMA table_info({name})"):
        columns.append(column)
        if kind:
            tests.append(f"typeof({column}) IN ('{kind.lower()}'" + (")" if required else ", 'null')"))
        if column in ("record", "result"):
            tests.append(f"json_valid(CAST({column} AS TEXT))")
    if has_rowid and not _primary_key(db, name):
        columns.append("rowid")
    references = 'SELECT "table", group_concat("from") FROM pragma_foreign_key_list(?) GROUP BY id'
    orphans = tuple(
        f"({own}) NOT IN (SELECT {', '.join(_primary_key(db, parent))} FROM {parent})"
        f" AND {own.split(',')[0]} NOT NULL"
        for parent, own in db.execute(references, [name]).fetchall()
    )
    key = ("rowid",) if has_rowid else _primary_key(db, name)
    return Table(name, key, tuple(columns), " AND ".join(tests) or "1", orphans)


def has_sound_rows(db: sqlite3.Connection) -> bool:
    queries = (f"SELECT 1 FROM {table.name} WHERE NOT ({table.row_is_sound})" for table in tables(db))
    return not any(db.execute(query).fetchone() for query in queries)
