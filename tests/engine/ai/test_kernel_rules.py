"""The kernel is a second copy of the rules, so it is held to the engine's."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.positions import auction_of, meld_index, stock_of, table_cards
from pinochle_engine.ai.search.terms import bare_terms, codes, new_play_state, terms_of
from pinochle_engine.rules import (
    Dix,
    LayMeld,
    Outcome,
    Phase,
    Play,
    Suit,
    count_melds,
    make_rules,
    meld_points,
)
from pinochle_engine.rules.scoring import Take, game_winner, score_contract
from pinochle_engine.view import Table
from tests.engine.ai.positions import CONTRACT_GAMES, GAMES, house_rules, states, to_act
from tests.strategies import SEEDS, rule_sets, seeded


def state_of(game):
    state = new_play_state(game.rules)
    state.begin(game.table.trump, game.to_act, game.rules.hand_size)
    for seat, cards in enumerate(game.hand.held):
        for card in cards:
            state.deal_to(seat, card.code, 0)
    return state


@pytest.mark.parametrize("name", GAMES)
@seeded(14)
@given(data=st.data(), seed=SEEDS)
def test_strict_play_agrees_and_rules_out_no_card_that_is_held(name, data, seed):
    rules, state, before = data.draw(rule_sets(name)), None, None
    for game in states(rules, seed, wildness=0.1):
        if state and isinstance(action := game.hand.actions[-1], Play):
            state.play_card(state.turn, action.card.code)
            takes = [game.table.take(side) for side in range(rules.sides)]
            assert [
                take.counters - take.buried - before[side] for side, take in enumerate(takes)
            ] == state.won[: rules.sides]
        if game.table.phase is not Phase.PLAY or game.table.stock:
            continue
        if state is None:
            state, before = state_of(game), game.table.counters
        assert state.turn == game.to_act
        assert state.legal() == sum(1 << a.card.code for a in game.legal if isinstance(a, Play))
        assert not any(hand & ~possible for hand, possible in zip(state.hand, state.possible, strict=True))
    assume(state)


@pytest.mark.parametrize("name", CONTRACT_GAMES)
@seeded(25)
@given(data=st.data(), seed=SEEDS)
def test_meld_agrees(name, data, seed):
    rules = data.draw(rule_sets(name))
    for size in (rules.hand_size, len(rules.pack) * 3 // 4, len(rules.pack)):  # big hands hold big melds
        cards = random.Random(seed).sample(rules.pack, size)
        hand = core.OwnHand(bare_terms(rules), 2, codes(cards), [])
        for trump in (*Suit, None):
            counted = hand.meld(core.NO_TRUMP if trump is None else trump)
            assert counted == meld_points(count_melds(cards, trump, rules))


def settled(table, takes, *, surrendered=False):
    """Each side's points, and the winner of the game, by the kernel."""
    result, figures = core.Settlement(terms_of(table)), [0] * core.FIGURES
    for side, take in enumerate(takes):
        figures[core.MELD + side], figures[core.TRICKS + side] = take.meld, take.tricks
        figures[core.COUNTERS + side] = take.counters - take.buried
    figures[core.BURIED] = takes[table.bidders].buried
    result.figures, result.surrendered = figures, surrendered
    points, winner = result.outcome(table.bidders, table.bid, table.moon)
    return tuple(points), None if winner == core.NO_WINNER else winner


@pytest.mark.parametrize("name", CONTRACT_GAMES)
@seeded(40)
@given(data=st.data(), seed=SEEDS)
def test_the_auction_and_the_score_agree(name, data, seed):
    rules = data.draw(rule_sets(name))
    for game in states(rules, seed, wildness=0.1):
        auction = auction_of(game.table, bare_terms(rules))
        if game.table.phase is Phase.BIDDING:
            assert (auction.turn, bool(auction.over())) == (game.to_act, False)
            assert auction.lowest() == game.table.open_bids[0]
    table = game.table
    assume(table.trump is not None)
    assert auction.over()
    takes, surrendered = (
        [side.take for side in table.result.sides],
        table.result.outcome is Outcome.SURRENDERED,
    )
    assert settled(table, takes, surrendered=surrendered) == (table.result.points, table.result.winner)


