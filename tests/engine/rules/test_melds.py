import pytest

from pinochle_engine.rules import count_melds, make_rules, meld_points, parse_cards, parse_suit
from pinochle_engine.rules.cards import written
from pinochle_engine.rules.melds import meld_cards


def melds(cards, game="partnership", trump="S", **settings):
    return count_melds(parse_cards(cards), parse_suit(trump), make_rules(game, settings))


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("AS TS KS QS JS", 150),
        ("AS TS KS QS JS JD", 190),
        ("AS TS KS QS JS KS", 150),
        ("AS TS KS QS JS KS QS", 190),
        ("AS TS KS QS JS AS TS KS QS JS", 1500),
        ("KS QS KS QS", 80),
        ("KH QH KH QH KC QC", 60),
        ("9S 9S 9H", 20),
        ("AS AH AD AC", 100),
        ("AS AH AD AC AS AH AD AC", 1000),
        ("KS KH KD KC QS QH QD QC", 80 + 60 + 40 + 60),
        ("JS JH JD JC JS JH JD JC", 400),
        ("QS JD QS JD", 300),
        ("TS TH TD TC", 0),
    ],
)
def test_single_deck(cards, points):
    assert meld_points(melds(cards)) == points


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("AS TS KS QS JS KS QS", 19),
        ("AS TS KS QS JS " * 3, 225),
        ("KS QS " * 4, 16),
        ("KH QH " * 3, 6),
        ("QS JD " * 3, 60),
        ("AS AH AD AC " * 2, 100),
        ("QS QH QD QC " * 4, 120),
    ],
)
def test_double_deck(cards, points):
    assert meld_points(melds(cards, "double_deck")) == points


@pytest.mark.parametrize(
    ("spare", "points"), [("", 150), ("KS", 190), ("QS", 190), ("KS QS", 230), ("AS", 150)]
)
def test_run_with_extras(spare, points):
    assert meld_points(melds(f"AS TS KS QS JS {spare}", run_extras=True)) == points


def test_each_cell_of_the_meld_table_can_be_changed_alone():
    changed = {"meld_values": {"run": [25, 150, 225, 300], "pinochle": [15, 30, 60, 90]}}
    assert meld_points(melds("AS TS KS QS JS JD KH QH", "double_deck", **changed)) == 25 + 15 + 2
    assert meld_points(melds("KS QS KS QS", meld_values={"royal_marriage": [40, 300]})) == 300


def test_a_card_that_serves_twice_is_shown_once_but_a_second_marriage_needs_its_own():
    assert written(meld_cards(melds("AS TS KS QS JS JD"))) == "AS TS KS QS JS JD"
    assert written(meld_cards(melds("AS TS KS KS QS QS JS"))) == "AS TS KS KS QS QS JS"
