from collections import Counter

from pinochle_engine.game import Game, shuffled_deal
from pinochle_engine.rules import CARDS, make_rules
from pinochle_engine.rules.cards import written

RULES = make_rules("partnership")


def test_the_shuffle_is_pinned_since_deal_numbers_and_daily_deals_rest_on_it():
    assert written(shuffled_deal(RULES, 1, 0, 0).cards[0]) == "AS KS 9S AH AH KH JH JH 9H JD AC QC"
    assert (
        written(shuffled_deal(make_rules("two_handed"), 999_999_999_999, 3, 0).stock[:6])
        == "AC TC AC JS QH KS"
    )
    assert [Game.from_seed(RULES, seed).table.dealer for seed in range(8)] == [1, 0, 0, 3, 3, 0, 0, 0]


def test_no_card_favours_a_seat():
    deals = 1500
    counts = Counter(
        (seat, card)
        for n in range(deals)
        for seat, cards in enumerate(shuffled_deal(RULES, 7, n, 0).cards)
        for card in cards
    )
    expected = deals * 2 / 4
    chi_square = sum((counts[seat, card] - expected) ** 2 / expected for seat in range(4) for card in CARDS)
    assert 40 < chi_square < 110  # 69 degrees of freedom
