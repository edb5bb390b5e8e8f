from collections import Counter
from itertools import product

from pinochle_engine.review.memory import might_hold, remember, still_out


def test_the_memory_never_contradicts_the_real_cards(positions, rule_sets):
    voids = shown = 0
    for rules, seed in product(rule_sets, range(3)):
        for game in positions(rules, seed):
            memory, view = remember(game.table), game.view(0)
            held = [
                Counter([*cards, *(laid.card for laid in spread)])
                for cards, spread in zip(game.hand.held, game.table.spreads, strict=True)
            ]
            assert Counter(memory.gone) + Counter(still_out(view)) + held[0] + Counter(
                view.buried
            ) == Counter(rules.pack)
            for seat in range(1, rules.seats):
                assert Counter(memory.shown[seat]) <= held[seat] <= Counter(might_hold(view, seat, memory))
                assert not memory.voids[seat] & {card.suit for card in held[seat]}
            voids += sum(map(len, memory.voids))
            shown += sum(map(len, memory.shown))
    assert voids > 500 and shown > 500
