"""Files that the player opens and exports. Every failure is a `StorageError` that names file and cause."""

import csv
import io
import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from pinochle_desktop.settings import RuleSet
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.storage.disk import write_whole
from pinochle_desktop.storage.saves import as_practice, tidy_title
from pinochle_desktop.storage.troubles import StorageError, cause
from pinochle_engine.game import RecordError, parse_record
from pinochle_engine.game.record import MAX_BYTES
from pinochle_engine.json_files import Unreadable, checked, decoded
from pinochle_engine.language import tr
from pinochle_engine.rules import CARDS, Card, RulesError, make_rules, settings_of

MAX_FACE_BYTES = 5_000_000
RULE_SET_FORMAT = 1
MAX_RULE_SET_BYTES = 100_000
_FORMULA_MARKS = tuple("=+-@\t\r＝＋－＠")  # noqa: RUF001 (spreadsheets take the full-width signs too)


def face_files(folder: Path) -> dict[Card, Path]:
    """Which files in a folder are a player's own card faces: AS.svg, TS.png and so on. Raises `OSError`.

    A ten may be T or 10, in either case, and an SVG file goes before a PNG.
    """
    files, found = {path.name.upper(): path for path in folder.iterdir()}, {}
    for card in CARDS:
        stems = str(card), str(card).replace("T", "10")
        names = (f"{stem}.{kind}" for kind in ("SVG", "PNG") for stem in stems)
        if path := next((files[name] for name in names if name in files), None):
            found[card] = path
    return found


def unusable(path: Path, why: object) -> StorageError:
    return StorageError(tr("“{name}” cannot be opened: {why}.", name=path.name, why=str(why).rstrip(".")))


def _read(path: Path, limit: int) -> bytes:
    """Of a longer file, one byte more than `limit`, so that the caller can tell."""
    try:
        if path.is_dir():  # Windows would call it a lack of permission
            raise IsADirectoryError
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise unusable(path, cause(error)) from None


def not_saved(path: Path, error: Exception) -> StorageError:
    why = cause(error)
    # Windows refuses to replace a file that is open, with the same error as for one that is protected.
    if isinstance(error, PermissionError) and error.filename2 and path.is_file() and os.access(path, os.W_OK):
        why = (
            tr("it is open in Excel or another program. Close it there and try again, or choose another name")
            if path.suffix.lower() == ".csv"
            else tr("it is open in another program. Close it there and try again, or choose another name")
        )
    return StorageError(tr("“{name}” could not be saved, because {why}.", name=path.name, why=why))


def write_file(path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise not_saved(path, error) from None


def _write_json(path: Path, data: object, limit: int) -> None:
    content = json.dumps(data, indent=2, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
    if len(content) > limit:
        text = tr("“{name}” was not saved, because it would be too large to open again.", name=path.name)
        raise StorageError(text)
    write_file(path, content)


def open_record(path: Path) -> Sitting:
    """The game in a record file, as practice: whoever made the file, it stays out of the statistics."""
    try:
        return as_practice(Sitting.from_record(parse_record(_read(path, MAX_BYTES))))
    except RecordError as error:
        raise unusable(path, error) from None


def export_record(path: Path, sitting: Sitting) -> None:
    if sitting.is_contest_under_way:
        raise StorageError(
            tr("A record shows every hand, so this game can be exported only once it is over.")
        )
    _write_json(path, sitting.to_record(), MAX_BYTES)


class _WrittenRuleSet(BaseModel, strict=True):
    game: str
    rules: dict[str, Any]
    name: Any = ""


def import_rule_set(path: Path) -> tuple[str, RuleSet]:
    """A rule set and its name, which is the file's if it gives none. A game's record yields its rules too."""
    content = _read(path, MAX_RULE_SET_BYTES)
    if len(content) > MAX_RULE_SET_BYTES:
        raise unusable(path, tr("a rule set is no larger than {size} kB", size=MAX_RULE_SET_BYTES // 1000))
    try:
        match decoded(content):
            case {"format": int(version)} if version > RULE_SET_FORMAT:
                raise Unreadable(tr("the rule set is from a newer version of Pinochle"))
            case {"game": _, "rules": _} as data:
                written = checked(_WrittenRuleSet, data)
            case _:
                raise Unreadable(
                    tr('this is not a Pinochle rule set, which names a "game" and lists its "rules"')
                )
        rules = make_rules(written.game.strip().lower(), written.rules)
    except (Unreadable, RulesError) as error:
        raise unusable(path, error) from None
    name = tidy_title(written.name) if isinstance(written.name, str) else ""
    return name or tidy_title(path.stem), RuleSet(game=rules.game, rules=settings_of(rules))


def export_rule_set(path: Path, name: str, rule_set: RuleSet) -> None:
    rules = settings_of(make_rules(rule_set.game, rule_set.rules))
    data = {"format": RULE_SET_FORMAT, "name": name, "game": rule_set.game, "rules": rules}
    _write_json(path, data, MAX_RULE_SET_BYTES)


def _as_text(cell: object) -> object:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_MARKS) else cell


def export_table(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """CSV, with the byte-order mark by which spreadsheets know UTF-8."""
    text = io.StringIO()
    # All text is quoted, or a spreadsheet that splits at semicolons would find a formula inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows(map(_as_text, row) for row in rows)
    write_file(path, text.getvalue().encode("utf-8-sig"))
