"""How a rule set plays: how long a game lasts, whether it ends at all, and how the bidding goes.

Whole games would take too long, so Mediums play single hands from level scores, and games are put together
from those hands' results, drawn at random. That leaves out how players bid once the end is in sight.
"""

import random
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game
from pinochle_engine.language import plural, tr
from pinochle_engine.rules import VARIANTS, Outcome, Rules, RulesError, make_rules, settings_of
from pinochle_engine.rules.house_rules import ALL_OPTIONS
from pinochle_engine.rules.options import GAME
from pinochle_engine.rules.scoring import game_winner

FIRST_LOOK, CLOSE_LOOK = 50, 200
"""The deals behind a quick forecast, and behind the one that follows it."""
PATIENCE = 60
"""A game that is not over after this many hands is taken to be endless."""

_GAMES = 200
_SURE_TO_END = 0.8
"""The share of games that must end within `PATIENCE` for the rules to pass without a warning."""
_OFFERED_HANDS = 8
_LOWER_BY_STEPS = 5


@dataclass(frozen=True)
class Forecast:
    usual_hands: int | None
    """The median length of a game. None if most games are endless."""
    ending: float
    """The share of games that end within `PATIENCE` hands."""
    dealer_stuck: float
    bid_lost: float
    """The share of contracts that are set or surrendered."""

    @property
    def may_not_end(self) -> bool:
        return self.ending < _SURE_TO_END


@dataclass(frozen=True)
class _Sample:
    """One hand's result. Sides are counted from the dealer's, so that it can stand for any dealer's hand."""

    points: tuple[int, ...]
    bidders: int | None
    outcome: Outcome
    dealer_stuck: bool


def forecast(rules: Rules, deals: int = CLOSE_LOOK, cancel: threading.Event | None = None) -> Forecast:
    """The same rules always give the same forecast. Raises `Cancelled` once `cancel` is set."""
    for_a_hand = _without_ending(rules)
    known = _samples_so_far(for_a_hand)
    for seed in range(deals):
        if seed not in known:
            known[seed] = _play(for_a_hand, seed, cancel)
    hands = [known[seed] for seed in range(deals) if known[seed].outcome is not Outcome.REDEALT]
    if not hands:
        return Forecast(None, 0, 0, 0)
    chance = random.Random(0)
    lengths = sorted(filter(None, (_length(rules, hands, chance) for _ in range(_GAMES))))
    return Forecast(
        usual_hands=lengths[_GAMES // 2] if len(lengths) > _GAMES // 2 else None,
        ending=len(lengths) / _GAMES,
        dealer_stuck=sum(hand.dealer_stuck for hand in hands) / len(hands),
        bid_lost=sum(hand.outcome in (Outcome.SET, Outcome.SURRENDERED) for hand in hands) / len(hands),
    )


def _without_ending(rules: Rules) -> Rules:
    """Rule sets that differ only in how the game ends, or how scores are shown, share their sample hands."""
    standard = VARIANTS[rules.game].standard
    usual = {option.key: getattr(standard, option.key) for option in ALL_OPTIONS if option.group == GAME}
    if rules.shoot_the_moon:  # its stake is the target
        del usual["target"]
    return replace(rules, **usual, small_scores=False)


@lru_cache(maxsize=32)
def _samples_so_far(rules: Rules) -> dict[int, _Sample]:
    """By seed. The caller adds to it, so that work outlasts a cancelled forecast."""
    return {}


def _play(rules: Rules, seed: int, cancel: threading.Event | None) -> _Sample:
    game, stuck = Game.from_seed(rules, seed), False
    while (seat := game.to_act) is not None:
        stuck |= rules.has_auction and game.table.dealer_stuck and game.table.bid is None
        game = game.apply(choose(game.view(seat), Level.MEDIUM, cancel=cancel))
    table, first = game.table, rules.side_of(game.table.dealer)
    assert table.result is not None
    bidders = None if table.bidder is None else (rules.side_of(table.bidder) - first) % rules.sides
    return _Sample(game.scores[first:] + game.scores[:first], bidders, table.result.outcome, stuck)


def _length(rules: Rules, hands: list[_Sample], chance: random.Random) -> int | None:
    """The hands that one game takes, or None if it is endless."""
    scores = [0] * rules.sides
    for played, hand in enumerate(chance.choices(hands, k=PATIENCE), 1):
        scores = [score + points for score, points in zip(scores, hand.points, strict=True)]
        if game_winner(rules, scores, hand.bidders, hand.outcome, played) is not None:
            return played
        scores = scores[1:] + scores[:1]  # the deal passes to the next side
    return None


def remedies(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """Ways to make an endless game end, each with its name. Any that the rules forbid is left out."""
    if not rules.has_auction:
        return
    step, standard = rules.bid_steps[0][1], VARIANTS[rules.game].standard
    lower = min(standard.min_bid, rules.min_bid - _LOWER_BY_STEPS * step)
    fixed = plural("Play {count} hand", "Play {count} hands")
    offers: dict[str, dict[str, object]] = {
        tr("Minimum bid {bid}", bid=rules.show(lower)): {"min_bid": lower},
        tr("Mercy"): {"mercy": True},
        tr(fixed, count=_OFFERED_HANDS): {"fixed_hands": _OFFERED_HANDS},
    }
    for name, change in offers.items():
        with suppress(RulesError):
            if (changed := make_rules(rules.game, settings_of(rules) | change)) != rules:
                yield name, changed
