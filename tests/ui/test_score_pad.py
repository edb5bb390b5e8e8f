"""The score pad in its window and in the store, and the score sheet on paper."""

import re
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize, QTextTable
from PySide6.QtTest import QTest

from pinochle_desktop.app import application
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.storage import Filter, Store
from pinochle_desktop.storage.pads import KeptPad
from pinochle_desktop.ui.dialogs.score_melds import Picks, picked_melds, pictures
from pinochle_desktop.ui.dialogs.score_pdf import game_document, splits_a_word
from pinochle_desktop.ui.dialogs.score_rows import Sheet
from pinochle_desktop.ui.dialogs.score_sheet import sheet_of
from pinochle_desktop.ui.kit.art import CardArt
from pinochle_desktop.ui.kit.paper import page_count
from pinochle_engine.game import parse_record
from pinochle_engine.rules import Suit, make_rules, meld_points
from pinochle_engine.view.pad import Line, Pad
from pinochle_engine.words.typed_score import Typed
from tests.sittings import begun, played
from tests.ui.test_access import nameless
from tests.ui.test_tab_order import faults

RULES = make_rules("partnership")
LINE = Line(0, (190, 40), (150, 100), bidder=0, bid=300, trump=Suit.SPADES)
KEPT = KeptPad(Pad(RULES, (LINE,)), ("Ann", "Bob", "Cy", "Di"), Typed.blank(RULES, 1))


def keys(dialog, text):
    """As typed into whatever has the focus. A slash is Enter."""
    dialog.activateWindow()
    for letter in text:
        idle(0)
        QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Return if letter == "/" else letter)


def totals(pad):
    return [each.full_text for each in pad.standing.totals]


def test_a_game_is_kept_by_keys_and_goes_on_in_mid_hand_after_a_new_launch(launch, top):
    with launch() as window:
        top().reject()
        Pilot(window).press("score pad")
        for field, name in zip(top().names, ("Ann", "<b>Bob", "Cy", "Cy"), strict=True):
            field.setText(name)
        keys(top(), "/")
        assert top().fault.text().startswith("Two players are called Cy")
        top().names[3].setText("Di")
        keys(top(), "/")
        pad = top()
        keys(pad, "c/300/s/150+40/40/150//")
        assert totals(pad) == ["340", "140"] and pad.standing.deal.full_text == "<b>Bob to deal"
        assert [each.full_text for each in pad.standing.needs] == ["1160 to go", "1360 to go"]
        keys(pad, "d/260/h/20/100/")
        assert [each.full_text for each in pad.standing.needs] == ["A trick to save", "160 to make 260"]
        assert faults(pad) == [] and nameless(pad) == []
    with launch() as window:
        top().reject() if top() else None
        window.commands.score_pad()
        pad = top()
        keys(pad, "5/")
        assert pad.form.status.text() == "No cards count up to 5." and pad.form.counters[0].hasFocus()
        pad.form.counters[0].setEditText("")
        keys(pad, "0/")
        Pilot(window).press("no 0 trick", pad)
        keys(pad, "/")
        assert totals(pad) == ["340", "490"]
        assert window.store.statistics.wins(Filter()) == [] and window.store.profiles() == []


def test_a_line_is_corrected_from_pictures_and_the_hand_under_way_is_kept(window, pilot, menu, top):
    window.store.pads.keep(replace(KEPT, draft=replace(KEPT.draft, bid="280")))
    pad = menu("score pad")
    pilot.click_at(pad.sheet.viewport(), pad.sheet.visualItemRect(pad.sheet.item(0, 2)).center())
    pilot.press("pictures 0", pad)
    for name in "picture 0", "picture 0", "picture 6":
        pilot.press(name, top())
    top().whose.setCurrentIndex(1)
    pilot.press("picture 10", top())
    assert nameless(top()) == []
    pilot.press("done", top())
    assert pad.form.melds[0].text() == "1540 + 10"
    pilot.press("write", pad)
    assert totals(pad) == ["1700", "140"] and pad.standing.deal.full_text == "Ann & Cy won the game"
    pilot.press("correct", pad)
    pilot.press("strike", pad)
    pilot.press("yes", top())
    assert totals(pad) == ["0", "0"] and pad.form.bid.currentText() == "280"
    assert window.store.pads.latest() == [pad.kept]


