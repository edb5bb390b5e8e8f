"""Mends a database of format 1 from its backups, just before it is upgraded.

The release that wrote format 1 did not notice a lost journal, and went on from an older state. So a backup
may hold games that the file lacks while the file holds newer ones too. That release never deleted a game,
and gave each move a higher `turn`; so whatever a backup has beyond the file was lost, and is copied in.
"""

import sqlite3

from pinochle_desktop.storage.schema import marks

_TABLES_OF_A_GAME = "records", "seats", "hands", "shares", "reviews"


def last_turn(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(turn), 0) FROM games").fetchone()[0])


def other_changes(db: sqlite3.Connection) -> int:
    """Orders backups that have the same `last_turn`, by what was done between moves."""
    tables = "saves", "daily", "reviews", "shares WHERE NOT counted"
    return sum(db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables)


def recover(db: sqlite3.Connection, backup: sqlite3.Connection, file_turn: int) -> bool:
    """Tells whether anything was copied. `file_turn` is the file's `last_turn` before any mending."""
    changes, backup_is_later = db.total_changes, last_turn(backup) > file_turn
    turns = dict(map(tuple, db.execute("SELECT id, turn FROM games")))
    for game in backup.execute("SELECT * FROM games ORDER BY key").fetchall():
        if game["id"] not in turns or (backup_is_later and game["turn"] > turns[game["id"]]):
            _copy_game(db, backup, game)
    if db.total_changes > changes:
        db.execute("INSERT OR REPLACE INTO resume SELECT 1, key FROM games ORDER BY turn DESC LIMIT 1")
        _copy_daily_results(db, backup)
    if backup_is_later:
        _copy_rows(db, "saves", backup.execute("SELECT * FROM saves").fetchall())
        _copy_daily_results(db, backup)
        _copy_resets(db, backup)
    return db.total_changes > changes


def _copy_game(db: sqlite3.Connection, backup: sqlite3.Connection, game: sqlite3.Row) -> None:
    db.execute("DELETE FROM games WHERE id = ?", [game["id"]])
    key = db.execute("SELECT coalesce(max(key), 0) + 1 FROM games").fetchone()[0]
    _copy_rows(db, "games", [game], key=key)
    for table in _TABLES_OF_A_GAME:
        rows = backup.execute(f"SELECT * FROM {table} WHERE key = ?", [game["key"]]).fetchall()
        _copy_rows(db, table, rows, key=key)


def _copy_rows(db: sqlite3.Connection, table: str, rows: list[sqlite3.Row], **changed: object) -> None:
    for row in rows:
        values = list((dict(row) | changed).values())
        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks(values)})", values)


def _copy_daily_results(db: sqlite3.Connection, backup: sqlite3.Connection) -> None:
    """A profile may have been renamed since the backup, so a result is known by its code."""
    known = {tuple(row) for row in db.execute("SELECT source, code FROM daily WHERE code != ''")}
    rows = backup.execute("SELECT * FROM daily")
    _copy_rows(db, "daily", [row for row in rows if (row["source"], row["code"]) not in known])


def _copy_resets(db: sqlite3.Connection, backup: sqlite3.Connection) -> None:
    """A reset of the statistics may have been lost along with the games, and must hold."""
    for table, columns in ("seats", ["seat"]), ("shares", ["seat", "number"]):
        reset = f"SELECT id, {', '.join(columns)} FROM games JOIN {table} USING (key) WHERE NOT counted"
        same = "".join(f" AND {column} = ?" for column in columns)
        where = f"counted AND key = (SELECT key FROM games WHERE id = ?){same}"
        db.executemany(f"UPDATE {table} SET counted = 0 WHERE {where}", map(tuple, backup.execute(reset)))
