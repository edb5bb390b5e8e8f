"""Club night, practice deals and the rematch, in the real window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage.achievements import ACHIEVEMENTS
from pinochle_engine.rules import make_rules
from tests.sittings import after, stepped
from tests.ui.at_table import texts
from tests.ui.club_walk import club_screens
from tests.ui.fit import dialog_faults, table_faults


def test_every_screen_of_a_night_fits_and_can_be_heard(window, pilot, top):
    heard = {}
    for name in club_screens(pilot, make_rules("three_handed")):
        dialog = top()
        assert (dialog_faults(dialog) if dialog else table_faults(window.table)) == [], name
        heard[name] = dialog.accessibleDescription() if dialog else window.table.input.panel.prompt
    assert "Round 1 of 3. Good evening! A round is 3 deals." in heard["club-before-round-1"]
    assert "One round to go. Against " in heard["club-before-round-3"]
    assert "tables that had your cards." in heard["club-round-over"]
    assert "with 7 nights to go." in heard["club-ending"]
    assert window.store.achievements.earned("You").keys().isdisjoint(ACHIEVEMENTS[:3])


def test_a_friends_number_gives_their_night_without_aids_and_a_bad_one_is_named(
    window, pilot, menu, top, said
):
    window.change_settings(window.settings.changed(memory_aid=True))
    lobby = menu("club")
    pilot.press("duplicate", lobby)
    pilot.press("begin", lobby)
    pilot.press("share", room := top())
    night, invitation = room.evening.night, QApplication.clipboard().text()
    top().reject()
    room.reject()
    window.change_settings(window.settings.changed(names=("Bo", "", "", "")))

    lobby = menu("club")
    QTest.keyClicks(lobby.number, invitation[:-1])
    QTest.keyClick(lobby.number, Qt.Key.Key_Return)
    assert top() is lobby and "at least 12 digits, and this has 11" in said(lobby)
    QTest.keyClicks(lobby.number, invitation[-1])
    QTest.keyClick(lobby.number, Qt.Key.Key_Return)
    assert (top().evening.night, top().evening.stored.profile, night.duplicate) == (night, "Bo", True)
    pilot.press("go on", top())
    sitting = window.sitting
    while sitting.game.to_act != 0 or not sitting.game.table.tricks:
        sitting = stepped(sitting)
    window.start(sitting)
    assert (pilot.settle().cue, pilot.frame.kind) == (Cue.DECIDE, Kind.CLUB)
    barred = (
        "hint",
        "undo",
        "memory aid",
        "warn",
        "play it out",
        "end game",
        "export",
        "rematch",
        "enter a hand",
    )
    assert [name for name in barred if window.findChild(QAction, name).isEnabled()] == []
    menu("home")
    assert any(text.startswith("Club night, round 1") for text in texts(window.table))
    pilot.press("club")
    pilot.press("resume", top())
    pilot.press("go on", top())
    assert window.sitting.game == sitting.game


def test_a_practice_deal_and_another_like_it_and_a_rematch_are_one_click_each(window, pilot, menu, begin):
    dialog = menu("practice")
    pilot.press("defence", dialog)
    pilot.press("deal", dialog)
    window.start(first := after(window.sitting))
    pilot.settle()
    pilot.press("rematch")
    assert (window.sitting.practice, window.sitting.kind, window.sitting.over) == (
        "defence",
        Kind.PRACTICE,
        False,
    )
    assert window.sitting.id != first.id

    begin("three_handed", fixed_hands=1)
    window.start(first := after(window.sitting))
    pilot.settle()
    pilot.press("rematch")
    again = window.sitting
    assert (again.players, again.game.rules, again.counts, again.over) == (
        first.players,
        first.game.rules,
        True,
        False,
    )
    assert not any(dialog.isVisible() for dialog in window.findChildren(QDialog))
