"""A player's own card faces, and the drawn cards that are kept on disk."""

import os
import threading
from threading import Event

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QImage, QImageReader, QPixmapCache

from pinochle_desktop.app import application
from pinochle_desktop.settings import Settings
from pinochle_desktop.startup.pilot import Pilot
from pinochle_desktop.ui.kit import picture_cache
from pinochle_desktop.ui.kit.art import CardArt, quick_art
from pinochle_desktop.ui.kit.own_faces import load_faces
from pinochle_engine.rules import CARDS, parse_cards
from tests.ui.clock import delays_of, run_out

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
def cache(qtbot, tmp_path):
    application()
    QPixmapCache.clear()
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
    readers, read = [], QImageReader.read
    monkeypatch.setattr(
        QImageReader, "read", lambda self: readers.append(threading.get_ident()) or read(self)
    )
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


def test_a_drawn_card_is_read_from_disk_next_time_and_drawn_again_if_damaged(qapp, qtbot, cache):
    def at_a_launch(**settings):
        QPixmapCache.clear()
        return CardArt(Settings(**settings))

    drawn = at_a_launch().card(ACE, 100).toImage()
    run_out(delays_of(qapp))
    qtbot.waitUntil(lambda: any(cache.glob("*.png")))
    (kept,) = cache.glob("*.png")
    assert at_a_launch().card(ACE, 100).toImage() == drawn
    plain_png(kept, Qt.GlobalColor.blue)
    assert middle(at_a_launch()) == "#0000ff" != middle(at_a_launch(big_index=True))
    kept.write_text("no picture")
    assert at_a_launch().card(ACE, 100).toImage() == drawn


@pytest.mark.parametrize("change", [{"big_index": True}, {"card_size": "largest"}, {"four_colours": True}])
def test_a_deck_never_shows_the_pictures_of_another(cache, change):
    (club,) = parse_cards("AC")
    usual, other = (CardArt(Settings(**each)).card(club, 100).toImage() for each in ({}, change))
    assert usual != other


def test_the_cache_stays_small_and_a_disk_that_refuses_it_does_no_harm(cache):
    image = CardArt(Settings()).card(None, 20).toImage()
    cache.write_text("a file where the folder should be")
    picture_cache.store("refused", image)
    assert picture_cache.find("refused") is None
    cache.unlink()
    cache.mkdir()
    for number in range(picture_cache.MOST_FILES + 5):
        (old := cache / f"{number}.png").touch()
        os.utime(old, (number, number))
    picture_cache.store("the latest", image)
    assert len(list(cache.iterdir())) == picture_cache.MOST_FILES and picture_cache.find("the latest")
