"""The players' manual in the Help menu."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.ui.dialogs.manual import FOLDER, pages
from pinochle_desktop.ui.kit import mac, theme


def press(manual, *keys):
    for key in keys:
        QTest.keyClick(manual.windowHandle(), Qt.Key[f"Key_{key}"])


def click_link(manual, words):
    page = manual.page
    cursor = page.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 2)
    page.setTextCursor(cursor)
    QTest.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, pos=page.cursorRect(cursor).center())


def top_line(manual):
    return manual.page.cursorForPosition(QPoint(40, 12)).block().text()


@pytest.fixture
def manual(menu):
    manual = menu("manual")
    manual.activateWindow()
    idle(1)
    return manual


def test_the_contents_list_every_page():
    assert set(pages()) == {path.name for path in FOLDER.iterdir()}


def test_a_link_goes_to_its_heading_and_back_returns_to_the_place(manual, pilot):
    click_link(manual, "Playing a game")
    click_link(manual, "go over the hand")
    assert manual.contents.currentItem().text() == "Hints and reviews"
    assert top_line(manual) == "Going over a hand"
    pilot.press("back", manual)
    page = manual.page
    assert page.viewport().rect().contains(page.cursorRect(page.document().find("go over the hand")).center())
    pilot.press("back", manual)
    assert manual.shown == "README.md"


def test_it_is_read_by_the_keyboard(manual):
    press(manual, "Tab", "Tab", "Return")
    assert manual.shown == "rules.md"
    press(manual, "PageDown")
    assert manual.page.verticalScrollBar().value() > 0
    manual.contents.setFocus()
    press(manual, "Down", "Return")
    assert (manual.shown, manual.focusWidget()) == ("house-rules.md", manual.page)
    for _ in range(2):
        QTest.keySequence(manual.windowHandle(), QKeySequence(QKeySequence.StandardKey.Back))
    assert manual.shown == "README.md"


@pytest.mark.parametrize("link", ["https://example.invalid/rules.md", "../dev/record.md", "file:///rules.md"])
def test_a_link_to_anything_else_does_nothing(manual, link):
    assert not manual.page.openLinks()
    manual.page.anchorClicked.emit(QUrl(link))
    assert manual.shown == "README.md"


def test_it_follows_the_text_size_and_theme_and_never_scrolls_sideways(window, menu):
    usual = menu("manual")
    usual_size = usual.page.document().defaultFont().pixelSize()
    usual.reject()
    window.change_settings(window.settings.changed(text_size="largest", theme="dark"))
    manual = menu("manual")
    manual.resize(1008, 560)
    assert manual.page.document().defaultFont().pixelSize() > 1.2 * usual_size
    link = manual.page.document().find("House rules").charFormat()
    assert link.fontUnderline() and link.foreground().color() == theme.DARK.focus
    for place in range(manual.contents.count()):
        manual.contents.setCurrentRow(place)
        idle(1)
        assert manual.page.horizontalScrollBar().maximum() == 0, manual.shown


@pytest.mark.skipif(mac.on_mac(), reason="a Mac has other shortcuts")
def test_the_keys_page_has_every_shortcut_of_the_menus(window, menu):
    rows = re.findall(r"^\| (.*?) \| (.*?) \|", pages()[menu("keys").shown], re.MULTILINE)
    letters = {key for keys, _ in rows for key in keys.split(", ")}
    items = {item: keys.split(" or ")[0] for item, keys in rows}
    for action in window.menus.actions():
        keys = [each.toString() for each in action.shortcuts()]
        if keys:
            assert keys[0] in letters or items[action.text().replace("&", "").rstrip("…")] in keys
