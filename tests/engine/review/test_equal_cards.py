"""The play-outs' own habits never make a fault of a card that is plainly as good as another."""

from dataclasses import replace

import pytest

from pinochle_engine.ai import Estimate, evaluate
from pinochle_engine.review.grading import Grade, Mark
from pinochle_engine.rules import parse_action, parse_cards
from pinochle_engine.tactics.reading import Reading
from tests.positions import after, dealt


def south_under_an_ace(south):
    """West has led the ace of hearts, and South plays last."""
    hands = (
        f"{south} JS JS 9S 9S QD JD 9D JC",
        "AH AS TS KS AD TD KD AC TC KC QS QS",
        "AH AS TS KS AD TD KD AC TC KC QC QC",
    )
    game = after(dealt("partnership", *hands), "pass, bid 250, pass, pass, trump S, play AH, play AH")
    game = game.apply(game.view(3).legal[0])
    return game.view(0)


@pytest.mark.parametrize(
    ("south", "card", "other", "expected"),
    [
        ("QH QH JH JH", "QH", "JH", True),
        ("QH QH JH JH", "JH", "QH", True),
        ("QH QH 9H 9H", "9H", "QH", True),
        ("QH QH 9H 9H", "QH", "9H", False),
        ("KH KH QH QH", "QH", "KH", False),
    ],
    ids=["touching", "touching, the lower", "the lower", "the jacks are out", "only one is a counter"],
)
def test_which_card_is_plainly_no_worse(south, card, other, expected):
    assert Reading(south_under_an_ace(south)).is_no_worse(*parse_cards(card), *parse_cards(other)) == expected


@pytest.mark.parametrize(("played", "advised", "mark"), [("9H", "QH", Mark.GOOD), ("QH", "9H", Mark.MISTAKE)])
def test_the_lower_of_two_worthless_cards_is_no_fault_whatever_the_search_finds(played, advised, mark):
    view = south_under_an_ace("QH QH 9H 9H")
    worse, better = (
        Estimate(parse_action(f"play {card}"), margin, 1, None, 0)
        for card, margin in ((played, 0), (advised, 50))
    )
    found = replace(evaluate(view, 0, effort=1), estimates=(better, worse), choice=better.action)
    assert Grade(view, worse, found).mark is mark
