import pytest

from pinochle_engine.rules import parse_cards, parse_suit
from pinochle_engine.rules.cards import written
from pinochle_engine.rules.tricks import Duty, Played, playable, winning


def plays(text):
    return [Played(seat, card) for seat, card in enumerate(parse_cards(text))]


def allowed(hand, trick, **rules):
    cards, duty = playable(parse_cards(hand), plays(trick), parse_suit("S"), **rules)
    return written(cards), duty


@pytest.mark.parametrize(
    ("trick", "seat"),
    [("KH AH TH 9H", 1), ("AH AH 9H 9H", 0), ("AH 9S AD TH", 1), ("AH 9S JS JS", 2), ("9H AD AC TD", 0)],
)
def test_the_highest_trump_wins_else_the_highest_of_the_suit_led_and_the_first_of_twins(trick, seat):
    assert winning(plays(trick), parse_suit("S")).seat == seat


@pytest.mark.parametrize(
    ("hand", "trick", "cards", "duty"),
    [
        ("AS 9H", "", "AS 9H", Duty.LEAD),
        ("AS AH 9H", "KH", "AH", Duty.BEAT),
        ("AH 9H", "KH 9H", "AH", Duty.BEAT),  # even over partner
        ("KH 9H AS", "KH", "KH 9H", Duty.FOLLOW),
        ("AH 9H", "KH 9S", "AH 9H", Duty.FOLLOW),  # the lead has been trumped
        ("AS 9S AD", "KH", "AS 9S", Duty.TRUMP),
        ("AS 9S AD", "KH JS", "AS", Duty.OVERTRUMP),
        ("9S AD", "AH KS", "9S", Duty.TRUMP),  # one who cannot overtrump must still trump
        ("AD 9C", "AH", "AD 9C", Duty.ANYTHING),
    ],
)
def test_strict_play(hand, trick, cards, duty):
    assert allowed(hand, trick) == (cards, duty)


@pytest.mark.parametrize(
    ("hand", "trick", "cards"), [("AH 9H", "KH", "AH 9H"), ("AS 9S", "KS", "AS"), ("AS 9S", "KH JS", "AS")]
)
def test_beat_only_in_trump(hand, trick, cards):
    assert allowed(hand, trick, beat_only_in_trump=True)[0] == cards
