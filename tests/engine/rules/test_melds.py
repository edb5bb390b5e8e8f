import random
from functools import cache

import pytest

from pinochle_engine.rules import (
    MeldKind,
    Suit,
    count_melds,
    make_rules,
    meld_points,
    parse_cards,
    parse_suit,
)
from pinochle_engine.rules.cards import without, written
from pinochle_engine.rules.laying import after_laying, possible_melds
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


KINGS_AND_QUEENS = "KS QS KH QH KD QD KC QC"


@pytest.mark.parametrize(
    ("more", "points"),
    [("", 220), ("KS", 240), ("JD", 260), ("AH TH JH", 350), ("9H 9H", 240), (KINGS_AND_QUEENS, 460)],
)
def test_two_handed_meld_is_what_can_be_laid(more, points):
    assert meld_points(melds(f"{KINGS_AND_QUEENS} {more}", "two_handed", "H")) == points


def test_a_pinochle_leaves_the_spare_queen_to_the_meld_that_needs_it():
    assert meld_points(melds(f"{KINGS_AND_QUEENS} QS JD", "two_handed", "S")) == 280


def most_laid(cards, rules, order=None):
    """By trying every way that the game allows, with hearts as trump. With `order`, only that."""

    @cache
    def most(hand, spread, order):
        totals = [0]
        for chosen, meld in possible_melds(hand, spread, Suit.HEARTS, rules).items():
            if order is None or (order and meld.cards == order[0].cards):
                left = without(hand, [held.card for held in chosen if not held.place])
                table = sorted(after_laying(spread, chosen, meld.kind), key=lambda laid: laid.card)
                totals.append(meld.points + most(left, tuple(table), order and order[1:]))
        return max(totals)

    return most(tuple(sorted(cards)), (), order)


@pytest.mark.parametrize("seed", range(30))
def test_two_handed_meld_agrees_with_trying_every_order(seed):
    chance = random.Random(seed)
    values = {kind: [chance.randrange(0, 200, 10)] for kind in ("run", "royal_marriage", "marriage", "kings")}
    rules = make_rules("two_handed", {"meld_values": {**values, "pinochle": [40, 60]}} if seed % 2 else {})
    extras = chance.sample(["AH TH JH", "JD", "QS JD JD", "JS JH JD JC", "KH", "QC", ""], 2)
    cards = without(parse_cards(" ".join([KINGS_AND_QUEENS, *extras])), chance.sample(rules.pack, 4))
    cards = without(rules.pack, without(rules.pack, cards))  # no third copies
    counted = tuple(meld for meld in count_melds(cards, Suit.HEARTS, rules) if meld.kind is not MeldKind.DIX)
    assert meld_points(counted) == most_laid(cards, rules) == most_laid(cards, rules, counted)
