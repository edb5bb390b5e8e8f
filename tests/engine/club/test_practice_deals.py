from itertools import count

import pytest

from pinochle_engine.ai import Level, choose
from pinochle_engine.club.practice import Practice, practice_deal
from pinochle_engine.game import Game
from pinochle_engine.rules import VARIANTS, Phase, Rank, Suit, count_melds, make_rules, meld_points


def found(game, kind):
    rules, seeds = make_rules(game), count()
    return practice_deal(kind, lambda: Game.from_seed(rules, next(seeds)))


def holds_run(game, seat):
    ranks = (
        {card.rank for card in game.hand.held[seat] if card.suit == suit}
        for suit in Suit
        if game.table.trump in (None, suit)
    )
    return any(held | {Rank.NINE} == set(Rank) for held in ranks)


@pytest.mark.parametrize("name", VARIANTS)
def test_each_kind_of_hand_is_what_was_asked_for(name):
    strong, run, defence = (found(name, kind) for kind in Practice)
    assert holds_run(run, 0) and not (run.hand.actions or strong.hand.actions)
    if name == "two_handed":
        assert meld_points(count_melds(strong.hand.held[0], strong.table.trump, strong.rules)) >= 120
        assert holds_run(defence, 1)
        return
    table = defence.table
    assert (table.phase, table.tricks, table.trick, table.bidders != 0) == (Phase.PLAY, (), (), True)
    assert 0.45 <= table.needed / defence.rules.total_counters <= 0.8
    while strong.table.phase is Phase.BIDDING:
        strong = strong.apply(choose(strong.view(strong.to_act), Level.MEDIUM))
    assert strong.table.bidder == 0 and not strong.table.dealer_stuck


def test_the_search_gives_up():
    rules = make_rules("partnership")
    plain = next(game for seed in count() if not holds_run(game := Game.from_seed(rules, seed), 0))
    assert practice_deal(Practice.RUN, lambda: plain) is None
