"""The rules by which clubs differ: their scores, their words, and what the computers make of them."""

from dataclasses import replace
from itertools import pairwise

import pytest

from pinochle_engine.ai import Level
from pinochle_engine.ai.conventions.meanings import meaning_if_made
from pinochle_engine.ai.search.positions import auction_of, club_bidder
from pinochle_engine.ai.search.terms import bare_terms
from pinochle_engine.rules import Bid, Outcome, Redeal, RulesError, make_rules, settings_of
from pinochle_engine.rules.bidding import bids_above
from pinochle_engine.rules.presets import presets_of
from pinochle_engine.rules.scoring import Take, Verdict, score_contract, score_surrender
from pinochle_engine.teaching.handbook import handbook
from pinochle_engine.words.results import arithmetic, headline
from tests.engine.ai.positions import choose_quickly, position, to_act
from tests.positions import after, dealt, played_out

NO_ACES = "TS TS KS JS JS TH TH QH JH JH TD TD KD KD QD TC TC KC QC JC"
DOUBLE_KINGS = "KS KS QS JS JS KH KH QH JH JH TD TD KD KD QD TC KC KC QC JC"
STRONG = "AH AH TH TH KH QH JH AS AS AD AD AC"


def double_deck(**settings):
    return make_rules("double_deck", settings)


@pytest.mark.parametrize(
    ("settings", "high", "bids"),
    [
        ({"fives_from": 50}, None, (50, 55, 60)),
        ({"fives_from": 75}, 73, (74, 75, 80)),
        ({"tens_from_100": True}, 90, (95, 100, 110)),
        ({"fives_from": 100, "tens_from_100": True}, 98, (99, 100, 110)),
    ],
)
def test_the_steps_between_bids(settings, high, bids):
    assert bids_above(double_deck(**settings), high)[:3] == bids
    for bid, next_bid in pairwise(bids):
        table = position("double_deck", [], f"bid {bid}", settings=settings).table
        assert auction_of(table, bare_terms(table.rules)).lowest() == next_bid


def test_stuck_one_under_is_one_point_even_where_all_bids_go_by_fives():
    game = after(dealt("double_deck", fives_from=50, stuck_under=True), "pass, pass, pass")
    assert game.table.open_bids[:3] == (49, 50, 55)


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("double_deck", {"fives_from": 45}, "under the minimum bid of 50"),
        ("partnership", {"all_tricks_bonus": 25}, "by 10"),
        ("partnership", {"all_tricks_bonus": 10, "shoot_the_moon": True}, "cannot go together"),
        ("partnership", {"double_set": True, "shoot_the_moon": True}, "cannot go together"),
    ],
)
def test_what_cannot_be_set(game, settings, cause):
    with pytest.raises(RulesError, match=cause):
        make_rules(game, settings)


@pytest.mark.parametrize(
    ("settings", "bidders", "defenders", "points", "words"),
    [
        ({"meld_threshold": 15}, Take(30, 30, 12), Take(15, 20, 8), (60, 35), "15 meld + 20 counters = 35"),
        ({"meld_threshold": 25}, Take(30, 30, 12), Take(24, 20, 8), (60, 20), "24 meld is under 25"),
        ({"counter_threshold": 15}, Take(40, 15, 6), Take(0, 35, 14), (55, 35), "made 50"),
        ({"counter_threshold": 25}, Take(40, 24, 9), Take(0, 26, 11), (-50, 26), "need 25 in counters"),
        (
            {"counter_threshold": 25, "twenty_to_save": True},
            *(Take(30, 26, 11), Take(30, 24, 9), (56, 0), "it takes 25 to save"),
        ),
        ({"double_set": True}, Take(20, 25, 10), Take(0, 25, 10), (-100, 25), "lose twice the bid, 100"),
        (
            {"all_tricks_bonus": 50},
            *(Take(20, 50, 20), Take(20), (120, 20), "made 50; with 50 for taking every trick, score 120"),
        ),
        ({"all_tricks_bonus": 50}, Take(20, 50, 19), Take(20, 0, 1), (70, 20), "made 50"),
        (
            {"all_tricks_bonus": 7, "double_set": True, "set_to_opponents": True},
            *(Take(60), Take(20, 50, 20), (0, 177)),
            "with twice the lost bid of 50 and 7 for taking every trick, score 177",
        ),
    ],
)
def test_scores_and_their_arithmetic(settings, bidders, defenders, points, words):
    outcome, sides = score_contract(rules := double_deck(**settings), [bidders, defenders], 0, 50)
    assert tuple(side.points for side in sides) == points
    table = replace(ENDED, rules=rules, result=replace(ENDED.result, outcome=outcome, sides=tuple(sides)))
    assert words in f"{arithmetic(table, 0)} {arithmetic(table, 1)}"


