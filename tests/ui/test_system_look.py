"""The table follows the system: its keyboard, contrast, motion and screens, and names in any script."""

import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.ui.cards.canvas import CardCanvas
from pinochle_desktop.ui.kit import system_look, theme
from pinochle_engine.ai import Level
from pinochle_engine.language import tr, without_isolates
from pinochle_engine.rules import make_rules
from tests.sittings import played
from tests.ui.at_table import LED, spot

HEBREW, ARABIC = "שרה", "ليلى"


@pytest.fixture
def like_macos(qtbot):
    """Qt takes this from macOS unless "Keyboard navigation" has been turned on there."""
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)


def test_tab_reaches_the_cards_and_tools_as_macos_comes(like_macos, window, pilot, at):
    at(LED)
    reached = set()
    for _ in range(8):
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Tab)
        reached.add(window.focusWidget())
    assert pilot.button("meld") in reached
    assert reached & set(pilot.table.keys.buttons)


@pytest.mark.parametrize(("ground", "ink"), [("#fffaef", "#3d3d3d"), ("#202020", "#ffffff")])
def test_a_contrast_theme_is_followed_in_its_own_colours(window, monkeypatch, ground, ink):
    palette = QPalette(QColor(ground))
    palette.setColor(QPalette.ColorRole.WindowText, QColor(ink))
    monkeypatch.setattr(system_look, "high_contrast", lambda: True)
    monkeypatch.setattr(system_look, "palette", lambda: palette)
    window.change_settings(window.settings.changed(theme="system"))
    assert (theme.current().window, theme.current().text) == (ground, ink)
    assert theme.felt_colours(window.settings)[1] == "#000000"
    window.change_settings(window.settings.changed(theme="light"))
    assert theme.current() is theme.LIGHT


def test_the_systems_colours_are_read_from_under_our_own(window):
    window.change_settings(window.settings.changed(theme="dark"))
    assert system_look.palette().window().color().name() != theme.DARK.window
    assert QApplication.palette().window().color().name() == theme.DARK.window


def test_no_card_moves_when_the_system_asks_for_less_motion(pilot, at, monkeypatch):
    at(LED, pace="slow")
    monkeypatch.setattr(system_look, "reduced_motion", lambda: True)
    pilot.click_card(spot(pilot, "AS"))
    assert pilot.frame.table.trick
    assert not pilot.table.scene.moving


def test_the_cards_are_drawn_again_for_a_denser_screen(pilot, at, monkeypatch):
    at(LED)
    monkeypatch.setattr(CardCanvas, "devicePixelRatioF", lambda self: 2.0)
    for widget in (pilot.table, pilot.table.canvas):
        QApplication.sendEvent(widget, QEvent(QEvent.Type.DevicePixelRatioChange))
    assert {sprite.pixmap().devicePixelRatio() for sprite in pilot.table.scene.sprites} == {2.0}
    assert pilot.scene_matches


def test_a_right_to_left_name_keeps_its_place_in_the_sentence(qtbot):
    text = tr("{name} 300, {other} 250.", name=HEBREW, other=ARABIC)
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(word) + 1)[0] for word in (HEBREW, "300", ARABIC, "250")]
    assert places == sorted(places)
    assert without_isolates(text) == f"{HEBREW} 300, {ARABIC} 250."


@pytest.mark.parametrize("game", ["partnership", "two_handed"])
def test_every_right_to_left_name_on_the_table_is_isolated_but_none_is_stored_so(window, pilot, game):
    rules, bare, seen = make_rules(game), set(), set()
    players = Player(HEBREW), *(Player(ARABIC, Level.EASY) for _ in range(rules.seats - 1))

    def look(_):
        texts = [found.text() for found in window.findChildren(QLabel)]
        texts += [found.accessibleName() for found in window.table.findChildren(QWidget)]
        seen.update(text for text in texts if ARABIC in text)
        bare.update(text for text in texts if re.search(f"(?<!\u2068)({HEBREW}|{ARABIC})", text))

    window.table.shown.connect(look)
    window.start(Sitting.new(rules, players, 3))
    pilot.play_until(lambda frame: len(frame.table.tricks) > 3)
    window.start(played(window.sitting, 1))
    assert len(seen) > 10
    assert bare == set()
    assert window.sitting.to_record()["names"][:2] == [HEBREW, ARABIC]
