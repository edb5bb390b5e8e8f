"""What a seat knows is true of the real cards, and is just what the kernel's search starts from."""

import random
from collections import Counter

import pytest

from pinochle_engine.ai.search.knowledge import knowledge_of
from pinochle_engine.rules import CARDS, VARIANTS, Phase, Suit, parse_cards
from pinochle_engine.tactics.knowledge import might_hold, own_cards, played_by, remember, ruled_out, still_out
from tests.positions import EXAMPLE, after, dealt, house_rules, random_states


def states_in_play(name):
    rng = random.Random(name)
    for seed in range(10):
        states = random_states(house_rules(name, rng), seed, hands=1)
        yield from [game for game in states if game.table.phase is Phase.PLAY][seed % 6 :: 6]


@pytest.mark.parametrize("name", VARIANTS)
def test_nothing_that_a_seat_knows_contradicts_the_real_cards(name):
    voids = shown = 0
    for game in states_in_play(name):
        memory, view = remember(game.table), game.view(game.to_act)
        assert sorted([*memory.gone, *still_out(view), *own_cards(view), *view.buried]) == list(
            game.rules.pack
        )
        for seat in set(range(game.rules.seats)) - {view.seat}:
            held = own_cards(game.view(seat))
            assert Counter(memory.shown[seat]) <= Counter(held) <= Counter(might_hold(view, seat))
            assert not memory.voids[seat] & {card.suit for card in held}
        voids += any(memory.voids)
        shown += any(memory.shown)
    assert voids > 10 and shown > 10


@pytest.mark.parametrize("name", [name for name in VARIANTS if VARIANTS[name].standard.has_auction])
def test_a_seat_knows_what_the_kernel_knows(name):
    failures_to_beat = 0
    for game in states_in_play(name):
        view = game.view(game.to_act)
        facts = knowledge_of(view)
        loose = Counter(CARDS[code] for code in list(facts.loose)[: facts.loose_count])
        for seat in set(range(game.rules.seats)) - {view.seat}:
            lacking = {card for card in CARDS if not facts.possible[seat] >> card.code & 1}
            fixed = Counter({card: facts.fixed.copies_held(seat, card.code) for card in CARDS})
            possible = Counter({card: count for card, count in loose.items() if card not in lacking})
            assert ruled_out(game.table, seat) == lacking
            assert Counter(might_hold(view, seat)) == fixed - Counter(played_by(game.table, seat)) + possible
            failures_to_beat += any(card.suit not in remember(game.table).voids[seat] for card in lacking)
    assert failures_to_beat > 5


def test_a_seat_that_does_not_beat_the_trick_has_no_card_that_would():
    game = after(dealt("partnership", *EXAMPLE), "bid 250, pass, pass, pass, trump H, play QS, play AS")
    game = after(game, "play KS, play 9S, play TC, play AC, play QC, play 9C, play KC, play TC, play QC")
    assert ruled_out(game.table, 0) == set(parse_cards("AC"))


def test_a_first_lead_that_had_to_be_a_trump_shows_a_void():
    hands = "AS AS TS TS KS KS QS QS JS JS 9S 9S", ""
    game = after(dealt("partnership", *hands, lead_trump=True), "bid 250, pass, pass, pass, trump H, play AS")
    assert remember(game.table).voids[0] == {Suit.HEARTS}