ENDED = played_out(after(dealt("double_deck"), "bid 50, pass, pass, pass")).table


def test_the_bonus_does_not_make_the_bid_and_a_surrender_costs_it_once():
    rules = double_deck(all_tricks_bonus=100, double_set=True)
    outcome, sides = score_contract(rules, [Take(20, 50, 20), Take()], 0, 75)
    assert (outcome, sides[0].points) == (Outcome.SET, -150)
    assert score_surrender(rules, [Take(20), Take()], 0, 75, Verdict.GAVE_UP)[0].points == -75


def test_a_hand_with_no_ace_may_have_the_same_dealer_deal_again_at_its_first_turn():
    game = dealt("double_deck", NO_ACES, no_aces=True)
    again = game.apply(Redeal())
    assert (again.next_dealer, headline(again.table, "ABCD")) == (3, "A had no aces: a new deal")
    assert Redeal() not in after(game, "bid 50, bid 51, pass, pass").legal
    assert "with no ace" in dealt("double_deck", "AS", no_aces=True).view(0).refusal(Redeal())
    assert "“No aces” is not in force" in dealt("double_deck", NO_ACES).view(0).refusal(Redeal())


@pytest.mark.parametrize("level", Level)
def test_a_computer_throws_in_a_hand_with_no_ace_unless_it_melds_well(level):
    views = (to_act(dealt("double_deck", hand, no_aces=True)) for hand in (NO_ACES, DOUBLE_KINGS))
    assert [choose_quickly(view, level) == Redeal() for view in views] == [True, False]


def test_agreements_that_speak_of_60_mean_where_the_fives_begin():
    settings = {"fives_from": 70, "min_bid": 40}
    table = position("double_deck", [], "bid 58", settings=settings).table
    assert [meaning_if_made(table, Bid(bid)).brief for bid in (61, 70)] == ["30 meld", "Shuts out"]
    agreed = " ".join(handbook(table.rules)[-1].paragraphs)
    assert "below 70" in agreed and "42 shows 20" in agreed and "jump to 70" in agreed and "60" not in agreed


def test_medium_bids_lower_under_a_double_set_and_higher_for_a_bonus_in_reach():
    def limit(**settings):
        return club_bidder(to_act(position("partnership", [STRONG], settings=settings))).limit()

    assert limit(double_set=True) < limit() < limit(all_tricks_bonus=500)


def test_medium_plays_a_long_shot_unless_a_set_costs_double():
    def choice(**settings):
        hands = ["AH TH KH QH JH 9H AS 9S 9S 9D 9D 9C", "", "AD TD TD JD JD AC TC TC JC JC TS JS"]
        game = position("partnership", hands, "bid 330, pass, pass, pass, trump H", settings=settings)
        return str(choose_quickly(to_act(game), Level.MEDIUM))

    assert (choice(throw_in=True), choice(throw_in=True, double_set=True)) == ("play_on", "surrender")


def test_a_preset_keeps_the_target_and_the_minimum():
    presets = presets_of("double_deck", settings_of(double_deck(target=350, min_bid=40, mercy=True)))
    assert {(each.rules.target, each.rules.min_bid, each.rules.mercy) for each in presets} == {
        (350, 40, False)
    }
    assert presets[0].sentence.startswith("Game to 350, minimum bid 40;")
