"""Sittings that are under way or over: played at random, or by Medium."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from pinochle_desktop.sitting import Player, Sitting
from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game
from pinochle_engine.rules import Bid, Phase, Play, Rules, make_rules

COMPUTERS = "Walt", "Nora", "Edna"
HAND_LIMIT = 8
"""Random players are set so often that few of their games would ever end."""


def begun(
    game: str | Rules = "partnership",
    seed: int = 1,
    name: str = "Ann",
    level: Level = Level.MEDIUM,
    **more: Any,
) -> Sitting:
    rules = make_rules(game) if isinstance(game, str) else game
    players = Player(name), *(Player(computer, level) for computer in COMPUTERS[: rules.seats - 1])
    more.setdefault("hand_limit", HAND_LIMIT)
    return replace(Sitting.new(rules, players, seed), **more)


def stepped(sitting: Sitting) -> Sitting:
    """One action or one deal further. The choice follows from the position, so it is the same every time."""
    game = sitting.game
    if game.to_act is None:
        return replace(sitting, game=game.next_from_seed(sitting.seed))
    legal = game.legal
    if any(isinstance(action, Bid) for action in legal):
        legal = tuple(a for a in legal if not isinstance(a, Bid)) or legal[:1]
    chance = random.Random(f"{sitting.seed} {len(game.hands)} {len(game.hand.actions)}")
    return replace(sitting, game=game.apply(legal[int(chance.random() * len(legal))]))


def onward(sitting: Sitting) -> Iterator[Sitting]:
    """Every later state, to the end."""
    while not sitting.over:
        sitting = stepped(sitting)
        yield sitting


def after(sitting: Sitting, steps: int | None = None) -> Sitting:
    """So many steps further, or at the end."""
    return [sitting, *islice(onward(sitting), steps)][-1]


def progress(sitting: Sitting) -> int:
    """The steps that it took to get here."""
    return sum(len(hand.actions) + 1 for hand in sitting.game.hands) - 1


def played(sitting: Sitting, hands: int, carelessness: float = 0) -> Sitting:
    """Medium plays every seat for so many hands, but now and then seat 0 plays any card."""
    game, chance = sitting.game, random.Random(sitting.seed)
    while not replace(sitting, game=game).over and not (game.table.result and len(game.hands) >= hands):
        if (seat := game.to_act) is None:
            game = game.next_from_seed(sitting.seed)
        elif seat == 0 and game.table.phase is Phase.PLAY and chance.random() < carelessness:
            game = game.apply(chance.choice([action for action in game.legal if isinstance(action, Play)]))
        else:
            game = game.apply(choose(game.view(seat), Level.MEDIUM))
    return replace(sitting, game=game)


def last_hand(rules: Rules, players: tuple[Player, ...]) -> Sitting:
    """A game near its end. As Medium plays, seat 0 wins the auction and this hand wins the game.

    Two-handed ends as soon as somebody is out, so there a whole hand is left, and a part of the next.
    """
    hands = 1 if rules.has_auction else 2
    scores = [rules.target - hands * rules.total_counters] * rules.sides
    new = (Sitting.new(rules, players, seed) for seed in range(1, 50))
    for sitting in (replace(each, game=Game.begin(rules, each.game.hand.deal, scores)) for each in new):
        end = played(sitting, hands)
        if end.over and not (end.game.table.bidder or any(end.game.hands[0].held)):
            return sitting
    raise LookupError(f"no deal ends a game under {rules}")
