"""When the search gives a contract a chance of 70%, do about 70% come home?

One seat plays as Medium, and each other seat in a style from the mix. If that seat wins the auction, the
chance is the one that `contract_chances` gave at its last bid; or where there is a widow, which often decides
trump, once that is turned. It then plays on, since the chance is for a hand that is played out. Otherwise the
chance is the one that `evaluate` gave at its pass, that whoever got the contract would make it.
"""

import argparse
import json
import math
import random
import statistics
from itertools import pairwise
from typing import NamedTuple

from pinochle_engine.ai import contract_chances, evaluate
from pinochle_engine.ai.players import styled
from pinochle_engine.ai.styles import EXACT, MIX
from pinochle_engine.game import Game
from pinochle_engine.rules import VARIANTS, Action, Outcome, Pass, Phase, PlayOn, Rules, make_rules
from pinochle_engine.view import View

_EDGES = 0, 0.4, 0.6, 0.8, 1
_SEAT = 0
_EFFORT = 25  # percent of a hint's, which gives a chance to within a point or two


class Forecast(NamedTuple):
    is_own_bid: bool
    chance: float
    made: bool


def forecast(rules: Rules, number: int) -> Forecast | None:
    """None if the deal had no contract that the seat gave a chance to."""
    game, rng = Game.from_seed(rules, number), random.Random(number)
    styles = [EXACT if seat == _SEAT else rng.choice(MIX) for seat in range(rules.seats)]
    calls: list[tuple[View, Action]] = []
    while (seat := game.to_act) is not None:
        view, phase = game.view(seat), game.table.phase
        plays_on = seat == _SEAT and phase is Phase.SURRENDER
        action = PlayOn() if plays_on else styled.choose(view, styles[seat], number)
        if seat == _SEAT and (phase is Phase.BIDDING or (rules.widow and phase is Phase.TRUMP)):
            calls.append((view, action))
        game = game.apply(action)
    table = game.table
    if not calls or table.bid is None or table.result is None:
        return None
    (view, action), made = calls[-1], table.result.outcome is Outcome.MADE
    if isinstance(action, Pass):
        return Forecast(False, evaluate(view, also=action, effort=_EFFORT).of(action).made or 0, made)
    return (
        None
        if table.trump is None
        else Forecast(True, contract_chances(view)[table.trump].chance(table.bid), made)
    )


def _row(title: str, forecasts: list[Forecast]) -> str:
    called = statistics.fmean(each.chance for each in forecasts)
    made = statistics.fmean(each.made for each in forecasts)
    error = math.sqrt(math.fsum(each.chance * (1 - each.chance) for each in forecasts)) / len(forecasts)
    return f"{title:14}{len(forecasts):10}{called:8.0%}{made:8.0%}{error:8.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.calibration", description=__doc__)
    games = [game for game in VARIANTS if make_rules(game).has_auction]
    parser.add_argument("--game", choices=games, default=games[0])
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as in a record")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rules, first = make_rules(arguments.game, arguments.rules), arguments.seed * 2**32
    every = [found for number in range(arguments.deals) if (found := forecast(rules, first + number))]
    for title, is_own_bid in ("Its own bid", True), ("After its pass", False):
        forecasts = [each for each in every if each.is_own_bid == is_own_bid]
        print(f"{title:14}{'contracts':>10}{'called':>8}{'made':>8}{'s.e.':>8}")
        for low, high in pairwise(_EDGES):
            if band := [each for each in forecasts if low <= each.chance < high or each.chance == high == 1]:
                print(_row(f"{low:.0%} to {high:.0%}", band))
        print(_row("all", forecasts))


if __name__ == "__main__":
    main()
