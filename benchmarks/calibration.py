"""Of the contracts that `contract_chances` calls 70%, do about 70% come home?

Four computers play. The chance is taken as the winner of the auction made its last bid, before it knew that
the others would pass; or where there is a widow, which often decides trump, once that is turned. Nobody
surrenders by choice, since the chance is for a hand that is played out.
"""

import argparse
import json
import math
import statistics
from itertools import pairwise

from pinochle_engine.ai import Level, choose, contract_chances
from pinochle_engine.game import Game
from pinochle_engine.rules import VARIANTS, Bid, Moon, Outcome, Phase, PlayOn, Rules, make_rules
from pinochle_engine.view import View

_EDGES = 0, 0.2, 0.4, 0.6, 0.8, 1


def forecast(rules: Rules, number: int, level: Level, play: Level) -> tuple[float, bool] | None:
    """The chance given to one deal's contract and whether it was made; None if no trump was named."""
    game, bidding = Game.from_seed(rules, number), list[View]()
    while (seat := game.to_act) is not None:
        view = game.view(seat)
        if view.table.phase is Phase.SURRENDER:
            game = game.apply(PlayOn())
            continue
        action = choose(view, play if view.table.phase is Phase.PLAY else level)
        if isinstance(action, Bid) or (rules.widow and view.table.phase is Phase.TRUMP):
            bidding.append(view)
        game = game.apply(choose(view, Level.MEDIUM) if action == Moon() else action)
    table = game.table
    if table.trump is None or table.bid is None or table.result is None:
        return None
    return contract_chances(bidding[-1])[table.trump].chance(table.bid), table.result.outcome is Outcome.MADE


def _row(title: str, forecasts: list[tuple[float, bool]]) -> str:
    called, made = (statistics.fmean(column) for column in zip(*forecasts, strict=True))
    error = math.sqrt(math.fsum(chance * (1 - chance) for chance, _ in forecasts)) / len(forecasts)
    return f"{title:12}{len(forecasts):10}{called:8.0%}{made:8.0%}{error:8.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.calibration", description=__doc__)
    games = [game for game in VARIANTS if make_rules(game).has_auction]
    parser.add_argument("--game", choices=games, default=games[0])
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as in a record")
    parser.add_argument("--level", type=Level, default=Level.MEDIUM, help="who bids and passes (medium)")
    parser.add_argument("--play", type=Level, default=Level.MEDIUM, help="who plays the cards (medium)")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rules, first = make_rules(arguments.game, arguments.rules), arguments.seed * 2**32
    deals = (forecast(rules, first + n, arguments.level, arguments.play) for n in range(arguments.deals))
    forecasts = list(filter(None, deals))
    print(f"{'Chance':12}{'contracts':>10}{'called':>8}{'made':>8}{'s.e.':>8}")
    for low, high in pairwise(_EDGES):
        if band := [each for each in forecasts if low <= each[0] < high or each[0] == high == 1]:
            print(_row(f"{low:.0%} to {high:.0%}", band))
    print(_row("all", forecasts))


if __name__ == "__main__":
    main()
