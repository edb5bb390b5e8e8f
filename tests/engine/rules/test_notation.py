import re

import pytest

from pinochle_engine.rules import NotationError, parse_action, parse_cards, parse_suit
from pinochle_engine.rules.actions import cards_in
from pinochle_engine.rules.cards import written


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("A♠10♠", "AS TS"),
        ("AS10SKH", "AS TS KH"),
        ("♠A", "AS"),
        ("SA", "AS"),
        ("sa h10 KD", "AS TH KD"),
        ("♠ A 10 K", "AS TS KS"),
        ("♠A10K ♥Q J ♦ 9", "AS TS KS QH JH 9D"),
        ("♠️AK♥️Q", "AS KS QH"),
        ("Spades: A, 10; hearts: K\nclubs: 9", "AS TS KH 9C"),
        ("KS-QS", "KS QS"),
        ("KS – QS / JD.", "KS QS JD"),
        ("XS xh ♦X", "TS TH TD"),
        ("A-10-K of spades", "AS TS KS"),
        ("A-10-K of spades and Q-J of Hearts", "AS TS KS QH JH"),
        ("AKQ♠ J♦", "AS KS QS JD"),
        ("A 10 K♠ Q J♥", "AS TS KS QH JH"),
        ("A ♠ K ♥", "AS KH"),
        ("the ace, ten and king of spades, jack of diamonds", "AS TS KS JD"),
        ("Queen of spades JD nine clubs", "QS JD 9C"),
        ("", ""),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert written(parse_cards(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("AS 8♣ KH", "'8♣' is not a card"),
        ("as kz", "'kz' is not a card"),
        ("1S", "'1S' is not a card"),
        ("jacks", "'jacks' is not a card"),
        ("two aces of spades", "'two' is not a card"),
        ("KH@1", "'KH@1' is not a card"),
        ("AS k, q", "'k, q' has no suit"),
        ("♠ A 10 ♥", "'♥' has no rank"),
        ("♠A 10 K♥", "'K♥' has its suit on the other side"),
        ("AS K QH", "'K QH' can be read in two ways"),
        ("a king of spades", "'a king of spades' can be read in two ways"),
    ],
)
def test_an_error_quotes_what_was_typed(typed, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        parse_cards(typed)


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("play the ten of hearts", "play TH"),
        ("Play ♥K@2", "play KH@2"),
        ("meld KH@1-QH", "meld KH@1 QH"),
        ("give ♠ A 10 K", "give AS TS KS"),
        ("trump ♦", "trump D"),
        ("Play on", "play_on"),
    ],
)
def test_actions_take_cards_in_the_same_ways(typed, action):
    assert str(parse_action(typed)) == action


@pytest.mark.parametrize("typed", ["play AS KS", "play KH@3", "trump AS", "Shuffle", "give", ""])
def test_what_is_no_action_is_refused(typed):
    with pytest.raises(NotationError):
        parse_action(typed)


def test_a_suit_is_one_suit():
    assert [parse_suit(text).letter for text in ("spade", " Hearts ", "♦️", "c")] == list("SHDC")
    with pytest.raises(NotationError, match="'s h' is not a suit"):
        parse_suit("s h")


@pytest.mark.parametrize(
    ("action", "cards"),
    [("meld KH@1 QH", "KH@1 QH"), ("play KH@2", "KH@2"), ("give AS 9C", "AS 9C"), ("dix", "")],
)
def test_the_cards_that_an_action_uses(action, cards):
    assert " ".join(map(str, cards_in(parse_action(action)))) == cards