@pytest.mark.parametrize("name", CONTRACT_GAMES)
@seeded(40)
@given(data=st.data(), seed=SEEDS)
def test_rare_results_and_the_end_of_the_game_agree(name, data, seed):
    """Played hands seldom leave a side without a trick, or two level at the target, so these are made up."""
    rules, rng = data.draw(rule_sets(name)), random.Random(seed)
    sides, total, target = range(rules.sides), rules.total_counters, rules.target
    for _ in range(25):
        scores = tuple(rng.choice([0, target - total, target - 1, total - target]) for _ in sides)
        table = Table.before_deal(rules, 0, scores, rng.choice([0, max(rules.fixed_hands - 1, 0)]))
        table = replace(table, bidder=rng.choice(sides), bid=rules.min_bid)
        takes = []
        for side in sides:
            tricks, buried = (
                rng.choice([0, 1]),
                rng.choice([0, 10]) * (side == table.bidders) * bool(rules.widow),
            )
            counters = tricks * rng.choice([0, total // 5, total // 2]) + buried
            takes.append(Take(rng.choice([rules.min_meld, rules.min_bid]), counters, tricks, buried))
        outcome, scored = score_contract(rules, takes, table.bidders, table.bid)
        points = [side.points for side in scored]
        after = [score + gain for score, gain in zip(scores, points, strict=True)]
        winner = game_winner(rules, after, table.bidders, outcome, table.hands_before + 1)
        assert settled(table, takes) == (tuple(points), winner)


def full_stock(game):
    stock, seat = stock_of(to_act(game)), game.to_act
    hidden = list(game.hand.held[1 - seat])
    for card in game.table.exposed[1 - seat]:
        hidden.remove(card)
    for card in hidden:
        stock.deal_to(1 - seat, card.code)
    pile = [game.table.turned, *reversed(game.hand.deal.stock[25 - game.table.stock :])]
    stock.pile = [card.code for card in pile] + [0] * (24 - len(pile))
    return stock


def test_play_with_a_stock_agrees(interpreted):
    melds = 0
    for seed in range(30):
        games = list(states(house_rules("two_handed", random.Random(seed)), seed, wildness=0.15))
        for game, after in pairwise(games):
            if after.to_act is None or not after.table.stock:
                break
            stock, action, offers = full_stock(game), after.hand.actions[-1], to_act(game).meld_offers
            if game.table.phase is Phase.MELD and not game.table.meld_laid:
                richest = stock.best_meld(game.to_act)
                assert richest >> 4 == max((meld.points for meld in offers.values()), default=0)
                if richest >> 4:
                    cards = stock.table_cards_for(game.to_act, richest & 15, richest >> 4)
                    assert (richest & 15, cards) in [
                        (meld_index(m), table_cards(a)) for a, m in offers.items()
                    ]
            if isinstance(action, Play):
                stock.play(action.card.code, action.place)
            elif isinstance(action, LayMeld):
                stock.lay(meld_index(offers[action]), offers[action].points, table_cards(action))
                melds += 1
            elif action == Dix():
                stock.may_dix = 1
                stock.declare_dix()
            else:
                stock.draw()
            expected = full_stock(after)
            for field in (
                "turn",
                "once",
                "twice",
                "laid",
                "points",
                "size",
                "lead",
                "gone_once",
                "gone_twice",
            ):
                assert getattr(stock, field) == getattr(expected, field), (seed, str(action), field)
    assert melds > 50


def test_a_buried_card_is_counted_with_those_in_the_hands():
    state = new_play_state(make_rules("double_deck"))
    state.begin(0, 0, 20)
    for holder in core.PILE, core.PILE, 0, 1:
        state.deal_to(holder, 0, 0)
    with pytest.raises(ValueError, match="copies of a card"):
        state.deal_to(2, 0, 0)
