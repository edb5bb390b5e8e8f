"""The first launch, the home screen, the achievements, and the score sheet on screen and paper."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QFrame, QLabel, QLineEdit

from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.ui.dialogs.score_pdf import game_document
from pinochle_desktop.ui.dialogs.score_sheet import sheet_of
from pinochle_desktop.ui.kit.charts import ScoreGraph
from pinochle_desktop.ui.kit.fields import Choice
from pinochle_engine.ai import Level
from tests.positions import EXAMPLE, after, dealt, played_out
from tests.ui.at_table import LED, SWEEP, TO_BEAT, texts


def test_the_first_launch_offers_a_size_and_then_shows_home(launch, top):
    with launch() as window:
        pilot = Pilot(window)
        pilot.press("largest", top())
        pilot.press("ok", top())
        assert (window.settings.card_size, window.settings.text_size) == ("largest", "largest")
        pilot.press("new game")
        pilot.press("deal", top())
        assert pilot.settle().number == 1
    with launch() as window:
        assert (top(), window.table.covered) == (None, False)


def test_preferences_previews_the_sizes(menu):
    dialog = menu("preferences")

    def sample():
        idle(1)
        cards, _, words = [
            each for each in dialog.findChild(QFrame, "preview").findChildren(QLabel) if not each.isHidden()
        ][-3:]
        words.ensurePolished()
        return cards.pixmap().height(), words.font().pixelSize()

    dialog.tabs.setCurrentIndex(
        next(at for at in range(dialog.tabs.count()) if dialog.tabs.tabText(at) == "Look")
    )
    before = sample()
    for size in ("card_size", "text_size"):
        dialog.findChild(Choice, size).choose("largest")
    assert all(now > then for now, then in zip(sample(), before, strict=True))


def test_a_game_waits_under_the_home_screen_and_continues(window, pilot, at, menu, top):
    before = at(TO_BEAT)
    menu("home")
    assert (pilot.table.scene.items(), pilot.table.prompt.isVisible()) == ([], False)
    assert "Partnership, hand 1: 0 to 0." in texts(pilot.table)
    for tile in ("daily", "learn", "record", "rating", "new game"):
        pilot.press(tile)
        top().reject()
    pilot.press("continue")
    assert pilot.settle() is before
    assert pilot.scene_matches and pilot.table.spots()


def swept(window, **changes):
    game = played_out(
        after(dealt("partnership", SWEEP, scores=(1000, 0)), "bid 400, pass, pass, pass, trump S")
    )
    players = Player("You"), *(Player(name, Level.HARD) for name in "WNE")
    window.start(replace(Sitting(game, players), **changes))
    return {each.title for each in window.store.achievements.earned("You")}


def test_a_feat_is_announced_once_and_has_its_medal_at_home(window, pilot, menu):
    assert swept(window, assisted=True) == set()
    assert swept(window) == {"First win", "Beat Hard", "Bold bid", "Grand meld", "Clean sweep"}
    assert "You earned “Beat Hard”. Win a game against Hard." in texts(pilot.table)
    swept(window)
    assert not any("earned" in text for text in texts(pilot.table))
    menu("home")
    medals = {each.text(): each.accessibleDescription() for each in pilot.table.findChildren(QLabel)}
    assert medals["Beat Hard"].endswith(" Earned.")
    assert medals["All four games"].endswith("Not yet earned.")


@pytest.fixture
def sheet(window, pilot, menu):
    game = played_out(after(dealt("partnership", *EXAMPLE), LED))
    window.start(Sitting(game, (Player("<b>Al</b>"), *window.settings.against_computers(game.rules)[1:])))
    assert pilot.settle().cue is Cue.BREAKDOWN
    return menu("score sheet")


def test_the_score_sheet_has_its_columns_and_a_graph(window, sheet):
    table, listing = window.sitting.game.table, sheet.sheet
    cells = [(listing.horizontalHeaderItem(at).text(), listing.item(0, at).text()) for at in range(4)]
    theirs = f"Meld 80, Counters {table.counters[1]}, score +{table.scores[1]}, total {table.scores[1]}"
    assert [title for title, _ in cells] == ["Hand", "Bid", "<b>Al</b> & North", "West & East"]
    assert cells[1][1].startswith("<b>Al</b>, ") and cells[1][1].endswith(" 300, spades")
    assert cells[2][1].startswith("Meld 190") and cells[3][1] == theirs
    assert f"West & East: 0, {table.scores[1]}." in sheet.findChild(ScoreGraph).accessibleDescription()


def test_each_trick_says_who_led_and_who_played_each_card_and_points_stand_alone(pilot, sheet):
    shown = texts(pilot.table.host.area)
    first = shown.index("Trick 1")
    assert shown[first - 4 : first + 3] == ["<", "W", "N", "E", "Trick 1", "<b>Al<… led", "30"]
    assert shown[shown.index("Run") + 1] == "150"


def test_the_sheet_and_its_breakdowns_are_saved_as_a_pdf_with_names_as_text(
    pilot, sheet, top, said, tmp_path
):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)

    def save(path):
        pilot.press("pdf", sheet)
        chooser = sheet.findChildren(QFileDialog)[-1]
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()

    save(tmp_path / "game.pdf")
    written = (tmp_path / "game.pdf").read_bytes()
    assert written.startswith(b"%PDF") and written.rstrip().endswith(b"%%EOF")
    assert len(re.findall(rb"/Type /Page\b", written)) in (1, 2)  # as the system's font allows
    text = game_document(sheet_of(pilot.window.context, pilot.frame), pilot.table.art).toPlainText()
    assert all(part in text for part in ("<b>Al</b> & North", "Run (150)", "Trick"))
    (folder := tmp_path / "gone").mkdir()
    pilot.press("pdf", sheet)
    chooser = sheet.findChildren(QFileDialog)[-1]
    chooser.selectFile(str(folder / "game.pdf"))
    folder.rmdir()
    QDialog.accept(chooser)
    assert "The PDF was not saved" in said(top())
