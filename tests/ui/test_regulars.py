"""The regulars in New Game, at the table and on their page."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from pinochle_desktop.controller import Cue
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.ui.kit.tab_order import tab_stops
from pinochle_engine.ai import Level, Regular
from pinochle_engine.rules import Pass, make_rules
from tests.sittings import after, begun
from tests.ui.fit import dialog_faults, table_faults

PARTNERSHIP = make_rules("partnership")
THREE = "", Regular.LOU, Regular.GUS, Regular.DOTTIE
LONGEST = "When in doubt, trump. I’m never in doubt."


def with_regulars(game="partnership", seed=3, **more):
    rules = make_rules(game)
    return replace(Sitting.new(rules, Settings(regulars=THREE).seated(rules), seed), **more)


def test_a_regular_takes_one_seat_and_is_remembered(window, pilot, menu, top, said):
    def give(seat, regular):
        pilot.press(f"regular {seat}", dialog)
        pilot.press(regular, top())
        assert dialog_faults(top()) == []
        pilot.press("seat the regular", top())

    def seats():
        return [dialog.findChildren(QComboBox, f"seat {seat}")[-1] for seat in (1, 2, 3)]

    dialog = menu("new")
    give(1, "lou")
    give(2, "walt")
    give(1, "walt")
    seats()[2].choose(Level.EASY)
    assert [seat.value for seat in seats()] == [Regular.WALT, Regular.LOU, Level.EASY]
    give(3, "walt")
    assert "Never leads trump" in said(dialog)
    pilot.press("deal", dialog)
    seated = Player("West", Level.EASY), Player("Lou", Regular.LOU), Player("Walt", Regular.WALT)
    assert window.sitting.players[1:] == seated
    old = window.settings
    window.context.games.follow_names(old, old.changed(names=("", "Al", "Bea", "Cy")))
    assert window.sitting.names[1:] == ("Al", "Lou", "Walt")
    dialog = menu("new")
    assert [seat.value for seat in seats()] == [player.level for player in seated]


def test_no_two_seats_share_a_regular_a_face_or_a_name():
    settings = Settings(names=("lou", "", "", ""), regulars=("", "lou", "benny", "lou"))
    players = settings.seated(PARTNERSHIP)
    assert [player.name for player in players] == ["lou", "Other Lou", "Benny", "East"]
    assert settings.faces(PARTNERSHIP, players) == ["JS", "JH", "JC", "JD"]
    levels = settings.against_computers(PARTNERSHIP)
    assert settings.faces(PARTNERSHIP, levels) == list(settings.portraits)


def test_the_page_gives_my_record_to_the_eye_and_the_ear(window, menu, said):
    players = Settings(regulars=THREE).seated(PARTNERSHIP)
    game = after(replace(begun(hand_limit=1), players=players))
    window.store.autosave(game)
    record = "1 won, 0 lost" if game.game.scores[0] > game.game.scores[1] else "0 won, 1 lost"
    dialog = menu("regulars")
    assert f"With Gus: {record}" in said(dialog) and f"Against Lou: {record}" in said(dialog)
    cards = {stop.accessibleName(): stop for stop in tab_stops(dialog)}
    assert "Overbids" in (heard := cards["Lou"].accessibleDescription()) and record in heard
    dialog.resize(700, 400)
    cards["Stan"].setFocus()
    QTest.keyClick(cards["Stan"], Qt.Key.Key_Tab)
    idle(1)
    assert cards["Irene"].hasFocus() and not cards["Irene"].visibleRegion().isEmpty()


@pytest.mark.parametrize(("game", "steps"), [("double_deck", 23), ("two_handed", 31)])
def test_a_remark_covers_nothing(window, pilot, game, steps):
    window.change_settings(window.settings.changed(remarks=False, text_size="large", card_size="large"))
    window.start(after(with_regulars(game), steps))
    frame, table = pilot.settle(), window.table
    if frame.cue is Cue.MELD:  # four melds leave too little felt for this one, so it waits
        table.show_remark(1, LONGEST * 2)
        assert not table.remark.isVisible() and table.remark.lasts
        table.show_remark(1, LONGEST)
        assert table_faults(table) == []
        pilot.step()
        pilot.settle()
    for seat in range(1, frame.rules.seats):
        table.show_remark(seat, LONGEST)
        bubble = table.remark.geometry()
        assert table.remark.isVisible() and table_faults(table) == []
        assert not any(spot.rect.intersects(QRectF(bubble)) for spot in table.spots())
        seats_and_scores = *table.displays.plates, table.displays.score, table.displays.contract
        assert not any(each.isVisible() and each.geometry().intersects(bubble) for each in seats_and_scores)


def test_a_line_stays_said_through_undo_and_a_relaunch_and_can_be_turned_off(launch):
    sitting, heard = with_regulars(id="greeted"), []

    def call_and_take_back(window):
        pilot = Pilot(window)
        pilot.settle()
        pilot.make(Pass())
        pilot.settle()
        window.program.controller.undo()
        return len(heard)

    with launch() as window:
        QApplication.activeModalWidget().close()  # the first launch's question
        window.table.remarked.connect(heard.append)
        window.start(sitting)
        assert 0 < call_and_take_back(window) < call_and_take_back(window)
    with launch() as window:
        window.table.remarked.connect(heard.append)
        assert len(heard) < call_and_take_back(window) == len(set(heard))
        window.change_settings(window.settings.changed(remarks=False))
        assert len(heard) == call_and_take_back(window)


def test_a_remark_on_the_sheet_is_heard_after_the_result_and_not_said_again(window, pilot, ear, said):
    window.change_settings(window.settings.changed(speech="brief"))
    window.start(after(with_regulars(hand_limit=1)))
    assert pilot.settle().cue is Cue.OVER
    window.table.show_remark(1, "Worth it.")
    heard = ear.hear("Worth it")
    assert "last hand" in heard and heard.endswith("Lou: “Worth it.”")
    assert "Lou: “Worth it.”" in said(window.table.host.area.findChild(QWidget, "remark"))
    assert "Worth it" not in ear.ask("A")
