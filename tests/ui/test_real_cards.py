"""Last night's hand, and the page for a guest."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from pinochle_desktop.app import application
from pinochle_desktop.sitting import Kind
from pinochle_desktop.ui.dialogs.rules_sheet import one_page
from pinochle_desktop.ui.kit.paper import pdf_of
from pinochle_engine.rules import VARIANTS, RulesError, make_rules, parse_cards
from pinochle_engine.rules.options import Switch
from tests.positions import EXAMPLE


def choose(picker, value):
    picker.choose(value)
    picker.activated.emit(picker.currentIndex())


def test_a_hand_is_entered_by_clicks_or_keys_and_counted(window, pilot, menu, said):
    dialog = menu("enter a hand")
    mine, worth = dialog.entries.fields["cards 0"], dialog.entries.worth
    mine.setText("♠ A 10")
    for card in ("KS", "QS", "JS", "JD", "9C"):
        pilot.press(card, dialog)
    pilot.press("back", dialog)
    assert mine.text() == "AS 10S KS QS JS JD" and "190" in said(worth)
    mine.setText(EXAMPLE[0])
    QTest.keyClick(mine, Qt.Key.Key_Return)
    pilot.wait(lambda: worth.advice.content, "the bid")
    assert "With spades as trump it usually brings" in said(worth) and dialog.isVisible()


def test_an_impossible_entry_is_named_and_kept_and_the_mended_hand_is_played_on(window, pilot, menu):
    window.change_settings(
        window.settings.changed(rule_sets={"Ours": {"game": "partnership", "rules": {"min_bid": 200}}})
    )
    dialog = menu("enter a hand")
    choose(dialog.game, "set Ours")
    dialog.entries.fields["cards 0"].setText(EXAMPLE[0].removesuffix(" 9C"))
    dialog.entries.fields["calls"].setText("200, pass, pass, pass")
    choose(dialog.entries.fields["trump"], 0)
    dialog.tabs.setCurrentIndex(3)
    for card in ("AH", "9D", "9H", "9H", "KH", "QH"):
        pilot.press(card, dialog)
    dialog.tabs.setCurrentIndex(0)
    pilot.press("play_on", dialog)
    pilot.wait(lambda: not dialog.busy, "the fault")
    assert dialog.status.text().startswith("Trick 2: West cannot have had the queen of hearts")
    assert dialog.focusWidget() is dialog.entries.tricks
    dialog.reject()

    dialog = menu("enter a hand")
    assert dialog.entries.tricks.text() == "AH 9D 9H 9H\nKH QH"
    dialog.tabs.setCurrentIndex(3)
    pilot.press("back", dialog)
    pilot.press("play_on", dialog)
    pilot.wait(lambda: window.sitting, "the hand")
    table = window.sitting.game.table
    assert (window.sitting.kind, table.rules.min_bid, table.bid) == (Kind.PRACTICE, 200, 200)
    assert tuple(play.card for play in table.tricks[0].plays) == parse_cards("AH 9D 9H 9H")


def test_the_review_grades_only_the_decisions_that_were_entered(window, pilot, menu, top):
    dialog = menu("enter a hand")
    choose(dialog.entries.fields["bidder"], 0)
    choose(dialog.entries.fields["trump"], 0)
    pilot.press("review", dialog)
    pilot.wait(lambda: top() is not dialog and top().review, "the review")
    assert [str(grade.played.action) for grade in top().review.grades.values()] == ["trump S"]
    top().reject()


def wordiest(game):
    """With every house rule on that goes with those before it."""
    settings = {}
    more = [{"passing": 4}, {"all_tricks_bonus": 500}, {"fives_from": 75}]
    more += [{option.key: True} for option in VARIANTS[game].options if isinstance(option, Switch)]
    for rule in more:
        try:
            make_rules(game, settings | rule)
        except RulesError:
            continue
        settings |= rule
    return make_rules(game, settings)


@pytest.mark.parametrize("game", VARIANTS)
def test_the_rules_take_one_page_however_many_there_are(qtbot, game):
    application()
    paper = QPageSize(QPageSize.PageSizeId.Letter)  # which is shorter than A4
    page = one_page(wordiest(game), "<b>Gran’s & ours " * 4, paper)
    assert len(re.findall(rb"/Type /Page\b", pdf_of(page, "", paper))) == 1
    assert page.defaultFont().pointSizeF() >= 11 and "<b>Gran’s & ours" in page.toPlainText()


def test_the_page_is_saved_from_the_rules_in_force(window, pilot, begin, menu, top, tmp_path, qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    begin("double_deck", meld_threshold=15)
    dialog = menu("rules")
    pilot.press("rules sheet", dialog)
    top().findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "ours.pdf"))
    top().accept()
    assert (tmp_path / "ours.pdf").read_bytes().startswith(b"%PDF")
