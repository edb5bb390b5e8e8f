import json
from dataclasses import replace
from pathlib import Path

import pytest

from pinochle_desktop.settings import RuleSet, Settings
from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage import StorageError
from pinochle_desktop.storage.files import (
    export_record,
    export_rule_set,
    export_table,
    import_rule_set,
    open_record,
)
from pinochle_engine.game.record import MAX_BYTES
from pinochle_engine.rules import make_rules
from tests.sittings import after, begun
from tests.storage.fuzz import fuzz

OURS = RuleSet(game="partnership", rules={"passing": 3, "target": 1000})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_exported_game_opens_as_practice(tmp_path, encoding):
    path, sitting = tmp_path / "Zoë’s game.json", after(begun(name="Zoë"), 70)
    export_record(path, sitting)
    text = path.read_text("utf-8")
    assert '\n    "Zoë",\n' in text
    path.write_text(text, encoding, newline="\r\n")
    opened = open_record(path)
    assert (opened.game, opened.players, opened.kind) == (sitting.game, sitting.players, Kind.PRACTICE)
    assert opened.id != sitting.id
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rule_set_comes_back_as_it_was_exported(tmp_path, encoding):
    path = tmp_path / "rules.json"
    export_rule_set(path, "Oma’s rules", OURS)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    name, rule_set = import_rule_set(path)
    assert name == "Oma’s rules"
    assert make_rules(rule_set.game, rule_set.rules) == make_rules(OURS.game, OURS.rules)


def test_a_typed_rule_set_is_named_after_its_file(tmp_path):
    (tmp_path / "Club night.json").write_text('{"game": " Two_Handed", "rules": {"target": 500}}')
    name, rule_set = import_rule_set(tmp_path / "Club night.json")
    assert (name, rule_set.game, rule_set.rules["target"]) == ("Club night", "two_handed", 500)


@pytest.mark.parametrize("read", [open_record, import_rule_set])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (b'{"format": 1, "ga', "not JSON"),
        (b"\x89PNG\r\n\xff", "not text"),
        (b"[]", "(a record is|not a Pinochle rule set)"),
        (b"[" * 50_000, "nested"),
        (b" " * (MAX_BYTES + 1), "larger than"),
        (b'{"format": 2}', "newer version"),
        ({"game": "bridge", "rules": {}}, "unknown game"),
        ({"game": "partnership", "rules": {"tarjet": 1}}, "unknown rule"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, read, content, cause):
    path = tmp_path / "bad.json"
    if isinstance(content, dict):
        content = json.dumps({"format": 1, "hands": [{"dealer": 0, "cards": []}]} | content).encode()
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(StorageError, match=f"bad.json.*{cause}"):
        read(path)


def test_a_failed_export_is_named_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    for name in "taken", "nowhere/game.json":
        with pytest.raises(StorageError, match="could not be saved"):
            export_record(tmp_path / name, begun())
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_damaged_files_are_read_or_refused_with_a_reason(tmp_path):
    tally = fuzz(tmp_path, 500, seed=1)
    assert tally["read"] > 10 and tally["refused"] > 300


def test_a_daily_game_is_exported_only_once_it_is_over(tmp_path):
    attempt = begun(kind=Kind.DAILY, hand_limit=1)
    with pytest.raises(StorageError, match="once it is over"):
        export_record(tmp_path / "game.json", attempt)
    assert list(tmp_path.iterdir()) == []
    export_record(tmp_path / "game.json", after(attempt))


def test_nothing_is_written_that_is_too_large_to_read(tmp_path, launch, notices):
    store, long = launch(), replace(after(begun(), 120), id="x" * MAX_BYTES)
    with pytest.raises(StorageError, match="too large to open again"):
        export_record(tmp_path / "game.json", long)
    store.autosave(long)
    store.save_settings(large := Settings(face_folder="x" * 2_000_000))
    store = launch()
    assert (store.current(), store.settings == large, notices) == (long, True, [])


def test_a_table_that_is_open_in_excel_is_named_as_such(tmp_path, monkeypatch):
    def refuse(source, path):  # as Windows does
        raise PermissionError(13, "Access is denied", str(source), None, str(path))

    (path := tmp_path / "figures.csv").write_text("old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(StorageError, match=r"figures\.csv.*open in Excel"):
        export_table(path, ["a"], [])
    with pytest.raises(StorageError, match="does not allow it"):
        export_table(tmp_path / "new.csv", ["a"], [])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"volume": 101}, "volume"),
        ({"names": ["Ann"]}, "names"),
        ({"rules": {"partnership": {"tarjet": 1}}}, "unknown rule"),
        ({"rule_sets": {"Ours": {"game": "bridge"}}}, "unknown game"),
    ],
)
def test_a_bad_setting_is_refused(change, words):
    with pytest.raises(ValueError, match=words):
        Settings().changed(**change)


def test_a_record_with_only_some_optional_keys_keeps_those():
    sitting = open_record(Path(__file__).with_name("some-optional-keys.json"))
    assert ([player.level for player in sitting.players], sitting.seed) == (["hard", "hard", None, "hard"], 3)


@pytest.mark.parametrize(
    "odd", [{"id": 5}, {"started": "Tuesday"}, {"kind": []}, {"day": 1.5, "assisted": {}}]
)
def test_an_optional_key_that_makes_no_sense_costs_only_itself(tmp_path, odd):
    keys = {"seed": 12, "levels": ["Easy", None, "HARD", "medium"]}
    (path := tmp_path / "game.json").write_text(json.dumps(begun().to_record() | keys | odd))
    sitting = open_record(path)
    assert ([player.level for player in sitting.players], sitting.seed) == (
        ["easy", None, "hard", "medium"],
        12,
    )


def test_settings_keep_text_that_no_encoding_can_spell(launch):
    """Python spells a file name that is not UTF-8 with lone surrogates."""
    launch().save_settings(odd := Settings(face_folder="/caf\udce9"))
    assert launch().settings == odd
