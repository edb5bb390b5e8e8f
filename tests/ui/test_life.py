"""Faces, piles, marks and moments on the table, and its care for weak eyes and unsteady hands."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFrame

from pinochle_desktop.controller import Cue
from pinochle_desktop.settings import Settings
from pinochle_desktop.sitting import Sitting
from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.ui.cards.geometry import measure
from pinochle_desktop.ui.cards.spots import Marks, Zone
from pinochle_desktop.ui.kit.fields import Choice
from pinochle_desktop.ui.kit.widgets import label
from pinochle_desktop.ui.panels.occasions import Occasion
from pinochle_desktop.ui.table import pacing
from pinochle_desktop.ui.table.moments import stamp_for
from pinochle_engine.rules import VARIANTS, Held, make_rules, parse_cards
from tests.positions import EXAMPLE, after, dealt
from tests.ui.at_table import LED, SWEEP, TO_BEAT, hint, own_plays, spot
from tests.ui.fit import hint_faults


def test_a_face_chosen_in_preferences_is_on_the_plate(window, pilot, at, menu):
    at(LED)
    plates = pilot.table.displays.plates
    mine, theirs = (plates[chair].portrait.pixmap().toImage() for chair in (1, 2))
    assert mine != theirs
    dialog = menu("preferences")
    dialog.findChild(Choice, "portrait 1").choose(window.settings.portraits[2])
    pilot.press("ok", dialog)
    assert plates[1].portrait.pixmap().toImage() == theirs


def test_each_seats_meld_lies_nearest_to_its_owner_and_all_of_one_size(window, pilot):
    game = after(dealt("partnership", *EXAMPLE), LED)
    window.start(Sitting(game, window.settings.against_computers(game.rules)))
    assert pilot.settle().cue is Cue.MELD
    laid = [each for each in pilot.table.spots() if each.zone is Zone.MELD]
    middle = pilot.table.geometry_now.middle.center()
    assert {each.seat for each in laid} == {0, 1, 3}
    assert all(
        {0: each.y > middle.y(), 1: each.x < middle.x() * 0.7, 3: each.x > middle.x() * 1.3}[each.seat]
        for each in laid
    )
    assert len({each.width for each in laid}) == 1


def test_shown_cards_stay_on_view_until_they_are_played_unless_turned_off(pilot, at, menu):
    at(LED)
    west = pilot.table.displays.shown[1]
    assert west.isVisible() and west.accessibleName().endswith("still holds: nine of spades.")
    menu("keep meld")
    assert not west.isVisible()
    at(f"{LED}, play AS, play 9S, play KS, play 9S", keep_meld_on_view=True)
    assert not west.isVisible()


def test_tricks_gather_in_a_pile_for_each_side(pilot, at):
    at(LED)
    frame = pilot.play_until(lambda frame: len(frame.table.tricks) > 8)
    piles = [each.seat for each in pilot.table.spots() if each.zone is Zone.PILE]
    assert [piles.count(side) for side in (0, 1)] == [frame.table.take(side).tricks for side in (0, 1)]


def test_trumps_are_marked_and_felt_shows_between_the_suits(pilot, at):
    at(LED)
    hand = [each for each in pilot.table.spots() if each.held]
    assert [str(each.card) for each in hand if each.trump] == ["AS", "TS", "KS", "QS", "JS"]
    assert spot(pilot, "JS").rect.right() < spot(pilot, "AH").rect.left()


@pytest.mark.parametrize(
    ("hands", "bid", "scores", "expected", "surface"),
    [
        ((SWEEP,), 300, (-1000, 0), [Occasion.BIG_MELD, Occasion.MADE], None),
        (EXAMPLE, 500, (0, 0), [Occasion.SET], None),
        ((SWEEP,), 300, (1400, 0), [Occasion.BIG_MELD, Occasion.WON], "banner"),
        (EXAMPLE, 500, (0, 1490), [Occasion.LOST], "note"),
    ],
    ids=["made", "set", "won", "lost"],
)
def test_each_occasion_has_its_own_moment(
    window, pilot, at, monkeypatch, hands, bid, scores, expected, surface
):
    monkeypatch.setitem(pacing._PACES, "fast", 0.001)
    seen = []
    window.table.shown.connect(lambda _: window.table.moment and seen.append(window.table.moment.occasion))
    at(f"bid {bid}, pass, pass, pass", dealt("partnership", *hands, scores=scores), pace="fast")
    pilot.press("trump S")
    pilot.play_until(lambda frame: frame.table.result)
    assert seen == expected
    window.table.moment.repaint()
    if surface:
        kinds = {each.property("surface") for each in pilot.table.host.area.findChildren(QFrame)}
        assert ("banner" in kinds) == (surface == "banner")


@pytest.mark.parametrize(
    ("calls", "made", "set_back"),
    [
        ("bid 300, pass, pass, pass, trump S", ("Made!", True), ("Set", False)),
        ("pass, bid 300, pass, pass, trump S", ("Made", False), ("Set!", True)),
    ],
)
def test_the_stamp_cheers_for_the_person_and_not_for_the_bidder(at, calls, made, set_back):
    frame = at(calls)
    assert (stamp_for(Occasion.MADE, frame), stamp_for(Occasion.SET, frame)) == (made, set_back)


def test_reduced_motion_turns_the_moments_off(pilot, at):
    at("bid 300, pass, pass, pass", dealt("partnership", SWEEP), pace="fast", reduced_motion=True)
    pilot.press("trump S")
    assert (pilot.settle().cue, pilot.table.moment) == (Cue.MELD, None)


def test_undo_says_what_it_took_back(pilot, at):
    at(LED)
    pilot.click_card(spot(pilot, "AS"))
    pilot.settle()
    pilot.press("undo")
    assert hint(pilot) == "Taken back: the ace of spades. Your lead: play any card."
    pilot.press("undo")
    assert hint(pilot).startswith("Taken back: spades as trump.")


def test_a_hint_moves_nothing_covers_no_card_and_goes_with_its_turn(pilot, at):
    at(TO_BEAT)
    before = pilot.table.spots()
    pilot.table.questions.show_aside(label("Go up with the ace. " * 9, wrap=True))
    idle(1)
    assert pilot.table.spots() == before
    assert hint_faults(pilot.table) == []
    pilot.click_card(spot(pilot, "AH"))
    assert pilot.table.questions.aside.area is None


def test_the_ring_marks_one_card_and_goes_to_the_hinted_one(window, pilot, at):
    at(LED, dealt("partnership", SWEEP))
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Right)
    pilot.table.questions.suggest((Held(parse_cards("QS")[0]),), "Hint")
    idle(1)
    assert [(str(each.card), each.strip < each.width) for each in pilot.table.spots() if each.focused] == [
        ("QS", True)
    ]
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert own_plays(window) == ["QS"]


@pytest.mark.parametrize("size", [(1024, 545), (1366, 715), (1920, 1025)], ids=str)
def test_the_largest_cards_have_indices_at_least_half_as_large_again(size):
    for rules in (*map(make_rules, VARIANTS), make_rules("double_deck", {"passing": 4})):
        usual = measure(*size, rules, Settings())
        for text in ("normal", "largest"):
            largest = measure(*size, rules, Settings(card_size="largest", text_size=text))
            assert (
                largest.card_width * largest.index(100).letter
                >= 1.5 * usual.card_width * usual.index(100).letter
            )


def test_a_tremor_selects_a_card_but_does_not_play_it(window, pilot, at):
    at(LED, confirm_plays=True)
    pilot.table.guard._since.invalidate()
    QApplication.setDoubleClickInterval(60_000)
    for _ in range(3):
        pilot.click_card(spot(pilot, "AS"))
    assert (own_plays(window), pilot.button("confirm").text()) == ([], "Play it")
    QApplication.setDoubleClickInterval(0)
    pilot.click_card(spot(pilot, "AS"))
    assert own_plays(window) == ["AS"]


@pytest.mark.parametrize(("actions", "choice"), [("", "bid"), ("", "pass"), (LED, "surrender")])
def test_under_select_then_confirm_no_click_or_tremor_bids_or_surrenders(window, pilot, at, actions, choice):
    before = at(actions, dealt("partnership", *EXAMPLE, throw_in=True), confirm_plays=True)
    pilot.table.guard._since.invalidate()
    QApplication.setDoubleClickInterval(60_000)
    pilot.press(choice)
    pilot.press("confirm")
    assert pilot.frame is before
    QApplication.setDoubleClickInterval(0)
    pilot.press("take back")
    pilot.press(choice)
    assert pilot.frame is before
    pilot.press("confirm")
    assert str(window.sitting.game.hand.actions[len(actions.split(",")) if actions else 0]).startswith(choice)


def test_among_two_people_no_computer_is_named_for_a_chair_that_it_will_not_stay_in():
    rules = make_rules("partnership")
    assert [player.name for player in Settings().seated(rules)] == ["You", "West", "North", "East"]
    together = Settings(names=("Ann", "", "", "Max"), people=("", "", "Bob", ""))
    assert [player.name for player in together.seated(rules)] == ["Ann", "David", "Bob", "Max"]


@pytest.mark.parametrize(("lines", "shown"), [(2, "Long"), (60, "Short")])
def test_the_fullest_version_of_a_hint_that_fits_is_shown(pilot, at, lines, shown):
    at(TO_BEAT)
    pilot.table.questions.show_aside(label("Long\n" * lines, wrap=True), label("Short", wrap=True))
    idle(1)
    assert pilot.table.questions.aside.area.widget().text().startswith(shown)
    assert hint_faults(pilot.table) == []


def test_taking_back_a_meld_lights_the_first_offer_even_if_no_focus_arrives(pilot, at, monkeypatch):
    hands = "AC KD QD KS QS TD AD JH JC TH TS AS", "9C KS QS AS AH KH TH KC QC JD 9D TC"
    at("play AC, play 9C", dealt("two_handed", *hands, stock="JS"), confirm_plays=True, pace="instant")
    last = list(pilot.table.frame.view.meld_offers)[-1]
    pilot.press(str(last))
    pilot.table.questions.mark(Marks(lit=last.cards))
    monkeypatch.setattr(pilot.table.input, "give_focus", lambda: None)  # as in a window that is not active
    pilot.button("take back").click()
    assert pilot.scene_matches
