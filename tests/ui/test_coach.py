from itertools import product

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.storage import Filter
from pinochle_desktop.ui.coach.adviser import Advice
from pinochle_desktop.ui.coach.dock import Coach
from pinochle_desktop.ui.coach.hint_card import HintCards
from pinochle_engine.review.explanation import explain, hint_for
from pinochle_engine.review.verdict import grade, verdict_on
from pinochle_engine.rules import VARIANTS, Held, Pass, parse_cards
from tests.engine.ai.positions import needs_compiled
from tests.positions import EXAMPLE, after, dealt
from tests.ui.fit import hint_faults

pytestmark = needs_compiled


@pytest.fixture
def seat(window, pilot):
    def seat(game):
        window.start(Sitting(game, window.settings.against_computers(game.rules)))
        return pilot.settle()

    return seat


def test_a_hint_gives_its_reasons_and_chances_and_marks_the_game(window, pilot, seat, menu, said):
    frame = seat(dealt("partnership", *EXAMPLE, passing=3))
    menu("hint")
    coach = window.findChild(Coach)
    pilot.wait(lambda: coach.hinted, "the hint")
    assert coach.hinted == verdict_on(frame.view).hint and "usually brings" not in said(window)
    assert hint_faults(window.table) == []
    pilot.press("whole hint", window)
    whole = QApplication.activeModalWidget()
    assert "With spades as trump it usually brings 190 in meld" in said(whole)
    assert "chance of making it" in said(whole)
    whole.reject()
    assert coach.isHidden()
    assert window.sitting.assisted
    pilot.make(coach.hinted)
    assert "Hint:" not in said(window)


def test_at_every_length_a_hint_has_its_words_before_its_buttons(window, seat):
    frame = seat(dealt("partnership", *EXAMPLE))
    hint = Advice(*hint_for(frame.view))
    for version in HintCards(window, hint, frame.names, window.table.art, print).for_the_felt(print):
        window.table.questions.show_aside(version)
        idle(1)
        for words, pressed in product(version.findChildren(QLabel), version.findChildren(QPushButton)):
            end, start = words.mapTo(version, words.rect().bottomRight()), pressed.mapTo(version, QPoint())
            assert end.y() < start.y() or end.x() < start.x()


def test_a_hinted_pass_does_not_look_chosen_and_is_taken_with_one_click(window, pilot, seat, menu):
    seat(
        after(dealt("partnership", *EXAMPLE, passing=3), "bid 300, pass, pass, pass, trump S, give QD QD JC")
    )
    before = [spot.look for spot in window.table.keys.spots]
    menu("hint")
    coach = window.findChild(Coach)
    pilot.wait(lambda: coach.hinted, "the hint")
    pilot.settle()
    assert [spot.look for spot in window.table.keys.spots] == before
    hinted = coach.hinted
    pilot.press("take hint", window)
    assert window.sitting.game.hand.actions[6] == hinted


def test_a_hint_that_is_called_off_leaves_the_game_unassisted(window, pilot, seat, menu):
    seat(dealt("partnership", *EXAMPLE))
    menu("memory aid")  # it brings the coach
    coach, found = window.findChild(Coach), []
    adviser = coach._adviser
    adviser.think = lambda: None
    menu("hint")
    pilot.press("stop", window)
    del adviser.think
    adviser.check(Pass(), lambda: found.append(None), found.append)  # this waits for the same search
    pilot.wait(lambda: found, "the search")
    assert coach.hinted is None and not window.sitting.assisted


@pytest.mark.parametrize(("answer", "made"), [("again", False), ("anyway", True)])
def test_a_costly_move_waits_for_a_second_thought(window, pilot, seat, menu, top, said, answer, made):
    menu("warn")
    seat(after(dealt("partnership", "AS AS TS TS KS KS QS QS JS JS", dealer=2), "bid 250"))
    pilot.press("pass")
    pilot.wait(top, "the warning")
    assert "With 10 spades and a double run" in said(top())
    pilot.press(answer, top())
    assert (window.sitting.game.hand.actions[1:2] == (Pass(),)) == made
    assert window.sitting.assisted


def test_a_warning_that_interrupts_a_drag_puts_the_card_back(window, pilot, seat, menu, top):
    held = []
    menu("warn")
    frame = seat(
        after(
            dealt("partnership", *EXAMPLE),
            "bid 300, pass, pass, pass, trump S, play AS, play 9S, play KS, play 9S",
        )
    )
    window.findChild(Coach)._adviser.check = lambda action, sound, costly: held.append((action, costly))
    ten, king = (pilot.spot_of(Held(card)) for card in parse_cards("TH KH"))
    pilot.click_card(ten)
    start = window.table.mapTo(window, pilot.index_point(king))
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(window.windowHandle(), start - QPoint(0, 200))
    assert not pilot.scene_matches
    ((action, warn),) = held
    warn(Advice(found := grade(frame.view, action), explain(found)))
    pilot.settle()
    assert top() and pilot.scene_matches
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)


def test_the_memory_aid_counts_cards_gone_and_is_no_assistance(window, seat, menu):
    moves = "bid 300, pass, pass, pass, trump S, play AS, play 9S, play KS, play 9S"
    seat(after(dealt("partnership", *EXAMPLE), moves))
    menu("memory aid")
    cells = window.findChild(Coach).memory.cells
    assert [cells[card].text() for card in parse_cards("AS TS KS 9S")] == ["1", "·", "1", "2"]
    assert not window.sitting.assisted


def test_the_memory_aid_tells_a_defender_what_was_said_of_the_buried_cards(window, seat, menu, said):
    game = after(
        dealt("three_handed", widow="JS 9S KD", dealer=0), "bid 300, pass, pass, trump S, bury JS 9S KD"
    )
    while game.to_act != 0:
        game = game.apply(game.legal[0])
    seat(game)
    menu("memory aid")
    assert "buried 3 of the cards still out. Trumps among them: 2." in said(window.findChild(Coach))


@pytest.mark.parametrize("game", VARIANTS)
def test_a_guided_hand_has_a_note_and_a_hint_at_its_first_turn(window, pilot, menu, game):
    learn = menu("lesson")
    learn.game.choose(game)
    pilot.press("guided hand", learn)
    frame, coach = pilot.settle(), window.findChild(Coach)
    assert (frame.kind, frame.cue, frame.rules.game) == (Kind.LESSON, Cue.DECIDE, game)
    pilot.wait(lambda: coach.hinted, "the hint")
    assert coach.lesson.content.isVisible()
    assert window.store.statistics.rule_sets(Filter()) == []


def test_help_states_the_rules_in_force(window, begin, menu, said):
    begin(passing=4, target=1200)
    text = said(menu("help"))
    assert "passes 4 cards" in text and "1200 or more" in text
