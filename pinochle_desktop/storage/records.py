"""A game's rules and record as the database spells them, and reading them back."""

import json
import sqlite3
from dataclasses import replace

from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage.profiles import shown_name
from pinochle_engine.game import RecordError, read_record
from pinochle_engine.language import tr
from pinochle_engine.rules import Rules, make_rules
from pinochle_engine.rules.variants import changed_options


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def rules_key(rules: Rules) -> str:
    """What differs from the standard game. It stays the same when a later version adds a house rule."""
    return json.dumps({option.key: option.write(rules) for option in changed_options(rules)}, sort_keys=True)


def rules_in(row: sqlite3.Row) -> Rules:
    return make_rules(row["game"], json.loads(row["rules"]))


def record_text(db: sqlite3.Connection, key: int) -> str:
    """A game's whole record as JSON, put together from its head and its hands as far as none is lost."""
    head = db.execute("SELECT CAST(record AS TEXT) FROM records WHERE key = ?", [key]).fetchone()
    query = "SELECT number, CAST(record AS TEXT) FROM record_hands WHERE key = ? ORDER BY number"
    hands = ",".join(row[1] for place, row in enumerate(db.execute(query, [key])) if row[0] == place)
    text: str = head[0] if head else ""
    return f'{text.removesuffix("}")},"hands":[{hands}]}}' if hands else text


def present_names(db: sqlite3.Connection, game_id: str) -> list[str]:
    """By seat, what a game's players are called today. Empty for a game that is not stored."""
    query = "SELECT name FROM games JOIN named_seats USING (key) WHERE id = ? ORDER BY seat"
    return [shown_name(row["name"]) for row in db.execute(query, [game_id])]


def stored_record(db: sqlite3.Connection, game_id: str) -> tuple[str, list[str]] | None:
    """A game's record, and its `present_names`."""
    row = db.execute("SELECT key FROM games WHERE id = ?", [game_id]).fetchone()
    return None if row is None else (record_text(db, row["key"]), present_names(db, game_id))


def sitting_from(record: str, names: list[str]) -> Sitting:
    """A stored record, played by people who may have been renamed since. Raises `RecordError`.

    The limit on the size of a record file does not apply: whatever was stored must open again.
    """
    try:
        data = json.loads(record)
    except (ValueError, TypeError, RecursionError):
        raise RecordError(tr("its record is damaged")) from None
    sitting = Sitting.from_record(read_record(data))
    if len(names) != len(sitting.players):
        return sitting
    players = (replace(player, name=name) for player, name in zip(sitting.players, names, strict=True))
    return replace(sitting, players=tuple(players))
