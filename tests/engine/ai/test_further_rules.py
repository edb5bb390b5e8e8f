"""Sense in three-handed, with a widow, and under the rules that change the auction or the end of the game."""

from dataclasses import replace

import pytest

from pinochle_engine.ai import Level, bid_meaning, compiled
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.positions import club_bidder
from pinochle_engine.ai.search.terms import bare_terms, codes
from pinochle_engine.rules import Bid, Pass, Rank, Suit, count_melds, make_rules, meld_points, parse_cards
from pinochle_engine.rules.cards import without
from tests.engine.ai.positions import choose_quickly, position, to_act

GOOD = [Level.MEDIUM, Level.HARD] if compiled() else [Level.MEDIUM]
RUN = "AH AH TH KH QH JH 9H AS AD TC KC TD 9S JS 9D"
NOTHING = "9S 9S JS TS 9H JH TH 9D 9D QD TD 9C JC JC TC"
TAKEN = "bid 250, pass, pass"


def three(hands, actions="", widow="", **more):
    return position("three_handed", hands, actions, dealer=2, stock=widow, **more)


def choice(game, level):
    return str(choose_quickly(to_act(game), level))


@pytest.mark.parametrize("level", Level)
def test_a_run_is_bid_and_nothing_is_passed(level):
    assert choice(three([RUN]), level) == "bid 250"
    assert choice(three([NOTHING]), level) == "pass"


def test_a_hand_is_worth_more_for_what_the_widow_may_bring():
    def hope(cards):
        """Bare terms expect no counters, so all that is not meld is hope."""
        hand = core.OwnHand(bare_terms(make_rules("three_handed")), 0, codes(parse_cards(cards)), [])
        return hand.worth(Suit.HEARTS) - hand.meld(Suit.HEARTS)

    assert hope("AH TH KH QH") == (150 - 40) * 2 * 3 // 33  # two jacks, for three places of the 33 unseen
    assert hope("AH 9H KH QH") == 0


@pytest.mark.parametrize("level", GOOD)
def test_trump_follows_the_widow(level):
    hand = "AS TS KS 9S AH AH KH QH 9H AD 9D JC 9C TC TD"
    assert choice(three([hand], TAKEN, "QS JS 9C"), level) == "trump S"
    assert choice(three([hand], TAKEN, "TH JH 9C"), level) == "trump H"


@pytest.mark.parametrize("level", GOOD)
@pytest.mark.parametrize(
    ("game", "hand", "calls", "widow"),
    [
        ("three_handed", RUN, TAKEN, "QC QS JD"),
        ("partnership", "AH AH TH KH QH JH AS AD TC KC TD", f"{TAKEN}, pass", "QC 9S JS 9D"),
    ],
)
def test_a_burial_keeps_meld_trumps_and_aces_and_banks_a_counter(level, game, hand, calls, widow):
    settings = {"widow": len(parse_cards(widow))}
    view = to_act(position(game, [hand], f"{calls}, trump H", dealer=-1, stock=widow, settings=settings))
    buried = choose_quickly(view, level).cards
    kept, held = (
        meld_points(count_melds(cards, Suit.HEARTS, view.rules))
        for cards in (without(view.cards, buried), view.cards)
    )
    assert kept == held
    assert not any(card.suit is Suit.HEARTS or card.rank is Rank.ACE for card in buried)
    assert any(card.rank is Rank.TEN for card in buried)


@pytest.mark.parametrize("level", GOOD)
def test_a_hopeless_hand_is_thrown_in_and_a_sound_one_is_played(level):
    assert choice(three([NOTHING], f"{TAKEN}, trump S, bury TH TD TC", "QD QC JH"), level) == "surrender"
    assert choice(three([RUN], f"{TAKEN}, trump H, bury TC TD 9D", "QC QS JD"), level) == "play_on"


@pytest.mark.parametrize("level", GOOD)
def test_a_long_shot_is_played_when_throwing_in_would_lose_the_game(level):
    actions = "bid 390, pass, pass, trump H, bury TC TD 9D"  # it needs 230 of the 250
    assert choice(three([RUN], actions, "9C JC JS"), level) == "surrender"
    assert choice(three([RUN], actions, "9C JC JS", settings={"fixed_hands": 1}), level) == "play_on"


@pytest.mark.parametrize("level", GOOD)
def test_a_defender_gives_a_counter_to_the_other_to_set_the_bidder(level):
    hands = ["AH AH TH KH QH JH 9H 9H 9S JS 9D 9D JC 9C 9C", "AS AS QS", "KS KS TS TS 9S JS QS"]
    actions = "bid 320, pass, pass, trump H, bury TD KD TC, play_on, play 9S, play AS"
    assert choice(three(hands, actions, "TD KD TC"), level) == "play KS"


@pytest.mark.parametrize("level", Level)
def test_a_stuck_dealer_goes_one_under(level):
    game = three(["", "", NOTHING], "pass, pass", settings={"stuck_under": True})
    assert choice(game, level) == "bid 240"


@pytest.mark.parametrize("level", GOOD)
def test_with_one_call_each_a_strong_hand_jumps_and_the_dealer_only_tops(level):
    strong, rules = "AH AH TH KH QH JH 9H AS AS AD AC 9D", {"one_round": True}
    assert choose_quickly(to_act(position("partnership", [strong], settings=rules)), level).amount > 260
    dealer = position("partnership", ["", "", "", strong], "bid 250, pass, pass", settings=rules)
    assert choose_quickly(to_act(dealer), level) == Bid(260)


@pytest.mark.parametrize("level", GOOD)
def test_help_is_told_only_when_it_is_held(level):
    def answer(hand):
        return choice(
            position("partnership", ["", hand], "bid 400", settings={"pass_with_help": True}), level
        )

    assert answer("KS KH KD KC QS JD 9S 9H 9D 9C JC JH") == "pass_help"
    assert answer("TS KH KD TC JS JD 9S 9H 9D 9C JC TH") == "pass"


def test_partners_help_is_read_and_explained():
    def after(call):
        return to_act(position("partnership", [], f"{call}, bid 250", settings={"pass_with_help": True}))

    assert club_bidder(after("pass_help")).limit() > club_bidder(after("pass")).limit()
    assert "help" in bid_meaning(after("pass_help").table, 0)
    assert bid_meaning(after("pass").table, 0) is None


@pytest.mark.parametrize("level", GOOD)
def test_the_last_of_fixed_hands_is_bid_by_the_score(level):
    def highest_bid(scores, hands_before):
        hand = "AH TH KH QH JH 9H AS AD 9S JS 9C JC"
        for bid in range(250, 600, 10):
            game = position(
                "partnership", ["", hand], f"bid {bid}", settings={"fixed_hands": 4}, scores=scores
            )
            view = to_act(game)
            if (
                choose_quickly(replace(view, table=replace(view.table, hands_before=hands_before)), level)
                == Pass()
            ):
                return bid
        return 600

    assert highest_bid([100, 0], hands_before=3) > highest_bid([0, 700], hands_before=3)
