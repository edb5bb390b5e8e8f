import base64
import hashlib
import random
import re
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pinochle_engine.daily.codes import (
    GAME_IDS,
    MIXED_VERSIONS,
    ClaimedResult,
    check,
    claim_of,
    read_claims,
    replay,
)
from pinochle_engine.daily.deals import FIRST_DAY, DailyDeals
from pinochle_engine.daily.envelope import MAX_TEXT, CodeError
from pinochle_engine.rules import VARIANTS, Bid
from pinochle_engine.rules.cards import written

SAMPLES = Path(__file__).parents[2] / "samples"
DAY = date(2026, 12, 25)
FIRST_FORMAT = "PNC1-1C004-ZC0FQ-D025M-VY3NC-0SHBH-XH58Z-RM24B-KJD89-1S5BE-G"
SEEDED = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def first_legal(view):
    return view.legal[0]


def last_card(view):
    return view.legal[0 if isinstance(view.legal[-1], Bid) else -1]


def played(name="partnership", who="Zoë"):
    chance, daily = random.Random(3), DailyDeals(name, DAY)
    game = daily.play(
        lambda view: chance.choice(view.legal[:2] if isinstance(view.legal[-1], Bid) else view.legal),
        first_legal,
    )
    return game, claim_of(daily, game, who, 1)


def test_a_day_brings_the_same_cards_for_ever():
    assert (
        written(DailyDeals("partnership", DAY).begin().hand.held[0]) == "AS TS TH KH QH 9H KD KC JC JC 9C 9C"
    )
    assert (
        len({DailyDeals(game, date(2026, 1, day)).seed for game in VARIANTS for day in range(1, 32)}) == 124
    )


@pytest.mark.parametrize("name", VARIANTS)
def test_a_code_brings_back_the_whole_game(name):
    game, claim = played(name)
    assert read_claims(claim.code) == [claim]
    assert replay(claim, None) == game
    assert len(claim.code) < 240
    assert game.winner is not None if game.rules.has_stock else len(game.hands) == 4


def test_a_stored_code_stays_readable():
    (claim,) = read_claims(FIRST_FORMAT)
    assert (claim.daily, claim.name, claim.version) == (DailyDeals("partnership", DAY), "Zoë", 1)
    assert replay(claim, first_legal) == played()[0]
    assert claim.code == FIRST_FORMAT


def test_the_sample_codes_are_checked_by_the_rules_alone_and_written_alike():
    codes = (SAMPLES / "codes-2.txt").read_text().split()[1::2]
    claims = read_claims(" ".join(codes))
    assert [claim.daily.game for claim in claims] == list(GAME_IDS)
    for code, claim in zip(codes, claims, strict=True):
        assert claim_of(claim.daily, replay(claim, None), "Zoë", 4).code == code


@pytest.mark.parametrize(
    ("every_seat", "version", "medium", "extra_score", "standing"),
    [
        (True, 7, first_legal, 0, "verified"),
        (True, 6, first_legal, 0, "verified"),
        (True, MIXED_VERSIONS, first_legal, 0, "verified"),
        (True, 6, last_card, 0, "noted: .*right by the rules, but another version"),
        (True, 8, last_card, 0, "noted: .*right by the rules, but another version"),
        (True, MIXED_VERSIONS, last_card, 0, "noted: .*updated in the middle"),
        (True, 7, last_card, 0, "refused: .*not the ones that Medium makes"),
        (True, 7, first_legal, 10, "refused: .*do not give the score"),
        (True, 6, last_card, 10, "refused: .*do not give the score"),
        (False, 7, first_legal, 0, "verified"),
        (False, 6, first_legal, 0, "verified"),
        (False, 6, last_card, 0, "noted: .*taken on trust"),
        (False, 7, last_card, 0, "refused: .*do not give the score"),
        (False, 7, first_legal, 10, "refused: .*do not give the score"),
    ],
)
def test_how_a_code_stands_with_version_7(claim, every_seat, version, medium, extra_score, standing):
    claim = claim if every_seat else read_claims(FIRST_FORMAT)[0]
    try:
        note = check(replace(claim, version=version, score=claim.score + extra_score), medium, 7)
        found = f"noted: {note}" if note else "verified"
    except CodeError as error:
        found = f"refused: {error}"
    assert re.match(standing, found)


