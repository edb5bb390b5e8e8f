"""The kernel is a second copy of the rules, so it is held to the engine's."""

import random
from itertools import pairwise

import pytest

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.search.knowledge import auction_of, stock_of
from pinochle_engine.ai.search.questions import meld_index, table_cards
from pinochle_engine.ai.search.terms import deal_of, new_table, terms_of
from pinochle_engine.rules import Bid, Dix, LayMeld, Outcome, Phase, Play, Suit, count_melds, meld_points
from tests.engine.ai.positions import CONTRACT_GAMES, GAMES, house_rules, states, to_act


def table_of(game):
    table = new_table(game.rules)
    table.clear(game.table.trump, game.to_act, game.rules.hand_size)
    for seat, cards in enumerate(game.hand.held):
        for card in cards:
            table.give(seat, card.code, 0)
    return table


@pytest.mark.parametrize("name", GAMES)
def test_strict_play_agrees_and_rules_out_no_card_that_is_held(name):
    checked = 0
    for seed in range(14):
        table, before = None, None
        for game in states(house_rules(name, random.Random(seed)), seed, wildness=0.1):
            if table and isinstance(action := game.hand.actions[-1], Play):
                table.play(action.card.code)
                assert [b + w for b, w in zip(before, table.won, strict=True)] == list(game.table.counters)
            if game.table.phase is not Phase.PLAY or game.table.stock:
                continue
            if table is None:
                table, before = table_of(game), game.table.counters
            assert table.turn == game.to_act
            assert table.legal() == sum(1 << a.card.code for a in game.legal if isinstance(a, Play))
            assert not any(
                hand & ~possible for hand, possible in zip(table.hand, table.possible, strict=True)
            )
            checked += 1
    assert checked > 150


@pytest.mark.parametrize("name", CONTRACT_GAMES)
def test_meld_agrees(name):
    rng = random.Random(3)
    for _ in range(25):
        rules = house_rules(name, rng)
        terms = terms_of(rules)
        for size in (rules.hand_size, len(rules.pack) * 3 // 4, len(rules.pack)):  # big hands hold big melds
            cards = rng.sample(rules.pack, size)
            for trump in (*Suit, None):
                counted = core.meld(
                    terms, deal_of([(2, cards)]), 2, core.NO_TRUMP if trump is None else trump
                )
                assert counted == meld_points(count_melds(cards, trump, rules))


@pytest.mark.parametrize("name", CONTRACT_GAMES)
def test_the_auction_and_the_score_agree(name):
    outcomes = set()
    for seed in range(40):
        rules = house_rules(name, random.Random(seed))
        for game in states(rules, seed, wildness=0.1):
            if game.table.phase is Phase.BIDDING:
                auction = auction_of(game.table, terms_of(rules))
                assert (auction.turn, bool(auction.over())) == (game.to_act, False)
                assert auction.lowest() == next(a.amount for a in game.legal if isinstance(a, Bid))
        table = game.table
        if table.trump is None:
            continue
        ours, theirs = (table.result.sides[side].take for side in (table.bidders, 1 - table.bidders))
        result = core.Result()
        result.bidders, result.meld, result.counters = table.bidders, ours.meld, ours.counters
        result.defenders_meld, result.swept = theirs.meld, not theirs.tricks
        result.surrendered = table.result.outcome is Outcome.SURRENDERED
        result.settle(terms_of(rules), table.bid, table.moon)
        assert tuple(result.points) == table.result.points
        outcomes.add(table.result.outcome)
    assert outcomes == {Outcome.MADE, Outcome.SET, Outcome.SURRENDERED}


def full_stock(game):
    stock, seat = stock_of(to_act(game)), game.to_act
    hidden = list(game.hand.held[1 - seat])
    for card in game.table.exposed[1 - seat]:
        hidden.remove(card)
    for card in hidden:
        stock.add(1 - seat, card.code)
    pile = [game.table.turned, *reversed(game.hand.deal.stock[25 - game.table.stock :])]
    stock.pile = [card.code for card in pile] + [0] * (24 - len(pile))
    return stock


def test_play_with_a_stock_agrees():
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
