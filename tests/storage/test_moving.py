"""A backup is restored however it was carried to the new computer."""

import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest

from pinochle_desktop.settings import Settings
from pinochle_desktop.storage import StorageError
from tests.sittings import after, begun
from tests.storage.test_salvage import pages_of, spoil

DATABASE, SETTINGS = "games.sqlite3", "settings.json"
FACES = {"AS.svg": b"<svg/>", "10h.png": b"picture"}
SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def playing():
    return after(begun(), 20)


@pytest.fixture
def old(launch, tmp_path, playing):
    """An open store, with its latest moves in the journal only, and with faces that a restore brought."""
    store, faces = launch(tmp_path / "old"), tmp_path / "old" / "faces" / "restored"
    faces.mkdir(parents=True)
    for name, content in (FACES | {"letter.txt": b"private"}).items():
        (faces / name).write_bytes(content)
    store.save_settings(Settings(volume=7, face_folder=str(faces)))
    store.autosave(after(begun(seed=2, hand_limit=1)))
    store.autosave(begun(id=playing.id, started=playing.started))
    store._database.wait()
    store.autosave(playing)
    return store


def written(store):
    store.backups.write(path := store.folder.parent / "all.zip")
    return path


def unzipped(store):
    shutil.unpack_archive(written(store), folder := store.folder.parent / "My backup")
    return folder


def copied(store):
    return shutil.copytree(
        store.folder, store.folder.parent / "stick", ignore=shutil.ignore_patterns("*-shm")
    )


def zipped(folder, top="My backup/", *, mac=False, separator="/"):
    with zipfile.ZipFile(path := folder.parent / "again.zip", "w") as archive:
        for file in filter(Path.is_file, folder.rglob("*")):
            name = Path(top, file.relative_to(folder))
            if mac:
                archive.writestr(f"__MACOSX/{name.parent.as_posix()}/._{name.name}", b"\0\5\26\7")
            archive.writestr(name.as_posix().replace("/", separator), file.read_bytes())
    return path


def zipped_twice(store):
    (folder := store.folder.parent / "mail").mkdir()
    shutil.move(written(store), folder)
    return zipped(folder, mac=True)


WAYS = {
    "as it is": written,
    "unzipped": lambda store: unzipped(store) / DATABASE,
    "unzipped, by its settings": lambda store: unzipped(store) / SETTINGS,
    "with a top folder": lambda store: zipped(unzipped(store)),
    "by a Mac": lambda store: zipped(unzipped(store), mac=True),
    "by PowerShell": lambda store: zipped(unzipped(store), separator="\\"),
    "zipped twice": zipped_twice,
    "the data folder": copied,
    "the database with its journal": lambda store: copied(store) / DATABASE,
    "the journal": lambda store: copied(store) / f"{DATABASE}-wal",
    "the data folder, zipped": lambda store: zipped(copied(store), "share/pinochle-desktop/"),
}


@pytest.mark.parametrize("way", WAYS)
def test_games_settings_and_faces_all_arrive(old, playing, launch, notices, way):
    path = WAYS[way](old)
    new = launch()
    shutil.rmtree(old.folder)
    carried = {file: file.read_bytes() for file in path.parent.glob(f"{DATABASE}*")}
    new.backups.restore(path)
    new = launch()
    assert (new.current(), new.history.count(), new.settings.volume, notices) == (playing, 2, 7, [])
    assert {file.name: file.read_bytes() for file in Path(new.settings.face_folder).iterdir()} == FACES
    assert carried == {file: file.read_bytes() for file in path.parent.glob(f"{DATABASE}*")}


@pytest.mark.parametrize("content", [None, b"[", b'{"format": 99}', b'{"editor.fontSize": 12}'])
def test_sound_games_are_restored_without_their_settings(old, playing, launch, content):
    folder = unzipped(old)
    (folder / SETTINGS).write_bytes(content) if content else (folder / SETTINGS).unlink()
    new = launch()
    new.save_settings(Settings(volume=3))
    path = zipped(folder)
    assert not new.backups.contents(path).has_settings
    new.backups.restore(path)
    assert (new.current(), new.settings.volume) == (playing, 3)


def test_an_old_data_folder_is_mended_from_its_own_backups(old, playing, launch):
    new = launch()
    (old.folder / SETTINGS).write_text("bad")
    for page, (name, _) in pages_of(old.folder / DATABASE).items():
        if name == "record_hands":
            spoil(old.folder / DATABASE, page)
    assert "Nothing is lost" in new.backups.contents(old.folder / DATABASE).damage
    new.backups.restore(old.folder / DATABASE)
    assert (new.current(), new.settings.volume) == (playing, 7)


def test_a_zip_with_two_backups_is_refused(old, launch):
    both = old.folder.parent / "both"
    for name in "Ann", "Bo":
        shutil.copytree(unzipped(old), both / name)
    with pytest.raises(StorageError, match="several backups"):
        launch().backups.restore(zipped(both))


def test_backing_up_needs_no_room_on_the_system_disk(old, playing, launch, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
        old.backups.write(stick / "all.zip")
    (path,) = stick.iterdir()
    (new := launch()).backups.restore(path)
    assert new.current() == playing


def test_the_sample_with_card_faces(store):
    store.backups.restore(SAMPLES / "backup-2-faces.zip")
    assert (store.profiles(), store.history.count(), store.settings.own_name) == (["Zoë"], 2, "Zoë")
    assert [file.name for file in Path(store.settings.face_folder).iterdir()] == ["AS.svg"]
