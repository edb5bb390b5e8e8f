"""The sampler against exact enumeration, with the engine as the judge of which deals fit."""

import math
import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pinochle_engine.ai import compiled
from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.lanes import simulations
from pinochle_engine.ai.search.positions import public_state
from pinochle_engine.game import Deal, Game
from pinochle_engine.rules import (
    CARDS,
    IllegalAction,
    Phase,
    Suit,
    count_melds,
    make_rules,
    meld_points,
    parse_cards,
)
from pinochle_engine.rules.cards import joined, without
from pinochle_engine.tactics.knowledge import played_by, plays_of
from pinochle_engine.tactics.reading import playable_cards
from tests.engine.ai.positions import (
    CONTRACT_GAMES,
    PARTNER_GAMES,
    house_rules,
    needs_compiled,
    position,
    states,
    to_act,
)
from tests.strategies import SEEDS, rule_sets, seeded


def sampled(view, count, judgements=0):
    """Whole hands as they were at the meld, and last the buried cards, if the game has any."""
    holders = [*range(view.rules.seats), *[core.PILE] * bool(view.rules.widow)]
    for simulation in simulations(view, 1, core.CARD)[:4]:
        simulation.sampler.judgements = judgements
        for _ in range(count // 4):
            simulation.run(1)
            held = simulation.sampler.hands.copies_held
            yield tuple(tuple(c for c in CARDS for _ in range(held(holder, c.code))) for holder in holders)


def splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for first in set(combinations(cards, sizes[0])):
        yield from ((first, *rest) for rest in splits(without(cards, first), sizes[1:]))


def fits(game, hands):
    other = Game.begin(game.rules, Deal(game.table.dealer, hands))
    try:
        for action in game.hand.actions:
            other = other.apply(action)
    except IllegalAction:
        return False
    return to_act(other) == to_act(game)


def exact_chances(game):
    """Each deal that fits, in proportion to the number of shuffles that give it."""
    view, table = to_act(game), game.table
    played = [[play.card for play in plays_of(table) if play.seat == seat] for seat in range(4)]
    sizes = [0 if seat == view.seat else table.sizes[seat] for seat in range(4)]
    ways = {}
    for split in splits(view.unseen, sizes):
        hands = tuple(joined(played[s], view.cards if s == view.seat else split[s]) for s in range(4))
        if fits(game, hands):
            ways[hands] = 1 / math.prod(math.factorial(n) for hand in hands for n in Counter(hand).values())
    return {hands: count / sum(ways.values()) for hands, count in ways.items()}


@pytest.mark.parametrize("name", PARTNER_GAMES)
def test_endings_are_sampled_as_often_as_they_are_likely(name):
    rules, count, tested = make_rules(name), 2400 if compiled() else 1200, 0
    for seed in range(60):
        late = [g for g in states(rules, seed, 0) if g.table.phase is Phase.PLAY and sum(g.table.sizes) == 8]
        exact = exact_chances(late[0]) if late else {}
        if len(exact) < 4:
            continue
        seen = Counter(sampled(to_act(late[0]), count))
        assert set(seen) <= set(exact)
        distance = sum(abs(seen[hands] / count - chance) for hands, chance in exact.items()) / 2
        assert distance < math.sqrt(len(exact) / count)
        tested += 1
        if tested == 3:
            return
    pytest.fail("too few endings with a choice of deals")


@pytest.mark.parametrize("name", CONTRACT_GAMES)
@seeded(12 if compiled() else 4)
@given(data=st.data(), seed=SEEDS)
def test_sampled_deals_fit_the_meld_the_widow_and_the_play(name, data, seed):
    rules = data.draw(rule_sets(name))
    games = [game for game in states(rules, seed, 0.1) if game.table.phase is Phase.PLAY]
    assume(games)
    for game in random.Random(seed).sample(games, 3):
        view, table = to_act(game), game.table
        possible = public_state(view).possible
        for hands in sampled(view, 4, judgements=1):
            assert Counter(card for hand in hands for card in hand) == Counter(rules.pack)
            points = [meld_points(count_melds(hand, table.trump, rules)) for hand in hands]
            assert sum(points[seat] for seat in table.withheld) < max(rules.min_meld, 1)
            for seat in range(rules.seats):
                assert seat in table.withheld or points[seat] == meld_points(table.melds[seat])
                left = without(hands[seat], played_by(table, seat))
                assert len(left) == table.sizes[seat]
                assert all(possible[seat] >> card.code & 1 for card in left)
            if view.seat == table.bidder:
                assert not without(view.gave, hands[rules.partner_of(view.seat)])
            if rules.widow:
                assert not without(table.widow, hands[table.bidder] + hands[-1])
                assert sum(card.suit == table.trump for card in hands[-1]) == table.buried_trumps


@needs_compiled
def test_a_king_given_to_an_opponents_ace_makes_a_nine_less_likely_and_not_impossible():
    hands = [
        "AH AS TS KS QS JS 9S TD TC 9D 9C AC",
        "KH TH AD AD KD KD TD 9D TC JC 9C TS",
        "AH KH QH QH KC KC QC QC JS JD AC AS",
    ]
    view = to_act(position("partnership", hands, "bid 250, pass, pass, pass, trump S, play AH, play KH"))
    (nine,) = parse_cards("9H")

    def share_with_nine(judgements):
        return sum(nine in deal[1] for deal in sampled(view, 1200, judgements)) / 1200

    assert 0 < share_with_nine(6) < share_with_nine(0) * 0.95


def positions_in_play(name, seeds):
    for seed in range(seeds):
        rng = random.Random(seed)
        games = [game for game in states(house_rules(name, rng), seed, 0.1) if game.table.phase is Phase.PLAY]
        yield from (to_act(game) for game in games[5::9])


@needs_compiled
@pytest.mark.parametrize("name", CONTRACT_GAMES)
def test_a_seats_kept_cost_is_what_it_would_be_judged_afresh(name):
    for view in positions_in_play(name, 5):
        lane = simulations(view, 1, core.CARD)[0]
        sampler, known = lane.sampler, lane.sampler.evidence
        for _ in range(10):
            lane.run(5)
            afresh = core.Evidence(known.terms, known.facts, known.sense.network, known.state.twin())
            assert afresh.cost(sampler.hands) == sampler.cost


@needs_compiled
@pytest.mark.parametrize("name", CONTRACT_GAMES)
def test_a_play_out_that_stops_at_a_known_position_brings_what_it_would_have(name):
    for view in positions_in_play(name, 3):
        cards = [card.code for card in playable_cards(view)]
        together, *alone = (simulations(view, 1, core.CARD)[0] for _ in range(1 + min(len(cards), 2)))
        together.begin(cards)
        together.run(60)
        for index, lane in enumerate(alone, 1):
            lane.begin([cards[-index]])
            for _ in range(60):
                lane.contract.kept_keys = [0] * core.POSITIONS_KEPT
                lane.run(1)
            assert lane.totals.worth[0] == together.totals.worth[len(cards) - index]


@needs_compiled
def test_a_deal_that_comes_again_is_played_on_its_own_cards():
    """The sampler may have judged and refused another deal in between."""
    endings = (g for seed in range(8) for g in states(make_rules("partnership"), seed, 0))
    repeats = 0
    for view in (to_act(g) for g in endings if g.table.phase is Phase.PLAY and sum(g.table.sizes) == 16):
        lane, brought = simulations(view, 1, core.CARD)[0], {}
        for _ in range(80):
            lane.begin([playable_cards(view)[0].code])
            lane.run(1)
            deal = tuple(lane.sampler.hands.copies_held(seat, c.code) for seat in range(4) for c in CARDS)
            repeats += deal in brought
            assert brought.setdefault(deal, lane.totals.counters[0]) == lane.totals.counters[0]
    assert repeats > 50


@needs_compiled
def test_a_high_bid_is_believed():
    def bidders_meld(calls):
        view = to_act(position("partnership", ["AS TS 9S AH JH 9H TD JD 9D KC JC 9C"], calls, dealer=2))
        melds = []
        for lane in simulations(view, 1, core.CALL):
            for _ in range(30):
                lane.begin([core.PASS])
                lane.run(1)
                cards = [c for c in CARDS for _ in range(lane.sampler.hands.copies_held(3, c.code))]
                melds.append(max(meld_points(count_melds(cards, suit, view.rules)) for suit in Suit))
        return sum(melds) / len(melds)

    assert bidders_meld("bid 380") > bidders_meld("bid 250") + 70
