"""A program that passes a wrong value gets an error that names it, never a wrong answer."""

import re
from dataclasses import replace

import pytest

from pinochle_engine.game import Deal, Game, parse_record, shuffled_deal, write_record
from pinochle_engine.rules import (
    Bid,
    Card,
    Give,
    Held,
    LayMeld,
    NameTrump,
    Play,
    Rank,
    Suit,
    count_melds,
    make_rules,
    meld_points,
    parse_action,
    parse_cards,
    settings_of,
)

RULES = make_rules("partnership")
GAME = Game.from_seed(RULES, 1)
DEAL = GAME.hand.deal
RUN = parse_cards("AS TS KS QS JS")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: GAME.view(-1), "seats 0 to 3, not -1"),
        (lambda: GAME.view(4), "seats 0 to 3, not 4"),
        (lambda: GAME.view(None), "None is not a whole number"),
        (lambda: GAME.table.take(2), "sides 0 to 1"),
        (lambda: GAME.apply("pass"), "'pass' is not an action"),
        (lambda: NameTrump(9), "9 is not a Suit"),
        (lambda: NameTrump("S"), "'S' is not a Suit"),
        (lambda: NameTrump(Rank.ACE), "is not a Suit"),
        (lambda: Bid(300.0), "300.0 is not a whole number"),
        (lambda: Bid(True), "True is not a whole number"),
        (lambda: Play("AS"), "'AS' is not a Card"),
        (lambda: Card(9, 9), "9 is not a Suit"),
        (lambda: Card(Rank.TEN, Suit.SPADES), "is not a Suit"),
        (lambda: Play(RUN[0], 1.0), "1.0 is not a whole number"),
        (lambda: Give("AS KS"), "'AS KS' is not a list of cards"),
        (lambda: LayMeld(RUN), "not a list of Held cards"),
        (lambda: LayMeld([Held("KS")]), "'KS' is not a Card"),
        (lambda: count_melds(RUN, "S", RULES), "'S' is not a Suit"),
        (lambda: count_melds("AS TS", Suit.SPADES, RULES), "not a list of cards"),
        (lambda: count_melds(RUN * 3, Suit.SPADES, RULES), "3 times, and the pack has 2"),
        (lambda: count_melds(parse_cards("9S"), None, make_rules("double_deck")), "has no nine of spades"),
        (lambda: count_melds(RUN, Suit.SPADES, "partnership"), "'partnership' is not a rule set"),
        (lambda: make_rules(["partnership"]), "unknown game"),
        (lambda: make_rules("partnership", ["passing"]), "by name"),
        (lambda: settings_of(None), "None is not a rule set"),
        (lambda: parse_cards(["AS"]), "as text"),
        (lambda: parse_action(None), "as text"),
        (lambda: parse_record({}), "text or bytes"),
        (lambda: Game.from_seed(RULES, 7.0), "7.0 is not a whole number"),
        (lambda: Game.from_seed(RULES, None), "None is not a whole number"),
        (lambda: shuffled_deal(RULES, 7, 0, 4), "seats 0 to 3, not 4"),
        (lambda: Deal(1.0, DEAL.cards), "1.0 is not a whole number"),
        (lambda: Game.begin(RULES, DEAL, [0]), "each of 2 sides"),
        (lambda: Game.begin(RULES, DEAL, [0.5, 0]), "0.5 is not a whole number"),
        (lambda: Game.begin(RULES, DEAL.cards), "is not a Deal"),
        (lambda: write_record(Game.begin(replace(RULES, last_trick=20), DEAL)), "cannot state these rules"),
        (lambda: write_record(Game.begin(replace(RULES, target=100), DEAL)), "from 500 to 2500"),
        (lambda: write_record(Game.begin(RULES, DEAL, [1500, 0])), "to 1499"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        call()


def test_a_suit_given_as_its_number_is_that_suit():
    assert str(NameTrump(1)) == "trump H"
    assert meld_points(count_melds(RUN, 0, RULES)) == 150


def test_two_copies_of_a_meld_with_no_double_count_once_each():
    melds = count_melds(RUN * 2 + parse_cards("KH QH KH QH"), Suit.SPADES, make_rules("two_handed"))
    assert [meld.points for meld in melds] == [150, 150, 20, 20]
