"""Daily deals, history and statistics."""

import csv
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from pinochle_desktop.controller import Cue
from pinochle_desktop.services import daily_play as days
from pinochle_desktop.sitting import Kind
from pinochle_desktop.storage import DailyResult, Filter, Source
from pinochle_desktop.ui.daily.dialog import DailyDialog
from pinochle_desktop.ui.review.dialog import ReviewDialog
from pinochle_engine.ai import MEDIUM_VERSION
from pinochle_engine.daily.codes import claim_of, read_claims
from pinochle_engine.daily.deals import DailyDeals
from tests.sittings import after, begun, played


def cells(listing, place):
    return [listing.item(line, place).text() for line in range(listing.rowCount())]


def test_a_daily_game_has_no_help_and_ends_on_the_leaderboard(window, pilot, menu, top):
    window.change_settings(window.settings.changed(memory_aid=True, warn_costly=True))
    pilot.press("play", menu("daily"))
    pilot.settle()
    pilot.step()
    pilot.play_until(lambda frame: frame.cue is Cue.DECIDE)
    assert window.sitting.kind is Kind.DAILY
    aids = "hint", "undo", "enter a hand", "memory aid", "warn"
    assert [name for name in aids if window.findChild(QAction, name).isEnabled()] == []

    window.start(played(window.sitting, 99))
    pilot.settle()
    pilot.press("leaderboard", window)
    board = top()
    pilot.wait(lambda: board.board.rowCount() == 13, "the regulars")
    assert {"You", "Benny", "Irene"} <= set(cells(board.board, 1))
    assert board.streak.text().startswith("Days in a row: 1.")
    pilot.press("play", board)
    assert window.sitting.kind is Kind.PRACTICE


def test_the_days_game_is_chosen_by_the_arrow_keys_too(window, pilot, menu):
    board = menu("daily")
    board.activateWindow()
    assert QTest.qWaitForWindowActive(board)
    pilot.button("partnership", board).setFocus()
    QTest.keyClick(board.windowHandle(), Qt.Key.Key_Right)
    pilot.press("play", board)
    assert window.sitting.game.rules.game == "double_deck"


def test_a_result_goes_to_a_friend_and_a_made_up_one_is_refused(window, pilot, menu, top, said):
    daily = DailyDeals("partnership", date.today())
    days.record(window.store, played(days.sitting_for(window.store, daily, "You", daily.day), 99))
    board = menu("daily")
    pilot.press("share", board)
    assert not pilot.button("copy", top()).isEnabled()
    QTest.keyClicks(top().name, "<b>x</b>")
    pilot.press("copy", top())
    (claim,) = read_claims(QApplication.clipboard().text())

    pilot.press("friend", board)
    paste = top()
    paste.pasted.setPlainText(replace(claim, score=claim.score + 500).code)
    pilot.press("add", paste)
    pilot.wait(paste.problem.text, "the refusal")
    assert "do not give the score" in said(paste) and "<b>x</b>" not in cells(board.board, 1)
    paste.pasted.clear()
    pilot.press("paste", paste)
    pilot.press("add", paste)
    pilot.wait(lambda: "your own result" in said(paste), "the check")
    theirs = played(days.sitting_for(window.store, daily, "Bo", daily.day), 99, 0.9)
    friends = claim_of(daily, theirs.game, "<b>x</b>", claim.version)
    paste.pasted.setPlainText(friends.code)
    pilot.press("add", paste)
    pilot.wait(lambda: top() is board, "the check")

    pilot.press("friend", board)
    top().pasted.setPlainText(replace(claim, name="<i>y", version=3, score=9999, every_seat=False).code)
    pilot.press("add", top())
    pilot.wait(lambda: top() is board, "the check")
    rows = dict(
        zip(
            cells(board.board, 1), zip(cells(board.board, 0), cells(board.board, 3), strict=True), strict=True
        )
    )
    assert rows["<b>x</b>"][1] == "Friend, verified" and friends.score != claim.score
    assert (int(rows["<b>x</b>"][0]) < int(rows["You"][0])) == (friends.score > claim.score)
    assert rows["<i>y"] == ("1", "Friend, see the note")
    assert "<i>y: Played against another version" in said(board)
    assert board.footnote.textFormat() == Qt.TextFormat.PlainText

    board.working.stop()
    board.board.setCurrentCell(cells(board.board, 1).index("<i>y"), 0)
    pilot.press("remove", board)
    pilot.press("yes", top())
    assert "<i>y" not in cells(board.board, 1) and "<b>x</b>" in cells(board.board, 1)


def test_a_code_dated_tomorrow_is_shown_and_its_deals_stay_closed(window, pilot, menu, top, said):
    daily = DailyDeals("three_handed", date.today() + timedelta(days=1))
    theirs = played(days.sitting_for(window.store, daily, "Kiri", daily.day), 99)
    board = menu("daily")
    pilot.press("friend", board)
    top().pasted.setPlainText(claim_of(daily, theirs.game, "Kiri", MEDIUM_VERSION).code)
    pilot.press("add", top())
    pilot.wait(lambda: top() is board, "the check")
    assert (board.daily, cells(board.board, 1)) == (daily, ["Kiri"])
    assert "play these deals tomorrow" in said(board)
    assert not pilot.button("play", board).isEnabled() and not board.working.busy


