"""What passing by simulation gains over the rule of thumb, on duplicate deals.

Medium bids and plays in every seat; one side alone lets Hard choose the cards to pass.
"""

import argparse
import os

from pinochle_engine.ai import Level, choose
from pinochle_engine.arena.duplicate import MatchResult, computer, margins
from pinochle_engine.rules import VARIANTS, Action, Phase, make_rules
from pinochle_engine.view import View


def simulating(view: View) -> Action:
    return choose(view, Level.HARD if view.table.phase is Phase.PASSING else Level.MEDIUM)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.passing", description=__doc__)
    games = [game for game in VARIANTS if make_rules(game).has_partners]
    parser.add_argument("--game", choices=games, default=games[0])
    parser.add_argument("--cards", type=int, choices=(2, 3, 4), default=3)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    rules, thumb = make_rules(arguments.game, {"passing": arguments.cards}), computer(Level.MEDIUM)
    played = margins(rules, simulating, thumb, arguments.deals, arguments.seed, workers=arguments.jobs)
    result = MatchResult(tuple(played))
    print(
        f"{arguments.game}, passing {arguments.cards}: {result.mean:+.1f} points a hand"
        f" (standard error {result.error:.1f}, {arguments.deals} deals)"
    )


if __name__ == "__main__":
    main()
