"""What the house rules change at the table, and a hand that is played out for the person."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from pinochle_desktop.controller import Cue
from pinochle_desktop.sitting import Kind, Player, Sitting
from pinochle_desktop.startup.pilot import Pilot, idle
from pinochle_desktop.storage import Filter
from pinochle_desktop.ui.kit.fields import Choice
from pinochle_engine.rules import VARIANTS
from tests.positions import EXAMPLE, after, dealt, played_out
from tests.ui.at_table import LED, hint, spot, texts

HOPELESS = "bid 500, pass, pass, pass, trump S"
PEOPLE = tuple(map(Player, ("Ann", "Bob", "Cy", "Di")))


def example(**rules):
    return dealt("partnership", *EXAMPLE, **rules)


def test_a_pass_with_help_is_offered_and_stays_on_view(window, pilot):
    window.start(Sitting(example(pass_with_help=True), PEOPLE))
    pilot.play_until(lambda frame: frame.cue is Cue.DECIDE)
    pilot.press("pass_help")
    assert pilot.settle().table.passed_with_help == {0}
    assert "Pass, with help" in texts(pilot.table)


def test_in_one_round_the_call_is_known_as_the_only_one_and_the_dealer_has_nobody_to_jump(pilot, at):
    at("bid 250, pass, pass", example(one_round=True, dealer=0))
    assert hint(pilot) == "West bid 250. Your only call: bid higher, or pass."
    assert not pilot.table.findChildren(QPushButton, "bid 270")


@pytest.mark.parametrize(
    ("rules", "jumps"), [({}, [260, 270, 280, 290]), ({"min_bid": 150}, [160, 170, 180, 190])]
)
def test_however_wide_the_window_the_next_four_bids_are_one_click(window, pilot, at, rules, jumps):
    window.resize(1920, 900)
    at("", example(**rules))
    names = (each.objectName().split() for each in pilot.table.findChildren(QPushButton) if each.isVisible())
    assert [int(name[1]) for name in names if name[1:] and name[0] == "bid"] == jumps


def test_a_stuck_dealer_is_offered_one_under(pilot, at):
    at("pass, pass, pass", example(stuck_under=True, small_scores=True, dealer=0))
    assert hint(pilot).endswith("you must bid at least 24.")
    assert pilot.button("bid").text() == "Bid 24"


def test_the_first_lead_is_asked_to_be_a_trump(pilot, at):
    at(LED, example(lead_trump=True))
    assert hint(pilot) == "Your lead: the first must be a trump."
    pilot.click_card(spot(pilot, "AH"))
    assert hint(pilot).startswith("The first lead must be a trump")


def test_a_bid_covered_by_meld_is_not_called_made_while_a_trick_is_needed(pilot, at):
    at("bid 150, pass, pass, pass, trump S", example(min_bid=150, bidders_need_trick=True))
    assert pilot.table.displays.contract.lines[2].full_text == "Need only a trick"


def test_a_surrender_that_scores_for_the_others_is_put_so(pilot, at):
    at(LED, example(throw_in=True, set_to_opponents=True))
    assert "Surrendering gives the defenders 300, but no counters." in hint(pilot)


def test_fixed_hands_are_counted_without_redeals(window, pilot, menu):
    game = after(example(fixed_hands=4, all_pass=True), "pass, pass, pass, pass").next_from_seed(1)
    game = played_out(after(game, "bid 250, pass, pass, pass")).next_from_seed(1)
    window.start(Sitting(game, PEOPLE))
    pilot.settle()
    assert pilot.table.displays.score.heading.full_text == "Hand 2 of 4"
    sheet = menu("score sheet").sheet
    assert [sheet.item(line, 0).text() for line in range(2)] == ["", "1"]


def test_a_bid_out_of_reach_is_said_and_the_hand_played_out_on_request(window, pilot, at):
    before = at(HOPELESS)
    assert hint(pilot) == "The bid is out of reach. Your lead: play any card."
    pilot.press("play out")
    assert (pilot.settle().cue, window.sitting.assisted) == (Cue.BREAKDOWN, True)
    window.findChild(QAction, "undo").trigger()
    assert (pilot.settle().cue, pilot.frame.view) == (Cue.DECIDE, before.view)


def test_any_hand_can_be_played_out_and_the_next_is_mine_again(pilot, at, menu):
    at(LED)
    assert "out of reach" not in hint(pilot)
    menu("play it out")
    assert pilot.settle().cue is Cue.BREAKDOWN
    pilot.press("continue")
    assert (pilot.settle().cue, pilot.frame.table.phase) == (Cue.DECIDE, "bidding")


def test_playing_out_takes_only_the_seat_of_the_person_who_asked(window, pilot):
    window.start(Sitting(after(example(), HOPELESS), PEOPLE))
    pilot.play_until(lambda frame: frame.cue is Cue.DECIDE)
    pilot.press("play out")
    asked = set()
    pilot.play_until(lambda frame: asked.add(frame.table.to_act) or frame.table.result)
    assert asked == {1, 2, 3, None}


def test_a_daily_game_is_neither_played_out_nor_ended_early(window, pilot, at):
    at(HOPELESS)
    window.start(replace(window.sitting, kind=Kind.DAILY))
    frame = pilot.play_until(lambda frame: frame.cue is Cue.DECIDE)
    assert not pilot.table.prompt.buttons
    assert not window.findChild(QAction, "play it out").isEnabled()
    window.program.controller.play_out(frame.revision)
    window.program.controller.end_by_agreement()
    assert pilot.settle() is frame


@pytest.mark.parametrize(
    ("scores", "title", "wins"),
    [((400, 90), "You & North won the game", 1), ((0, 0), "The game is a draw", 0)],
)
def test_a_game_is_ended_by_agreement_and_stays_so(launch, top, said, scores, title, wins):
    with launch() as window:
        top().close()
        game = after(example(scores=scores), LED)
        window.start(Sitting(game, window.settings.against_computers(game.rules)))
        window.findChild(QAction, "end game").trigger()
        assert f"You & North {scores[0]}, West & East {scores[1]}." in said(top())
        Pilot(window).press("yes", top())
        assert title in said(window.table)
        assert [(row.games, row.wins) for row in window.store.statistics.wins(Filter())] == [(1, wins)]
    with launch() as window:
        assert Pilot(window).settle().cue is Cue.OVER
        assert window.table.covered
        window.findChild(QAction, "undo").trigger()
        assert window.sitting.game == game


@pytest.mark.parametrize("game", VARIANTS)
def test_preferences_has_a_field_for_every_rule_and_no_unfilled_label(menu, game):
    page = menu("preferences").rules
    page.game.choose(game)
    idle(1)
    assert [option.key for option in VARIANTS[game].options if not page.findChild(QWidget, option.key)] == []
    choices = [each.itemText(at) for each in page.findChildren(Choice) for at in range(each.count())]
    assert [text for text in choices if "{" in text] == []


def test_small_scores_apply_in_preferences_too(window, pilot, menu, top):
    dialog = menu("preferences")
    dialog.findChild(QCheckBox, "small_scores").setChecked(True)
    assert [dialog.findChild(Choice, key).currentText() for key in ("target", "min_bid")] == ["150", "25"]
    pilot.press("meld_values", dialog)
    run = top().boxes["run"][0]
    assert run.value() == 15
    run.setValue(25)
    pilot.press("ok", top())
    pilot.press("ok", dialog)
    rules = window.settings.rules_for("partnership")
    assert (rules.target, rules.meld_values["run"][0]) == (1500, 250)


def test_preferences_warns_of_rules_that_never_end_and_takes_the_remedy(window, pilot, menu):
    dialog = menu("preferences")
    dialog.findChild(Choice, "min_bid").choose(350)
    pilot.wait(lambda: dialog.rules.forecast.findChildren(QPushButton), "the warning")
    mercy = next(each for each in dialog.rules.forecast.findChildren(QPushButton) if "ercy" in each.text())
    pilot.press(mercy.objectName(), dialog)
    pilot.press("ok", dialog)
    rules = window.settings.rules_for("partnership")
    assert (rules.min_bid, rules.mercy) == (350, True)


def test_rules_that_exclude_each_other_are_named(menu):
    dialog = menu("preferences")
    dialog.findChild(Choice, "widow").choose(4)
    dialog.findChild(Choice, "passing").choose(3)
    assert dialog.rules.problem.text() == "Partnership: “Widow” and “Passing” cannot go together."
