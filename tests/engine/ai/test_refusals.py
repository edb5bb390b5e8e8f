"""Bad input to the computers gets an error, at the public door and again at the kernel."""

import subprocess
import sys
from dataclasses import replace

import pytest

from pinochle_engine.ai import Level, bid_meaning, choose, contract_chances, evaluate
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.lanes import simulations, stock_simulations
from pinochle_engine.ai.search.terms import bare_terms, new_play_state
from pinochle_engine.game import Game
from pinochle_engine.rules import CARDS, Held, Phase, make_rules
from pinochle_engine.rules.bidding import Call
from pinochle_engine.rules.checks import changed
from pinochle_engine.rules.events import CardPlayed, Dealt, TurnBegan
from pinochle_engine.view import Table, View
from tests.engine.ai.positions import position, to_act

RULES = make_rules("partnership")
BIDDING = to_act(position("partnership", []))
PLAYING = to_act(position("partnership", [], "bid 250, pass, pass, pass, trump H"))
DOORS = [
    *(lambda view, level=level: choose(view, level) for level in Level),
    evaluate,
    contract_chances,
]


def with_table(view, **changes):
    return changed(view, table=changed(view.table, **changes))


def made_up(rules, *events):
    return View(0, Table.before_deal(rules, rules.seats - 1, (0,) * rules.sides)).after(events)


def opening(rules, cards=None):
    return made_up(rules, Dealt(0, cards or rules.pack[: rules.hand_size]), TurnBegan(0, Phase.BIDDING))


BAD_VIEWS = {
    "no view": None,
    "no table": changed(BIDDING, table=None),
    "seat -1": changed(BIDDING, seat=-1),
    "seat 4": changed(BIDDING, seat=4),
    "another seat": with_table(changed(BIDDING, seat=1), to_act=1),
    "no cards": changed(BIDDING, cards=()),
    "other cards": changed(BIDDING, cards=RULES.pack[:12]),
    "no events": changed(BIDDING, events=()),
    "text for events": changed(BIDDING, events=("dealt",)),
    "dealer 7": with_table(BIDDING, dealer=7),
    "three scores": with_table(BIDDING, scores_before=(0, 0, 0)),
    "text for scores": with_table(BIDDING, scores_before=("0", "0")),
    "trump 9": with_table(PLAYING, trump=9),
    "a thousand calls": with_table(BIDDING, calls=(Call(0, 250),) * 1000),
    "six seats": opening(replace(RULES, seats=6, hand_size=8)),
    "four sides": opening(replace(RULES, sides=4)),
    "no counters": opening(replace(RULES, card_values=(0,) * 6, last_trick=0)),
    "no melds": opening(replace(RULES, meld_values={})),
    "twelve of one card": opening(RULES, CARDS[:1] * 12),
    "five cards": opening(RULES, CARDS[:5]),
    "numbers for cards": opening(RULES, tuple(range(12))),
    "play with no trump": made_up(RULES, Dealt(0, RULES.pack[:12]), TurnBegan(0, Phase.PLAY)),
    "an auction with a stock": opening(make_rules("two_handed")),
}


@pytest.mark.parametrize("view", BAD_VIEWS.values(), ids=BAD_VIEWS)
def test_a_view_that_no_game_gave_is_refused(view):
    choose(BIDDING, Level.MEDIUM)  # having vetted a sound view of the same hand must change nothing
    for door in DOORS:
        with pytest.raises(
            ValueError,
            match=r"no game could|is no|seats 0 to|make_rules|whole number|card_values|scores_before",
        ):
            door(view)


def test_a_card_played_out_of_turn_is_refused_by_the_kernel():
    card = next(card for card in PLAYING.unseen if not any(card in cards for cards in PLAYING.table.exposed))
    view = PLAYING.after([CardPlayed(2, Held(card)), TurnBegan(0, Phase.PLAY)])
    with pytest.raises(ValueError, match="cannot have played"):
        evaluate(view)


@pytest.mark.parametrize("arguments", [{"seed": "1"}, {"seed": 1.5}, {"effort": 2.5}, {"effort": 10**12}])
def test_other_bad_arguments_are_refused(arguments):
    with pytest.raises(ValueError, match=r"whole number|effort"):
        evaluate(BIDDING, **arguments)


