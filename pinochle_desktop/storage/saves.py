"""Games that the player has saved under a name."""

import json
import re
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from pinochle_desktop.sitting import Kind, Sitting, fresh_id
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.history import stored_record
from pinochle_desktop.storage.rows import compact, sitting_from
from pinochle_desktop.storage.troubles import StorageError
from pinochle_engine.game import RecordError
from pinochle_engine.language import tr

MAX_NAME = 80


@dataclass(frozen=True)
class SaveInfo:
    id: str
    name: str
    saved: datetime
    game: str
    names: tuple[str, ...]
    scores: tuple[int, ...]
    hand: int
    """The hand in play, from 1."""


def as_practice(sitting: Sitting) -> Sitting:
    """A copy that can be played on without touching the history or the statistics."""
    return replace(sitting, kind=Kind.PRACTICE, id=fresh_id())


def tidy_title(name: str) -> str:
    """The name of a save or a rule set, on one line."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", name).split())[:MAX_NAME].strip()


def rename_in_saves(db: sqlite3.Connection, old: str, new: str) -> None:
    for row in db.execute("SELECT id, names FROM saves").fetchall():
        with suppress(ValueError, TypeError):  # such a save is not listed
            before = json.loads(row["names"])
            seats = [[new if person and name == old else name, person] for name, person in before]
            db.execute("UPDATE saves SET names = ? WHERE id = ?", [compact(seats), row["id"]])


def _names(row: sqlite3.Row) -> list[str]:
    return [name for name, _ in json.loads(row["names"])]


def _info(row: sqlite3.Row) -> SaveInfo:
    return SaveInfo(
        id=row["id"],
        name=row["name"],
        saved=datetime.fromisoformat(row["saved"]),
        game=row["game"],
        names=tuple(_names(row)),
        scores=tuple(json.loads(row["scores"])),
        hand=row["hand"],
    )


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SaveInfo]:
        """The latest first."""
        query = "SELECT id, name, saved, game, names, scores, hand FROM saves ORDER BY rowid DESC"
        return self._database.listed(query, [], _info)

    def add(self, name: str, sitting: Sitting) -> None:
        """Save under `name`, in place of any save of that name. Raises `StorageError` if not yet on disk."""
        if not (name := tidy_title(name)):
            raise StorageError(tr("A saved game needs a name."))
        row = [
            fresh_id(),
            name,
            datetime.now().astimezone().isoformat(timespec="seconds"),
            sitting.game.rules.game,
            compact([[player.name, player.level is None] for player in sitting.players]),
            compact(sitting.game.scores),
            len(sitting.game.hands),
            compact(sitting.to_record()),
        ]
        query = "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._database.write(lambda db: db.execute(query, row))
        if why := self._database.obstacle:
            text = tr(
                "“{name}” could not be written to the disk, because {why}. It is kept while Pinochle stays "
                "open; to be safe, export the game to another place.",
                name=name,
                why=why,
            )
            raise StorageError(text)

    def load(self, save_id: str) -> Sitting:
        """The saved game, to be played on. Raises `StorageError`.

        Going back in a game is an undo, so it becomes assisted. Where that would rewrite a result (the game
        has finished since, or is a daily game) a practice copy is given instead.
        """
        query = "SELECT * FROM saves WHERE id = ?"
        row = self._database.read(lambda db: db.execute(query, [save_id]).fetchone())
        if row is None:
            raise StorageError(tr("That saved game is no longer there."))
        try:
            saved = sitting_from(row["record"], _names(row))
        except RecordError as error:
            why = str(error).rstrip(".")
            raise StorageError(tr("“{name}” cannot be read: {why}.", name=row["name"], why=why)) from None
        stored = self._database.read(lambda db: stored_record(db, saved.id))
        if stored is None:
            return saved
        try:
            latest = sitting_from(*stored)
        except RecordError:
            return as_practice(saved)
        if latest.game == saved.game:
            return latest
        if latest.over or latest.kind is Kind.DAILY:
            return as_practice(saved)
        return replace(saved, assisted=True)

    def delete(self, save_id: str) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM saves WHERE id = ?", [save_id]))
