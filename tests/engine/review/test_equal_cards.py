"""The play-outs' own habits never make a fault of a card that is plainly as good as another."""

import pytest

from pinochle_engine.review.verdict import Mark
from pinochle_engine.rules import parse_action, parse_cards
from pinochle_engine.tactics.reading import Reading
from tests.engine.review.verdicts import made_up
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


@pytest.mark.parametrize("ahead", ["QH", "9H"])
def test_the_lower_of_two_worthless_cards_is_the_hint_and_no_fault_whatever_the_search_finds(ahead):
    nine, queen = parse_action("play 9H"), parse_action("play QH")
    margins = {nine: 0, queen: 0, parse_action(f"play {ahead}"): 50}
    verdict = made_up(south_under_an_ace("QH QH 9H 9H"), margins)
    assert verdict.hint == nine and verdict.grade(nine).mark is Mark.BEST
    assert (queen in verdict.as_good) == (ahead == "QH")
