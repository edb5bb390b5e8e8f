import random

import pytest

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.terms import new_table
from tests.engine.ai.positions import GAMES, house_rules


def ending(rules, rng, tricks):
    """Random hands, and some cards of the first trick played."""
    table, cards = new_table(rules), rng.sample(rules.pack, tricks * rules.seats)
    table.clear(rng.randrange(4), rng.randrange(rules.seats), tricks)
    for index, card in enumerate(cards):
        table.give(index % rules.seats, card.code, 0)
    for _ in range(rng.randrange(rules.seats)):
        table.play(rng.choice(legal(table)))
    return table


def legal(table):
    cards = table.legal()
    return [card for card in range(24) if cards >> card & 1]


def brute_force(rules, table, goal=None):
    """Side 0's points, or plus or minus GAME if a side reaches its goal."""
    for side in (0, 1) if goal else ():
        if table.won[side] >= goal[side]:
            return -core.GAME if side else core.GAME
    if not table.tricks:
        return table.won[0]
    values = []
    for card in legal(table):
        after = new_table(rules)
        after.copy(table)
        after.play(card)
        values.append(brute_force(rules, after, goal))
    return min(values) if table.turn % 2 else max(values)


@pytest.mark.parametrize("name", GAMES)
def test_the_solver_agrees_with_brute_force(name):
    rng = random.Random(1)
    for _ in range(30):
        rules = house_rules(name, rng)
        tricks = 5 if rules.seats == 2 else rng.choice([1, 2, 3, 3, 3, 4])
        table = ending(rules, rng, tricks)
        assert core.Solver(tricks).run(table, rng.randrange(-1, 60), 10**6) == brute_force(rules, table)


def test_a_race_to_the_target_agrees_with_brute_force():
    rng, winners = random.Random(2), set()
    for _ in range(30):
        rules = house_rules("two_handed", rng)
        table, solver = ending(rules, rng, 5), core.Solver(5)
        solver.racing, solver.goal = 1, (goal := [rng.randrange(5, 50), rng.randrange(5, 50)])
        value, expected = solver.run(table, -1, 10**6), brute_force(rules, table, goal)
        if abs(expected) == core.GAME:
            assert value * expected > core.GAME**2 // 2
            winners.add(expected)
        else:
            assert value == expected
    assert len(winners) == 2


def test_a_spent_budget_is_reported_and_the_next_call_goes_on():
    rng = random.Random(4)
    table = ending(house_rules("two_handed", rng), rng, 8)
    whole, sliced = core.Solver(8), core.Solver(8)
    value = whole.run(table, -1, 10**7)
    answers = [sliced.run(table, -1, whole.nodes // 3) for _ in range(12)]
    assert answers[0] == core.UNSOLVED
    assert answers[-1] == value
