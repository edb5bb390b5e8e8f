from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.ui.learn.facts import show_view
from pinochle_engine.review.verdict import verdict_on
from pinochle_engine.rules import VARIANTS, Play, parse_action
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.teaching.course import Lesson, course_for
from tests.engine.ai.positions import needs_compiled
from tests.engine.teaching.test_close_hands import losers_first
from tests.ui.on_board import board_faults


def found(dialog, name):
    idle(0)
    return next(
        b
        for b in dialog.findChildren(QAbstractButton, name)
        if b.isVisible() and "selected" not in b.accessibleName()
    )


def click(dialog, name):
    target = found(dialog, name)
    assert target.isEnabled()
    target.click()


def give(dialog, answer):
    """Answers by the buttons and cards on the screen."""
    if not dialog.exercise.picks:
        click(dialog, str(answer))
    else:
        for held in cards_in(answer):
            click(dialog, str(held))
        if dialog.exercise.picks > 1:
            click(dialog, "confirm")
    for _ in range(3000):
        if not dialog.exercise.must_weigh(answer):
            break
        idle(10)


def by_the_hint(exercise):
    return exercise.right[0]


def play_out(dialog, choice):
    while not dialog.attempt.over:
        give(dialog, choice(dialog.exercise))


@pytest.fixture
def learn(menu):
    def learn(game="partnership"):
        dialog = menu("lesson")
        dialog.game.choose(game)
        dialog.refresh()
        return dialog

    return learn


@pytest.mark.parametrize("game", ["partnership", "two_handed"])
def test_a_whole_course_with_each_wrong_try_that_needs_no_search(window, learn, top, said, game):
    hub = learn(game)
    click(hub, "overview")
    dialog = top()
    for lesson in course_for(game):
        assert dialog.windowTitle() == lesson.title
        for _ in lesson.exercises():
            exercise = dialog.exercise
            if exercise.played_on_from:
                play_out(dialog, by_the_hint)
            if exercise.played_on_from or not exercise.question:
                click(dialog, "next")
                continue
            tries = (each for each in exercise.tries() if not exercise.must_weigh(each))
            if wrong := next((each for each in tries if each not in exercise.right), None):
                give(dialog, wrong)
                assert "Try again" in said(dialog.reply)
                assert not found(dialog, "next").isEnabled()
            give(dialog, exercise.right[-1])
            assert "Right" in said(dialog.reply)
            click(dialog, "next")
    assert top() is hub
    assert said(hub).count("Finished") == len(course_for(game))
    assert not any(window.context.data.progress.course("Ann", game).values())


@needs_compiled
def test_a_try_that_the_lesson_did_not_ask_for_goes_by_the_verdict(learn, top, said):
    click(learn("two_handed"), "stock")
    dialog = top()
    give(dialog, parse_action("play QS"))
    assert "Try again" in said(dialog.reply)
    give(dialog, verdict_on(dialog.exercise.view).hint)
    assert "Try again" not in said(dialog.reply) and found(dialog, "next").isEnabled()


def test_the_hand_at_the_table_is_finished_once_it_is_played_out(window, pilot, learn, said):
    click(learn("three_handed"), "guided hand")
    progress, name = window.context.data.progress, window.sitting.names[0]
    assert not progress.has_played_guided_hand(name, "three_handed")
    game = window.sitting.game
    while game.to_act is not None:
        game = game.apply(game.legal[0])
    window.start(replace(window.sitting, game=game))
    pilot.settle()
    assert said(learn("three_handed")).count("Finished") == 1


def test_a_contract_is_lost_explained_and_then_made_from_where_it_went(window, learn, top, said):
    click(learn(), "making")
    dialog = top()
    give(dialog, dialog.exercise.right[0])
    click(dialog, "next")
    assert "Draw trump" in said(dialog.notes)
    give(dialog, by_the_hint(dialog.exercise))
    play_out(dialog, lambda exercise: Play(losers_first(exercise.view)))
    assert "You are set" in said(dialog.reply) and "The hand was lost at" in said(dialog.reply)
    assert not found(dialog, "next").isEnabled()
    assert not any(window.context.data.progress.course(window.context.profiles()[0], "partnership").values())
    trick = found(dialog, "go back").text().split()[-1]
    click(dialog, "go back")
    assert f"Trick {trick}:" in said(dialog) and "The plan, when you" in said(dialog.notes)
    play_out(dialog, by_the_hint)
    assert "You made the bid" in said(dialog.reply) and "finished this lesson" in said(dialog.reply)


