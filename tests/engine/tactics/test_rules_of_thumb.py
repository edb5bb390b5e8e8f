import pytest

from pinochle_engine.rules import Suit, make_rules, parse_cards
from pinochle_engine.tactics import lapses
from pinochle_engine.tactics import rules_of_thumb as thumb
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.teaching.positions import to_play


def reading(hand, trick="", **settings):
    """Spades are trump. `trick` is what has been played before South, and North is the partner."""
    return Reading(to_play(make_rules("partnership", settings), hand, Suit.SPADES, trick))


@pytest.mark.parametrize(
    ("values", "counters"),
    [("10-10-10-0-0", "KH TH AH"), ("11-10-4-3-2", "KH TH AH"), ("10-10-5-5-0", "QH KH TH AH")],
)
def test_which_cards_are_counters(values, counters):
    turn = reading(".ATKQJ9..", card_values=values)
    assert tuple(filter(turn.is_counter, turn.cards)) == parse_cards(counters)


@pytest.mark.parametrize(
    ("rule", "idea", "hand", "trick", "cards"),
    [
        (thumb.cash_short_aces_first, Idea.CASH_WINNERS, "A.AKQ.A9.", "", "AD AH"),
        (thumb.cash_safe_winners, Idea.CASH_WINNERS, "A.AAT.A9.A", "", "AC AD AH TH"),
        (thumb.draw_from_length, Idea.DRAW_TRUMP, "AATKQJ.9..", "", "TS AS"),
        (thumb.draw_from_length, Idea.DRAW_TRUMP, "AATKQ.9..", "", ""),
        (thumb.draw_from_length, Idea.DRAW_TRUMP, "TTKQJ9.9..", "", "QS JS 9S"),
        (thumb.draw_with_winners, Idea.DRAW_TRUMP, "AATTKQJ.9..", "", "KS TS AS"),
        (thumb.draw_with_winners, Idea.DRAW_TRUMP, "AATKKQJ.9..", "", ""),
        (thumb.lead_a_loser, Idea.LONG_SUIT, "9.TKQ9.J9.", "", "QH 9H"),
        (thumb.bring_a_counter_home, Idea.BRING_IT_HOME, "AKJ...", "AH", "KS"),
        (thumb.lead_low_from_length, Idea.LONG_SUIT, "QJ99.KQJ.9.", "", "JH"),
        (thumb.go_up_with_the_ace, Idea.TAKE_THE_TRICK, ".ATK..", "QH", "AH"),
        (thumb.go_up_with_the_ace, Idea.TAKE_THE_TRICK, ".ATK..", "QH 9H 9H", ""),
        (thumb.win_with_a_king_or_ten, Idea.BRING_IT_HOME, "AKJ...", "AH", "KS"),
        (thumb.take_a_sure_trick, Idea.TAKE_THE_TRICK, ".AATK..", "QH", "TH"),
        (thumb.feed_our_trick, Idea.FEED_PARTNER, ".ATK9..", "AH QH", "KH TH"),
        (thumb.feed_our_trick, Idea.FEED_PARTNER, ".K9..", "TH QH", ""),
        (thumb.feed_our_trick, Idea.FEED_PARTNER, "TKJ...", "9S AS 9S", "KS TS"),
        (thumb.feed_our_trick, Idea.FEED_PARTNER, "TJ...", "9S AS AS", ""),
        (lapses.leading_a_ten_to_the_ace, Idea.GIVE_NOTHING, "T.AAT.AT.", "", "TD"),
        (lapses.finessing, Idea.TAKE_THE_TRICK, ".ATK..", "9H QH", "KH TH"),
        (lapses.throwing_an_ace, Idea.KEEP_WINNERS, ".AK..", "AH", "AH"),
        (lapses.feeding_the_opponents, Idea.GIVE_NOTHING, ".K9..", "AH 9H JH", "KH"),
        (lapses.starving_partner, Idea.FEED_PARTNER, ".K9..", "9H AH JH", "9H"),
    ],
)
def test_a_rule_of_thumb_gives_its_cards_and_its_idea(rule, idea, hand, trick, cards):
    assert (rule.idea, rule.cards(reading(hand, trick))) == (idea, parse_cards(cards))
