"""A remembered hand: reading it as it is typed, and dealing the rest to fit."""

import random

import pytest

from pinochle_engine.game.fitting import fit
from pinochle_engine.rules import VARIANTS, NotationError, Suit, make_rules, parse_cards
from pinochle_engine.view.recollection import Recollection, RecollectionError
from pinochle_engine.words.names import compass_names
from pinochle_engine.words.typed_hand import read_calls, read_tricks
from tests.engine.game.remembering import check_fit, part_of, real_hand
from tests.positions import EXAMPLE, house_rules

SINGLE = make_rules("partnership")
NAMES = "You", "Mary Ann", "Ted", "JD"


@pytest.mark.parametrize("game", VARIANTS)
def test_any_part_of_a_real_hand_can_be_fitted(game):
    for seed in range(12):
        rng = random.Random(seed)
        memory = part_of(*real_hand(house_rules(game, rng), rng), rng, gaps=0.1 * (seed % 2))
        check_fit(memory, fit(memory, seed).game)


def remembered(*hands, game="partnership", settings=None, calls="", tricks="", **facts):
    rules = make_rules(game, settings)
    names, (declared, plays) = compass_names(rules), read_tricks(tricks, rules, compass_names(rules))
    return Recollection(
        rules=rules,
        names=names,
        dealer=rules.seats - 1,
        cards=tuple(map(parse_cards, (*hands, "", "", "", "")[: rules.seats])),
        calls=read_calls(calls, rules, names),
        declared=declared,
        plays=plays,
        **{key: parse_cards(value) if isinstance(value, str) else value for key, value in facts.items()},
    )


SPADES = {"bidder": 0, "trump": Suit.SPADES}


def test_the_rest_is_random_but_keeps_to_what_the_plays_show():
    memory = remembered(EXAMPLE[0], tricks="KH JH 9S 9H", **SPADES)
    deals = [fit(memory, seed).game.hand.deal for seed in range(8)]
    assert len(set(deals)) == 8 and deals[0] == fit(memory, 0).game.hand.deal
    for _, west, north, _ in (deal.cards for deal in deals):
        assert not {*parse_cards("AH TH")} & {*west} and all(card.suit != Suit.HEARTS for card in north)


def test_only_what_was_remembered_is_marked_so():
    fitted = fit(remembered(calls="250", tricks="AS ? 9S", **SPADES), 0)
    assert [str(fitted.game.hand.actions[at]) for at in sorted(fitted.remembered)] == [
        *("bid 250", "trump S", "play AS", "play 9S")
    ]


@pytest.mark.parametrize(
    ("memory", "entry", "why"),
    [
        (remembered("AS AS", "AS"), "cards 1", "ace of spades is there 3 times"),
        (remembered(calls="260, 250"), "calls", "Call 2: The lowest bid now is 270"),
        (remembered(calls="pass, 250, pass, pass, 260"), "calls", "Call 5: The bidding was over"),
        (remembered(calls="pass, 250", bidder=0), "bidder", "South cannot have taken the bid"),
        (remembered(calls="300", bid=280), "bid", "cannot have ended at that figure"),
        (remembered(EXAMPLE[0], tricks="9S", **SPADES), "plays", "not among the cards that South had"),
        (remembered("", "KH", tricks="AH 9C", **SPADES), "plays", "West could not play .* holding the king"),
        (
            remembered(tricks="AH 9C 9H 9H\nKH QH", **SPADES),
            *("plays", "Trick 2: West cannot have had the queen of hearts.* in trick 1"),
        ),
        (remembered(tricks="9H AH JH JH\nNorth: 9C", **SPADES), "plays", "turn of West, not of North"),
        (remembered("", "KS KS KS KS", game="double_deck", **SPADES), "trump", "needs a marriage"),
        (remembered("", "AC AC", settings={"passing": 3}, passed="AC", **SPADES), "passed", "North cannot"),
        (remembered("", "AC AC", game="three_handed", buried="AC", **SPADES), "buried", "South cannot"),
        (remembered(game="two_handed", tricks="AS 9S meld KH JH"), "plays", "Trick 1: Those cards are not"),
        (remembered(tricks="moon", **SPADES), "plays", "“Shoot the moon” is not in force"),
    ],
)
def test_an_impossible_entry_is_named(memory, entry, why):
    with pytest.raises(RecollectionError, match=why) as fault:
        fit(memory, 0)
    assert fault.value.entry == entry


def spelled(moves):
    return ", ".join(f"{move.action}{'' if move.seat is None else f' by {move.seat}'}" for move in moves)


@pytest.mark.parametrize(
    ("typed", "calls"),
    [
        ("250 p 260, Pass.", "bid 250, pass, bid 260, pass"),
        (
            "Mary Ann opened at 250; partner passed with help, then I bid 260",
            "bid 250 by 1, pass_help by 2, bid 260 by 0",
        ),
        ("east: 250 / TED - pass", "bid 250 by 3, pass by 2"),
    ],
)
def test_calls_are_read_as_people_type_them(typed, calls):
    assert spelled(read_calls(typed, SINGLE, NAMES)) == calls


def test_small_scores_are_read_either_way():
    assert (
        spelled(read_calls("25, 260", make_rules("partnership", {"small_scores": True}), NAMES))
        == "bid 250, bid 260"
    )


def test_tricks_are_read_as_people_type_them():
    typed = "1. I led ace of spades, 10♠, ?, JD\r\n\r\nTrick 2: Ted: kh-qh ??\n9. "
    assert spelled(read_tricks(typed, SINGLE, NAMES)[1]) == (
        "play AS by 0, play TS, None, play JD, play KH by 2, play QH, None, None"
    )


@pytest.mark.parametrize(
    ("read", "typed", "why"),
    [
        (read_calls, "250, maybe", "'maybe' is not a call"),
        (read_calls, "250 Ted", "the call of Ted is missing"),
        (read_tricks, "AS KS\nQS", "Trick 1 has only 2 cards"),
        (read_tricks, "AS KS QS JS\nAH ZZ", "Trick 2: 'ZZ' is not a card"),
        (read_tricks, "AS " * 2000, "over 4000 letters"),
    ],
)
def test_what_cannot_be_read_is_named(read, typed, why):
    with pytest.raises(NotationError, match=why):
        read(typed, SINGLE, NAMES)
