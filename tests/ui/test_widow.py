"""Three seats, the widow and burying, at the table."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Player, Sitting
from pinochle_desktop.ui.cards.spots import Zone
from pinochle_desktop.ui.review.shown import show_step
from pinochle_engine.review.hand_review import steps_of
from pinochle_engine.rules import Phase
from tests.positions import after, dealt, played_out
from tests.ui.at_table import hint, spot, texts

RUN = "AS TS KS QS AH AH TH KH QH JD 9D AC TC 9C 9C"
WON = "bid 300, pass, pass"
BURIED = f"{WON}, trump S, bury TH TC 9S"
PEOPLE = Player("Ann"), Player("Bob"), Player("Cy")


def three_handed(actions="", **rules):
    game = dealt("three_handed", RUN, widow="JS 9S KD", **rules)
    return after(game, actions) if actions else game


def widow_cards(pilot):
    return [each.card and str(each.card) for each in pilot.table.spots() if each.zone is Zone.WIDOW]


def in_hand(pilot, seat):
    return sum(each.zone is Zone.HAND and each.seat == seat for each in pilot.table.spots())


def contract(pilot):
    return pilot.table.displays.contract.lines[2].full_text


def seated(window, pilot, game):
    """Three people, with the curtain lifted for the one to act."""
    window.start(Sitting(game, PEOPLE))
    while pilot.settle().cue is not Cue.DECIDE:
        pilot.press("continue")


def test_three_seats_sit_at_the_bottom_left_and_right_and_score_alone(window, pilot):
    seated(window, pilot, three_handed("bid 300"))
    plates = [plate.isVisible() and plate.name.full_text for plate in pilot.table.displays.plates]
    assert plates == ["Bob", "Cy", False, "Ann"]
    assert [name.full_text for name in pilot.table.displays.score.names] == ["Ann", "Bob", "Cy"]


def test_the_widow_lies_face_down_and_is_then_turned_and_taken_in_view_of_all(window, pilot):
    seated(window, pilot, three_handed("bid 300, pass"))
    assert widow_cards(pilot) == [None] * 3
    pilot.press("pass")
    assert (pilot.settle().cue, pilot.frame.hidden) == (Cue.WIDOW, True)
    assert (widow_cards(pilot), in_hand(pilot, 0)) == (["JS", "9S", "KD"], 15)
    pilot.press("continue")
    assert (pilot.settle().cue, widow_cards(pilot), in_hand(pilot, 0)) == (Cue.CURTAIN, [], 18)
    pilot.press("continue")
    pilot.settle()
    assert {str(each.card) for each in pilot.table.spots() if each.ribbon == "New"} == {"JS", "9S", "KD"}


def test_a_person_who_wins_the_bid_is_not_left_with_open_cards_while_all_look_at_the_widow(window, pilot):
    seated(window, pilot, after(dealt("three_handed", RUN, dealer=0), "pass, pass"))
    pilot.press("bid")
    assert pilot.settle().cue is Cue.WIDOW
    assert not any(each.card for each in pilot.table.spots() if each.zone is Zone.HAND)


def test_burying_shows_the_meld_left_warns_of_a_break_and_says_what_the_others_learn(pilot, at):
    at(f"{WON}, trump S", three_handed())
    for card in ("JD", "9S", "TC"):
        assert not pilot.button("bury").isEnabled()
        pilot.click_card(spot(pilot, card))
    assert {
        "Your meld after burying: 170 (now 220)",
        "This breaks your meld: Pinochle, Dix.",
        "Counters buried: 10, yours after the last trick.",
        "The others are told only how many are trumps: 1.",
    } <= set(texts(pilot.table.host.area))
    assert pilot.button("bury").text() == "Bury anyway"
    pilot.click_card(spot(pilot, "AC"))
    assert hint(pilot).startswith("You have chosen 3 already")
    pilot.press("bury")
    assert pilot.settle().table.phase is Phase.SURRENDER
    assert hint(pilot).startswith("You need 130 in counters, and have 10 buried.")


def test_the_marriage_that_trump_needs_cannot_be_buried(pilot, at):
    at(f"{WON}, trump H", three_handed(marriage_needed=True))
    for card in ("KH", "9S", "TC"):
        pilot.click_card(spot(pilot, card))
    assert "The bidder must keep a marriage in trump." in texts(pilot.table.host.area)
    assert not pilot.button("bury").isEnabled()


@pytest.mark.parametrize(
    ("actions", "seen", "progress"),
    [
        ("play_on", "nine of spades, ten of hearts, ten of clubs", "Need 70 more · 20 buried"),
        ("play_on, play AS", "Cards face down", "0 of 90, plus buried"),
    ],
    ids=["bidder", "defender"],
)
def test_only_the_bidder_can_look_at_the_buried_cards(window, pilot, actions, seen, progress):
    seated(window, pilot, three_handed(f"{BURIED}, {actions}"))
    assert (widow_cards(pilot), contract(pilot)) == ([None] * 3, progress)
    assert pilot.button("buried").text() == "Buried: 1 trump"
    pilot.press("buried")
    pictures = [found.accessibleName() for found in pilot.table.host.area.findChildren(QLabel)]
    assert list(filter(None, pictures)) == ["jack of spades, nine of spades, king of diamonds", seen]
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_W)
    assert pilot.table.look_back is None


def test_the_buried_cards_are_turned_up_after_the_last_trick_and_counted_in_the_breakdown(window, pilot):
    *_, last, done = played_out(three_handed(BURIED)).states()
    seated(window, pilot, last)
    pilot.make(last.legal[0])
    assert (pilot.settle().cue, widow_cards(pilot)) == (Cue.WIDOW, ["9S", "TH", "TC"])
    pilot.press("continue")
    assert pilot.settle().cue is Cue.BREAKDOWN
    shown = texts(pilot.table.host.area)
    assert shown[shown.index("Buried") + 1] == "20"
    assert any(text.endswith(f"+ 20 buried = {done.table.counters[0]}") for text in shown)


def test_the_review_shows_the_widow_and_the_burial_only_to_those_who_saw_them(board):
    steps = steps_of(played_out(three_handed(BURIED)), 0)

    def aside(step, seat, face_up=False):
        show_step(board, steps[step], seat, "ABC", face_up=face_up)
        spots = [sprite.spot for sprite in board.scene.sprites]
        return [each.card and str(each.card) for each in spots if each.zone is Zone.WIDOW]

    assert aside(0, 0) == aside(5, 1) == [None] * 3
    assert aside(0, 0, face_up=True) == aside(3, 1) == ["JS", "9S", "KD"]
    assert aside(5, 0) == aside(5, 1, face_up=True) == aside(-1, 1) == ["9S", "TH", "TC"]
