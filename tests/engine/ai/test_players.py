"""What holds for every computer: legal, repeatable, blind to hidden cards, and quick to stop."""

import random
import threading

import pytest

from pinochle_engine.ai import Cancelled, Level, choose, compiled, evaluate
from pinochle_engine.ai.search import contest
from pinochle_engine.game import Deal, Game
from pinochle_engine.rules import IllegalAction, Phase, make_rules
from tests.engine.ai.positions import GAMES, house_rules, needs_compiled, states, to_act


def one_of_each_phase(games, rng):
    """A few states with a choice to make, among them every kind of decision that the hand had."""
    open_games = [game for game in games if len(game.legal) > 1]
    rng.shuffle(open_games)
    return list({(game.table.phase, bool(game.table.stock)): game for game in open_games}.values())


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_whole_hands_are_legal_under_house_rules(name, level):
    for seed in range(8):
        rng = random.Random(seed)
        for game in states(house_rules(name, rng), seed):
            if game.to_act is not None:
                assert choose(to_act(game), level, seed) in game.legal


@pytest.mark.parametrize("name", GAMES)
def test_hard_is_legal_under_house_rules_and_near_the_target(name):
    for seed in range(7 if compiled() else 2):
        rng = random.Random(seed)
        rules = house_rules(name, rng)
        scores = [rules.target - rng.choice([10, 100, rules.target]) for _ in range(2)]
        for game in one_of_each_phase(states(rules, seed, scores=scores), rng):
            view = to_act(game)
            also = rng.choice(view.legal)
            evaluation = evaluate(view, also=also, effort=5)
            assert evaluation.choice in view.legal
            assert evaluation.of(also).margin <= evaluation.best.margin


def with_hidden_cards_moved(game, rng):
    """Another deal that looks the same from the seat to act, by as many swaps as can be found."""
    view, deal = to_act(game), game.hand.deal
    piles = [*map(list, deal.cards), list(deal.stock)]
    spots = [(pile, at) for pile, cards in enumerate(piles) for at in range(len(cards)) if pile != view.seat]
    for _ in range(40):
        (one, i), (two, j) = rng.sample(spots, 2)
        moved = [list(pile) for pile in piles]
        moved[one][i], moved[two][j] = moved[two][j], moved[one][i]
        other = Game.begin(game.rules, Deal(deal.dealer, tuple(map(tuple, moved[:-1])), tuple(moved[-1])))
        try:
            for action in game.hand.actions:
                other = other.apply(action)
        except IllegalAction:
            continue
        if other.view(view.seat) == view:
            piles, game = moved, other
    return game


@pytest.mark.parametrize("name", GAMES)
def test_no_computer_peeks(name):
    moved = 0
    for seed in range(3 if compiled() else 2):
        rng = random.Random(seed)
        for game in one_of_each_phase(states(house_rules(name, rng), seed), rng)[:3]:
            other = with_hidden_cards_moved(game, rng)
            moved += other.hand.held != game.hand.held
            for level in Level:
                assert choose(to_act(game), level, 5) == choose(to_act(other), level, 5)
    assert moved >= 2


@needs_compiled
@pytest.mark.parametrize("name", GAMES)
def test_the_number_of_cores_changes_nothing(name, monkeypatch):
    view = to_act(list(states(make_rules(name), 1, 0))[8])
    answers = []
    for threads in (1, 3):
        monkeypatch.setattr(contest, "_threads", lambda threads=threads: threads)
        answers.append(evaluate(view, effort=20))
    assert answers[0] == answers[1]


class CancelledLater(threading.Event):
    """Set from the third time that anybody looks."""

    looks = 0

    def is_set(self):
        self.looks += 1
        return self.looks >= 3


@pytest.mark.parametrize("name", GAMES)
def test_hard_stops_when_cancelled_and_leaves_no_thread(name):
    view = to_act(next(game for game in states(make_rules(name), 1, 0) if game.table.phase is Phase.PLAY))
    threads = threading.active_count()
    with pytest.raises(Cancelled):
        choose(view, Level.HARD, cancel=CancelledLater())
    assert threading.active_count() == threads


def test_a_seat_whose_turn_it_is_not_is_refused():
    game = Game.from_seed(make_rules("partnership"), 1)
    with pytest.raises(IllegalAction, match="not your turn"):
        choose(game.view(game.rules.left_of(game.to_act)), Level.EASY)
