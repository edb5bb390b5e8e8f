"""What holds for every computer: legal, repeatable, blind to hidden cards, and quick to stop."""

import random
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_engine.ai import Cancelled, Level, choose, compiled, evaluate
from pinochle_engine.ai.players.questions import question
from pinochle_engine.ai.search import contest
from pinochle_engine.game import Deal, Game
from pinochle_engine.rules import IllegalAction, Phase, make_rules
from pinochle_engine.rules.events import Dealt, Drew, TrumpTurned
from tests.engine.ai.positions import GAMES, choose_quickly, house_rules, needs_compiled, states, to_act
from tests.strategies import SEEDS, rule_sets, seeded


def one_of_each_phase(games, rng):
    """A few states with a choice to make, among them every kind of decision that the hand had."""
    open_games = [game for game in games if len(game.legal) > 1]
    rng.shuffle(open_games)
    return list({(game.table.phase, bool(game.table.stock)): game for game in open_games}.values())


@pytest.mark.parametrize("name", GAMES)
@seeded(12)
@given(data=st.data(), seed=SEEDS)
def test_whole_hands_are_legal_under_house_rules(name, data, seed):
    for game in states(data.draw(rule_sets(name)), seed):
        if game.to_act is not None:
            view = to_act(game)
            assert {choose_quickly(view, level, seed) for level in (Level.EASY, Level.MEDIUM)} <= set(
                view.legal
            )


@pytest.mark.parametrize("name", GAMES)
@seeded(8 if compiled() else 2)
@given(data=st.data(), seed=SEEDS)
def test_hard_is_legal_under_house_rules_and_near_the_end_of_the_game(name, data, seed):
    rng, rules = random.Random(seed), data.draw(rule_sets(name))
    behind = 2 * rules.target - 10 if rules.has_auction else rules.target
    scores = [rules.target - rng.choice([10, 100, rules.target, behind]) for _ in range(rules.sides)]
    for game in one_of_each_phase(states(rules, seed, scores=scores), rng):
        view = to_act(game)
        also = rng.choice(view.legal)
        evaluation = evaluate(view, also=also, effort=5)
        assert evaluation.choice in view.legal
        assert evaluation.of(also).margin <= evaluation.best.margin


def said_and_shown(game, seat):
    """What a player in that seat has seen. It is told from the referee's own record, and from no view."""
    table, hand = game.table, game.hand
    drawn = [
        event.card
        for event in hand.events
        if isinstance(event, Drew) and (event.face_up or event.seat == seat)
    ]
    turned = [event for event in hand.events if isinstance(event, TrumpTurned)]
    return table.phase, table.to_act, table.melds, table.withheld, table.widow, drawn, turned


def with_hidden_cards_moved(game, rng):
    """Another deal in which the same actions show the seat to act the same, by as many swaps as are found."""
    seat, deal = game.to_act, game.hand.deal
    piles = [*map(list, deal.cards), list(deal.stock), list(deal.widow)]
    spots = [(pile, at) for pile, cards in enumerate(piles) for at in range(len(cards)) if pile != seat]
    for _ in range(40):
        (one, i), (two, j) = rng.sample(spots, 2)
        moved = [list(pile) for pile in piles]
        moved[one][i], moved[two][j] = moved[two][j], moved[one][i]
        other = Game.begin(game.rules, Deal(deal.dealer, moved[:-2], *moved[-2:]))
        try:
            for action in game.hand.actions:
                other = other.apply(action)
        except IllegalAction:
            continue
        if said_and_shown(other, seat) == said_and_shown(game, seat):
            piles, game = moved, other
    return game


def check_for_peeks(name, seeds):
    moved = 0
    for seed in range(seeds):
        rng = random.Random(seed)
        for game in one_of_each_phase(states(house_rules(name, rng), seed), rng)[:3]:
            other = with_hidden_cards_moved(game, rng)
            moved += other.hand.held != game.hand.held
            assert to_act(game) == to_act(other), "the view tells of hidden cards"
            for level in Level:
                one, two = (choose_quickly(to_act(each), level, 5, effort=5) for each in (game, other))
                assert one == two
    assert moved >= 2


@pytest.mark.parametrize("name", GAMES)
def test_no_computer_peeks(name):
    check_for_peeks(name, 3 if compiled() else 2)


def test_the_check_for_peeks_notices_partners_hand_in_the_view(monkeypatch):
    hide = Dealt.seen_by
    monkeypatch.setattr(
        Dealt, "seen_by", lambda self, seat: self if seat == self.seat ^ 2 else hide(self, seat)
    )
    with pytest.raises(AssertionError, match="tells of hidden cards"):
        check_for_peeks("partnership", 2)


@needs_compiled
@pytest.mark.parametrize("name", GAMES)
def test_the_number_of_cores_changes_nothing(name):
    view, results = to_act(list(states(make_rules(name), 1, 0))[8]), []
    for threads in (1, 3):
        asked = question(view, 0)
        results.append([contest.Contender(asked.codes(action)[0]) for action in view.legal[:2]])
        contest.play_round(asked.lanes, results[-1], 20, None, threads)
    assert results[0] == results[1]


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
        choose_quickly(game.view(game.rules.left_of(game.to_act)), Level.EASY)
