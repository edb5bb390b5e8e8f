"""Sets the forecast of a game's length beside whole games between Mediums.

python -m benchmarks.forecasts [--games 12]
"""

import argparse
import statistics

from pinochle_engine.ai import Level, choose
from pinochle_engine.arena.forecast import PATIENCE, forecast
from pinochle_engine.game import Game
from pinochle_engine.rules import Rules, make_rules
from pinochle_engine.words.rule_summary import rules_summary

_FIRST_SEED = 1_000_000
"""Far from the forecast's own deals."""
_TRIED = (
    make_rules("partnership"),
    make_rules("partnership", {"min_bid": 350}),
    make_rules("partnership", {"min_bid": 350, "mercy": True}),
    make_rules("double_deck"),
    make_rules("two_handed"),
    make_rules("three_handed"),
)


def length(rules: Rules, seed: int) -> int:
    """One more than `PATIENCE` for a game that is not over by then."""
    game = Game.from_seed(rules, seed)
    while not game.over and len(game.hands) <= PATIENCE:
        if game.to_act is None:
            game = game.next_from_seed(seed)
        else:
            game = game.apply(choose(game.view(game.to_act), Level.MEDIUM))
    return len(game.hands)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    games = parser.parse_args().games
    for rules in _TRIED:
        told, lengths = forecast(rules), [length(rules, _FIRST_SEED + number) for number in range(games)]
        ended = sum(hands <= PATIENCE for hands in lengths)
        print(
            f"{rules.game}: {rules_summary(rules)}\n"
            f"  forecast: {told.usual_hands} hands, {told.ending:.0%} end; "
            f"dealer stuck {told.dealer_stuck:.0%}, bid set {told.bid_lost:.0%}\n"
            f"  played:   {statistics.median(lengths)} hands, {ended} of {games} end",
            flush=True,
        )


if __name__ == "__main__":
    main()
