"""Makes a sound database out of a damaged one and its backup, and says what is lost.

Every row that can be read is kept. The backup gives only the rows that fall in the gaps, so nothing that was
changed or deleted elsewhere comes back. A game's result, seats and statistics follow from its record, so
those of a game that was played since the backup are worked out again.
"""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import date

from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage import schema
from pinochle_desktop.storage.profiles import stored_name
from pinochle_desktop.storage.reachable import Key, Reached, reach
from pinochle_desktop.storage.records import present_names, record_text, sitting_from, stored_record
from pinochle_desktop.storage.rows import Version, digest_of, put_on_table, store_sitting
from pinochle_desktop.storage.troubles import Damaged
from pinochle_engine.game import RecordError
from pinochle_engine.language import later, tr

_PARTS_OF_A_GAME = "games", "records", "record_hands", "seats", "hands", "shares"
_GRADES = later("grades of hands")
_NIGHTS = later("results of club nights")
_DOUBTS = {
    "profiles": later("changes to players’ names"),
    "daily": later("daily results"),
    "nights": _NIGHTS,
    "sheets": _NIGHTS,
    "night_friends": _NIGHTS,
    "pads": later("games on the score pad"),
    "pad_seats": later("games on the score pad"),
    "lessons": later("finished lessons"),
    "puzzles": later("puzzle results"),
    "reviews": _GRADES,
    "graded": _GRADES,
    "faults": _GRADES,
}
"""By table, what a gap in it may have cost. Nothing else tells what it held."""
_MOST_NAMED = 3


