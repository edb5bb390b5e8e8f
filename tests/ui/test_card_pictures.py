"""A player's own card faces, and the drawn cards that are kept on disk."""

import threading
from threading import Event

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QImage

from pinochle_desktop.app import application
from pinochle_desktop.settings import Settings
from pinochle_desktop.startup.pilot import Pilot
from pinochle_desktop.ui.kit import art as art_module
from pinochle_desktop.ui.kit import own_faces, picture_cache
from pinochle_desktop.ui.kit.art import CardArt, quick_art
from pinochle_desktop.ui.kit.own_faces import load_faces
from pinochle_engine.rules import CARDS, parse_cards

(ACE,) = parse_cards("AS")
SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"
    viewBox="0 0 5 7">{}</svg>"""


def plain_png(path, colour):
    image = QImage(50, 70, QImage.Format.Format_ARGB32)
    image.fill(colour)
    image.save(str(path))


def middle(art):
    return art.card(ACE, 100).toImage().pixelColor(50, 70).name()


@pytest.fixture
def cache(qtbot, tmp_path, monkeypatch):
    application()
    monkeypatch.setattr(picture_cache, "_QUIET_MS", 0)
    picture_cache.keep_pictures_in(tmp_path / "cache")
    yield tmp_path / "cache"
    picture_cache.keep_pictures_in(None)


@pytest.fixture
def faces(tmp_path):
    """A folder with 24 green cards."""
    (folder := tmp_path / "faces").mkdir()
    for card in CARDS:
        plain_png(folder / f"{card}.png", Qt.GlobalColor.green)
    return folder


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("", "it draws a blank card"),
        ('<rect width="5" height="7" fill="white"/>', "it draws a blank card"),
        ('<rect width="1" height="1"/><image x:href="KS.png" width="5" height="7"/>', "it only links to"),
        ('<image href="gone.png" width="5" height="7"/>', "it only links to"),
    ],
)
def test_a_face_that_would_draw_blank_is_named_and_replaced(cache, faces, content, why):
    (faces / "AS.svg").write_text(SVG.format(content))
    art = CardArt(Settings(), load_faces(faces, Event()))
    assert art.trouble.startswith(f"AS.svg cannot be used: {why}")
    assert art.card(ACE, 100).toImage() == CardArt(Settings()).card(ACE, 100).toImage()


def test_a_clear_png_is_blank_too_but_a_small_mark_is_not(cache, faces):
    plain_png(faces / "KS.png", Qt.GlobalColor.transparent)
    (faces / "AS.svg").write_text(SVG.format('<rect width="0.2" height="0.2" fill="red"/>'))
    problems = CardArt(Settings(), load_faces(faces, Event())).problems
    assert problems == ["KS.png cannot be used: it draws a blank card."]


def test_own_faces_are_read_once_and_never_on_the_windows_thread(qtbot, cache, faces, monkeypatch):
    readers, read = [], own_faces._read
    monkeypatch.setattr(own_faces, "_read", lambda path: readers.append(threading.get_ident()) or read(path))
    settings, owner, complete = Settings(face_folder=str(faces)), QObject(), []
    quick_art(settings, owner, complete.append)
    qtbot.waitUntil(lambda: len(complete) == 1)
    assert middle(complete[0]) == "#00ff00"
    assert middle(quick_art(settings, owner, complete.append)) == "#00ff00"
    qtbot.waitUntil(lambda: len(complete) == 2)
    assert len(readers) == 24
    assert threading.get_ident() not in readers
    plain_png(faces / "AS.png", Qt.GlobalColor.blue)
    assert middle(CardArt(settings, load_faces(faces, Event()))) == "#0000ff"


def test_a_launch_tells_of_a_face_that_cannot_be_used(launch, faces, top, said):
    (faces / "AS.svg").write_text(SVG.format(""))
    with launch() as window:
        window.change_settings(window.settings.changed(face_folder=str(faces)))
    with launch() as window:
        Pilot(window).wait(lambda: window.table.art.problems, "the faces")
        assert "AS.svg cannot be used: it draws a blank card." in said(top())


def test_a_drawn_card_is_read_from_disk_next_time_and_drawn_again_if_damaged(qtbot, cache, monkeypatch):
    drawn = CardArt(Settings()).card(ACE, 100).toImage()
    qtbot.waitUntil(lambda: len(list(cache.glob("*.png"))) == 1)
    with monkeypatch.context() as patch:
        patch.setattr(art_module, "QSvgRenderer", None)
        assert CardArt(Settings()).card(ACE, 100).toImage() == drawn
    assert CardArt(Settings(big_index=True)).card(ACE, 100).toImage() != drawn
    for file in cache.glob("*.png"):
        file.write_text("no picture")
    assert CardArt(Settings()).card(ACE, 100).toImage() == drawn


def test_the_cache_stays_small_and_a_disk_that_refuses_it_does_no_harm(cache, monkeypatch):
    image = CardArt(Settings()).card(None, 20).toImage()
    cache.write_text("a file where the folder should be")
    picture_cache.store("refused", image)
    assert picture_cache.find("refused") is None
    cache.unlink()
    monkeypatch.setattr(picture_cache, "MOST_FILES", 3)
    for number in range(6):
        picture_cache.store(str(number), image)
    assert len(list(cache.iterdir())) == 3
