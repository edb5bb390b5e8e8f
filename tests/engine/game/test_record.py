import json
import re

import pytest

from pinochle_engine.game import Game, RecordError, parse_record, read_record, write_record
from pinochle_engine.rules import VARIANTS, make_rules, parse_action
from tests.positions import EXAMPLE, after, played_out

HAND = {
    "dealer": 3,
    "cards": list(EXAMPLE),
    "actions": ["bid 300", "pass", "pass", "pass", "trump S", "play AS"],
}
RECORD = {"format": 1, "game": "partnership", "hands": [HAND]}
GAME = read_record(RECORD).game
FINISHED = write_record(played_out(GAME))["hands"][0]


def with_hand(**changes):
    return RECORD | {"hands": [HAND | changes]}


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda text: text.replace("T", "10"),
        lambda text: text.translate(str.maketrans("SHDC", "♠♥♦♣")),
        lambda text: text.replace("S", "♠\ufe0f"),
        lambda text: text.replace(" ", ","),
        lambda text: text.replace(" ", "-").replace("T", "x"),
        lambda text: " ".join(card[::-1] for card in text.split()),
        lambda text: text.translate(str.maketrans("SHDC", "♠♥♦♣", " ")).replace("T", "10"),
        lambda text: f"\t{text} ".replace(" ", "\u00a0 "),
    ],
)
def test_cards_are_read_as_people_type_them(retype):
    assert read_record(with_hand(cards=[retype(cards) for cards in EXAMPLE])).game == GAME


def test_actions_are_read_in_any_case_and_a_meld_in_any_order():
    assert str(parse_action(" MELD jd, q♠@1 ")) == "meld QS@1 JD"
    assert str(parse_action("Trump hearts")) == "trump H"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_are_read_as_editors_save_them(encoding):
    text = json.dumps(RECORD | {"names": ["Zoë"]}, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    record = parse_record(text.encode(encoding))
    assert (record.game, record.extras) == (GAME, {"names": ["Zoë"]})


def test_the_program_writes_every_rule():
    assert set(write_record(GAME)["rules"]) == {option.key for option in VARIANTS["partnership"].options}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "JSON object"),
        (RECORD | {"format": 2}, "newer version"),
        (RECORD | {"format": True}, '"format": 1'),
        (RECORD | {"hands": []}, "hands: there must be at least one"),
        (RECORD | {"hands": [3]}, "hand 1: it should be a JSON object"),
        (RECORD | {"start_scores": [1]}, "each of 2 sides"),
        (RECORD | {"start_scores": [1500, 0]}, "to 1499"),
        (RECORD | {"hands": [HAND, HAND]}, "hand 2: the hand before it is not finished"),
        (RECORD | {"hands": [FINISHED, HAND]}, "hand 2: it is seat 0’s turn to deal"),
        (
            RECORD | {"hands": [FINISHED, HAND], "start_scores": [1490, 1490]},
            "hand 2: the game was already over",
        ),
        (with_hand(dealer=4), "hand 1: the dealer must be a seat from 0 to 3"),
        (with_hand(cards=[EXAMPLE[0].replace("9C", "AS"), *EXAMPLE[1:]]), "too many AS, too few 9C"),
        (with_hand(cards=[EXAMPLE[0].replace("9C", "8C"), *EXAMPLE[1:]]), "hand 1: '8C' is not a card"),
        (with_hand(stock="AS"), "the stock has 1 card, not 0"),
        (with_hand(actions=["pass", "bid 240"]), "hand 1, action 2 ('bid 240'): The lowest bid now is 250."),
        (with_hand(actions=["pass", 3]), "hand 1, action 2: it should be text in quotes, not 3"),
        (with_hand(dealer="3"), "hand 1, dealer: it should be a whole number, not '3'"),
        (with_hand(cards="AS"), "hand 1, cards: it should be a list in square brackets, not 'AS'"),
        (RECORD | {"rules": []}, "rules: it should be a JSON object, not []"),
        ({"format": 1, "hands": [HAND]}, "game: it is missing"),
        (with_hand(actions=["bid " + "9" * 5000]), "one whole number"),
    ],
)
def test_a_broken_record_is_refused_with_its_place_and_cause(record, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        read_record(record)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" ", "empty"),
        (b'{"format": 1,', "line 1"),
        (b"\xff\xff\xff", "UTF-8"),
        (b"[" * 100_000, "nested"),
        (b" " * 5_000_001, "5 MB"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_record_is_refused(data, cause):
    with pytest.raises(RecordError, match=cause):
        parse_record(data)


def test_a_game_of_more_than_a_thousand_hands_is_read_back():
    game = Game.from_seed(make_rules("partnership", {"all_pass": True}), 1)
    while len(game.hands) <= 1000:
        game = after(game, "pass, pass, pass, pass").next_from_seed(1)
    assert parse_record(json.dumps(write_record(game))).game.hand == game.hand