@pytest.mark.parametrize("name", ["partnership", "two_handed", "three_handed"])
def test_a_game_begun_from_any_depth_is_played(name):
    rules = make_rules(name)
    view = to_act(Game.from_seed(rules, 1))
    view = with_table(view, scores_before=(-(10**30), *[0] * (rules.sides - 1)))
    assert evaluate(view, effort=1).choice in view.legal


def test_calls_that_were_never_made_have_no_meaning():
    table = position("double_deck", [], "bid 52, pass").table
    for calls in (
        [Call(1, 52)],
        [Call(0, 5)],
        [Call(0, 10**30)],
        [Call(seat % 4, None) for seat in range(8)] + [Call(0, 52)],
    ):
        with pytest.raises((ValueError, OverflowError)):
            bid_meaning(replace(table, calls=tuple(calls)), len(calls) - 1)
    for bad in (None, changed(table, dealer=-1)):
        with pytest.raises(ValueError, match=r"not a Table|seats 0 to"):
            bid_meaning(bad, 0)
    with pytest.raises(ValueError, match="no call 2"):
        bid_meaning(table, 2)


@pytest.mark.parametrize("seats", range(-1, 8))
@pytest.mark.parametrize("sides", range(5))
def test_the_kernel_holds_three_shapes_and_refuses_the_rest(seats, sides):
    if (seats, sides) in ((2, 2), (3, 3), (4, 2)):
        assert core.GameShape(seats, sides).side_of[:seats] == [seat % sides for seat in range(seats)]
    else:
        with pytest.raises(ValueError, match="the kernel"):
            core.GameShape(seats, sides)


def empty_hands():
    state = new_play_state(RULES)
    state.begin(0, 0, 12)
    return state


KERNEL_CALLS = {
    "suit 4": lambda: new_play_state(RULES).begin(4, 0, 12),
    "21 tricks": lambda: new_play_state(RULES).begin(0, 0, 21),
    "card 24": lambda: empty_hands().deal_to(0, 24, 0),
    "seat 5": lambda: empty_hands().deal_to(5, 0, 0),
    "a card not held": lambda: empty_hands().play_card(0, 0),
    "play with no cards": lambda: core.play_until(core.CardSense(core.Network([0] * 32)), empty_hands(), 0),
    "solving with no cards": lambda: core.Solver(empty_hands().shape, 12).run(empty_hands(), -1, 10),
    "five copies": lambda: core.OwnHand(bare_terms(RULES), 0, [0] * 5, []),
    "trump -1": lambda: core.OwnHand(bare_terms(RULES), 0, [0, 1, 2, 3], []).worth(-1),
    "blank terms": lambda: core.AuctionState(core.Terms(core.GameShape(4, 2))),
    "blank facts": lambda: core.Knowledge().check(bare_terms(RULES)),
    "huge weights": lambda: core.Network([1000] * 64),
    "cards before trump": lambda: simulations(BIDDING, 0, core.CARD)[0].begin([0]),
    "an unplayable card": lambda: simulations(PLAYING, 0, core.CARD)[0].begin(list(range(24))),
    "65 candidates": lambda: simulations(BIDDING, 0, core.CALL)[0].begin([0] * 65),
    "a pass in a game without": lambda: simulations(PLAYING, 0, core.GIVE)[0].begin([1]),
    "a stock card not held": lambda: stock_simulations(to_act(position("two_handed", [])), 0)[0].begin([31]),
}


@pytest.mark.parametrize("call", KERNEL_CALLS.values(), ids=KERNEL_CALLS)
def test_the_kernel_checks_what_python_hands_it(call):
    with pytest.raises(ValueError, match=r"the kernel|cannot have played"):
        call()


def test_importing_the_package_loads_neither_the_kernel_nor_the_weights():
    code = "import sys, pinochle_engine.ai; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "pinochle_engine.ai.levels" in loaded
    assert not [part for part in ("kernel", "weights", "search", "players") if f"ai.{part}" in loaded]
