"""Hard weighs a choice against a mix of styles, and a style can be played."""

import pytest

from pinochle_engine.ai import Level, choose
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.players import styled
from pinochle_engine.ai.search import lanes
from pinochle_engine.ai.styles import BOLD, EXACT, MIX, TIMID, Style
from pinochle_engine.rules import Bid, Phase, Play, Rank, Suit, make_rules
from tests.engine.ai.positions import CONTRACT_GAMES, GAMES, needs_compiled, position, states, to_act

HAND = "AS AS TS KS QS JS 9S AH KH 9H AD QD"


def lane_for(name, styles=MIX):
    calls = "bid 250, pass, pass" + ", pass" * (name == "partnership")
    view = to_act(position(name, [HAND], calls, dealer=-1))
    lane = lanes.simulations(view, 1, core.TRUMP)[0]
    lanes.seat_others_as(styles, [lane], view.rules)
    return lane


def counters(lane, deals, trumps=(Suit.SPADES,)):
    lane.begin(list(trumps))
    lane.run(deals)
    return [total / deals for total in lane.totals.counters[: len(trumps)]]


@needs_compiled
def test_defenders_who_misjudge_cards_give_the_bidder_more():
    (exact,), (mixed,), (careless,) = (
        counters(lane_for("three_handed", styles), 3000) for styles in ([EXACT], MIX, [Style(card_error=8)])
    )
    assert exact + 1 < mixed < careless - 3


@pytest.mark.parametrize("name", ["partnership", "three_handed"])
def test_every_candidate_meets_the_same_players_and_hard_has_no_style_of_its_own(name):
    lane = lane_for(name, [BOLD])
    first, again = counters(lane, 8, [Suit.SPADES] * 2)
    assert first == again
    seats = lane.terms.shape.seats
    assert [bool(leaning) for leaning in lane.contract.sense.trump_leads[:seats]] == [False] + [True] * (
        seats - 1
    )


def test_the_other_player_of_two_has_a_style_too():
    view = to_act(position("two_handed", []))
    lane = lanes.stock_simulations(view, 1)[0]
    lanes.seat_others_as([TIMID], [lane], view.rules)
    lane.begin([view.cards[0].code])
    lane.run(1)
    assert [bool(leaning) for leaning in lane.early.ace_leads[:2]] == [seat != view.seat for seat in (0, 1)]


def choices(name, hands):
    games = (game for seed in range(hands) for game in states(make_rules(name), seed, 0))
    return [to_act(game) for game in games if len(game.legal) > 1]


@pytest.mark.parametrize("name", GAMES)
def test_the_exact_style_is_mediums_and_any_style_is_legal(name):
    for view in choices(name, 1):
        assert styled.choose(view, EXACT, 1) == choose(view, Level.MEDIUM)
        assert styled.choose(view, BOLD, 1) in view.legal


@pytest.mark.parametrize("name", CONTRACT_GAMES)
def test_a_bold_player_bids_more_often_than_a_timid_one(name):
    views = [to_act(next(states(make_rules(name), seed))) for seed in range(60)]
    bold, timid = (
        sum(isinstance(styled.choose(view, style, 1), Bid) for view in views) for style in (BOLD, TIMID)
    )
    assert bold > timid


def test_a_leaning_shows_in_the_leads():
    leads = [
        view for view in choices("partnership", 4) if view.table.phase is Phase.PLAY and not view.table.trick
    ]

    def led(style):
        return [
            (play.card, view) for view in leads if isinstance(play := styled.choose(view, style, 1), Play)
        ]

    def trumps(style):
        return sum(card.suit == view.table.trump for card, view in led(style))

    def aces(style):
        return sum(card.rank is Rank.ACE for card, _ in led(style))

    assert trumps(Style(trump_leads=-50)) < trumps(EXACT) < trumps(Style(trump_leads=50))
    assert aces(Style(ace_leads=-50)) < aces(EXACT)
