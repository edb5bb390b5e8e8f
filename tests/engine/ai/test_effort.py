"""Where Hard's play-outs go: more of them to close choices, and less luck between the candidates."""

from types import SimpleNamespace

import pytest

from pinochle_engine.ai import Level, choose, evaluate
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search import budget
from pinochle_engine.ai.search.contest import LANES, Contender, contest
from pinochle_engine.ai.search.terms import new_stock
from pinochle_engine.rules import make_rules
from tests.engine.ai.positions import needs_compiled, states, to_act


class Lane:
    """The first candidate gains `lead` on every deal, give or take `luck`."""

    def __init__(self, lead, luck):
        self.gain, self.deals = lead + luck, 0

    def begin(self, _candidates):
        self.totals = SimpleNamespace(worth=[0, 0], margin=[0, 0], made=[0, 0], counters=[0, 0])

    def run(self, deals):
        self.deals += deals
        self.totals.worth[0] += self.gain * deals * core.POINT


def deals_spent(lead, patience):
    lanes = [Lane(lead, 10 * (-1) ** index) for index in range(LANES)]
    contest(lanes, [Contender(0), Contender(1)], 960 * patience, 0, None, patience)
    return sum(lane.deals for lane in lanes)


def test_patience_is_spent_on_a_close_choice_and_not_on_a_clear_one():
    assert deals_spent(0, 4) == 4 * deals_spent(0, 1)
    assert deals_spent(100, 4) == deals_spent(100, 1) < deals_spent(0, 1)


@needs_compiled
def test_hard_plays_with_its_own_effort_and_not_the_hints():
    views = (to_act(game) for game in states(make_rules("partnership"), 1, 0) if not game.table.trick)
    view = next(view for view in views if view.table.tricks and evaluate(view) != evaluate(view, effort=200))
    action, own = choose(view, Level.HARD), evaluate(view, effort=budget.CARD_EFFORT)
    assert own != evaluate(view)
    assert own.choice == action


@pytest.mark.usefixtures("interpreted")
@pytest.mark.parametrize("winner", [0, 1])
def test_with_the_same_draws_only_the_last_goes_by_who_won_the_trick(winner):
    stock = new_stock(make_rules("two_handed"))
    stock.pile[:4], stock.size, stock.turn, stock.same_draws = [0, 1, 2, 3], 4, winner, 1
    stock.draw()
    assert stock.once == [1 << 3, 1 << 2]
    stock.draw()
    assert stock.once[winner] & 0b11 == 1 << 1
    assert stock.once[1 - winner] & 0b11 == 1 << 0
