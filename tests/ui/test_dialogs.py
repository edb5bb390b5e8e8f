"""New game, preferences, saves, records and the score sheet."""

import json
from threading import Event

import pytest
from PySide6.QtCore import QCoreApplication, QSize, Qt, QTranslator
from PySide6.QtGui import QAction, QImage, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLabel, QLineEdit, QWidget

import pinochle_assets as assets
from pinochle_desktop.startup.crash_report import LOG_NAME, Reporter
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.storage import Filter
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.own_faces import load_faces
from pinochle_desktop.ui.panels.auction_record import write_auction
from pinochle_engine.ai import Level
from pinochle_engine.rules import parse_cards


def top():
    idle(1)
    return QApplication.activeModalWidget()


def open_menu(window, name):
    window.findChild(QAction, name).trigger()
    return top()


def field(dialog, name):
    return next(found for found in reversed(dialog.findChildren(QWidget, name)))


def said(widget):
    return " ".join(found.text() for found in widget.findChildren(QLabel))


def choose_file(path):
    chooser = top()
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


@pytest.fixture(autouse=True)
def qt_file_choosers(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


def test_new_game_seats_people_and_remembers_the_choice(window, pilot):
    dialog = open_menu(window, "new")
    pilot.press("double_deck", dialog)
    field(dialog, "seat 1").choose(Level.EASY)
    field(dialog, "seat 2").choose(None)
    assert not pilot.button("deal", dialog).isEnabled()
    field(dialog, "person 2").setEditText("Ann")
    assert dialog.problem.text().startswith("Type your own name")
    field(dialog, "person 0").setEditText("Bob")
    dialog.number.setText("123 456")
    pilot.press("deal", dialog)
    players = [(player.name, player.level) for player in window.sitting.players]
    assert players == [("Bob", None), ("David", Level.EASY), ("Ann", None), ("Lancelot", Level.EASY)]
    assert (window.sitting.game.rules.game, window.sitting.seed) == ("double_deck", 123456)
    dialog = open_menu(window, "new")
    assert pilot.button("double_deck", dialog).isChecked()
    assert field(dialog, "person 2").currentText() == "Ann"


def test_a_name_given_in_new_game_keeps_the_games_played_without_one(window, pilot, begin):
    begin()
    pilot.play_until(lambda frame: frame.table.tricks)
    for name, profiles in (("Bob", ["Bob"]), ("Ann", ["Ann", "Bob"])):
        dialog = open_menu(window, "new")
        field(dialog, "person 0").setEditText(name)
        pilot.press("deal", dialog)
        assert sorted(window.store.profiles()) == profiles


@pytest.mark.parametrize(("answer", "target"), [("yes", 1000), ("cancel", 1500)])
def test_new_rules_begin_with_the_next_game_and_one_is_offered(window, pilot, begin, answer, target):
    begin()
    dialog = open_menu(window, "preferences")
    field(dialog, "target").choose(1000)
    pilot.press("ok", dialog)
    assert "begin with the next game" in said(top())
    pilot.press(answer, top())
    assert (window.sitting.game.rules.target, window.settings.rules_for("partnership").target) == (
        target,
        1000,
    )


def test_rules_that_cannot_go_together_are_refused_with_the_reason(window, pilot):
    dialog = open_menu(window, "preferences")
    pilot.press("small_scores", dialog)
    field(dialog, "card_values").choose("11-10-4-3-2")
    assert "multiple of 10" in dialog.rules.problem.text()
    assert not pilot.button("ok", dialog).isEnabled()


def test_a_named_rule_set_is_exported_deleted_and_imported(window, pilot, tmp_path):
    dialog = open_menu(window, "preferences")
    field(dialog, "passing").choose(3)
    assert dialog.rules.preset.currentText() == "With passing"
    pilot.press("meld_values", dialog)
    top().boxes["dix"][0].setValue(30)
    assert "may not score less" in said(top())
    top().boxes["dix"][1].setValue(60)
    pilot.press("ok", top())
    pilot.press("save set", dialog)
    top().field.setText("Grandma’s")
    pilot.press("yes", top())
    pilot.press("export set", dialog)
    choose_file(tmp_path / "ours.json")
    pilot.press("delete set", dialog)
    pilot.press("yes", top())
    assert dialog.rules.preset.currentText() == "Custom"
    pilot.press("import set", dialog)
    choose_file(tmp_path / "ours.json")
    pilot.press("ok", dialog)
    pilot.press("yes", top())
    assert window.settings.rule_sets["Grandma’s"].rules["meld_values"]["dix"] == [30, 60]
    assert "Dix 30, Both dixes 60" in said(open_menu(window, "rules"))


def test_a_new_name_shows_at_once_stays_text_and_keeps_the_statistics(window, pilot, after_hands):
    after_hands()
    dialog = open_menu(window, "preferences")
    field(dialog, "name 0").setText("<b>x</b> & y")
    pilot.press("ok", dialog)
    assert window.store.statistics.averages(Filter(profile="<b>x</b> & y"))[0].hands == 1
    for holder in (window.table, open_menu(window, "score sheet")):
        named = [found for found in holder.findChildren(QLabel) if "<b>" in found.text()]
        assert all(found.textFormat() == Qt.TextFormat.PlainText for found in named)
        assert not any("<b>" in found.toolTip() for found in holder.findChildren(QWidget))
    assert window.table.displays.score.names[0].full_text == "<b>x</b> & y & North"
    write_auction(record := QLabel(), window.table.frame)
    assert "<b>x" in QTextDocumentFragment.fromHtml(record.text()).toPlainText()
    top().reject()
    pilot.step()  # the breakdown lies where the plate was
    assert window.table.displays.plates[0].name.full_text == "<b>x</b> & y"


def test_each_row_of_the_score_sheet_reopens_its_breakdown(window, pilot, after_hands):
    after_hands(2)
    first = window.sitting.game.hands[0].table
    sheet = open_menu(window, "score sheet").sheet
    assert sheet.rowCount() == 2
    pilot.click_at(sheet.viewport(), sheet.visualItemRect(sheet.item(0, 1)).center())
    take = first.result.sides[first.bidders].take
    assert f"{take.meld} meld + {take.counters} counters = {take.meld + take.counters}" in said(top())
    assert all(f"Trick {number} " in said(top()) for number in range(1, 13))


def test_a_named_save_is_listed_loaded_and_deleted(window, pilot, begin):
    begin()
    saved = window.sitting.game
    open_menu(window, "save").field.setText("Sunday")
    pilot.press("yes", top())
    begin("two_handed")
    pilot.press("load", open_menu(window, "saves"))
    assert window.sitting.game == saved
    dialog = open_menu(window, "saves")
    assert dialog.listing.item(0, 0).text() == "Sunday"
    pilot.press("delete", dialog)
    pilot.press("yes", top())
    assert window.store.saves.all() == []


def test_a_record_is_exported_and_opened_and_a_bad_one_changes_nothing(window, pilot, begin, tmp_path):
    begin()
    exported, path = window.sitting.game, tmp_path / "game.json"
    open_menu(window, "export")
    choose_file(path)
    begin("two_handed")
    open_menu(window, "open")
    choose_file(path)
    assert window.sitting.game == exported
    record = json.loads(path.read_text(encoding="utf-8"))
    record["hands"][0]["actions"] = ["bid 7"]
    path.write_text(json.dumps(record))
    open_menu(window, "open")
    choose_file(path)
    assert "hand 1, action 1 ('bid 7'): The lowest bid now is 250." in said(top())
    assert window.sitting.game == exported


def test_the_window_remembers_its_place(launch):
    with launch() as window:
        window.resize(780, 650)
        idle(1)
    with launch(size=None) as window:
        assert window.size() == QSize(780, 650)


def test_every_dialog_fits_a_small_screen_at_the_largest_text_and_names_its_fields(window, begin):
    window.change_settings(window.settings.changed(text_size="largest"))
    begin("double_deck")
    for name in ("new", "preferences", "saves", "save", "score sheet", "rules", "keys", "about"):
        dialog = open_menu(window, name)
        assert dialog.minimumSizeHint().boundedTo(QSize(1340, 690)) == dialog.minimumSizeHint(), name
        assert all(box.accessibleName() for box in dialog.findChildren(QComboBox) if box.isVisible()), name
        dialog.reject()


def test_texts_go_through_qts_translator(window, pilot, begin):
    class Shouting(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, text, *rest):
            return f"¡{text}" if not context else None

    translator = Shouting()
    QCoreApplication.installTranslator(translator)
    try:
        begin()
        dialog = open_menu(window, "preferences")
        shown = [
            w.text()
            for holder in (dialog, window.table.host.area)
            for kind in (QLabel, QAbstractButton)
            for w in holder.findChildren(kind)
        ]
    finally:
        QCoreApplication.removeTranslator(translator)
    assert len(shown) > 60
    assert [text for text in shown if any(c.isalpha() for c in text) and "¡" not in text] == []


def test_own_faces_are_used_and_a_missing_or_broken_one_is_named(window, tmp_path):
    for card in parse_cards("AS KS QS JS 9S AH TH KH QH JH 9H AD TD KD QD JD 9D AC TC KC QC"):
        (tmp_path / f"{card}.svg").write_bytes(assets.face(str(card), big_index=True).read_bytes())
    green = QImage(50, 70, QImage.Format.Format_RGB32)
    green.fill(Qt.GlobalColor.green)
    green.save(str(tmp_path / "10s.PNG"), "PNG")
    (tmp_path / "AS.svg").write_text("<svg")
    (tmp_path / "JC.png").write_text("no picture")
    art, ours = CardArt(window.settings, load_faces(tmp_path, Event())), window.table.art
    assert [problem.split()[0] for problem in art.problems[:2]] == ["AS.svg", "JC.png"]
    assert art.problems[2] == "There is no SVG or PNG file for 9C."
    ace, ten = parse_cards("AS TS")
    assert art.card(ace, 100).toImage() == ours.card(ace, 100).toImage()
    assert art.card(ten, 100).toImage().pixelColor(50, 70).name() == "#00ff00"


def test_an_unexpected_error_is_logged_and_the_record_offered(window, begin, tmp_path, capsys):
    begin()
    game = window.sitting.game
    Reporter(window)(KeyError, KeyError("a fault"), None)
    assert "a fault" in (window.store.folder / LOG_NAME).read_text(encoding="utf-8")
    Pilot(window).press("yes", top())
    choose_file(tmp_path / "report.json")
    assert json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))["game"] == "partnership"
    assert window.sitting.game == game
    assert not any(dialog.isVisible() for dialog in window.findChildren(QDialog))


def test_the_rules_in_force_give_their_values(window, begin):
    begin(passing=4)
    text = said(open_menu(window, "rules"))
    assert "4 cards" in text and "{" not in text
