"""What the table shows."""

import re

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from pinochle_desktop.controller import Cue
from pinochle_desktop.startup.pilot import idle
from pinochle_desktop.ui.cards.spots import Look, Zone
from tests.positions import EXAMPLE, dealt
from tests.ui.at_table import LED, SWEEP, TO_BEAT, hint, own_plays, spot, texts


def test_bidding_shows_my_meld_under_each_trump_and_keeps_pass_apart_from_bid(pilot, at):
    at("")
    assert [meld.text() for meld in pilot.table.displays.contract.melds] == ["190", "60", "70", "60"]
    passing, lower = pilot.button("pass"), pilot.button("lower")
    assert lower.x() - passing.geometry().right() > passing.width() / 2
    pilot.press("bid 280")
    assert pilot.frame.table.calls[0].amount == 280


def test_a_hopeless_bidder_is_told_so(pilot, at):
    at("bid 500, pass, pass, pass, trump S", dealt("partnership", *EXAMPLE, throw_in=True))
    assert hint(pilot).startswith("You need 310 in counters, and there are only 250.")


def test_the_card_just_drawn_is_marked(pilot, at):
    at("play AH, play 9H, draw", dealt("two_handed", "AH", "9H", stock="KS QD"))
    assert [str(s.card) for s in pilot.table.spots() if s.ribbon == "New"] == ["QD"]


def test_when_all_may_pass_the_dealer_is_told_and_the_next_hand_follows(pilot, at):
    at("pass, pass, pass", dealt("partnership", *EXAMPLE, dealer=0, all_pass=True))
    assert "the next dealer deals again" in hint(pilot)
    pilot.press("pass")
    pilot.settle()
    assert hint(pilot) == "Everybody passed: a new deal."
    pilot.press("continue")
    assert pilot.settle().number == 2


def test_a_stuck_dealer_is_told_so_and_cannot_pass(pilot, at):
    at("pass, pass, pass", dealt("partnership", *EXAMPLE, dealer=0))
    assert "you are stuck" in hint(pilot)
    assert not pilot.button("pass").isEnabled()


def test_playable_cards_stand_out_and_a_refused_card_says_why(window, pilot, at):
    at(TO_BEAT)
    raised = [s for s in pilot.table.spots() if s.held and s.look is not Look.SHADED]
    assert [str(s.card) for s in raised] == ["AH", "TH"]
    assert raised[0].y < spot(pilot, "KH").y
    assert hint(pilot) == "Beat the trick: follow hearts, higher than the king."
    pilot.click_card(spot(pilot, "KH"))
    assert hint(pilot) == "You must beat the king of hearts, since you can."
    pilot.click_card(spot(pilot, "AS"))
    assert hint(pilot).startswith("You must follow suit")
    window.resize(1100, 700)
    idle(1)
    assert hint(pilot).startswith("You must follow suit")
    assert own_plays(window) == []


def test_surrender_lies_far_from_play_on(pilot, at):
    at(LED, dealt("partnership", *EXAMPLE, throw_in=True))
    assert pilot.button("play_on").x() - pilot.button("surrender").geometry().right() > 300


def test_a_finished_trick_waits_with_its_winner_marked_and_can_be_seen_again(window, pilot, at):
    at(LED, trick_pause="wait")
    pilot.click_card(spot(pilot, "AS"))
    assert pilot.settle().cue is Cue.TRICK
    trick = [s for s in pilot.table.spots() if s.zone is Zone.TRICK]
    assert [(str(s.card), s.ribbon) for s in trick if s.ribbon] == [("AS", "Wins")]
    assert len(trick) == 4
    pilot.press("continue")
    pilot.settle()
    pilot.press("last trick")
    assert "The last trick" in texts(pilot.table)
    pilot.press("meld")
    assert texts(pilot.table.displays.melds[0]) == ["190", "Run: 150", "Pinochle: 40"]
    laid = [str(s.card) for s in pilot.table.spots() if s.zone is Zone.MELD and s.seat == 0]
    assert laid == ["AS", "TS", "KS", "QS", "JS", "QS", "JD"]
    assert "and need 110 of the 250 in counters" in hint(pilot)


