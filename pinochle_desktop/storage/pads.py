"""The games kept on the score pad. They have tables of their own, which no statistic reads."""

import sqlite3
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pydantic import BaseModel

from pinochle_desktop.sitting import fresh_id
from pinochle_desktop.storage.database import Database
from pinochle_desktop.storage.profiles import shown_name, stored_name
from pinochle_engine.rules import make_rules, settings_of
from pinochle_engine.view.pad import Line, Pad
from pinochle_engine.words.names import compass_names
from pinochle_engine.words.typed_score import Typed


@dataclass(frozen=True)
class KeptPad:
    pad: Pad
    names: tuple[str, ...]
    draft: Typed
    """What has been entered of the hand under way."""
    begun: datetime = field(default_factory=datetime.now)
    id: str = field(default_factory=fresh_id)


class _Written(BaseModel):
    game: str
    rules: dict[str, Any]
    lines: tuple[Line, ...]
    draft: Typed


class Pads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, kept: KeptPad) -> None:
        rules = kept.pad.rules
        written = _Written(game=rules.game, rules=settings_of(rules), lines=kept.pad.lines, draft=kept.draft)
        record = written.model_dump_json()
        seats = [(kept.id, seat, stored_name(name)) for seat, name in enumerate(kept.names)]

        def work(db: sqlite3.Connection) -> None:
            statement = "REPLACE INTO pads SELECT ?, ?, coalesce(max(turn), 0) + 1, ? FROM pads"
            db.execute(statement, [kept.id, kept.begun.isoformat(), record])
            db.executemany("REPLACE INTO pad_seats VALUES (?, ?, ?)", seats)

        self._database.write(work, replaces=kept.id)

    def latest(self, most: int = -1) -> list[KeptPad]:
        """The one written on last comes first."""
        return self._database.listed("SELECT * FROM pads ORDER BY turn DESC LIMIT ?", [most], self._read)

    def delete(self, pad_id: str) -> None:
        self._database.change("DELETE FROM pads WHERE id = ?", pad_id)

    def _read(self, row: sqlite3.Row) -> KeptPad:
        written = _Written.model_validate_json(row["record"])
        rules = make_rules(written.game, written.rules)
        lines: list[Line | Typed] = [*written.lines, written.draft]
        for line in lines:
            seats = {line.dealer, line.bidder or 0} - set(range(rules.seats))
            if seats or not len(line.melds) == len(line.counters) == rules.sides:
                raise ValueError("a line does not fit the game")
        query = "SELECT seat, name FROM pad_seats WHERE pad = ?"
        named = dict(self._database.listed(query, [row["id"]], lambda seat: (seat[0], shown_name(seat[1]))))
        names = tuple(named.get(seat, name) for seat, name in enumerate(compass_names(rules)))
        begun = datetime.fromisoformat(row["begun"])
        return KeptPad(Pad(rules, written.lines), names, written.draft, begun, row["id"])
