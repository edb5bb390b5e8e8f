from collections import Counter
from math import comb
from statistics import fmean, pstdev

import pytest

from pinochle_engine.game import shuffled_deal
from pinochle_engine.review.odds import aces_dealt, chance_of, meld_dealt
from pinochle_engine.rules import Rank, count_melds, make_rules, meld_points, parse_cards


def test_the_chance_of_a_double_pinochle_is_that_of_four_given_cards():
    assert chance_of(Counter(parse_cards("QS QS JD JD")), make_rules("partnership")) * comb(48, 12) == comb(
        44, 8
    )


@pytest.mark.parametrize(("game", "aces"), [("partnership", 2), ("double_deck", 4)])
def test_the_exact_odds_agree_with_the_shuffle(game, aces):
    rules = make_rules(game)
    hands = [cards for number in range(2500) for cards in shuffled_deal(rules, 7, number, 0).cards]
    assert aces_dealt(rules).mean == pytest.approx(aces)
    for odds, figures in (
        (aces_dealt(rules), [sum(card.rank is Rank.ACE for card in cards) for cards in hands]),
        (meld_dealt(rules), [meld_points(count_melds(cards, None, rules)) for cards in hands]),
    ):
        low, high = odds.usual_range(len(hands) // 2)
        assert low < fmean(figures) < high
        assert pstdev(figures) == pytest.approx(odds.deviation, rel=0.15)
