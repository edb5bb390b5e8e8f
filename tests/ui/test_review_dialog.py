from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.storage import Filter
from pinochle_desktop.ui.cards.spots import Look
from pinochle_desktop.ui.kit import theme
from pinochle_desktop.ui.review.shown import show_step
from pinochle_engine.review.explanation import explain
from pinochle_engine.review.hand_review import steps_of
from pinochle_engine.rules import Bid, Give, Held, Play
from tests.engine.ai.positions import needs_compiled
from tests.positions import EXAMPLE, after, dealt, played_out
from tests.sittings import played
from tests.ui.fit import dialog_faults
from tests.ui.on_board import board_faults

pytestmark = needs_compiled


@pytest.fixture
def reviewed(window, pilot, top):
    """Puts a finished hand on the table, and opens its review from the breakdown."""

    def reviewed(game, *, wait=True):
        window.start(Sitting(game, window.settings.against_computers(game.rules)))
        pilot.settle()
        pilot.press("review")
        dialog = top()
        pilot.wait(lambda: dialog.review or not wait, "the review")
        return dialog

    return reviewed


def overbid():
    return after(
        dealt("partnership", *EXAMPLE, throw_in=True), "bid 900, pass, pass, pass, trump S, surrender"
    )


def test_a_costly_decision_is_tried_again_before_the_answer_is_shown(window, pilot, reviewed, said):
    dialog = reviewed(overbid())
    advised = dialog.review.grades[1].advised.action
    assert "Mostly skill" in said(dialog)
    pilot.press("next", dialog)
    assert "Blunder" in said(dialog) and "Better:" not in said(dialog)
    pilot.press("retry", dialog)
    assert not dialog.moves.isVisible() and not dialog.face_up.isEnabled()
    pilot.press(str(Bid(900)), dialog)
    assert "That is what you chose" in said(dialog) and "Better:" not in said(dialog)
    pilot.press(str(advised), dialog)
    assert "Well found" in said(dialog) and "Better:" in said(dialog)
    assert [day.loss for day in window.store.statistics.losses(Filter())] == [dialog.review.loss]


def test_a_fault_has_an_example_apart_from_the_real_cards_and_a_page_for_its_idea(pilot, reviewed, top, said):
    dialog = reviewed(overbid())
    pilot.press("next", dialog)
    pilot.press("answer", dialog)
    pilot.wait(lambda: not dialog.asking.busy, "the reason")
    idea = explain(dialog.review.grades[1]).idea
    assert "In all" not in said(dialog)
    pilot.press("more", dialog)
    assert "In all" in said(top())
    pilot.press("close", top())
    pilot.press("show me", dialog)
    assert "An example, not the real cards" in said(top()) and "Worse: a bid of 900" in said(top())
    assert "The bid of 900 fails" in said(top())
    pilot.press("close", top())
    pilot.press("idea", dialog)
    assert idea.heading in said(top()) and idea.page[0] in said(top())


def test_the_words_grow_with_the_window_and_the_check_sees_them_cut_off(reviewed):
    dialog, sizes = reviewed(overbid()), []
    for size in (1300, 720), (1900, 1040):
        dialog.resize(*size)
        QTest.qWait(20)
        sizes.append(dialog.notes.findChild(QLabel).font().pixelSize())
    assert sizes[1] > 1.3 * sizes[0]
    cut_off = "cut off below: QScrollArea 'Commentary'"
    assert cut_off not in dialog_faults(dialog, may_scroll=False)
    dialog.notes.findChild(QLabel).setText("Words. " * 400)
    QTest.qWait(20)
    assert cut_off in dialog_faults(dialog, may_scroll=False)


def test_a_sound_decision_is_explained_when_it_is_visited(pilot, reviewed, said):
    dialog = reviewed(overbid())
    dialog.go_to(6)
    pilot.wait(lambda: not dialog.asking.busy, "the reason")
    assert "Play on or surrender" in said(dialog) and "there are only 250" in said(dialog)


def test_a_pass_is_tried_again_card_by_card(pilot, reviewed, said):
    moves = "bid 300, pass, pass, pass, trump S, give QD QD JC, give JS QS 9C, surrender"
    dialog = reviewed(after(dealt("partnership", *EXAMPLE, passing=3, throw_in=True), moves))
    grade = dialog.review.grades[7]
    assert isinstance(grade.advised.action, Give)
    pilot.press("retry 7", dialog)
    for card in grade.advised.action.cards:
        assert not pilot.button("part", dialog).isEnabled()
        spot = next(each for each in dialog.board.keys.spots if each.card == card and each.look is Look.PLAIN)
        pilot.click_at(dialog.board, spot.rect.adjusted(4, 20, 0, 0).topLeft().toPoint())
    pilot.press("part", dialog)
    assert "Well found" in said(dialog)


