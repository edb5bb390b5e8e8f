"""Blunders that players report of other programs, and the conventions that a partner relies on."""

import json
from pathlib import Path

import pytest

from pinochle_engine.ai import Level, bid_meaning, compiled
from pinochle_engine.game import parse_record
from pinochle_engine.rules import Give, Redeal, count_melds, make_rules, meld_points, parse_cards
from pinochle_engine.rules.cards import without
from tests.engine.ai.positions import choose_quickly, position, to_act

CASES = [
    json.loads(line)
    for name in ("sense.jsonl", "partner.jsonl", "endings-and-melds.jsonl")
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines()
]
GOOD = [Level.MEDIUM, Level.HARD]


def choice(game, level):
    return str(choose_quickly(to_act(game), level))


@pytest.mark.parametrize("level", GOOD)
def test_the_reported_blunders_are_avoided(level):
    for case in CASES if compiled() or level is Level.MEDIUM else CASES[::4]:
        game = parse_record(json.dumps(case["record"]).encode()).game
        assert str(choose_quickly(to_act(game), level, effort=25)) in case["sound"], case["lesson"]


@pytest.mark.parametrize("level", Level)
def test_partners_trick_gets_the_king_before_the_ten(level):
    hands = ["AH AS AS TS KS QS JS 9S AD AC 9D 9C", "9H 9H JH", "TH KH QH", "JH QH KH AH TH"]
    game = position("partnership", hands, "bid 250, pass, pass, pass, trump S, play AH, play 9H")
    assert choice(game, level) == "play KH"


TWENTY = "AS AH AD AC QS QH QD QC JD TS JS JS TH JH JH TD TD TC JC JC"
THIRTY = "QS QS JD JD TS TS JS TH TH TH JH KH TD TD KD TC TC TC KC KC"


@pytest.mark.parametrize("level", Level)
def test_meld_is_shown_by_a_jump(level):
    assert choice(position("double_deck", [TWENTY]), level) == "bid 52"
    assert choice(position("double_deck", [THIRTY]), level) == "bid 53"
    assert choice(position("double_deck", ["", TWENTY], "bid 51"), level) == "bid 53"


@pytest.mark.parametrize("level", GOOD)
def test_a_meld_bid_is_read_and_taken_out(level):
    modest = "AH AH TH KH KH QH QH QH AS AD AD JC JC QC JC TS KS KS KD QD"
    assert choice(position("double_deck", [THIRTY, "", modest], "bid 53, pass"), level) == "bid 54"
    assert choice(position("double_deck", ["", "", modest], "pass, bid 53"), level) == "pass"


def test_each_double_deck_bid_has_its_meaning():
    table = position("double_deck", [], "pass, bid 50, bid 51, bid 54, bid 57, pass").table
    meanings = [bid_meaning(table, index) for index in range(6)]
    assert meanings[0] is meanings[5] is None
    assert "saving the dealer" in meanings[1]
    assert "30 in meld" in meanings[3]
    assert "Answers partner" in meanings[4]  # a jump after the first round shows no meld
    assert "Wants the contract" in meanings[2]
    assert "20 in meld" in bid_meaning(position("double_deck", [], "bid 52").table, 0)
    assert "shut-out" in bid_meaning(position("double_deck", [], "bid 60").table, 0)
    assert "stuck" in bid_meaning(position("double_deck", [], "pass, pass, pass, bid 52").table, 3)
    assert bid_meaning(position("partnership", [], "bid 270").table, 0) is None


PASSING = {"passing": 3}
BIDDER = "AH AH KH QH JH 9H KS QS 9C JC 9D QD"


@pytest.mark.parametrize("level", Level)
def test_partner_passes_the_runs_trump_and_aces_and_gets_loose_cards_back(level):
    partner = "TH AC AD QS JD 9S JS JS KC QC 9C 9D"
    game = position(
        "partnership", [BIDDER, "", partner], "bid 250, pass, pass, pass, trump H", settings=PASSING
    )
    given = choose_quickly(to_act(game), level)
    assert given == Give(parse_cards("TH AD AC"))
    view = to_act(game.apply(given))
    kept = without(view.cards, choose_quickly(view, level).cards)
    assert not without(parse_cards("AH AH TH KH QH JH AD AC"), kept)


def passed_by(partner, trump, level, game="partnership", bidder=""):
    actions = f"bid {make_rules(game).min_bid}, pass, pass, pass, trump {trump}"
    return choose_quickly(
        to_act(position(game, [bidder, "", partner], actions, settings=PASSING)), level
    ).cards


@pytest.mark.parametrize("level", GOOD)
def test_pinochle_cards_go_to_the_bidder_only_if_spades_or_diamonds_are_trump(level):
    assert set(parse_cards("QS TD")) < set(passed_by("QS 9S JS TH JH 9H 9H TD JC 9C 9C TC", "D", level))
    in_hearts = passed_by("QS TH JD TD 9D 9D KC JC 9C 9C TC TC", "H", level)
    assert parse_cards("TH")[0] in in_hearts
    assert not set(parse_cards("QS JD")) & set(in_hearts)


@pytest.mark.parametrize("level", GOOD)
def test_a_bidder_who_must_hold_the_marriage_is_passed_the_rest_of_the_run(level):
    partner = "AS TS KS JS TH TH JH JH JH TD TD TD KD KD TC TC TC JC JC JC"
    assert passed_by(partner, "S", level, "double_deck", "KS QS") == parse_cards("AS TS JS")


@pytest.mark.parametrize("level", GOOD)
def test_a_big_meld_is_never_broken_to_pass(level):
    partner = "QS QS JD JD 9S JS KC QC 9C 9D 9H TC"
    game = position(
        "partnership", ["AD AD TD KD QD", "", partner], "bid 250, pass, pass, pass, trump D", settings=PASSING
    )
    view = to_act(game)
    kept = without(view.cards, choose_quickly(view, level).cards)
    assert meld_points(count_melds(kept, None, view.rules)) >= 300


@pytest.mark.parametrize("level", GOOD)
def test_a_hopeless_contract_is_thrown_in_and_a_safe_one_is_not(level):
    for bid, expected in ((900, "surrender"), (280, "play_on"), (250, "play_on")):
        actions = f"bid {bid}, pass, pass, pass, trump H"
        game = position("partnership", ["AH AH TH KH QH JH AS AD AC"], actions, settings={"throw_in": True})
        assert choice(game, level) == expected


def test_medium_asks_for_a_new_deal_with_five_nines():
    game = position("partnership", ["9S 9S 9H 9H 9D JS JH JC QD QC KH TS"], settings={"five_nines": True})
    assert choose_quickly(to_act(game), Level.MEDIUM) == Redeal()


def test_hard_shoots_the_moon_only_when_it_cannot_fail():
    actions, moon = "bid 250, pass, pass, pass, trump H", {"shoot_the_moon": True}
    sure = position("partnership", ["AH AH TH TH KH QH QH JH 9H AS AS AC"], actions, settings=moon)
    assert choice(sure, Level.HARD) == "moon"
    assert choice(position("partnership", [BIDDER], actions, settings=moon), Level.HARD) != "moon"


@pytest.mark.parametrize("level", Level)
def test_two_handed_wins_a_trick_to_lay_a_meld_and_keeps_its_cards(level):
    hands = ["JC", "KS KH KD KC TC 9S 9S 9D JS JH 9C TD"]
    game = position("two_handed", hands, "play JC", dealer=1, stock="QH")
    assert choice(game, level) == "play TC"
    assert choice(game.apply(choose_quickly(to_act(game), level)), level) == "meld KS KH KD KC"
