from collections import Counter

import pytest

from pinochle_engine.rules import VARIANTS, Rank, count_melds, make_rules, meld_points
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.teaching.drills import meld_drill, memory_drill


@pytest.mark.parametrize("game", VARIANTS)
def test_the_meld_drill_takes_the_true_total_wherever_it_stands(game):
    rules, places = make_rules(game), Counter()
    for exercise in meld_drill(rules, 1) + meld_drill(rules, 2):
        total = str(meld_points(count_melds(exercise.view.cards, exercise.view.table.trump, rules)))
        assert [answer for answer in exercise.tries() if exercise.reply_to(answer).right] == [total]
        for answer in set(exercise.tries()) - {total}:
            assert ("There is more" in exercise.reply_to(answer).text) == (int(answer) < int(total))
            assert ("the dix" in exercise.reply_to(answer).text) == (
                int(answer) < int(total) and game != "double_deck"
            )
        assert not rules.marriage_needed or exercise.view.table.trump in married_suits(exercise.view.cards)
        places[list(exercise.buttons).index(total)] += 1
    assert len(places) >= 3
    assert places.total() == 20


@pytest.mark.parametrize("game", VARIANTS)
def test_the_memory_drill_asks_only_what_was_shown(game):
    rules = make_rules(game)
    *watched, trumps, aces, _ = memory_drill(rules, 3)
    seen = [play.card for each in watched for play in each.view.table.tricks[-1].plays]
    out = Counter(rules.pack) - Counter(seen) - Counter(held.card for held in trumps.own_cards)
    assert trumps.right == (str(sum(card.suit == trumps.view.table.trump for card in out.elements())),)
    assert aces.right == (str(sum(card.rank is Rank.ACE for card in out.elements())),)
    assert trumps.from_memory and not trumps.shows_last_trick
