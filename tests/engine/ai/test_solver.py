import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.terms import new_play_state
from pinochle_engine.rules import make_rules
from tests.engine.ai.positions import GAMES, house_rules
from tests.strategies import SEEDS, rule_sets, seeded


def ending(rules, rng, tricks):
    """Random hands, and some cards of the first trick played."""
    state, cards = new_play_state(rules), rng.sample(rules.pack, tricks * rules.seats)
    state.begin(rng.randrange(4), rng.randrange(rules.seats), tricks)
    for index, card in enumerate(cards):
        state.deal_to(index % rules.seats, card.code, 0)
    for _ in range(rng.randrange(rules.lead_trump, rules.seats)):  # the solver never meets the first lead
        state.play_card(state.turn, rng.choice(legal(state)))
    return state


def legal(state):
    cards = state.legal()
    return [card for card in range(24) if cards >> card & 1]


def brute_force(rules, state, goal=None):
    """The points of side 0, or of three the bidder's; or plus or minus GAME if a side reaches its goal."""
    for side in (0, 1) if goal else ():
        if state.won[side] >= goal[side]:
            return -core.GAME if side else core.GAME
    ours = state.bidder if rules.sides == 3 else 0
    if not state.tricks:
        return state.won[ours]
    values = []
    for card in legal(state):
        after = state.twin()
        after.play_card(state.turn, card)
        values.append(brute_force(rules, after, goal))
    return max(values) if rules.side_of(state.turn) == ours else min(values)


@pytest.mark.parametrize("name", GAMES)
@seeded(30)
@given(data=st.data(), seed=SEEDS)
def test_the_solver_agrees_with_brute_force(name, data, seed):
    rng, rules = random.Random(seed), data.draw(rule_sets(name))
    tricks = 5 if rules.seats == 2 else rng.choice([1, 2, 3, 3, 3, 4])
    state = ending(rules, rng, tricks)
    solved = core.Solver(state.shape, tricks).run(state, rng.randrange(-1, 60), 10**6)
    assert solved == brute_force(rules, state)


def test_a_race_to_the_target_agrees_with_brute_force():
    rng, winners = random.Random(2), set()
    for _ in range(30):
        rules = house_rules("two_handed", rng)
        state = ending(rules, rng, 5)
        solver = core.Solver(state.shape, 5)
        solver.racing, solver.goal = 1, (goal := [rng.randrange(5, 50), rng.randrange(5, 50)])
        value, expected = solver.run(state, -1, 10**6), brute_force(rules, state, goal)
        if abs(expected) == core.GAME:
            assert value * expected > core.GAME**2 // 2
            winners.add(expected)
        else:
            assert value == expected
    assert len(winners) == 2


def test_a_spent_budget_is_reported_and_the_next_call_goes_on():
    state = ending(make_rules("two_handed"), random.Random(4), 8)
    whole, sliced = core.Solver(state.shape, 8), core.Solver(state.shape, 8)
    value = whole.run(state, -1, 10**7)
    answers = [sliced.run(state, -1, whole.nodes // 3) for _ in range(12)]
    assert answers[0] == core.UNSOLVED
    assert answers[-1] == value