@pytest.mark.parametrize(
    ("game", "rules", "picks", "points"),
    [
        ("partnership", {}, {3: 1, 4: 1}, 240),  # kings and queens around bring their marriages
        ("two_handed", {}, {3: 1, 4: 1}, 140),
        ("partnership", {}, {0: 1, 1: 1}, 190),
        ("partnership", {"run_extras": True}, {0: 1, 11: 1}, 190),
        ("double_deck", {}, {6: 3}, 60),
        ("partnership", {}, {0: 2, 1: 1}, None),
        ("partnership", {}, {2: 2, 3: 2}, None),
    ],
)
def test_pictures_are_counted_as_a_hand_would_be(game, rules, picks, points):
    rules = make_rules(game, rules)
    melds = picked_melds(rules, Suit.HEARTS, Picks(picks))
    assert max(picks) < len(pictures(rules, Suit.HEARTS)) and (melds and meld_points(melds)) == points


def test_pads_are_backed_up_and_follow_a_player(tmp_path):
    with closing(Store(tmp_path / "data", pytest.fail)) as store:
        for name in "Ann", "Bob", "Zed":
            store.autosave(begun(name=name))
        store.pads.keep(KEPT)
        store.backups.write(tmp_path / "all.zip")
        store.people.rename("Ann", "Anna")
        store.people.remove("Bob")
        assert [kept.names for kept in store.pads.latest()] == [("Anna", "Bob", "Cy", "Di")]
        store.people.remove("Anna")
        assert store.pads.latest() == []
        store.backups.restore(tmp_path / "all.zip")
        assert store.pads.latest() == [KEPT]


@pytest.mark.parametrize("case", ["long-names", "two-grandmas"])
def test_on_paper_each_side_has_its_whole_name_over_its_own_figures(qtbot, case):
    application()
    record = parse_record(Path(__file__).with_name(f"{case}.json").read_bytes())
    rules, names, hands = record.game.rules, record.extras["names"], record.game.hands[:3]
    sheet = Sheet(rules, names, [hand.table for hand in hands], date(2026, 3, 14))
    document = game_document(sheet, CardArt(Settings()), letter := QPageSize(QPageSize.PageSizeId.Letter))
    grid = next(frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable))

    def cell(line, place):
        return grid.cellAt(line, place).firstCursorPosition().block().text()

    for side in range(rules.sides):
        assert cell(0, 2 + side) == " & ".join(names[seat] for seat in rules.seats_of(side))
        for line, hand in enumerate(hands, 1):
            assert cell(line, 2 + side).split()[-1] == rules.show(hand.table.scores[side])
    assert [cell(line, 1).splitlines()[0] for line in (1, 2, 3)] == [names[h.table.bidder] for h in hands]
    assert len(set(sheet.short_sides)) == rules.sides and "14 March 2026" in document.toPlainText()
    assert page_count(document, letter) <= 1 + len(hands) and not splits_a_word(document)
    assert min(map(float, re.findall(r"font-size:([0-9.]+)pt", document.toHtml()))) >= 10


def test_the_paper_has_the_auction_and_the_pass(window, pilot):
    rules = make_rules("partnership", {"passing": 3})
    window.start(played(Sitting.new(rules, window.settings.against_computers(rules), 1), 1))
    frame = pilot.settle()
    text = game_document(sheet_of(window.context, frame), pilot.table.art).toPlainText()
    bidder, partner = frame.names[frame.table.bidder], frame.names[rules.partner_of(frame.table.bidder)]
    assert re.search(f"The auction: .*{bidder} {frame.table.bid}", text)
    assert f"{partner} passed to {bidder}: " in text and f"{bidder} passed to {partner}: " in text
