import base64
import hashlib
import random
from dataclasses import replace
from datetime import date

import pytest

from pinochle_engine.daily.codes import MAX_TEXT, CodeError, claim_of, read_claims, verify
from pinochle_engine.daily.deals import DailyDeals
from pinochle_engine.rules import VARIANTS, Bid
from pinochle_engine.rules.cards import written

DAY = date(2026, 12, 25)


def first_legal(view):
    return view.legal[0]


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
    assert len({DailyDeals(game, date(2026, 1, day)).seed for game in VARIANTS for day in range(1, 32)}) == 93


@pytest.mark.parametrize("name", VARIANTS)
def test_a_code_brings_back_the_whole_game(name):
    game, claim = played(name)
    assert read_claims(claim.code) == [claim]
    assert verify(claim, first_legal) == game
    assert len(claim.code) < 130
    assert len(game.hands) == 4 if game.rules.has_auction else game.winner is not None


def test_a_stored_code_stays_readable():
    (claim,) = read_claims("PNC1-1C004-ZC0FQ-D025M-VY3NC-0SHBH-XH58Z-RM24B-KJD89-1S5BE-G")
    assert (claim.daily, claim.name, claim.version) == (DailyDeals("partnership", DAY), "Zoë", 1)
    assert claim.daily.score(verify(claim, first_legal)) == claim.score


def test_a_made_up_score_is_refused():
    _, claim = played()
    for forged in (replace(claim, score=claim.score + 10), replace(claim, choices=claim.choices + 2**900)):
        with pytest.raises(CodeError, match="do not give the score"):
            verify(read_claims(forged.code)[0], first_legal)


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
        (code.replace("PNC1", "PNC2"), "newer version"),
        ("PNC1 " * 9999, "cut short"),
        ("x" * (MAX_TEXT + 1), "too much text"),
    ):
        with pytest.raises(CodeError, match=cause):
            read_claims(text)


def test_a_mangled_code_is_refused_or_read_as_it_was():
    chance, (_, claim) = random.Random(5), played()
    refused = 0
    for _ in range(3000):
        letters = list(claim.code)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(letters))
            letters[at : at + chance.randint(0, 3)] = chance.choices(
                "0A7ZU-é\0\ud800ß٣ PNC1", k=chance.randint(0, 3)
            )
        try:
            assert read_claims("".join(letters)) == [claim]
        except CodeError:
            refused += 1
    assert 2000 < refused < 3000


def test_any_bytes_under_a_right_checksum_are_refused_or_can_be_stored():
    digits, chance, read = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", random.Random(7), 0
    spelling = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", digits, "=")
    for _ in range(2000):
        head = bytes([chance.randrange(4), *chance.randbytes(5), chance.choice([0, 0, 1, 2, 255])])
        data = (head + chance.randbytes(629))[: chance.choice([3, 7, 9, 60, 507, 636])]
        body = base64.b32encode(data + hashlib.sha256(data).digest()[:3]).decode().translate(spelling)
        try:
            (claim,) = read_claims(f"PNC1{digits[len(body) // 32]}{digits[len(body) % 32]}{body}")
        except CodeError:
            continue
        signed, read = claim.signed("𠮷" * 24), read + 1
        assert read_claims(signed.code) == [signed]
    assert 300 < read < 1500


def test_any_choices_at_all_replay_to_an_end():
    chance, (_, claim) = random.Random(6), played()
    for name in VARIANTS:
        with pytest.raises(CodeError):
            verify(replace(claim, daily=DailyDeals(name, DAY), choices=chance.getrandbits(4000)), first_legal)