def test_the_plan_beside_a_turn_is_for_leading_or_following_and_does_not_push_the_question_away(
    window, learn, top, said
):
    window.change_settings(window.settings.changed(text_size="largest"))
    click(learn(), "partner")
    dialog = top()
    give(dialog, dialog.exercise.right[0])
    click(dialog, "next")
    assert "Feed your side" in said(dialog.notes) and "Lead a loser" not in said(dialog.notes)
    give(dialog, dialog.exercise.right[0])
    click(dialog, "next")
    assert "Lead a loser" in said(dialog.notes) and "Feed your side" not in said(dialog.notes)
    give(dialog, dialog.exercise.right[0])
    idle(10)
    bar = dialog.page.verticalScrollBar()
    assert bar.maximum() > 0
    assert bar.value() == max(dialog.reply.geometry().bottom() + 1 - dialog.page.viewport().height(), 0)


def test_a_lesson_that_is_left_half_way_is_not_finished(window, learn, top, said):
    hub = learn()
    click(hub, "cards")
    give(top(), top().exercise.right[0])
    click(top(), "close")
    assert "Finished" not in said(hub)


def test_the_keyboard_goes_in_reading_order_and_the_hint_takes_it_to_the_card(window, menu, top, said):
    window.context.data.progress.finish(window.context.profiles()[0], Lesson("partnership", "overview"))
    menu("lesson")
    QTest.keyClick(QApplication.focusWidget() or top().focusWidget(), Qt.Key.Key_Return)
    dialog, stops = top(), []
    dialog.activateWindow()
    assert QTest.qWaitForWindowActive(dialog)
    for _ in range(5):
        stops.append(dialog.focusWidget().objectName() or dialog.focusWidget().accessibleName())
        dialog.focusNextChild()
    assert stops == ["The cards · 1 of 4", "TH", "hint", "glossary", "close"]
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Right)
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Right)
    assert dialog.focusWidget().accessibleName() == "king of hearts"
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert "Try again" in said(dialog)
    click(dialog, "hint")
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Space)
    assert "Right" in said(dialog)
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert dialog.index == 1


def test_a_card_waits_to_be_confirmed_where_the_player_has_asked_for_that(window, learn, top, said):
    window.change_settings(window.settings.changed(confirm_plays=True))
    click(learn(), "cards")
    click(top(), "KH")
    click(top(), "TH")
    assert not said(top().reply)
    click(top(), "confirm")
    assert "Right" in said(top().reply)


def test_a_term_leads_to_its_meaning(window, learn, top, said):
    click(learn(), "meld")
    words = next(each for each in top().findChildren(QLabel) if "href" in each.text())
    words.linkActivated.emit(words.text().split('href="')[1].split('"')[0])
    assert "scores for being shown" in said(top())


def test_the_memory_drill_allows_no_looking_back(window, learn, top, said):
    hub = learn()
    hub.tabs.setCurrentIndex(hub.tabs.count() - 1)
    click(hub, "memory drill")
    dialog = top()
    for _ in range(7):
        assert not found(dialog, "so far").isEnabled()
        if dialog.exercise.question:
            give(dialog, dialog.exercise.right[0])
        click(dialog, "next")
    click(dialog, "hint")
    give(dialog, dialog.exercise.right[0])
    assert "first try: 2 of 3" in said(dialog)


@pytest.mark.parametrize("game", VARIANTS)
def test_every_card_of_every_lesson_lies_on_the_felt_and_clear_of_the_others(board, game):
    board.resize(440, 380)
    for exercise in (each for lesson in course_for(game) for each in lesson.exercises()):
        for view in (exercise.view, *exercise.sequel[-1:]):
            show_view(board, view, finished=True)
            assert board_faults(board) == [], exercise.question
            assert sum(bool(sprite.spot.held) for sprite in board.scene.sprites) >= len(view.cards)
