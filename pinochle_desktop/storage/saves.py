"""Games that the player has saved under a name."""

import json
import re
import sqlite3
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from pinochle_desktop.sitting import Kind, Sitting, fresh_id
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.profiles import REAL_GAME
from pinochle_desktop.storage.records import (
    compact,
    present_names,
    rules_in,
    rules_key,
    sitting_from,
    stored_record,
)
from pinochle_desktop.storage.troubles import StorageError
from pinochle_engine.game import Game, RecordError
from pinochle_engine.language import tr, without_isolates
from pinochle_engine.rules import Rules

MAX_NAME = 80


@dataclass(frozen=True)
class SaveInfo:
    id: str
    name: str
    saved: datetime
    rules: Rules
    names: tuple[str, ...]
    scores: tuple[int, ...]
    hand: int
    """The hand in play, from 1."""


def as_practice(sitting: Sitting) -> Sitting:
    """A copy that can be played on without touching the history or the statistics."""
    return replace(sitting, kind=Kind.PRACTICE, id=fresh_id(), night=None, round=None)


def tidy_title(name: str) -> str:
    """The name of a save or a rule set, on one line."""
    printable = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", without_isolates(name))
    return " ".join(printable.split())[:MAX_NAME].strip()


def _leads_to(earlier: Game, later: Game) -> bool:
    """Whether `later` has every deal and action of `earlier`, so that it can take its place with no loss."""
    return len(earlier.hands) <= len(later.hands) and all(
        old.deal == new.deal and old.actions == new.actions[: len(old.actions)]
        for old, new in zip(earlier.hands, later.hands, strict=False)
    )


def _names(db: sqlite3.Connection, row: sqlite3.Row) -> list[str]:
    return present_names(db, row["game_id"]) or [name for name, _ in json.loads(row["names"])]


def _info(db: sqlite3.Connection, row: sqlite3.Row) -> SaveInfo:
    return SaveInfo(
        id=row["id"],
        name=row["name"],
        saved=datetime.fromisoformat(row["saved"]),
        rules=rules_in(row),
        names=tuple(_names(db, row)),
        scores=tuple(json.loads(row["scores"])),
        hand=row["hand"],
    )


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SaveInfo]:
        """The latest first."""
        query = (
            "SELECT id, name, saved, game, names, scores, hand, game_id, rules FROM saves ORDER BY rowid DESC"
        )
        return self._database.read(lambda db: self._database.readable(db.execute(query), partial(_info, db)))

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
            sitting.id,
            rules_key(sitting.game.rules),
        ]
        query = "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._database.change(query, *row)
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

        The game that went on from it stays whole: if any move has been made since, the save opens as a
        practice copy. A daily attempt allows no going back, and until it is over it opens where it stands.
        """
        query = "SELECT * FROM saves WHERE id = ?"
        row = self._database.row(query, save_id)
        if row is None:
            raise StorageError(tr("That saved game is no longer there."))
        try:
            saved = sitting_from(row["record"], self._database.read(lambda db: _names(db, row)))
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
        if not latest.over and _leads_to(latest.game, saved.game):  # the last moves were undone, or lost
            return replace(latest, game=saved.game, assisted=latest.assisted or saved.assisted)
        return latest if latest.is_contest_under_way else as_practice(saved)

    def opens_as_practice(self, save_id: str) -> bool:
        """Whether `load` gives a practice copy in place of a game that counts. Raises `StorageError`."""
        query = f"""
            SELECT 1 FROM saves JOIN games ON games.id = game_id
            WHERE saves.id = ? AND {REAL_GAME}
        """
        counts = self._database.row(query, save_id)
        return bool(counts) and not self.load(save_id).counts

    def delete(self, save_id: str) -> None:
        self._database.change("DELETE FROM saves WHERE id = ?", save_id)
