"""Random rules and positions for the computers' tests."""

import random

import pytest

from pinochle_engine.ai import Level, choose, compiled
from pinochle_engine.ai.players import hard
from pinochle_engine.ai.search.budget import HINT_EFFORT
from pinochle_engine.game import Deal, Game
from pinochle_engine.rules import VARIANTS, make_rules, parse_action, parse_cards, settings_of
from pinochle_engine.rules.cards import without
from tests import positions

needs_compiled = pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")

GAMES = list(VARIANTS)
CONTRACT_GAMES = [game for game in GAMES if make_rules(game).has_auction]
PARTNER_GAMES = [game for game in GAMES if make_rules(game).has_partners]


def house_rules(game, rng):
    """Any rules that can go together, and sometimes melds that are worthless or enormous."""
    rules = positions.house_rules(game, rng)
    if rng.random() < 0.6:
        return rules
    melds = {
        kind.value: sorted(rng.choice([0, points, points, 2 * points, 3000]) for points in row)
        for kind, row in make_rules(game).meld_values.items()
    }
    return make_rules(game, settings_of(rules) | {"meld_values": melds})


def states(rules, seed, wildness=0.3, scores=None):
    """Every state of one hand, played by Easy with some moves at random."""
    rng, game = random.Random(seed), Game.begin(rules, Game.from_seed(rules, seed).hand.deal, scores)
    while game.to_act is not None:
        yield game
        view = game.view(game.to_act)
        wild = rng.random() < wildness
        game = game.apply(rng.choice(view.legal[:6]) if wild else choose(view, Level.EASY))
    yield game


def position(game, hands, actions="", *, dealer=3, settings=None, scores=None, stock=""):
    """A game after some actions. Hands may be short or missing: the rest of the pack fills them.

    `stock` is the top of the stock, or the widow.
    """
    rules = make_rules(game, settings)
    given = [parse_cards(text) for text in hands] + [()] * (rules.seats - len(hands))
    top = parse_cards(stock)
    rest = list(without(rules.pack, [*top, *(card for cards in given for card in cards)]))
    random.Random(1).shuffle(rest)
    cards = tuple((*own, *(rest.pop() for _ in range(rules.hand_size - len(own)))) for own in given)
    piles = {"widow" if rules.widow else "stock": (*top, *rest)}
    played = Game.begin(rules, Deal(dealer % rules.seats, cards, **piles), scores)
    for text in filter(None, actions.split(", ")):
        played = played.apply(parse_action(text))
    return played


def choose_quickly(view, level, seed=0, effort=HINT_EFFORT):
    """As `choose`, but Hard thinks no longer than a hint does. Its strength is for matches to measure."""
    if level is Level.HARD and len(view.legal) > 1:
        return hard.choose(view, seed, None, effort)
    return choose(view, level, seed)


def to_act(game):
    return game.view(game.to_act)
