"""Three-handed, and the widow in partnership."""

import pytest

from pinochle_engine.game import Game, write_record
from pinochle_engine.rules import IllegalAction, Outcome, Phase, make_rules, meld_points, parse_cards
from pinochle_engine.rules.cards import written
from pinochle_engine.words.events import describe
from pinochle_engine.words.results import arithmetic
from tests.positions import after, dealt, legal, played_out

NAMES = "Ann", "Bob", "Cy", "Dee"
HAND = "AS AS TS TS KS QS 9S AH AH AD AD AC TC KD TH"
NAMED = after(dealt("three_handed", HAND, widow="JS TD 9H"), "bid 300, pass, pass, trump S")
BURIED = after(NAMED, "bury TD TH 9S")


def test_the_widow_is_hidden_during_the_auction_and_then_shown_to_all():
    game = after(dealt("three_handed", HAND, widow="JS TD 9H"), "bid 300, pass")
    assert game.view(1).table.widow == ()
    game = after(game, "pass")
    assert written(game.view(1).table.widow) == "JS 9H TD"
    assert (game.table.phase, game.table.sizes) == (Phase.TRUMP, (18, 15, 15))


def test_two_passes_stick_the_dealer():
    assert "pass" not in legal(after(dealt("three_handed"), "pass, pass"))


def test_the_others_learn_only_how_many_trumps_were_buried():
    assert [written(BURIED.view(seat).buried) for seat in range(3)] == ["9S TH TD", "", ""]
    told = " ".join(describe(event, BURIED.table, NAMES) for event in BURIED.view(1).events)
    assert "Ann buried 3 cards. One of them is a trump." in told
    assert len(BURIED.view(1).unseen) - len(BURIED.view(0).unseen) == 3


def test_buried_cards_do_not_meld():
    assert [meld_points(game.hand.melds[0]) for game in (NAMED, BURIED)] == [260, 250]


def test_buried_counters_join_the_bidders_after_the_last_trick():
    game = after(BURIED, "play_on")
    assert game.table.counters == (0, 0, 0)
    table = played_out(game).table
    in_tricks = sum(trick.points + trick.bonus for trick in table.tricks if trick.winner == 0)
    assert (table.counters[0], sum(table.counters)) == (in_tricks + 20, 250)
    assert table.buried == parse_cards("9S TH TD")
    assert "(20 buried)" in arithmetic(table, 0)


def test_a_surrender_costs_the_bid_and_each_defender_keeps_their_meld():
    game = after(BURIED, "surrender")
    assert game.table.result.outcome is Outcome.SURRENDERED
    assert game.scores == (-300, *map(meld_points, game.hand.melds[1:]))


@pytest.mark.parametrize(
    ("action", "cause"),
    [("bury TD TH", "Choose 3 cards"), ("bury TD TD TH", "too few of the ten"), ("bury 9C TD TH", "no nine")],
)
def test_a_wrong_burial_is_refused(action, cause):
    with pytest.raises(IllegalAction, match=cause):
        after(NAMED, action)


def test_a_marriage_may_come_from_the_widow_and_must_be_kept():
    hand = "AS AS TS TS KS 9S AH AH AD AD AC"
    game = dealt("partnership", hand, widow="QS TD 9H 9H", widow_size=4, marriage_needed=True)
    game = after(game, "bid 250, pass, pass, pass")
    assert legal(game) == {"trump S"}
    with pytest.raises(IllegalAction, match="keep a marriage"):
        after(game, "trump S, bury QS TD 9H 9H")
    assert after(game, "trump S, bury 9S TD 9H 9H").view(2).buried == ()


def test_with_no_widow_three_players_hold_sixteen():
    game = after(dealt("three_handed", widow_size=0), "bid 250, pass, pass, trump S")
    assert (game.table.sizes, game.table.phase) == ((16, 16, 16), Phase.SURRENDER)


def test_a_three_handed_deal_number_gives_the_same_cards_for_ever():
    hand = write_record(Game.from_seed(make_rules("three_handed"), 1))["hands"][0]
    assert (hand["dealer"], hand["cards"][0], hand["widow"]) == (
        2,
        "AS KS JS 9S AH AH KH QH JH JH 9H TD JD AC QC",
        "KH AD JD",
    )