def test_moves_left_over_are_refused(claim):
    assert replay(replace(claim, choices=claim.choices + 2**3000), None) is None


@pytest.mark.parametrize(
    "pasted",
    [
        str.lower,
        lambda code: f"Up 'n coming! Beat this:\r\n\t“{code}”.\r\nLove, Ann",
        lambda code: f"> {code[:23]}\n> {code[23:]}",
        lambda code: "\ufeff" + code.replace("-", "–\u200b"),
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", "\u00a0"),
        lambda code: code.replace("0", "O").replace("1", "l"),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        lambda code: f"{code} {code}",
    ],
)
def test_a_code_is_read_as_people_paste_it(pasted):
    _, claim = played()
    assert read_claims(pasted(claim.code)) == [claim]


def test_several_codes_are_read_from_one_message():
    first, second = played()[1], played("two_handed", "李雷")[1]
    assert read_claims(f"mine {first.code}, his {second.code}") == [first, second]


def test_a_code_that_cannot_be_used_says_why():
    code = played()[1].code
    for text, cause in (
        ("hello", "no whole result code"),
        (code[:-8], "cut short"),
        (f"{code} and {code[:20]}", "cut short"),
        (code.replace("PNC2", "PNC4"), "newer version"),
        ("PNC1 " * 9999, "cut short"),
        ("x" * (MAX_TEXT + 1), "too much text"),
    ):
        with pytest.raises(CodeError, match=cause):
            read_claims(text)


def test_each_game_has_its_own_fixed_id():
    assert GAME_IDS == {"partnership": 0, "double_deck": 1, "two_handed": 2, "three_handed": 3}
    assert set(VARIANTS) <= set(GAME_IDS)


@SEEDED
@given(
    st.builds(DailyDeals, st.sampled_from(list(VARIANTS)), st.dates(FIRST_DAY, date(2150, 1, 1))),
    st.text(),
    st.integers(-30_000, 30_000),
    st.integers(0, 255),
    st.integers(0, 2**4000 - 1),
    st.booleans(),
)
def test_any_claim_is_read_back_from_its_code(daily, name, score, version, choices, every_seat):
    claim = ClaimedResult(daily, "", score, version, choices, every_seat).signed(name)
    assert read_claims(claim.code) == [claim]


@pytest.fixture(scope="module")
def claim():
    return played()[1]


@SEEDED
@given(
    st.lists(
        st.tuples(
            st.integers(0, 60),
            st.integers(0, 3),
            st.lists(st.sampled_from("0A7ZU-é\0\ud800ß٣ PNC1"), max_size=3),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_a_mangled_code_is_refused_or_read_as_it_was(claim, slips):
    letters = list(claim.code)
    for at, lost, added in slips:
        letters[at : at + lost] = added
    try:
        read = read_claims("".join(letters))
    except CodeError:
        return
    assert read == [claim]


@SEEDED
@given(
    st.integers(0, 4),
    st.binary(min_size=5, max_size=5),
    st.sampled_from([0, 1, 2, 255]),
    st.binary(min_size=629, max_size=629),
    st.sampled_from([3, 7, 9, 60, 507, 636]),
)
def test_any_bytes_under_a_right_checksum_are_refused_or_can_be_stored(game, head, name_size, rest, length):
    digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    spelling = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", digits, "=")
    data = bytes([game, *head, name_size, *rest])[:length]
    body = base64.b32encode(data + hashlib.sha256(data).digest()[:3]).decode().translate(spelling)
    try:
        (claim,) = read_claims(f"PNC1{digits[len(body) // 32]}{digits[len(body) % 32]}{body}")
    except CodeError:
        assert name_size or not 7 <= length <= 507 or game not in map(GAME_IDS.get, VARIANTS)
        return
    signed = claim.signed("𠮷" * 24)
    assert read_claims(signed.code) == [signed]


def test_any_choices_at_all_replay_to_an_end():
    chance, (_, claim) = random.Random(6), played()
    for name in VARIANTS:
        for every_seat in (False, True):
            made_up = replace(claim, daily=DailyDeals(name, DAY), choices=chance.getrandbits(4000))
            assert replay(replace(made_up, every_seat=every_seat), first_legal) is None
