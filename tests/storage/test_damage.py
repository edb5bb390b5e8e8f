"""Files that are empty, cut off, garbage, of the wrong type, or from another version."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pinochle_desktop.settings import RuleSet, Settings
from pinochle_desktop.storage import Filter, schema
from tests.sittings import after, begun

DATABASE, SETTINGS = "games.sqlite3", "settings.json"


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def foreign_database(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def folder_instead(path):
    path.unlink()
    path.mkdir()


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + random.Random(1).randbytes(len(content) - 8192))


ANY_FILE = {
    "empty": lambda path: path.write_bytes(b""),
    "cut off": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "garbage": lambda path: path.write_bytes(random.Random(1).randbytes(5000)),
    "zeros": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "a list": lambda path: path.write_text("[1, 2]"),
    "nested": lambda path: path.write_text("[" * 100_000),
    "a folder": folder_instead,
}
A_DATABASE = ANY_FILE | {
    "foreign": foreign_database,
    "no table": lambda path: sql(path, "DROP TABLE saves"),
    "scribbled": scribble,
    "text for a number": lambda path: sql(path, "UPDATE seats SET score = 'many'"),
    "bytes for a name": lambda path: sql(path, "UPDATE seats SET name = x'ff00'"),
    "a hand without its game": lambda path: sql(path, "UPDATE hands SET key = 7"),
}


@pytest.fixture
def played(launch):
    store, sitting = launch(), after(begun(), 60)
    store.autosave(sitting)
    store.save_settings(Settings(volume=7))
    store.close()
    return sitting


@pytest.mark.parametrize("harm", A_DATABASE)
def test_a_bad_database_is_set_aside_and_mended(played, launch, folder, notices, harm):
    A_DATABASE[harm](folder / DATABASE)
    bad = None if harm == "a folder" else (folder / DATABASE).read_bytes()
    assert launch().current() == played
    (aside,) = (folder / "damaged").iterdir()
    assert bad is None or aside.read_bytes() == bad
    assert launch().current() == played
    (notice,) = notices
    assert str(aside) in notice and ("has been restored" in notice or "Nothing is lost" in notice)


@pytest.mark.parametrize("harm", ANY_FILE)
def test_bad_settings_are_set_aside_and_their_backup_restored(played, launch, folder, notices, harm):
    ANY_FILE[harm](folder / SETTINGS)
    assert launch().settings.volume == launch().settings.volume == 7
    (aside,), (notice,) = (folder / "damaged").iterdir(), notices
    assert str(aside) in notice and "has been restored" in notice


def test_a_bad_backup_is_passed_over_for_an_older_one(played, launch, folder):
    for name in DATABASE, SETTINGS:
        (folder / name).write_text("bad")
        (folder / "backups" / f"2999-01-01.{name}").write_text("bad")
    store = launch()
    assert (store.current(), store.settings.volume) == (played, 7)


def test_with_no_backup_the_app_starts_afresh_and_says_so(launch, folder, notices):
    folder.mkdir()
    for name in DATABASE, SETTINGS:
        (folder / name).write_text("bad")
    store = launch()
    assert (store.current(), store.settings) == (None, Settings())
    assert ["no backup" in notice for notice in notices] == [True, True]


def test_a_missing_database_is_restored(played, launch, folder, notices):
    (folder / DATABASE).unlink()
    assert launch().current() == played
    assert "missing" in notices[0]


def test_damage_in_a_large_file_is_mended_when_a_query_meets_it(played, launch, folder, notices, enlarge):
    ((page,),) = sql(folder / DATABASE, "SELECT rootpage FROM sqlite_master WHERE name = 'shares'")
    with (folder / DATABASE).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    enlarge()
    store = launch()
    assert notices == []
    assert store.statistics.dealt(Filter())[0].hands == 1
    assert "Nothing is lost" in notices[0]


def test_damage_in_a_large_file_never_replaces_a_good_backup(played, launch, folder, enlarge):
    sql(folder / DATABASE, "UPDATE shares SET points = 'many'")
    enlarge()
    launch().autosave(played)
    launch()
    (backup,) = (folder / "backups").glob(f"*.{DATABASE}")
    assert sql(backup, "SELECT typeof(points) FROM shares") == [("integer",)]


@pytest.mark.parametrize("column", ["game", "rules", "kind", "started"])
def test_an_entry_that_makes_no_sense_hides_no_other(store, folder, notices, column):
    for seed in 1, 2:
        store.autosave(good := begun(seed=seed))
        store.saves.add(f"save {seed}", good)
    sql(folder / DATABASE, f"UPDATE games SET {column} = 'junk' WHERE key = 1")
    sql(folder / DATABASE, "UPDATE saves SET scores = 'junk' WHERE name = 'save 1'")
    store.people.rename("Ann", "Anne")
    assert [info.id for info in store.history.page()] == [good.id]
    assert [(save.name, save.names[0]) for save in store.saves.all()] == [("save 2", "Anne")]
    assert store.statistics.rule_sets(Filter()) == [good.game.rules]
    (notice,) = notices
    assert "left out" in notice


def test_backups_rotate(played, launch, folder):
    for day in range(1, 9):
        (folder / "backups" / f"2001-01-0{day}.{DATABASE}").write_text("old")
    store = launch()
    store.autosave(played)
    kept = store.statistics.reset()
    store.close()
    names = sorted(path.name for path in (folder / "backups").glob(f"*.{DATABASE}"))
    assert names[1:] == [f"2001-01-0{day}.{DATABASE}" for day in (5, 6, 7, 8)]
    assert kept.exists()


@pytest.mark.parametrize("record", ["''", "substr(record, 1, 90)", "x'fffe00'", "17", "'[]'"])
def test_a_bad_record_is_set_aside_and_the_game_goes_on_from_its_backup(
    played, launch, folder, notices, record
):
    sql(folder / DATABASE, f"UPDATE records SET record = {record}")
    assert launch().current() == launch().current() == played
    (aside,), (notice,) = (folder / "damaged").iterdir(), notices
    assert str(aside) in notice and "Nothing is lost" in notice


def test_a_bad_record_with_no_backup_costs_only_that_game(launch, folder, notices):
    store, first = launch(), after(begun(), 3)
    store.autosave(first)
    store.autosave(begun(seed=2))
    store.close()
    shutil.rmtree(folder / "backups")
    sql(folder / DATABASE, "UPDATE records SET record = 'bad' WHERE key = 2")
    store = launch()
    assert (store.current(), store.history.load(first.id)) == (None, first)
    (notice,) = notices
    assert "can no longer be opened" in notice


def test_one_bad_setting_falls_back_alone(launch, folder, notices):
    folder.mkdir()
    mine = {"game": "two_handed", "rules": {}}
    settings = {
        "volume": "loud",
        "felt": "blue",
        "names": ["Ann", 5, "Nora", None],
        "rules": {"partnership": {"target": 7, "min_bid": 200}, "bridge": {}, "two_handed": {"target": 500}},
        "rule_sets": {"mine": mine, "broken": {"game": []}},
    }
    (folder / SETTINGS).write_text(json.dumps(settings), encoding="utf-16")
    expected = Settings(
        felt="blue",
        names=("Ann", "", "Nora", ""),
        rules={"partnership": {"min_bid": 200}, "two_handed": {"target": 500}},
        rule_sets={"mine": RuleSet(**mine)},
    )
    assert launch().settings == launch().settings == expected
    (aside,), (notice,) = (folder / "damaged").iterdir(), notices
    assert "rules, rule sets, names, volume." in notice
    assert json.loads(aside.read_bytes()) == settings


@pytest.mark.parametrize("value", [None, -1, 1e999, "\ud800", [], [[]], {"partnership": {"target": {}}}])
def test_no_wrongly_typed_setting_stops_the_launch(launch, folder, value):
    folder.mkdir()
    (folder / SETTINGS).write_text(json.dumps(dict.fromkeys(Settings.model_fields, value) | {"volume": 9}))
    assert launch().settings.volume == launch().settings.volume == 9


def test_settings_that_this_version_does_not_know_are_kept(launch, folder, notices):
    folder.mkdir()
    (folder / SETTINGS).write_text('{"format": 1, "confetti": true}')
    launch().save_settings(Settings(volume=1))
    assert json.loads((folder / SETTINGS).read_bytes())["confetti"] is True
    assert notices == []


def test_files_from_a_newer_version_are_refused_and_left_untouched(played, launch, folder, notices):
    sql(folder / DATABASE, "PRAGMA user_version = 99")
    (folder / SETTINGS).write_text('{"format": 99, "volume": 3}')
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    store = launch()
    assert (store.current(), store.settings) == (None, Settings())
    store.autosave(played)
    store.save_settings(Settings(volume=1))
    assert (store.current(), store.settings.volume, store.flush()) == (played, 1, False)
    store.close()
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before
    assert ["newer version" in notice for notice in notices] == [True, True]


@pytest.fixture
def first_format(folder):
    folder.mkdir()
    return shutil.copyfile(Path(__file__).parents[1] / "samples" / "games-1.sqlite3", folder / DATABASE)


def test_an_upgrade_takes_a_backup_first(first_format, launch, folder, notices):
    records = sql(first_format, "SELECT record FROM records")
    assert launch().history.count() == len(records) > 0
    (backup,) = (folder / "backups").glob("version-*")
    assert sql(backup, "PRAGMA user_version") == [(1,)]
    assert sql(backup, "SELECT record FROM records") == records
    assert (sql(first_format, "PRAGMA user_version"), notices) == ([(len(schema.MIGRATIONS),)], [])


def test_an_upgrade_that_fails_changes_nothing(first_format, launch, notices):
    sql(first_format, "CREATE TABLE faults (name)")  # the upgrade's last step makes a table of this name
    before = first_format.read_bytes()
    launch().close()
    assert (len(notices), first_format.read_bytes()) == (1, before)
    sql(first_format, "DROP TABLE faults")
    assert launch().current()
