"""What a screen reader is told as the game goes on."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pinochle_desktop.controller import Cue
from pinochle_desktop.startup.pilot import idle
from tests.ui.by_ear import ENTER
from tests.ui.clock import delays_of

MY_LEAD = "bid 300, pass, pass, pass, trump S"
CLUB_LED = MY_LEAD + ", play JD, play TD, play AD, play KD, play AC, play TC"


@pytest.fixture
def told(monkeypatch):
    """The announcements and the moves of the focus, in order, with a reader running."""
    events = []

    def moved(old, new):
        events.append(("focus", new and new.accessibleName()))

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: events.append(("say", e.message())))
    QApplication.instance().focusChanged.connect(moved)
    yield events
    QApplication.instance().focusChanged.disconnect(moved)


def names_under(found):
    yield found.text(QAccessible.Text.Name)
    for child in map(found.child, range(found.childCount())):
        if not child.state().invisible:
            yield from names_under(child)


def press(window, key):
    QTest.keyClick(window.windowHandle(), getattr(Qt.Key, f"Key_{key}"))
    idle(1)
    return QApplication.focusWidget().accessibleName()


def test_news_that_a_move_of_the_focus_cuts_off_is_announced_again(window, told, at, pilot):
    for delay in delays_of(window.speech.announcer.reader):
        delay.blockSignals(True)  # a reader that finishes nothing
    at(MY_LEAD, pace="fast")
    press(window, "End")
    told.clear()
    press(window, "Return")
    pilot.wait(lambda: pilot.frame.cue is Cue.DECIDE and pilot.frame.table.tricks, "the next turn")
    idle(1)
    assert [kind for kind, _ in told][-2:] == ["focus", "say"]
    table, last = pilot.frame.table, told[-1][1]
    for seat, card in (*table.tricks[0].plays[1:], *table.trick):
        assert f"{pilot.frame.names[seat]} " in last
        assert card.spoken in last
    assert last.endswith(f"{ENTER}: {QApplication.focusWidget().accessibleName()}.")


def test_the_trick_is_in_the_tree(window, at):
    at(CLUB_LED)
    names = list(names_under(QAccessible.queryAccessibleInterface(window.table)))
    assert "The trick: North led the ace of clubs. East played the ten of clubs." in names


def test_the_bid_panel_has_a_name(window, at):
    at("")
    assert QApplication.focusWidget().accessibleName() == "Bidding"


def test_the_focus_stays_on_the_played_card_under_its_own_name(window, told, at, pilot):
    at(MY_LEAD)
    card, seen = press(window, "Home"), []
    window.table.shown.connect(
        lambda frame: seen.append((frame.cue, QApplication.focusWidget().accessibleName()))
    )
    press(window, "Return")
    pilot.wait(lambda: pilot.frame.cue is Cue.DECIDE and pilot.frame.table.tricks, "the next turn")
    assert {name for cue, name in seen if cue is not Cue.DECIDE} == {card} == {"ace of spades"}
    assert "ace of spades" not in names_under(QAccessible.queryAccessibleInterface(window.table))


def test_up_down_and_the_suits_letters_shorten_the_way_through_the_hand(window, at):
    at(CLUB_LED)
    assert press(window, "Home") == "ace of spades, cannot be played"
    assert [press(window, key) for key in ("Down", "Down", "Down", "Up")] == [
        f"{rank} of clubs" for rank in ("queen", "nine", "queen", "nine")
    ]
    assert [press(window, key).split(",")[0] for key in "HHD"] == [
        "ace of hearts",
        "ten of hearts",
        "ace of diamonds",
    ]


def test_the_first_enter_only_shows_and_names_the_card_whatever_has_turned_accessibility_on(
    window, told, at, pilot
):
    """On Windows a touch keyboard is enough to turn it on."""
    at(MY_LEAD)
    window.table.input.use_keyboard(False)
    before = window.sitting
    card = press(window, "Return")
    assert window.sitting == before
    assert told[-1] == ("say", f"{ENTER}: {card}.")
    press(window, "Return")
    assert window.sitting != before


def test_a_readers_own_press_plays_the_card_at_once(window, at, pilot):
    at(MY_LEAD)
    window.table.input.use_keyboard(False)
    before = window.sitting
    QApplication.focusWidget().click()
    assert window.sitting != before


@pytest.mark.parametrize("by_reader", [False, True])
def test_with_speech_off_a_key_is_answered_by_whichever_was_chosen(told, at, ear, by_reader):
    at(MY_LEAD, speech_by_reader=by_reader)
    idle(1)
    assert ear.transcript == []
    told.clear()
    ear.press("G")
    idle(1)
    announced = [text for kind, text in told if kind == "say"]
    answer, other = (announced, ear.transcript) if by_reader else (ear.transcript, announced)
    assert (answer[0][:10], other) == ("The score:", [])


def test_a_remark_that_is_cut_off_comes_after_the_turn_is_announced(window, told, at, pilot):
    reader = window.speech.announcer.reader
    for delay in delays_of(reader):
        delay.blockSignals(True)
    at(MY_LEAD)
    press(window, "End")
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    window.table.show_remark(1, "Nope.")
    pilot.wait(lambda: pilot.frame.cue is Cue.DECIDE and pilot.frame.table.tricks, "the next turn")
    idle(1)
    turn, remark = reader.take_unfinished()
    assert f"{ENTER}: " in turn and "Nope" not in turn and remark == "West: “Nope.”"
