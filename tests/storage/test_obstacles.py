"""A full disk, a read-only folder, and other things that stop a file from being written."""

import os
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from pinochle_desktop.settings import Settings
from pinochle_desktop.storage import Filter, StorageError
from tests.sittings import after, begun, onward

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")
NOBODY = 65534


@contextmanager
def full_disk(folder):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    modes = {path: path.stat().st_mode for path in [folder, *folder.rglob("*")]}
    for path in modes:
        path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or NOBODY)  # nothing is read-only to root
    try:
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory(prefix="Zoë’s games ") as name:
        Path(name).chmod(0o755)
        yield Path(name)


@posix
@pytest.mark.parametrize(
    ("obstacle", "at_launch"), [(full_disk, False), (full_disk, True), (read_only, True)]
)
def test_play_goes_on_and_saving_resumes(launch, folder, notices, obstacle, at_launch):
    store, first, second = launch(), after(begun(hand_limit=1), 20), after(begun(seed=2), 4)
    store.autosave(first)
    store.save_settings(Settings(felt="blue"))
    if at_launch:
        store.close()
    with obstacle(folder):
        store = launch() if at_launch else store
        assert store.current() == first
        for sitting in onward(first):
            store.autosave(sitting)
        store.save_settings(store.settings.changed(volume=3))
        store.people.rename("Ann", "Anne")
        with pytest.raises(StorageError, match="could not be written"):
            store.saves.add("for later", second)
        with pytest.raises(StorageError, match="no backup could be made"):
            store.statistics.reset()
        store.autosave(second)
        assert (store.current(), store.statistics.wins(Filter())[0].games) == (second, 1)
        assert not store.flush()
    store.autosave(after(second, 1))
    with closing(sqlite3.connect(folder / "games.sqlite3")) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (2,)

    store = launch()
    assert (store.current(), store.settings) == (after(second, 1), Settings(felt="blue", volume=3))
    assert store.statistics.wins(Filter(profile="Anne"))[0].games == 1
    assert [save.name for save in store.saves.all()] == ["for later"]
    (notice,) = notices
    assert "Nothing can be saved" in notice


def test_a_folder_that_cannot_be_made(launch, folder, notices):
    (folder / "data").write_text("in the way")
    store, sitting = launch(folder / "data"), begun()
    store.autosave(sitting)
    (folder / "data").unlink()
    assert launch(folder / "data").current() == sitting  # closing saved it
    assert len(notices) == 1


@posix
def test_files_that_could_not_be_read_are_not_written_over(launch, folder):
    store, old, new = launch(), begun(), begun(seed=2)
    store.autosave(old)
    store.save_settings(Settings(felt="blue"))
    store.close()
    with read_only(folder):
        os.seteuid(os.getuid())
        for path in folder.iterdir():
            path.chmod(0)
        os.seteuid(os.getuid() or NOBODY)
        store = launch()
        assert (store.current(), store.settings) == (None, Settings())
        store.autosave(new)
        store.save_settings(Settings(volume=3))
        os.seteuid(os.getuid())
        for path in folder.iterdir():
            path.chmod(0o755)
    store = launch()
    assert [info.id for info in store.history.page()] == [new.id, old.id]
    assert store.settings == Settings(felt="blue", volume=3)


def test_a_database_held_by_another_program(launch, folder, notices):
    store, sitting = launch(), begun()
    with closing(sqlite3.connect(folder / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        store.autosave(sitting)
    assert store.flush()
    assert launch().current() == sitting
    assert "another program" in notices[0]


def test_a_file_that_a_virus_scanner_holds_for_a_moment(launch, notices, monkeypatch):
    store, replace, refusals = launch(), Path.replace, [PermissionError, PermissionError]

    def held(source, path):
        if refusals:
            raise refusals.pop()
        return replace(source, path)

    monkeypatch.setattr(Path, "replace", held)
    store.save_settings(Settings(volume=3))
    assert (refusals, notices, launch().settings.volume) == ([], [], 3)


@posix
def test_every_hand_that_was_played_while_the_disk_was_full_reaches_the_file(launch, folder):
    store, sitting = launch(), begun()
    store.autosave(sitting)
    with full_disk(folder):
        for _ in range(4):
            store.autosave(sitting := after(sitting, 50))
    assert store.flush()
    assert launch().current() == sitting
