"""Whatever is opened, loaded or restored, the game that was being played is still there."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QLineEdit

from pinochle_desktop.sitting import Kind, Sitting
from pinochle_desktop.startup.crash_report import Reporter
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.storage import Filter, StorageError
from pinochle_engine.daily.deals import DailyDeals
from pinochle_engine.rules import make_rules
from tests.project import ROOT
from tests.sittings import played

RECORD = ROOT / "tests" / "samples" / "record-1.json"


@pytest.fixture
def choose(qapp, top):
    """`choose(path)` answers the file chooser in front."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)

    def choose(path):
        chooser = top()
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()
        return top()

    return choose


def item(window, name):
    return window.findChild(QAction, name)


def test_loading_an_early_save_leaves_the_game_that_went_on_whole(window, pilot, begin, menu, top):
    begin(target=2500)
    menu("save").field.setText("Hand 1")
    pilot.press("yes", top())
    early = window.sitting.game
    window.start(played(window.sitting, 1))
    pilot.play_until(lambda frame: frame.number == 2 and frame.view.legal)
    later, figures = window.sitting, window.store.statistics.averages(Filter())
    pilot.press("load", menu("saves"))
    if question := top():
        pilot.press("yes", question)
    assert (window.sitting.game, window.sitting.kind) == (early, Kind.PRACTICE)
    pilot.step()
    assert window.store.statistics.averages(Filter()) == figures != []
    pilot.press("back to game", window)
    assert window.sitting == later


OPENINGS = {
    "a record": lambda window: window.commands.open_file(RECORD),
    "a lesson": lambda window: window.context.games.begin_lesson("two_handed"),
    "a new game": lambda window: window.context.games.begin(
        window.sitting.game.rules, window.sitting.players
    ),
    "daily deals": lambda window: window.context.games.begin_daily(
        DailyDeals("two_handed", date.today()), "You", date.today()
    ),
}


@pytest.mark.parametrize("restart", [False, True], ids=["at once", "after a restart"])
@pytest.mark.parametrize("opening", OPENINGS)
def test_the_real_game_is_one_click_away(launch, top, opening, restart):
    def go_back(window):
        assert window.sitting.id != real.id and item(window, "back to game").isEnabled()
        item(window, "back to game").trigger()
        assert window.sitting == real

    with launch() as window:
        top().close()
        rules = make_rules("partnership")
        window.start(Sitting.new(rules, window.settings.against_computers(rules), 1))
        Pilot(window).settle()
        real = window.sitting
        assert not item(window, "back to game").isEnabled()
        OPENINGS[opening](window)
        if not restart:
            go_back(window)
    if restart:
        with launch() as window:
            go_back(window)


def test_a_record_given_at_the_launch_offers_the_way_back_beside_the_table(launch, top):
    with launch() as window:
        top().reject()
        window.commands.new_game()
        Pilot(window).press("deal", top())
        real = window.sitting.id
    with launch(RECORD) as window:
        window.commands.open_file(RECORD)
        Pilot(window).press("back to game", window)
        assert window.sitting.id == real


def test_a_backup_brings_back_the_game_and_the_preferences(window, pilot, begin, menu, choose, top, tmp_path):
    begin()
    kept = window.sitting
    menu("back up")
    choose(tmp_path / "all.zip").close()
    begin("two_handed")
    window.change_settings(window.settings.changed(felt="blue"))
    menu("restore")
    pilot.press("yes", choose(tmp_path / "all.zip"))
    top().close()
    assert (window.sitting, pilot.settle().rules, window.table.settings.felt) == (
        kept,
        kept.game.rules,
        "green",
    )
    assert window.store.history.count() == 1 and not item(window, "back to game").isEnabled()


def test_a_backup_with_no_game_empties_the_table(window, pilot, begin, menu, choose, top, tmp_path):
    menu("back up")
    choose(tmp_path / "empty.zip").close()
    begin()
    menu("restore")
    pilot.press("yes", choose(tmp_path / "empty.zip"))
    top().close()
    idle(20)
    assert (window.sitting, window.table.frame, window.store.history.count()) == (None, None, 0)
    assert not any(item(window, name).isEnabled() for name in ("save", "undo", "hint", "score sheet"))
    assert begin().number == 1


def test_the_data_folder_is_shown(window, menu, monkeypatch):
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(url.toLocalFile()) or True)
    assert menu("data folder") is None
    assert shown == [window.store.folder.as_posix()]


def test_a_person_who_is_renamed_is_renamed_at_the_table(window, pilot, begin, menu, top):
    begin()
    pilot.press("rename", menu("people"))
    top().field.setText("Ann")
    pilot.press("yes", top())
    top().close()
    assert pilot.frame.names[0] == window.table.settings.own_name == "Ann"
    pilot.step()
    assert window.store.profiles() == ["Ann"]


def test_a_daily_attempt_cannot_be_copied(window, pilot, top, tmp_path, capsys):
    OPENINGS["daily deals"](window)
    pilot.settle()
    games = window.context.games
    assert not any(item(window, name).isEnabled() for name in ("save", "export", "hint", "enter a hand"))
    assert games.on_table.deal_number is games.deal_number(games.on_table.id) is None
    for copy in lambda: games.save_as("A copy"), lambda: games.export_record(tmp_path / "copy.json"):
        with pytest.raises(StorageError, match="once they are over"):
            copy()
    Reporter(window)(KeyError, KeyError("a fault"), None)
    assert pilot.button("yes", top()).text() == "OK"
