"""What each call is said to mean, under each side's own agreements."""

import pytest

from pinochle_engine.ai import bid_meaning
from pinochle_engine.ai.conventions import bids
from pinochle_engine.ai.conventions.meanings import call_meaning, meaning_if_made
from pinochle_engine.rules import Bid, Pass, make_rules
from pinochle_engine.view import Agreements
from tests.engine.ai.positions import position


def briefly(game, calls, settings=None, **agreed):
    """Seats 0 and 2 have these agreements, and seat 0 calls first."""
    table = position(game, [], calls, settings=settings).with_agreements(0, Agreements(**agreed)).table
    meanings = [call_meaning(table, index) for index in range(len(table.calls))]
    return ", ".join(meaning.brief if meaning else "-" for meaning in meanings)


@pytest.mark.parametrize(
    ("calls", "agreed", "meanings"),
    [
        ("bid 52, bid 55, bid 56, bid 57, bid 58", {}, "20 meld, 30 meld, Answers, Answers, Wants it"),
        ("bid 52, bid 55", {"meld_bids": False}, "Wants it, 30 meld"),
        ("bid 51", {}, "Wants it"),
        ("bid 51, pass, bid 52", {"aces_opening": True}, "Aces around, -, Answers"),
        ("pass, bid 50, bid 53", {}, "-, May be a save, Wants it"),  # no partner is left to show meld to
        ("bid 60, bid 65, bid 75", {}, "Shuts out, Wants it, Shuts out"),
        ("bid 59, bid 60", {}, "90 meld, Wants it"),
        ("pass, pass, pass, bid 52", {}, "-, -, -, Stuck"),
    ],
)
def test_double_deck_calls(calls, agreed, meanings):
    assert briefly("double_deck", calls, **agreed) == meanings


def test_single_deck_jumps_show_meld_only_for_the_side_that_has_agreed_so():
    calls = "bid 270, bid 290, bid 320, pass, bid 340"
    assert briefly("partnership", calls) == "Wants it, Wants it, Wants it, -, Wants it"
    assert briefly("partnership", calls, meld_jumps=True) == "100 meld, Wants it, Aces around, -, Answers"
    assert briefly("partnership", "bid 270", {"small_scores": True}, meld_jumps=True) == "10 meld"


def test_the_save_can_be_turned_off():
    game = position("double_deck", [], "pass, bid 50")
    assert "Wants" in bid_meaning(game.with_agreements(1, Agreements(save=False)).table, 1)


def test_a_call_is_explained_before_it_is_made_as_it_will_be_after():
    game = position("double_deck", [], "bid 50", settings={"pass_with_help": True})
    for action in game.legal[:14]:
        assert meaning_if_made(game.table, action) == call_meaning(game.apply(action).table, -1)
    assert meaning_if_made(game.table, Pass()) is None
    assert meaning_if_made(game.table, Bid(54)).meld == 40


def test_players_without_partners_have_no_conventions():
    assert briefly("three_handed", "bid 270, pass") == "-, -"
    assert bids.conventions_in_force(make_rules("three_handed")) == []
    assert bids.conventions_in_force(make_rules("partnership")) == [bids.SAVE, bids.PLAIN_BID]
