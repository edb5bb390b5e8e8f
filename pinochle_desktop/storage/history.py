"""Every game that has been played or begun."""

import sqlite3
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from pinochle_desktop.sitting import Kind, Player, Sitting, WithPlayers
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.profiles import shown_name
from pinochle_desktop.storage.records import rules_in, sitting_from, stored_record
from pinochle_desktop.storage.schema import marks
from pinochle_desktop.storage.troubles import StorageError
from pinochle_engine.ai.levels import as_computer
from pinochle_engine.game import RecordError
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS, Rules, Side

_MAX_WORDS = 12


@dataclass(frozen=True)
class Search:
    text: str = ""
    """Each word must be part of a name, the game's title or the date (2026-12-25), or be the deal number."""
    game: str | None = None


@dataclass(frozen=True)
class GameInfo(WithPlayers):
    id: str
    rules: Rules
    kind: Kind
    started: datetime
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    hands: int
    over: bool
    winner: Side | None
    """None in a draw, too."""
    by_agreement: bool
    assisted: bool


def _folded(text: str) -> str:
    """Without case or accents, so that "jose" finds José."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def _where(db: sqlite3.Connection, search: Search) -> tuple[str, list[Any]]:
    tests, values = ["1"], []
    if search.game is not None:
        tests.append("game = ?")
        values.append(search.game)
    words = _folded(search.text).encode(errors="replace").decode().split()[:_MAX_WORDS]
    everybody = [row["name"] for row in db.execute("SELECT DISTINCT name FROM named_seats")] if words else []
    for word in words:
        names = [name for name in everybody if word in _folded(shown_name(name))]
        games = [game for game, variant in VARIANTS.items() if word in _folded(tr(variant.title))]
        tests.append(
            f"(key IN (SELECT key FROM named_seats WHERE name IN ({marks(names)}))"
            f" OR game IN ({marks(games)}) OR instr(substr(started, 1, 10), ?) OR seed = ?)"
        )
        values += [*names, *games, word, word]
    return " AND ".join(tests), values


def _info(db: sqlite3.Connection, row: sqlite3.Row) -> GameInfo:
    seats = db.execute("SELECT * FROM named_seats WHERE key = ? ORDER BY seat", [row["key"]]).fetchall()
    scores = {seat["side"]: seat["score"] for seat in seats}
    return GameInfo(
        id=row["id"],
        rules=rules_in(row),
        kind=Kind(row["kind"]),
        started=datetime.fromisoformat(row["started"]),
        players=tuple(
            Player(shown_name(seat["name"]), seat["level"] and as_computer(seat["level"])) for seat in seats
        ),
        scores=tuple(scores[side] for side in sorted(scores)),
        hands=row["hands"],
        over=bool(row["finished"]),
        winner=row["winner"],
        by_agreement=bool(row["by_agreement"]),
        assisted=bool(row["assisted"]),
    )


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, search: Search | None = None) -> int:
        def work(db: sqlite3.Connection) -> int:
            where, values = _where(db, search or Search())
            return int(db.execute(f"SELECT count(*) FROM games WHERE {where}", values).fetchone()[0])

        return self._database.read(work)

    def page(self, search: Search | None = None, start: int = 0, size: int = 50) -> list[GameInfo]:
        """The games that match, the one last played first."""

        def work(db: sqlite3.Connection) -> list[GameInfo]:
            where, values = _where(db, search or Search())
            query = f"SELECT * FROM games WHERE {where} ORDER BY turn DESC LIMIT ? OFFSET ?"
            rows = db.execute(query, [*values, size, start]).fetchall()
            return self._database.readable(rows, partial(_info, db))

        return self._database.read(work)

    def load(self, game_id: str) -> Sitting:
        """The game as it was left, to review or to play on. Raises `StorageError`."""
        stored = self._database.read(lambda db: stored_record(db, game_id))
        if stored is None:
            raise StorageError(tr("That game is not in the history."))
        try:
            return sitting_from(*stored)
        except RecordError as error:
            raise StorageError(tr("That game cannot be read: {why}.", why=str(error).rstrip("."))) from None
