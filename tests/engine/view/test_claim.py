import random

import pytest

from pinochle_engine.rules import VARIANTS, make_rules
from pinochle_engine.view.claim import winning_lead
from tests.positions import after, dealt, random_states

WON = "bid 250, pass, pass, pass, trump S"


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("AS AS TS TS KS KS QS QS JS JS AH AH", "play AS"),
        ("AS AS TS TS KS KS QS QS JS JS AH TH", None),  # an ace of hearts is out
        ("AS AS TS TS AH AH AD AD AC AC KS 9S", None),  # six trumps are out, and four of mine are sure to win
    ],
)
def test_a_claim_holds_wherever_the_cards_lie(hand, lead):
    claim = winning_lead(after(dealt("partnership", hand), WON).view(0))
    assert (claim and str(claim)) == lead


@pytest.mark.parametrize("name", VARIANTS)
def test_a_claim_is_never_wrong(name):
    rng, claims = random.Random(0), 0
    for seed in range(60):
        for game in random_states(make_rules(name), seed, hands=1):
            seat = game.to_act
            if seat is None or not 1 < game.table.sizes[seat] < 6 or not winning_lead(game.view(seat)):
                continue
            claims, before = claims + 1, len(game.table.tricks)
            while game.to_act is not None:
                game = game.apply(
                    winning_lead(game.view(seat)) if game.to_act == seat else rng.choice(game.legal)
                )
            assert {trick.winner for trick in game.table.tricks[before:]} == {seat}
    assert claims
