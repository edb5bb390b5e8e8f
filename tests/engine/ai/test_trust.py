"""What a person relies on in a partner, beyond the agreements: in positions found at random."""

from itertools import count, islice
from pathlib import Path

import pytest

from pinochle_engine.ai import Level, compiled, evaluate
from pinochle_engine.ai.players.calls import shortlist
from pinochle_engine.ai.search.positions import club_bidder
from pinochle_engine.game import Game, parse_record
from pinochle_engine.rules import (
    Bid,
    Card,
    Moon,
    NameTrump,
    Pass,
    Phase,
    PlayOn,
    Rank,
    Suit,
    count_melds,
    make_rules,
    meld_points,
    parse_cards,
)
from pinochle_engine.rules.cards import without
from pinochle_engine.tactics.lapses import risking_a_counter_that_is_needed
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.view import Agreements
from tests.engine.ai.positions import choose_quickly, position, to_act

GOOD = [Level.MEDIUM, Level.HARD]
PINOCHLE = parse_cards("QS JD")


def some(level, views):
    """Medium is cheap enough for many."""
    return list(islice(views, 25 if level is Level.MEDIUM else 3 if compiled() else 1))


def contracts(game, settings, phase, scores=None):
    """Hands that Medium has bid, up to that phase."""
    rules = make_rules(game, settings)
    for seed in count():
        played = Game.begin(rules, Game.from_seed(rules, seed).hand.deal, scores)
        while played.table.phase not in (phase, Phase.PLAY, Phase.HAND_OVER):
            played = played.apply(choose_quickly(to_act(played), Level.MEDIUM))
        if played.table.phase is phase:
            yield played


def passes_to_the_bidder(game):
    return map(to_act, contracts(game, {"passing": 3}, Phase.PASSING))


@pytest.mark.parametrize("level", GOOD)
def test_the_bidder_is_sent_no_side_nine(level):
    def is_tempting(view):
        good = [card for card in view.cards if card.suit == view.table.trump or card.rank is Rank.ACE]
        return len(good) < 3 and meld_points(count_melds(view.cards, None, view.rules)) <= 40

    for view in some(level, filter(is_tempting, passes_to_the_bidder("partnership"))):
        assert all(
            card.rank is not Rank.NINE or card.suit == view.table.trump
            for card in choose_quickly(view, level).cards
        )


@pytest.mark.parametrize("level", GOOD)
def test_the_bidder_is_sent_every_trump_before_a_loose_card(level):
    def has_a_pair(view):
        trumps = [card for card in view.cards if card.suit == view.table.trump]
        return len(set(trumps)) < len(trumps) and not count_melds(view.cards, None, view.rules)

    for view in some(level, filter(has_a_pair, passes_to_the_bidder("partnership"))):
        sent, trump = choose_quickly(view, level).cards, view.table.trump
        loose = [
            card for card in sent if card.suit != trump and card.rank is not Rank.ACE and card not in PINOCHLE
        ]
        assert not loose or all(card.suit != trump for card in without(view.cards, sent))


@pytest.mark.parametrize("level", GOOD)
def test_a_double_deck_bidder_in_spades_or_diamonds_is_sent_a_spare_pinochle_card(level):
    def has_one_to_spare(view):
        held = sorted(view.cards.count(card) for card in PINOCHLE)
        return (
            view.table.trump in (Suit.SPADES, Suit.DIAMONDS) and held[0] < 2 <= held[1] and not around(view)
        )

    def around(view):
        return any(meld.points > 10 for meld in count_melds(view.cards, view.table.trump, view.rules))

    for view in some(level, filter(has_one_to_spare, passes_to_the_bidder("double_deck"))):
        assert set(choose_quickly(view, level).cards) & set(PINOCHLE), view.cards


@pytest.mark.parametrize("level", GOOD)
def test_a_ten_under_both_aces_is_not_passed_back(level):
    def tens(view):
        suits = [
            suit for suit in Suit if suit != view.table.trump and view.cards.count(Card(suit, Rank.ACE)) == 2
        ]
        return {Card(suit, Rank.TEN) for suit in suits} & set(view.cards)

    def can_keep_one(view):
        melded = {
            card for meld in count_melds(view.cards, view.table.trump, view.rules) for card in meld.cards
        }
        side = [card for card in view.cards if card.suit != view.table.trump and card.rank is not Rank.ACE]
        return tens(view) and sum(card not in melded | tens(view) for card in side) >= 3

    games = contracts("partnership", {"passing": 3}, Phase.PASSING)
    views = (to_act(game.apply(choose_quickly(to_act(game), Level.MEDIUM))) for game in games)
    for view in some(level, filter(can_keep_one, views)):
        assert not tens(view) & set(choose_quickly(view, level).cards)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", ["partnership", "three_handed"])
def test_a_hand_is_not_thrown_in_if_that_hands_over_the_game(level, name):
    sides = make_rules(name).sides
    views = map(to_act, contracts(name, {"throw_in": True}, Phase.SURRENDER, [1460] * sides))
    at_stake = (
        v for v in views if any(v.table.take(side).meld >= 40 for side in range(sides) if side != v.side)
    )
    assert {choose_quickly(view, level) for view in some(level, at_stake)} == {PlayOn()}


