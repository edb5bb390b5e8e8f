"""Games played through the real window."""

from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

import pinochle_assets as assets
from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.startup import self_test
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.storage import Filter
from pinochle_engine.rules import Phase, make_rules
from tests.positions import EXAMPLE, dealt
from tests.sittings import last_hand
from tests.ui.at_table import texts
from tests.ui.clock import delays_of, run_out


def to_the_end(pilot):
    def over(frame):
        assert pilot.scene_matches
        return frame.cue is Cue.OVER

    frame = pilot.play_until(over)
    assert frame.table.scores[frame.table.result.winner] >= frame.rules.target
    assert pilot.table.findChild(QLabel, "headline").text().endswith("won the game")
    return frame


def test_a_game_is_played_from_its_first_deal_to_its_end_by_clicks(window, pilot, begin):
    begin(seed=5, target=500)
    last = to_the_end(pilot)
    assert window.store.statistics.averages(Filter())[0].hands == last.number > 1


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("partnership", {"passing": 3, "throw_in": True, "shoot_the_moon": True, "small_scores": True}),
        ("double_deck", {}),
        ("two_handed", {}),
        ("three_handed", {}),
        ("partnership", {"widow": 4, "pass_with_help": True, "stuck_under": True}),
    ],
    ids=["house rules", "double deck", "two-handed", "three-handed", "widow"],
)
def test_the_last_hand_is_played_by_clicks_and_the_game_counted_once(window, pilot, game, rules):
    rules = make_rules(game, rules)
    window.start(last_hand(rules, window.settings.against_computers(rules)))
    won = to_the_end(pilot).table.result.winner == 0
    counted = [(row.game, row.games, row.wins) for row in window.store.statistics.wins(Filter())]
    assert counted == [(game, 1, won)]


def test_the_last_hand_is_played_with_animation(window, pilot):
    """The first motion of each kind runs its course, and the others are ended as by an impatient click."""
    window.change_settings(window.settings.changed(pace="fast", trick_pause="wait"))
    moved, table, rules = [], window.table, make_rules("partnership")
    window.table.shown.connect(lambda frame: table.scene.moving and moved.append(frame.cue))

    def hurry():
        if table.scene.moving and moved.count(table.frame.cue) > 1:
            table.scene.finish()
        run_out(delays_of(table))

    QTimer(table, timeout=hurry).start(30)
    window.start(last_hand(rules, window.settings.against_computers(rules)))
    to_the_end(pilot)
    assert {Cue.DEAL, Cue.EVENT, Cue.COLLECT} <= set(moved)


def test_two_people_play_to_the_end_behind_a_curtain(window, pilot):
    shown = []
    window.setUpdatesEnabled(False)  # the games above are painted
    window.table.shown.connect(
        lambda frame: shown.append((frame, [s.card for s in window.table.spots() if s.held]))
    )
    window.start(last_hand(make_rules("two_handed"), (Player("Ann"), Player("Bob"))))
    to_the_end(pilot)
    assert not any(cards for frame, cards in shown if frame.cue is Cue.CURTAIN)
    assert {frame.view.seat for frame, cards in shown if cards} == {0, 1}
    wins = {name: window.store.statistics.wins(Filter(profile=name))[0].wins for name in ("Ann", "Bob")}
    assert sorted(wins.values()) == [0, 1]


def test_quitting_in_mid_trick_resumes_at_the_same_card(launch):
    with launch() as window:
        pilot = Pilot(window)
        pilot.press("ok", QApplication.activeModalWidget())
        pilot.press("new game")
        pilot.press("deal", QApplication.activeModalWidget())
        window.start(Sitting.new(make_rules("partnership"), window.sitting.players, 4))
        left = pilot.play_until(lambda frame: frame.table.tricks and len(frame.table.trick) >= 2)
        spots = window.table.spots()
    with launch() as window:
        pilot = Pilot(window)
        assert (pilot.settle().view, window.table.spots()) == (left.view, spots)
        assert pilot.scene_matches
        assert pilot.play_until(lambda frame: len(frame.table.tricks) > len(left.table.tricks)).number == 1


@pytest.mark.parametrize("rules", [{}, {"passing": 2}], ids=["standard", "passing"])
def test_a_hand_is_played_by_keys_alone(window, pilot, rules):
    def key(*keys):
        for one in keys:
            QTest.keyClick(window.windowHandle(), one)
            idle(1)

    game = dealt("partnership", *EXAMPLE, **rules)
    window.start(replace(Sitting.new(game.rules, window.settings.against_computers(game.rules)), game=game))
    pilot.settle()
    key(*[Qt.Key.Key_Plus] * 25, Qt.Key.Key_B)
    assert pilot.settle().table.bid == 500
    key(Qt.Key.Key_S)
    if pilot.settle().table.phase is Phase.PASSING:
        key(Qt.Key.Key_End, Qt.Key.Key_Space, Qt.Key.Key_Left, Qt.Key.Key_Space, Qt.Key.Key_Return)
    assert pilot.settle().cue is Cue.MELD
    key(Qt.Key.Key_Return)
    for _ in range(12):
        pilot.settle()
        assert [spot.slot for spot in pilot.table.spots() if spot.focused] == [pilot.table.keys.focused]
        key(Qt.Key.Key_Return)
    assert pilot.settle().cue is Cue.BREAKDOWN
    key(Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert pilot.settle().cue is Cue.BREAKDOWN
    assert "Press D to deal the next hand." in texts(pilot.table)
    key(Qt.Key.Key_D)
    assert pilot.settle().number == 2


def test_the_self_test_passes_and_notices_a_missing_file(qtbot, monkeypatch, capsys):
    assert self_test.run() == 0
    is_file = Path.is_file
    monkeypatch.setattr(Path, "is_file", lambda path: path != assets.tick() and is_file(path))
    assert self_test.run() == 1
    assert f"missing files: {assets.tick()}" in capsys.readouterr().err
