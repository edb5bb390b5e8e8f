"""Backups are ordered by revision, come back when the launch finds less, and move to another computer."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import date
from itertools import islice
from pathlib import Path

import pytest

from pinochle_desktop.settings import RuleSet, Settings
from pinochle_desktop.storage import Filter, StorageError, disk
from tests.sittings import after, begun, onward

SAMPLES = Path(__file__).parent.parent / "samples"
DATABASE, SETTINGS = "games.sqlite3", "settings.json"
MINE = Settings(names=("Ann", "", "", ""), rule_sets={"Club": RuleSet(game="two_handed")})


def finish(store, *seeds, name="Ann"):
    for seed in seeds:
        store.autosave(after(begun(seed=seed, name=name, hand_limit=1)))
        store._database.wait()


def games_counted(store):
    return sum(row.games for row in store.statistics.wins(Filter()))


def seeds(store):
    return sorted(store.history.load(info.id).seed for info in store.history.page())


def killed(folder, harm=Path.unlink):
    """The folder as a kill would leave it, with its journal then lost."""
    copy = shutil.copytree(folder, folder.with_name("killed"), ignore=shutil.ignore_patterns("*-shm"))
    harm(copy / f"{DATABASE}-wal")
    return copy


@pytest.fixture
def clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(disk, "date", type("Clock", (), {"today": lambda: day}))

    return set_to


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"?" * path.stat().st_size)])
def test_a_lost_journal_costs_only_the_hand_under_way(launch, folder, notices, harm):
    finish(launch(), 1)
    store = launch()
    finish(store, 2)
    for sitting in islice(onward(begun(seed=3)), 130):
        store.autosave(sitting)
        store._database.wait()
    store = launch(killed(folder, harm))
    assert len(sitting.game.hands) == 3
    assert (store.current().game.hands, games_counted(store), notices) == (sitting.game.hands[:2], 2, [])


def test_a_named_save_outlasts_the_journal(launch, folder):
    store, sitting = launch(), after(begun(), 9)
    store.saves.add("Friday", sitting)
    store._database.wait()
    store = launch(killed(folder))
    assert [store.saves.load(save.id) for save in store.saves.all()] == [sitting]


def test_a_file_that_is_behind_its_backup_gives_way_to_it(launch, folder, notices):
    finish(store := launch(), 1)
    store.close()
    older = (folder / DATABASE).read_bytes()
    finish(store := launch(), 2, 3)
    store.close()
    (folder / DATABASE).write_bytes(older)
    assert games_counted(launch()) == games_counted(launch()) == 3
    (notice,) = notices
    assert "has been restored" in notice and "after that backup is lost" in notice


def test_a_backup_that_fails_is_told_at_once(store, folder, notices):
    (folder / "backups").write_text("in the way")
    finish(store, 1)
    (notice,) = notices
    assert "No backup could be made" in notice and "a file stands where a folder should be" in notice
    (folder / "backups").unlink()
    store.close()
    assert list(folder.glob(f"backups/*.{DATABASE}"))


def test_a_backup_made_under_a_wrong_clock_does_not_outrank_a_fuller_one(launch, folder, clock):
    clock(date(2036, 1, 1))
    store = launch()
    finish(store, 1)
    store.save_settings(Settings(volume=1))
    clock(date(2026, 1, 1))
    finish(store, 2, 3)
    store.save_settings(MINE)
    store.close()
    for name in DATABASE, SETTINGS:
        (folder / name).write_text("bad")
    store = launch()
    assert (games_counted(store), store.settings) == (3, MINE)


def test_the_latest_five_backups_are_kept_while_the_clock_runs_backwards(store, folder, clock):
    for day in range(9, 0, -1):
        clock(date(2026, 1, day))
        store.save_settings(Settings(volume=day))
    kept = disk.Copies(folder / SETTINGS).backups()
    assert [disk.Copies.day_of(path)[-1] for path in kept] == list("12345")


@pytest.mark.parametrize("older", [None, b'{"format": 2, "revision": 1, "volume": 1}'])
def test_settings_that_are_missing_or_older_come_back(launch, folder, notices, older):
    store = launch()
    store.save_settings(Settings(volume=1))
    store.save_settings(MINE)
    (folder / SETTINGS).write_bytes(older) if older else (folder / SETTINGS).unlink()
    assert launch().settings == launch().settings == MINE
    (notice,) = notices
    assert "has been restored" in notice


def test_what_the_player_reset_stays_reset(launch, folder, notices):
    finish(launch(), 1, 2)
    store = launch()
    store.save_settings(MINE)
    store.save_settings(Settings())
    store.statistics.reset()
    copy = killed(folder)
    store = launch()
    assert (games_counted(store), store.settings, notices) == (0, Settings(), [])
    assert games_counted(launch(copy)) == 0


def test_a_folder_of_format_1_that_lost_its_journal(launch, folder, notices):
    shutil.copytree(SAMPLES / "lost-journal-1", folder)
    assert seeds(launch()) == [1, 2, 3, 4]
    store = launch()
    assert (games_counted(store), store.current().seed, store.settings.people[2]) == (4, 4, "Bo")
    (notice,) = notices
    assert "restored from a backup" in notice


def test_a_folder_of_format_1_with_a_backup_from_2036(launch, folder):
    shutil.copytree(SAMPLES / "lost-journal-1", folder)
    (folder / DATABASE).unlink()
    assert seeds(launch()) == [1, 2, 3, 4]


def test_a_folder_of_format_1_that_went_on_after_its_losses(launch, folder, notices):
    shutil.copytree(SAMPLES / "went-on-1", folder)
    launch()
    store = launch()
    assert (seeds(store), games_counted(store)) == ([1, 2, 3, 4, 5], 5)
    assert (store.settings.own_name, list(store.settings.rule_sets)) == ("Ann", ["Club"])
    assert len(notices) == 2


def test_everything_moves_to_a_new_computer_and_the_restore_can_be_taken_back(launch, tmp_path, notices):
    old, path, playing = launch(), tmp_path / "all.zip", after(begun(seed=9), 7)
    finish(old, 1, 2)
    old.autosave(playing)
    old.saves.add("Friday", playing)
    old.save_settings(MINE.changed(window="old screen"))
    old.backups.write(path)

    new = launch(tmp_path / "new")
    finish(new, *range(11, 20), name="Bo")  # its revision is higher than the backup's
    new.save_settings(Settings(volume=3))
    held = new.backups.contents(path)
    assert (held.games, held.people) == (3, ("Ann",))
    before = new.backups.restore(path)
    new.autosave(after(playing, 1))
    new = launch(tmp_path / "new")
    assert (seeds(new), new.current(), new.settings) == ([1, 2, 9], after(playing, 1), MINE)
    assert [save.name for save in new.saves.all()] == ["Friday"]

    new.backups.restore(before)
    new = launch(tmp_path / "new")
    assert (new.profiles(), games_counted(new), new.settings.volume, notices) == (["Bo"], 9, 3, [])


def test_a_database_from_the_backups_folder_can_be_restored_too(store):
    finish(store, 1)
    store.save_settings(MINE)
    store.backups.restore(store.statistics.reset())
    assert (games_counted(store), store.settings) == (1, MINE)
    store.backups.restore(SAMPLES / "games-1.sqlite3")
    assert store.profiles() == ["Zoë"]


def of_version(number):
    content = (SAMPLES / "games-2.sqlite3").read_bytes()
    return content[:60] + number.to_bytes(4) + content[64:]


def repacked(path, name, content):
    with zipfile.ZipFile(path) as archive:
        members = {member: archive.read(member) for member in archive.namelist()} | {name: content}
    with zipfile.ZipFile(path, "w") as archive:
        for member, data in members.items():
            if data is not None:
                archive.writestr(member, data)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (Path.unlink, "no such file"),
        (lambda path: path.write_bytes(b""), "not a Pinochle backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-200]), "damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(path.read_bytes()[200:220], bytes(20))),
            "damaged",
        ),
        (lambda path: repacked(path, DATABASE, None), "not a Pinochle backup"),
        (lambda path: repacked(path, DATABASE, b""), "damaged"),
        (lambda path: repacked(path, DATABASE, of_version(99)), "newer version"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(store, tmp_path, harm, cause):
    store.backups.write(path := tmp_path / "all.zip")
    harm(path)
    finish(store, 1)
    store.save_settings(MINE)
    with pytest.raises(StorageError, match=f"all.zip.*{cause}"):
        store.backups.restore(path)
    assert (games_counted(store), store.settings) == (1, MINE)


def test_a_restore_is_refused_while_another_program_holds_the_file(store, folder, tmp_path):
    store.backups.write(path := tmp_path / "all.zip")
    finish(store, 1)
    with closing(sqlite3.connect(folder / DATABASE)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="another program"):
            store.backups.restore(path)
    assert games_counted(store) == 1