def test_at_the_largest_sizes_on_a_small_laptop_the_bidding_fits_without_scrolling(window, pilot, at):
    window.resize(1366, 700)
    at("", text_size="largest", card_size="largest")
    assert not pilot.table.host.area.verticalScrollBar().isVisible()


def test_undo_in_the_middle_of_motion_snaps_back(window, pilot, at):
    before = at(LED, pace="slow")
    pilot.click_card(spot(pilot, "AS"))
    pilot.press("undo")
    assert pilot.frame.view == before.view
    assert pilot.scene_matches
    window.findChild(QAction, "redo").trigger()
    assert own_plays(window) == ["AS"]


def test_an_empty_table_offers_a_game(window, pilot):
    pilot.press("new game")
    pilot.press("deal", QApplication.activeModalWidget())
    assert pilot.settle().number == 1


def test_the_boards_show_each_sides_meld_and_counters_and_what_the_defenders_need(pilot, at):
    at(f"{LED}, play AS, play 9S, play KS, play 9S")
    shown = pilot.table.displays
    assert [each.full_text for each in shown.score.taken] == ["meld 190 · took 20", "meld 80 · no trick"]
    assert shown.contract.lines[3].text() == "West & East: a trick to save"


def test_the_table_offers_to_finish_a_hand_that_is_certainly_mine(pilot, at):
    at(LED, dealt("partnership", SWEEP), trick_pause="none")
    pilot.press("finish")
    assert pilot.settle().table.counters == (250, 0)


def test_passing_warns_of_a_broken_meld_and_marks_the_cards_received(pilot, at):
    at(f"{LED}, give TS KS AC", dealt("partnership", *EXAMPLE, passing=3))
    assert [str(s.card) for s in pilot.table.spots() if s.ribbon] == ["TS", "KS", "AC"]
    pilot.click_card(spot(pilot, "JD"))
    shown = texts(pilot.table.host.area)
    assert "This breaks your meld: Pinochle." in shown
    assert "Your meld after the pass: 250 (now 290)" in shown


def test_the_auction_is_on_view_in_order_with_its_meanings_and_my_bid_says_what_it_would_tell(pilot, at):
    at("bid 50, bid 52, pass", dealt("double_deck", dealer=0))
    record = pilot.table.displays.auction.record
    assert record.isVisible()
    assert re.fullmatch(r"West: 50\. North: 52\. .*20.* East: pass\..*", record.accessibleDescription())
    assert [bubble.words.text() for bubble in pilot.table.displays.bubbles[1:]] == ["50", "52", "Pass"]
    pilot.press("higher")
    assert "about 20 in meld" in hint(pilot)


def test_two_handed_offers_each_meld_with_its_cards_lit_and_tells_twins_apart(pilot, at):
    game = dealt("two_handed", "AS TS KS QS JS 9S 9S QS JD JD AH AH", "9H 9H", stock="KS")
    at("play AH, play 9H", game)
    pilot.button("meld KS QS").setFocus()
    assert [str(s.card) for s in pilot.table.spots() if s.look is Look.LIT] == ["KS", "QS"]
    assert pilot.button("meld AS TS KS QS JS").text() == "Run  +150"
    at("play AH, play 9H, meld KS QS, draw, play AH, play 9H, meld QS JD, draw", game)
    assert (spot(pilot, "QS", 1).tags, spot(pilot, "QS", 2).tags) == ("M", "P")
    pilot.click_card(spot(pilot, "QS", 2))
    assert own_plays(pilot.window)[-1] == "QS@2"


def test_cards_have_names_for_screen_readers_and_the_log_tells_the_hand(window, pilot, at):
    at(TO_BEAT)
    names = [key.accessibleName() for key in pilot.table.keys.buttons if key.isVisible()]
    assert (len(names), names[0], names[5]) == (12, "ace of spades, cannot be played", "ace of hearts")
    window.log.show()
    idle(1)
    lines = [window.log.lines.item(index).text() for index in range(window.log.lines.count())]
    assert lines[-1] == "East played the king of hearts."
    assert sum("picked up" in line for line in lines) == 1