class Salvage:
    """Fills `db`, which has the empty tables of the damaged file's version, and brings it up to date."""

    def __init__(self, db: sqlite3.Connection, on_table: Sitting | None) -> None:
        self._db, self._on_table = db, on_table
        self._reached: dict[str, Reached] = {}
        self._filled: dict[str, set[Key]] = {}
        """By table, the rows that came from the backup."""
        self._lost_games: list[str] = []
        """A sentence for each."""
        self._lost_saves: list[str] = []
        self._doubts: list[str] = []
        """The kinds of thing of which some may be lost."""

    def run(self, damaged: sqlite3.Connection, backup: sqlite3.Connection) -> None:
        """`backup` is a spare copy, of the damaged file's version. It is empty if there is no backup.

        Raises `Damaged` if no game can be reached.
        """
        db = self._db
        db.execute("PRAGMA foreign_keys = OFF")
        with schema.transaction(db):
            self._gather(damaged, backup)
        revision_is_known = self._reached.get("revision", Reached()).is_whole
        went_on = not revision_is_known or schema.revision_of(db) != schema.revision_of(backup)
        schema.migrate(db)
        schema.migrate(backup)
        with schema.transaction(db):
            db.execute("INSERT OR IGNORE INTO revision VALUES (1, 1)")
            self._restore_profiles()
            self._mend_games(backup)
            for table in schema.tables(db):
                for orphaned in table.orphans:
                    db.execute(f"DELETE FROM {table.name} WHERE {orphaned}")
        db.execute("PRAGMA foreign_keys = ON")
        if went_on:
            hit = [name for name, reached in self._reached.items() if not reached.is_whole]
            if "games" in hit and ("records" in hit or "record_hands" in hit):  # each vouches for the others
                self._doubts.append(tr("games and moves"))
            if "saves" in hit:
                self._find_lost_saves(damaged)
            self._doubts += dict.fromkeys(tr(_DOUBTS[name]) for name in hit if name in _DOUBTS)

    def outcome(self, backup_day: str | None) -> str:
        """What is lost, for the player."""
        said = self._lost_games[:_MOST_NAMED]
        if more := self._lost_games[_MOST_NAMED:]:
            said.append(tr("Other games that have lost moves: {count}.", count=len(more)))
        if self._lost_saves:
            names = ", ".join(tr("“{name}”", name=name) for name in self._lost_saves)
            said.append(tr("Lost from your saved games: {names}.", names=names))
        if kinds := ", ".join(self._doubts):
            said.append(
                tr("Some {kinds} since the backup of {day} may be lost.", day=backup_day, kinds=kinds)
                if backup_day
                else tr("There was no backup, so some {kinds} may be lost.", kinds=kinds)
            )
        if not said:
            return tr("Nothing is lost: all of it could be rescued.")
        return "\n".join([*said, tr("Everything else could be rescued.")])

    def _gather(self, damaged: sqlite3.Connection, backup: sqlite3.Connection) -> None:
        tables = schema.tables(self._db)
        self._reached = {table.name: reach(damaged, table) for table in tables}
        if not any(self._reached[name].rows or self._reached[name].is_whole for name in ("games", "records")):
            raise Damaged
        # A backup from before a removal or a restore may have other games under the same keys.
        ids = {key: row[1] for (key,), row in self._reached["games"].rows.items()}
        other_games = {
            key for key, old in backup.execute("SELECT key, id FROM games") if ids.get(key, old) != old
        }
        for table in tables:
            reached = self._reached[table.name]
            held = {} if reached.is_whole else reach(backup, table).rows
            if table.columns[0] == "key":
                held = {key: row for key, row in held.items() if key[0] not in other_games}
            filled = {key: row for key, row in held.items() if reached.may_lack(key)}
            self._filled[table.name] = set(filled)
            self._db.execute(f"DELETE FROM {table.name}")
            insert = f"INSERT OR IGNORE INTO {table.name} ({', '.join(table.columns)})"
            rows = [*reached.rows.values(), *filled.values()]
            self._db.executemany(f"{insert} VALUES ({schema.marks(table.columns)})", rows)

    def _restore_profiles(self) -> None:
        """A profile whose row is lost takes the name under which it last played, or else a number."""
        query = """
            SELECT profile, name FROM (
                SELECT profile, name, key FROM seats UNION ALL SELECT profile, name, 0 FROM daily
                UNION ALL SELECT profile, NULL, -1 FROM lessons
                UNION ALL SELECT profile, NULL, -1 FROM puzzles UNION ALL SELECT profile, NULL, -1 FROM nights
            ) WHERE profile NOT NULL AND profile NOT IN (SELECT id FROM profiles) ORDER BY key DESC
        """
        for profile, played_as in self._db.execute(query).fetchall():
            names = [] if played_as is None else [stored_name(played_as)]
            for name in [*names, tr("Player {number}", number=profile)]:
                self._db.execute("INSERT OR IGNORE INTO profiles VALUES (?, ?)", [profile, name])

    def _mend_games(self, backup: sqlite3.Connection) -> None:
        db = self._db
        played_since = {state[0] for state in _states(db) - _states(backup)}
        gaps = [gap for name in _PARTS_OF_A_GAME for gap in self._reached.get(name, Reached()).gaps]
        suspects = {key for key in played_since if any(low[0] <= key <= high[0] for low, high in gaps)}
        # A row at the edge of a gap may be half wiped, and still look sound.
        edges = {edge[0] for gap in gaps for edge in gap}
        suspects |= {row[0] for row in db.execute("SELECT key FROM games") if row[0] in edges}
        for table in schema.tables(db):
            for orphaned in table.orphans if table.name in _PARTS_OF_A_GAME else ():
                suspects |= {row[0] for row in db.execute(f"SELECT key FROM {table.name} WHERE {orphaned}")}
        if not self._reached["resume"].is_whole:
            db.execute("INSERT OR REPLACE INTO resume SELECT 1, key FROM games ORDER BY turn DESC LIMIT 1")
        suspects |= {row[0] for row in db.execute("SELECT key FROM resume")}
        for key in sorted(suspects):
            if key in played_since:
                self._drop_outdated_hands(key)
            self._mend_game(key, backup, played_since=key in played_since)
        if self._on_table:
            put_on_table(db, Version(self._on_table), date.today())

    def _drop_outdated_hands(self, key: int) -> None:
        """A hand from the backup may have been undone since, or be unfinished there though others follow."""
        last = self._db.execute("SELECT max(hands) - 1 FROM games WHERE key = ?", [key]).fetchone()[0]
        for number in self._doubtful_hands(key):
            query = "SELECT 1 FROM record_hands WHERE key = ? AND number > ?"
            if (last is not None and number > last) or self._db.execute(query, [key, number]).fetchone():
                self._db.execute("DELETE FROM record_hands WHERE key = ? AND number = ?", [key, number])

    def _doubtful_hands(self, key: int) -> list[int]:
        """Those from the backup that no stored result vouches for, the last first."""
        query = """
            SELECT number, record, digest FROM record_hands LEFT JOIN hands USING (key, number)
            WHERE key = ? ORDER BY number DESC
        """
        filled = self._filled.get("record_hands", set())
        hands = self._db.execute(query, [key]).fetchall()
        return [
            number for number, text, digest in hands if (key, number) in filled and digest_of(text) != digest
        ]

    def _mend_game(self, key: int, backup: sqlite3.Connection, *, played_since: bool) -> None:
        db = self._db
        row = db.execute("SELECT * FROM games WHERE key = ?", [key]).fetchone()
        sitting = _replayed((record_text(db, key), present_names(db, row["id"]) if row else []))
        if row and not sitting and not played_since:
            sitting = _replayed(stored_record(backup, row["id"]))
        game_id = row["id"] if row else sitting and sitting.id
        if self._on_table and self._on_table.id == game_id:
            self._store(key, self._on_table)
        elif sitting and row is None:
            self._store(key, sitting)
        elif row is None or not (sitting or present_names(db, row["id"])):
            db.execute("DELETE FROM games WHERE key = ?", [key])
            if row or self._reached["games"].may_lack((key,)):
                self._lost_games.append(tr("A game is missing from the History."))
        elif sitting and _is_as_far(sitting, row) and not (played_since and self._doubtful_hands(key)):
            self._store(key, replace(sitting, assisted=sitting.assisted or bool(row["assisted"])))
        else:
            self._keep_what_is_left(row, sitting, backup)

    def _keep_what_is_left(
        self, row: sqlite3.Row, sitting: Sitting | None, backup: sqlite3.Connection
    ) -> None:
        """Of a game whose record is not whole. Its finished hands still count in the statistics."""
        if not sitting and not row["finished"] and (sitting := _replayed(stored_record(backup, row["id"]))):
            self._store(row["key"], sitting)
        elif sitting and len(present_names(self._db, row["id"])) < len(sitting.players):
            self._store(row["key"], sitting)  # no game is listed without its seats
        if not sitting or row["finished"]:
            self._db.execute("DELETE FROM resume WHERE key = ?", [row["key"]])
        day = row["started"][:10]
        if sitting:
            text = tr(
                "The game begun on {day} is kept as far as hand {number}; any later moves are lost.",
                day=day,
                number=len(sitting.game.hands),
            )
        else:
            text = tr(
                "The game begun on {day} can no longer be opened, but its results still count.", day=day
            )
        self._lost_games.append(text)

    def _store(self, key: int, sitting: Sitting) -> None:
        """The game keeps its place in the History, unless that was lost with its row."""
        turn = self._db.execute("SELECT turn FROM games WHERE key = ?", [key]).fetchone()
        store_sitting(self._db, Version(sitting), sitting.started.date(), mending=key)
        if turn and (key,) not in self._filled["games"]:
            self._db.execute("UPDATE games SET turn = ? WHERE key = ?", [turn[0], key])

    def _find_lost_saves(self, damaged: sqlite3.Connection) -> None:
        """The indexes of the saves lie on other pages than the saves, and tell which there were."""
        kept = {row["id"] for row in self._db.execute("SELECT id FROM saves")}
        try:
            ids = damaged.execute("SELECT rowid, id FROM saves ORDER BY id")
            lost = {rowid for rowid, save_id in ids if save_id not in kept}
            names = damaged.execute("SELECT rowid, name FROM saves ORDER BY name")
            self._lost_saves = [str(name) for rowid, name in names if rowid in lost]
        except (sqlite3.Error, UnicodeDecodeError):
            self._doubts.append(tr("games saved by name"))


def _states(db: sqlite3.Connection) -> set[tuple[int, ...]]:
    """Each game's key, with three marks from three tables. Any that is still its own shows a later move."""
    query = """
        SELECT key, turn, stamp, (SELECT sum(length(record)) FROM record_hands WHERE key = known.key)
        FROM (SELECT key FROM games UNION SELECT key FROM records) AS known
        LEFT JOIN games USING (key) LEFT JOIN records USING (key)
    """
    return set(map(tuple, db.execute(query)))


def _replayed(stored: tuple[str, list[str]] | None) -> Sitting | None:
    with suppress(RecordError):
        return sitting_from(*stored) if stored else None
    return None


def _is_as_far(sitting: Sitting, row: sqlite3.Row) -> bool:
    return bool(len(sitting.game.hands) >= row["hands"] and sitting.over >= row["finished"])
