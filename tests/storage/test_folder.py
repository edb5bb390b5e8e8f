"""The Microsoft Store's Python, whose redirection is imitated here by a link."""

import sys

import pytest

from pinochle_desktop.storage.folder import windows_folder

PRIVATE = (
    "Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/pinochle-desktop"
)


@pytest.fixture
def places(tmp_path):
    return tmp_path / "Local/pinochle-desktop", tmp_path / "Saved Games/pinochle-desktop"


def with_games(folder):
    folder.mkdir(parents=True)
    (folder / "games.sqlite3").write_text(folder.parent.parent.name)
    return folder


def test_any_other_python_keeps_the_usual_folder(places, tmp_path):
    usual, safe = places
    assert windows_folder(usual, safe) == usual
    (usual / "games.sqlite3").touch()
    with_games(tmp_path / PRIVATE)
    assert (windows_folder(usual, safe), safe.exists()) == (usual, False)


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")
def test_redirected_data_is_copied_out_and_found_once_that_python_is_gone(places, tmp_path, launch):
    usual, safe = places
    private = with_games(tmp_path / PRIVATE)
    usual.symlink_to(private)
    assert windows_folder(usual, safe) == safe
    assert [path.read_text() for path in safe.iterdir()] == ["LocalCache"]
    assert launch(usual).folder == private.resolve()
    usual.unlink()
    assert windows_folder(usual, safe) == safe


def test_the_installed_program_finds_games_that_the_stores_python_left(places, tmp_path):
    with_games(tmp_path / PRIVATE)
    assert (windows_folder(*places) / "games.sqlite3").read_text() == "LocalCache"