def test_a_card_is_tried_again_on_the_board(window, pilot, reviewed, said):
    game = after(dealt("partnership", *EXAMPLE), "bid 340, pass, pass, pass, trump S, play TH")
    dialog = reviewed(played(Sitting(game, window.settings.against_computers(game.rules)), 1).game)
    grades = dialog.review.grades
    index = next(at for at in dialog.review.costliest if isinstance(grades[at].played.action, Play))
    pilot.press(f"retry {index}", dialog)
    dialog.board.repaint()
    open_cards = {Play(*spot.held) for spot in dialog.board.keys.spots if spot.look is not Look.SHADED}
    assert open_cards == set(grades[index].view.legal)
    rect = next(
        spot.rect for spot in dialog.board.keys.spots if Play(*spot.held) == grades[index].advised.action
    )
    pilot.click_at(dialog.board, rect.adjusted(4, 20, 0, 0).topLeft().toPoint())
    assert "Well found" in said(dialog)


def test_stepping_by_key_seeing_all_cards_and_asking_why(window, pilot, reviewed, said):
    window.change_settings(window.settings.changed(names=("<b>x</b>", "<i>y", "=1+1", "a&b")))
    game = played_out(after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S"))
    dialog = reviewed(game, wait=False)
    pilot.press("stop", dialog)
    assert dialog.review is None and pilot.button("grade", dialog)
    dialog.activateWindow()
    assert QTest.qWaitForWindowActive(dialog)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left):
        QTest.keyClick(dialog.windowHandle(), key)
    assert dialog.index == 2 and not any(dialog.board.position.hands[1])
    pilot.click_at(dialog.face_up, dialog.face_up.rect().center())
    assert sorted(dialog.board.position.hands[1]) == sorted(game.hand.deal.cards[1])
    pilot.press("why", dialog)
    pilot.wait(lambda: not dialog.asking.busy, "the reason")
    assert "<i>y passed" in said(dialog) and "Put yourself in <i>y’s place" in said(dialog)
    marked = [found for found in dialog.findChildren(QLabel) if "<" in found.text()]
    assert {found.textFormat() for found in marked} == {Qt.TextFormat.PlainText}


def test_the_list_shows_the_whole_trick_in_a_small_window(reviewed):
    game = played_out(after(dealt("partnership", *EXAMPLE), "bid 300, pass, pass, pass, trump S"))
    dialog = reviewed(game, wait=False)
    dialog.resize(920, 540)
    dialog.go_to(22)  # the lead to the fifth trick
    QTest.qWait(20)
    moves = dialog.moves
    rows = [moves.visualRect(moves.model().index(line, 1)) for line in range(22, 27)]
    assert all(moves.viewport().rect().contains(place) for place in rows)


def test_enter_begins_the_retry_and_the_arrows_then_stay_in_it(reviewed, said):
    dialog = reviewed(overbid())
    dialog.activateWindow()
    assert QTest.qWaitForWindowActive(dialog)
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Return)
    assert "can you do better?" in said(dialog) and dialog.focusWidget().objectName() == "pass"
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Right)
    assert (dialog.index, dialog.focusWidget().objectName()) == (1, "bid 250")


def test_a_surrender_is_not_called_made_though_meld_alone_reaches_the_bid(pilot, reviewed):
    game = dealt("partnership", *EXAMPLE, throw_in=True, min_bid=150)
    dialog = reviewed(after(game, "bid 150, pass, pass, pass, trump S, surrender"), wait=False)
    dialog.go_to(6)
    assert dialog.standing.contract.full_text == "You bid 150 · surrendered"


def test_playing_on_is_practice_with_a_way_back(window, pilot, reviewed):
    dialog = reviewed(overbid(), wait=False)
    real = window.sitting
    pilot.press("next", dialog)
    pilot.press("play_on", dialog)
    pilot.settle()
    assert (window.sitting.kind, window.sitting.game.hand.actions) == (Kind.PRACTICE, ())
    pilot.press("back to game", window)
    assert replace(window.sitting, started=real.started) == real


def test_a_request_to_review_an_unfinished_hand_opens_nothing(window, begin):
    begin()
    window.commands.review(0)
    assert QApplication.activeModalWidget() is None


def test_the_marks_follow_a_change_of_theme(window, reviewed):
    dialog = reviewed(overbid())
    for name in ("dark", "light"):
        window.change_settings(window.settings.changed(theme=name))
        assert dialog.moves.item(1, 2).foreground().color() == QColor(theme.current().bad)


@pytest.mark.parametrize("adviser", range(4))
def test_an_advised_card_stands_out_away_from_its_caption(board, adviser):
    step = steps_of(overbid(), 0)[0]
    show_step(board, step, 0, "ABCD", face_up=True)
    board.light((Held(step.held[adviser][0]),), adviser)
    (lit,) = (sprite.spot for sprite in board.scene.sprites if sprite.spot.look is Look.LIT)
    assert (lit.seat, lit.card) == (adviser, step.held[adviser][0])
    assert board_faults(board) == []
