"""Shows that grades mean something: each level plays the same cards, and is reviewed like a person.

python -m benchmarks.grades [--hands 40] [--game partnership] [--rules '{"passing": 3}'] [--seed 1]

Medium sits in the other seats. "Careless" is Medium, but for playing any legal card.
"""

import argparse
import json
import random
import statistics
from collections.abc import Callable, Sequence
from math import sqrt

from pinochle_engine.ai import Level, choose, compiled
from pinochle_engine.game import Game
from pinochle_engine.review.grading import Mark
from pinochle_engine.review.hand_review import grade_seat, margin_of, steps_of
from pinochle_engine.rules import VARIANTS, Action, Phase, Play, Rules, make_rules
from pinochle_engine.view import View

_SEAT = 0
_DEALS_A_SEED = 10**6

Player = Callable[[View], Action]


def _careless(view: View) -> Action:
    if view.table.phase is not Phase.PLAY:
        return choose(view, Level.MEDIUM)
    return random.Random(str(view.cards)).choice([each for each in view.legal if isinstance(each, Play)])


_PLAYERS: dict[str, Player] = {
    "Hard": lambda view: choose(view, Level.HARD),
    "Medium": lambda view: choose(view, Level.MEDIUM),
    "Easy": lambda view: choose(view, Level.EASY),
    "Careless": _careless,
}


def _hand(rules: Rules, number: int, player: Player) -> Game:
    game = Game.from_seed(rules, number)
    while (seat := game.to_act) is not None:
        view = game.view(seat)
        game = game.apply(player(view) if seat == _SEAT else choose(view, Level.MEDIUM))
    return game


def _mean(numbers: Sequence[float]) -> str:
    return f"{statistics.fmean(numbers):.1f} ± {statistics.stdev(numbers) / sqrt(len(numbers)):.1f}"


def _compare(rules: Rules, numbers: range) -> None:
    print(f"{'':10}{'loss a hand':>14}{'decisions':>11}{'faulted':>9}{'really behind Hard':>21}")
    par: list[int] = []
    for name, player in _PLAYERS.items():
        games = [_hand(rules, number, player) for number in numbers]
        hands = [grade_seat(steps_of(game, 0), _SEAT).values() for game in games]
        real = [grade for grades in hands for grade in grades if grade.mark is not Mark.FORCED]
        margins = [margin_of(game.table, rules.side_of(_SEAT)) for game in games]
        par = par or margins
        loss = _mean([sum(grade.loss for grade in grades) for grades in hands])
        faulted = sum(bool(grade.loss) for grade in real) / len(real)
        behind = _mean([best - margin for best, margin in zip(par, margins, strict=True)])
        print(f"{name:10}{loss:>14}{len(real):11}{faulted:9.1%}{behind:>21}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hands", type=int, default=40)
    parser.add_argument("--game", choices=VARIANTS, default="partnership")
    parser.add_argument("--rules", type=json.loads, help="house rules, as JSON")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    first = arguments.seed * _DEALS_A_SEED
    print(f"{arguments.game}, {arguments.hands} hands, {'compiled' if compiled() else 'not compiled'}")
    _compare(make_rules(arguments.game, arguments.rules), range(first, first + arguments.hands))


if __name__ == "__main__":
    main()