@pytest.mark.parametrize("level", GOOD)
def test_a_lay_down_is_shot_for_the_moon_and_every_trick_is_taken(level):
    hand = "AH AH TH TH KH KH QH 9H AS AS TS AC"
    game = position(
        "partnership", [hand, "TS"], "bid 250, pass, pass, pass", settings={"shoot_the_moon": True}
    )
    game = game.apply(NameTrump(Suit.HEARTS))
    assert choose_quickly(to_act(game), level) == Moon()
    while game.to_act is not None:
        game = game.apply(choose_quickly(to_act(game), level if game.to_act == 0 else Level.EASY))
    assert game.table.result.points[0] == game.rules.target


@pytest.mark.parametrize("level", GOOD)
def test_a_steady_partner_does_not_bid_on_the_hope_of_the_pass(level):
    game = position(
        "partnership",
        ["", "", "TS KS 9S TH JH AD AD KD 9D AC TC 9C"],
        "pass, bid 250",
        settings={"passing": 4},
    )
    assert choose_quickly(to_act(game), level) == Pass()
    assert isinstance(choose_quickly(to_act(game.with_agreements(0, Agreements(bold=True))), level), Bid)


@pytest.mark.parametrize(
    ("hand", "most"),
    [("AS QS QS AH AH TH KH JH AD TD JD 9D", 320), ("JS TH QH AD AD 9D AC KC QC JC JC 9C", 330)],
)
def test_a_steady_partner_never_jumps_to_a_bid_that_only_a_lucky_pass_could_make(hand, most):
    view = to_act(position("partnership", ["", "", hand], "pass, bid 250", settings={"passing": 4}))
    assert max(call.amount for call in shortlist(view)[0] if isinstance(call, Bid)) == most


@pytest.mark.parametrize("level", GOOD)
def test_a_steady_partner_does_not_risk_a_game_that_defending_would_win(level):
    def call(scores):
        hands = ["", "", "AS TS KS QS 9S AH AD KC QC JH 9H 9D"]
        return choose_quickly(
            to_act(position("partnership", hands, "pass, bid 250", settings={"passing": 3}, scores=scores)),
            level,
        )

    assert isinstance(call([0, 600]), Bid)
    assert call([1450, 600]) == Pass()


@pytest.mark.parametrize(
    ("name", "settings", "most"), [("partnership", {"passing": 3}, 6.5), ("double_deck", {}, 4.5)]
)
def test_auctions_are_short(name, settings, most):
    games = islice(contracts(name, settings, Phase.TRUMP), 60)
    assert sum(call.amount is not None for game in games for call in game.table.calls) / 60 < most


@pytest.mark.parametrize("level", GOOD)
def test_a_long_run_outbids_opponents_only_if_that_can_save_the_game(level):
    def call(scores):
        hands = ["", "", "", "AS TS KS QS QS JS JS AH TH QH JH AD TD KD KD AC TC KC JC JC"]
        return choose_quickly(
            to_act(position("double_deck", hands, "pass, pass, bid 80", scores=scores)), level
        )

    assert (call([499, 460]), call([499, 200]), call([0, 0])) == (Bid(85), Pass(), Pass())


def test_calls_that_cannot_be_true_do_not_upset_hard():
    """This hand leaves partner no double pinochle, aces, kings or queens, so his 90 is a fiction."""
    hand = "QS QS QS QS AS AS AS KS KS KS TH KH KH KH QH JH JD JD JD TC"
    view = to_act(position("double_deck", ["", "", hand], "bid 59, pass"))
    evaluation = evaluate(view, effort=20)
    assert evaluation.choice == Bid(60)
    assert all(0 <= estimate.made <= 1 for estimate in evaluation.estimates)


def test_a_plain_ace_is_cashed_where_nothing_else_is_better():
    cashed = []
    for game in islice(contracts("double_deck", {}, Phase.SURRENDER), 40):
        game = game.apply(PlayOn())
        view = to_act(game)
        if any(card.rank is Rank.ACE and card.suit != view.table.trump for card in view.cards):
            cashed.append(choose_quickly(view, Level.MEDIUM).card.rank is Rank.ACE)
    assert sum(cashed) > 0.8 * len(cashed) > 20


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_run_whose_meld_nearly_makes_the_bid_is_not_passed_to_an_opponent(level):
    game = parse_record(Path(__file__).with_name("timid-run.json").read_bytes()).game
    assert isinstance(choose_quickly(to_act(game), level), Bid)


def test_with_passing_hard_takes_no_hand_with_one_ace_and_no_run_past_its_limit():
    hands, rules, tried = ["", "AH TH KH QH 9H 9H KS QS JD QC JC 9C"], {"passing": 3}, 0
    for bid in range(250, 400, 10):
        view = to_act(position("partnership", hands, f"bid {bid}", settings=rules))
        limit, bids = (
            club_bidder(view).limit(),
            [call for call in shortlist(view)[0] if isinstance(call, Bid)],
        )
        assert all(call.amount <= limit for call in bids)
        tried += bool(bids)
    assert 0 < tried < 12


@pytest.mark.parametrize(("bid", "risky"), [(250, ""), (290, "TH KH")])
def test_bidders_who_need_every_counter_lead_none_that_can_be_beaten(bid, risky):
    hands = ["AS AS KS QS JS JS AH TH KH 9D 9C 9C", "", "TS TS 9H 9H 9D JC JC TC TC TD TD JD"]
    view = to_act(position("partnership", hands, f"bid {bid}, pass, pass, pass, trump S"))
    hearts = [
        card for card in risking_a_counter_that_is_needed.cards(Reading(view)) if card.suit is Suit.HEARTS
    ]
    assert view.table.needed == bid - 40
    assert set(hearts) == set(parse_cards(risky))