def test_results_stored_as_unverified_get_their_standing(window, pilot, menu, said):
    true = read_claims((Path(__file__).parents[1] / "samples" / "codes-1.txt").read_text())[0]
    other_medium = replace(true, name="Old", score=700)
    false = replace(true, name="False", score=800, version=MEDIUM_VERSION)
    day, game = true.daily.day, true.daily.game
    for one in (true, other_medium, false):
        window.store.daily.add(
            DailyResult(day, game, Source.FRIEND, one.name, one.score, one.code, False, "?")
        )
    board = menu("daily")
    board.calendar.setSelectedDate(day)
    pilot.wait(lambda: "Friend, verified" in cells(board.board, 3), "the checks")
    board.working.stop()
    assert (cells(board.board, 0), cells(board.board, 1)) == (["1", "2", "–"], ["Old", "Fred", "False"])
    assert "on trust" in said(board) and "False: Played again" in said(board)
    assert [one.verified for one in window.store.daily.results(day, game)] == [False, False, True]


def test_the_history_is_searched_shared_and_reviewed(window, pilot, menu, top):
    for seed, (game, name) in enumerate([("partnership", "<b>José</b>"), ("two_handed", "Ann")], 41):
        window.store.autosave(after(begun(game, seed, name), 120))
    history = menu("history")
    assert history.games.rowCount() == 2
    history.activateWindow()
    assert QTest.qWaitForWindowActive(history)
    QTest.keyClick(history.windowHandle(), Qt.Key.Key_Down)
    assert history.games.currentRow() == 1
    QTest.keyClicks(history.search, "jose")
    assert cells(history.games, 2) == ["<b>José</b> & Nora against Walt & Edna"]
    pilot.press("share", history)
    assert QApplication.clipboard().text() == "41"
    pilot.press("yes", top())
    pilot.press("review", history)
    assert isinstance(top(), ReviewDialog)
    pilot.press("close", top())
    pilot.press("resume", history)
    assert window.sitting.seed == 41


@pytest.mark.parametrize("name", ["=1+1", "<b>x</b>"])
def test_statistics_are_shown_exported_and_reset(qapp, window, pilot, menu, top, said, tmp_path, name):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    window.change_settings(window.settings.changed(names=(name, "", "", "")))
    window.store.autosave(sitting := after(begun(name=name, hand_limit=3)))
    dialog = menu("statistics")
    assert "Hands played 3" in said(
        dialog
    ) and f"{int(sitting.game.scores[0] > sitting.game.scores[1])} of 1" in said(dialog)
    QTest.keyClick(dialog.assisted, Qt.Key.Key_End)
    assert "Hands played 0" in said(dialog)
    QTest.keyClick(dialog.assisted, Qt.Key.Key_Home)

    path = tmp_path / "figures.csv"
    pilot.press("export", dialog)
    top().findChild(QLineEdit, "fileNameEdit").setText(str(path))
    top().accept()
    pilot.wait(lambda: path.exists() and not dialog.working.busy, "the file")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert [row["profile"] for row in csv.DictReader(file)] == [name.replace("=", "'=")] * 3

    pilot.press("reset", dialog)
    marked = [found for found in top().findChildren(QLabel) if name in found.text()]
    assert {found.textFormat() for found in marked} == {Qt.TextFormat.PlainText}
    pilot.press("cancel", top())
    assert window.store.statistics.averages(Filter())
    pilot.press("reset", dialog)
    pilot.press("yes", top())
    assert "The backup is" in said(top()) and "Hands played 0" in said(dialog)


def test_the_dialog_left_open_past_midnight_moves_on_to_the_new_day(window, pilot, top, said):
    now = [date(2026, 3, 1)]
    board = DailyDialog(replace(window.context, today=lambda: now[0]))
    board.open()
    now[0] = date(2026, 3, 2)
    pilot.press("play", top())
    assert window.sitting is None and "new deals for today" in said(top())
    pilot.press("yes", top())
    pilot.press("play", top())
    assert (window.sitting.kind, window.sitting.day) == (Kind.DAILY, now[0])


def test_loading_an_early_save_says_so_and_keeps_the_way_back(window, pilot, menu, top, said):
    early = after(begun(), 4)
    window.store.saves.add("hand 1", early)
    window.start(later := after(early, 170))
    pilot.settle()
    pilot.press("load", menu("saves"))
    assert "all of that play is kept" in said(top())
    pilot.press("yes", top())
    pilot.settle()
    assert (window.sitting.kind, len(window.sitting.game.hands)) == (Kind.PRACTICE, 1)
    menu("back to game")
    assert (window.sitting.id, window.sitting.game.hands[:3]) == (later.id, later.game.hands[:3])


def test_people_are_renamed_merged_and_removed(window, pilot, begin, menu, top, said):
    for name in "<b>Bo</b>", "Annie":
        window.store.autosave(begun(name=name))
    begin()
    people = menu("people")
    pilot.press("rename", people)
    QTest.keyClicks(top().field, "Ann")
    pilot.press("yes", top())
    assert (window.sitting.names[0], window.settings.own_name) == ("Ann", "Ann")
    pilot.press("remove", people)
    pilot.press("yes", top())
    assert "on the table" in said(top())
    pilot.press("yes", top())
    for action in "merge", "remove":
        people.listing.setCurrentCell(1, 0)
        pilot.press(action, people)
        pilot.press("yes", top())
    assert (cells(people.listing, 0), cells(people.listing, 1)) == (["Ann"], ["2"])


def test_everything_is_backed_up_and_restored(qapp, window, pilot, begin, menu, top, said, tmp_path):
    def choose_file(item):
        menu(item).findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "all.zip"))
        top().accept()

    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    begin(seed=5)
    choose_file("back up")
    assert "holds 1 game (You)" in said(top())
    pilot.press("yes", top())
    begin(seed=6)
    window.change_settings(window.settings.changed(felt="blue"))
    choose_file("restore")
    assert "This computer has 2 games" in said(top())
    pilot.press("yes", top())
    assert "before-restoring.zip" in said(top())
    assert (window.sitting.seed, window.store.history.count(), window.settings.felt) == (5, 1, "green")
