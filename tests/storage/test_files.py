import json

import pytest

from benchmarks.fuzz_files import fuzz
from benchmarks.random_games import after, begun
from pinochle_desktop.settings import RuleSet
from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage import StorageError
from pinochle_desktop.storage.files import export_record, export_rule_set, import_rule_set, open_record
from pinochle_engine.game.record import MAX_BYTES
from pinochle_engine.rules import make_rules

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
