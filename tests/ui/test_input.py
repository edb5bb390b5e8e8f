"""How the table takes clicks and keys, stray ones too."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument, QTextTable
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pinochle_desktop.controller import Cue
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.ui.table.pacing import timing
from pinochle_engine.rules import Bid
from tests.positions import EXAMPLE, after, dealt
from tests.ui.at_table import LED, SWEEP, TO_BEAT, hint, own_plays, spot, texts


def test_the_key_that_hurries_the_table_neither_bids_nor_names_trump(window, pilot, at):
    for actions, keys in (("", "Press B"), ("bid 300, pass, pass, pass", "Press S")):
        before = at(actions)
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
        assert (pilot.frame, hint(pilot)[:7]) == (before, keys)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Right)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert pilot.frame.table.trump.letter == "S"


def test_neither_enter_nor_a_click_on_the_cards_lifts_the_curtain(window, pilot):
    window.start(Sitting(dealt("two_handed"), (Player("Ann"), Player("Bob"))))
    assert pilot.settle().cue is Cue.CURTAIN
    hand = pilot.table.geometry_now.hand.toRect()
    for y in range(hand.top(), hand.bottom(), 20):
        pilot.click_at(pilot.table, QPoint(hand.center().x(), y))
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert pilot.frame.cue is Cue.CURTAIN
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_S)
    assert pilot.frame.cue is Cue.DECIDE


def test_enter_presses_a_tool_that_has_the_focus(window, pilot, at):
    at(LED)
    pilot.button("meld").setFocus()
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert pilot.table.look_back is not None


def test_a_stray_enter_does_not_shoot_the_moon(window, pilot, at):
    at(LED, dealt("partnership", *EXAMPLE, shoot_the_moon=True))
    pilot.press("moon")
    question = QApplication.activeModalWidget()
    assert QTest.qWaitForWindowActive(question)
    QTest.keyClick(question.windowHandle(), Qt.Key.Key_Return)
    assert (QApplication.activeModalWidget(), pilot.settle().table.moon) == (None, False)
    assert window.focusWidget() in pilot.table.keys.buttons


def test_fast_clicks_never_play_two_cards(window, pilot, at):
    at(LED, dealt("partnership", SWEEP))
    pilot.table.guard._since.invalidate()
    QApplication.setDoubleClickInterval(60_000)
    point = pilot.table.mapTo(window, pilot.index_point(spot(pilot, "KS")))
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert len(pilot.settle().table.tricks) == 1
    pilot.click_card(spot(pilot, "AS"))
    assert len(own_plays(window)) == 1


def test_the_second_half_of_a_double_click_presses_nothing_that_appears_under_it(window, pilot):
    game = after(dealt("partnership", *EXAMPLE), LED)
    window.start(Sitting(game, window.settings.against_computers(game.rules)))
    pilot.settle()
    QApplication.setDoubleClickInterval(60_000)
    pilot.press("continue")
    pilot.settle()
    pilot.press("undo")
    assert not window.sitting.assisted
    QApplication.setDoubleClickInterval(0)
    pilot.press("undo")
    assert window.sitting.assisted


def test_a_slow_double_click_counts_as_one_only_with_the_pointer_unmoved(window, pilot, monkeypatch):
    guard = pilot.table.guard
    QApplication.setDoubleClickInterval(400)
    monkeypatch.setattr(guard._since, "elapsed", lambda: 600)
    pilot.click_at(pilot.table, QPoint(20, 20))
    guard.note()
    pilot.click_at(pilot.table, QPoint(23, 21))
    assert guard.cooling
    pilot.click_at(pilot.table, QPoint(90, 20))
    assert not guard.cooling


def test_a_click_during_motion_hurries_it_and_is_no_move(window, pilot, at):
    at(LED, dealt("partnership", SWEEP), pace="slow")
    pilot.click_card(spot(pilot, "AS"))
    assert pilot.table.scene.moving
    pilot.click_card(spot(pilot, "TS"))
    assert pilot.scene_matches
    assert own_plays(window) == ["AS"]


@pytest.mark.parametrize(
    ("drag", "played"), [(QPoint(0, -120), ["AS"]), (QPoint(12, -4), ["AS"]), (QPoint(90, 0), [])]
)
def test_a_card_is_played_by_dragging_it_out_or_by_an_unsteady_click(window, pilot, at, drag, played):
    at(LED)
    start, handle = pilot.table.mapTo(window, pilot.index_point(spot(pilot, "AS"))), window.windowHandle()
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(handle, start + drag)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=start + drag)
    pilot.settle()
    assert own_plays(window) == played
    assert pilot.scene_matches


def test_the_keys_still_work_after_a_click(window, pilot, at):
    at(TO_BEAT)
    pilot.click_card(spot(pilot, "AS"))
    pilot.click_at(pilot.table, QPoint(300, 200))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(window.windowHandle(), key)
        idle(1)
    assert own_plays(window) == ["TH"]


def test_the_computers_moves_leave_the_keyboard_in_the_log(window, pilot, at):
    at(LED, pace="fast")
    window.log.show()
    pilot.click_card(spot(pilot, "AS"))
    window.log.lines.setFocus()
    pilot.wait(lambda: len(pilot.frame.table.trick) > 1, "the next card")
    assert window.log.lines.hasFocus()


def test_select_then_confirm(window, pilot, at):
    at(LED, confirm_plays=True)
    pilot.click_card(spot(pilot, "AD"))
    pilot.click_card(spot(pilot, "AS"))
    assert own_plays(window) == []
    pilot.click_card(spot(pilot, "AS"))
    assert own_plays(window) == ["AS"]


def test_a_dialog_that_opens_in_mid_drag_sends_the_card_home(window, pilot, at):
    at(LED)
    point = pilot.table.mapTo(window, pilot.index_point(spot(pilot, "KS")))
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    QTest.mouseMove(window.windowHandle(), point - QPoint(0, 200))
    assert not pilot.scene_matches
    window.commands.score_sheet()
    pilot.settle()
    assert pilot.scene_matches
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert own_plays(window) == []


def typed(window, *keys):
    for key in keys:
        QTest.keyClick(window.windowHandle(), Qt.Key[f"Key_{key}"])


@pytest.mark.parametrize(
    ("game", "rules", "keys", "bid"),
    [
        ("double_deck", {}, "6 0", 60),
        ("partnership", {}, "3 9 Backspace 2 0", 320),
        ("partnership", {}, "3 2 5 Plus", 330),
        ("partnership", {"small_scores": True}, "3 1", 310),
    ],
)
def test_a_bid_can_be_typed(window, at, game, rules, keys, bid):
    at("", dealt(game, **rules))
    typed(window, *keys.split(), "Return")
    assert window.sitting.game.hand.actions[0] == Bid(bid)


def test_a_typed_amount_that_cannot_be_bid_is_kept_and_refused_with_the_reason(window, pilot, at):
    before = at("", dealt("double_deck"))
    typed(window, *"62", "Return")
    assert (pilot.frame, pilot.button("bid").text()) == (before, "Bid 62")
    assert hint(pilot) == before.view.refusal(Bid(62))


def test_each_agreed_call_has_a_button_and_only_such_a_call_has_words_in_the_grid(window, pilot, at):
    at("bid 50, bid 52, pass", dealt("double_deck", dealer=0))
    (document := QTextDocument()).setHtml(pilot.table.displays.auction.record.text())
    (grid,) = (each for each in document.rootFrame().childFrames() if isinstance(each, QTextTable))
    cells = [grid.cellAt(1, seat).firstCursorPosition().block().text().split() for seat in range(4)]
    assert cells == [["50"], ["52", "(20", "meld)"], ["Pass"], []]
    assert [pilot.button(f"bid {bid}").text() for bid in (54, 60)] == ["54 (20 meld)", "60 (Shuts out)"]
    pilot.press("bid 60")
    assert window.sitting.game.hand.actions[3] == Bid(60)


def test_a_limit_is_chosen_or_typed_and_escape_takes_the_question_back(window, pilot, at, monkeypatch):
    limits = []
    monkeypatch.setattr(window.program.controller, "bid_up_to", lambda limit, _: limits.append(limit))
    at("")
    typed(window, "F", "Escape")
    pilot.press("for me")
    pilot.press("up to 280")
    typed(window, *"450", "Return")
    assert limits == [280, 450]


def at_the_meld(window, pilot, **rules):
    game = after(dealt("partnership", *EXAMPLE, **rules), LED)
    window.start(Sitting(game, window.settings.against_computers(game.rules)))
    return pilot.settle()


@pytest.mark.parametrize("throw_in", [False, True])
def test_at_the_meld_enter_goes_on_wherever_the_ring_is_and_a_click_leads(window, pilot, throw_in):
    for ring in (pilot.table.setFocus, lambda: pilot.table.keys.focus(2)):
        at_the_meld(window, pilot, throw_in=throw_in)
        ring()
        typed(window, "Return")
        assert (hint(pilot), own_plays(window)) == ("Your lead: play any card.", [])
    at_the_meld(window, pilot, throw_in=throw_in)
    pilot.click_card(spot(pilot, "AH"))
    assert own_plays(window) == ["AH"]


def test_enter_on_surrender_still_surrenders(window, pilot):
    at_the_meld(window, pilot, throw_in=True)
    pilot.button("surrender").setFocus()
    typed(window, "Return")
    assert str(window.sitting.game.hand.actions[-1]) == "surrender"


def test_a_computer_shows_the_cards_that_it_lays_down(window, pilot, at):
    at("pass, bid 250, pass, pass, trump S", dealt("partnership", "", SWEEP), trick_pause="wait")
    assert pilot.frame.cue is Cue.CLAIM
    assert "West has the rest" in texts(pilot.table)
    assert timing(pilot.frame, Settings()).pause > 5000
    typed(window, "Return")
    assert pilot.settle().table.counters == (0, 250)


def test_a_computer_pauses_after_anothers_card_but_hardly_after_mine(window, pilot, at):
    at(LED)
    frames = []
    pilot.table.shown.connect(frames.append)
    pilot.click_card(spot(pilot, "AS"))
    pilot.settle()
    assert [sum(timing(frame, Settings())) for frame in frames if frame.cue is Cue.THINKING] == [
        120,
        500,
        500,
    ]


def test_the_defenders_meld_goes_by_itself_only_if_they_ask(window, pilot):
    game = after(dealt("partnership", *EXAMPLE), "pass, bid 250, pass, pass, trump S")
    window.start(Sitting(game, window.settings.against_computers(game.rules)))
    frame = pilot.settle()
    assert (frame.cue, timing(frame, Settings()).pause) == (Cue.MELD, None)
    assert timing(frame, Settings(meld_waits=False)).pause > 4000


def test_cards_that_are_laid_down_are_spoken_and_their_tricks_are_not(at, ear):
    at("pass, bid 250, pass, pass, trump S", dealt("partnership", "", SWEEP), speech="full")
    heard = ear.hear("The score")
    assert "West takes the last 12 tricks." in heard and "ace of hearts" in heard
    assert "West led" not in heard
