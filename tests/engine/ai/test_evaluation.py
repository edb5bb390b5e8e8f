import random

import pytest

from pinochle_engine.ai import Level, compiled, contract_chances, evaluate
from pinochle_engine.rules import Bid, IllegalAction, Phase, Play, Suit, Surrender, make_rules, parse_action
from pinochle_engine.rules.scoring import margin
from tests.engine.ai.positions import GAMES, choose_quickly, needs_compiled, position, states, to_act

STRONG = "AH AH TH KH QH JH 9H AS AD AC 9C 9D"


@pytest.mark.parametrize("name", GAMES)
def test_the_choice_is_hards_and_every_card_is_weighed(name):
    rng = random.Random(1)
    games = list(states(make_rules(name), 2, 0))[:-1]
    for game in [games[0], *rng.sample(games, 4 if compiled() else 1)]:
        view = to_act(game)
        evaluation = evaluate(view, 3, also=view.legal[-1])
        assert evaluation.choice == choose_quickly(view, Level.HARD, 3)
        margins = [estimate.margin for estimate in evaluation.estimates]
        assert margins == sorted(margins, reverse=True)
        assert evaluation.best.error == 0
        if view.table.phase not in (Phase.BIDDING, Phase.BURYING):
            assert {estimate.action for estimate in evaluation.estimates} == set(view.legal)


@pytest.mark.parametrize("name", GAMES)
def test_the_last_card_is_worth_what_the_hand_scores(name):
    hands = (list(states(make_rules(name), seed, 0)) for seed in range(20))
    *_, last, end = next(
        games for games in hands if games[-1].table.tricks and not any(games[-1].table.sizes)
    )
    view, points = to_act(last), end.table.result.points
    (estimate,) = evaluate(view).estimates
    assert estimate.margin == margin(points, view.side)
    assert estimate.counters == end.table.counters[view.side]
    assert estimate.made == (points[end.table.bidders] > 0 if view.rules.has_auction else None)


def test_a_wild_bid_is_weighed_and_found_costly():
    evaluation = evaluate(to_act(position("partnership", [STRONG])), also=Bid(2500))
    wild = evaluation.of(Bid(2500))
    assert wild.made < 0.05
    assert evaluation.best.margin - wild.margin > 2500 + 3 * wild.error


def test_a_surrender_costs_exactly_the_bid_and_their_meld():
    game = position(
        "partnership", [STRONG], "bid 300, pass, pass, pass, trump H", settings={"throw_in": True}
    )
    assert evaluate(to_act(game)).of(Surrender()).margin == pytest.approx(-300 - game.table.take(1).meld)


@needs_compiled
def test_an_open_ending_comes_out_as_foretold():
    game = next(game for game in states(make_rules("two_handed"), 5, 0) if not game.table.stock)
    view, evaluation = to_act(game), evaluate(to_act(game))
    while game.to_act is not None:
        game = game.apply(choose_quickly(to_act(game), Level.HARD))
    assert evaluation.exact
    assert evaluation.best.counters == game.table.counters[view.side]


def test_bad_requests_are_refused():
    view = to_act(position("partnership", [STRONG]))
    with pytest.raises(IllegalAction, match="time to bid"):
        evaluate(view, also=Play(view.cards[0]))
    with pytest.raises(ValueError, match="effort"):
        evaluate(view, effort=0)
    with pytest.raises(ValueError, match="before trump"):
        contract_chances(to_act(position("two_handed", [])))


def test_chances_fall_as_the_bid_rises_and_follow_the_meld():
    game = position("partnership", [STRONG])
    for view in (to_act(game), game.apply(parse_action("bid 250")).view(0)):  # also out of turn
        chances = contract_chances(view)
        hearts = [chances[Suit.HEARTS].chance(bid) for bid in range(250, 3001, 10)]
        assert hearts == sorted(hearts, reverse=True)
        assert hearts[:2] == [1, 1]  # 260 is in hand
        assert hearts[-1] == 0
        assert chances[Suit.HEARTS].chance(400) > 0.7 > 0.2 > chances[Suit.CLUBS].chance(400)


def test_only_suits_with_a_marriage_have_chances_where_one_is_needed():
    view = to_act(position("partnership", [STRONG], settings={"marriage_needed": True}))
    assert list(contract_chances(view)) == [Suit.HEARTS]


def test_the_draw_is_weighed_when_nothing_else_is_left_after_a_trick():
    hands = ["AC 9H KS QS", "9C"]
    game = position("two_handed", hands, "play AC, play 9C, dix, meld KS QS", dealer=1, stock="JH")
    (estimate,) = evaluate(to_act(game), effort=5).estimates
    assert str(estimate.action) == "draw"
    assert estimate.counters >= 11


WITH_WIDOW = "AH AH TH KH QH 9H 9H AS AD AC TC JC TD 9S JS"


def test_chances_allow_for_the_widow_and_follow_it_once_it_is_turned():
    def hearts(actions, widow):
        game = position("three_handed", [WITH_WIDOW], actions, dealer=2, stock=widow)
        return contract_chances(game.view(0))[Suit.HEARTS].chance(400)

    assert 0.05 < hearts("", "JH KD QC") == hearts("", "9D JD QC") < 0.4  # it takes a jack of hearts
    for actions in ("bid 250, pass, pass", "bid 250, pass, pass, trump H"):
        assert hearts(actions, "JH KD QC") > 0.9 > 0.1 > hearts(actions, "9D JD QC")


def test_a_burial_that_breaks_the_run_is_weighed_and_found_costly():
    game = position("three_handed", [WITH_WIDOW], "bid 250, pass, pass, trump H", dealer=2, stock="JH KD QC")
    evaluation = evaluate(to_act(game), also=(broken := parse_action("bury JH TD TC")), effort=20)
    assert evaluation.best.margin - evaluation.of(broken).margin > 100


def test_a_card_in_the_hand_and_its_twin_on_the_table_are_both_weighed():
    actions = "play AC, play 9C, meld KS QS, draw"
    view = to_act(position("two_handed", ["AC KS QS QS", "9C"], actions, dealer=1, stock="JH"))
    assert {"play QS", "play QS@1"} <= set(map(str, view.legal))
    assert {each.action for each in evaluate(view, effort=5).estimates} == set(view.legal)
