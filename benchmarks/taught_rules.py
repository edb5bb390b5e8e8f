"""Plays one seat by the course's rules, among Medium players, and counts the faults that the review finds.

The seat goes round the table. Where the course has no rule that a script can follow, as in naming trump or
laying a meld, Medium decides, and that is not graded. It exits with 1 if any game has more than one mistake
or blunder in two hands.
"""

import argparse
import sys
from collections import Counter
from math import sqrt
from statistics import fmean, stdev

from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game
from pinochle_engine.review.taught import advice_for
from pinochle_engine.review.verdict import Grade, charged_once, grade
from pinochle_engine.rules import VARIANTS, make_rules

MOST_IN_A_HAND = 0.5


def faults_in(game: str, seed: int) -> list[Grade]:
    """Those that the review of the hand would charge."""
    state, grades = Game.from_seed(make_rules(game), seed), list[Grade]()
    seat = seed % state.rules.seats
    while state.to_act is not None:
        view = state.view(state.to_act)
        advice = advice_for(view) if view.seat == seat else None
        if advice:
            grades.append(grade(view, advice.actions[0]))
        state = state.apply(advice.actions[0] if advice else choose(view, Level.MEDIUM))
    return [each for each in charged_once(dict(enumerate(grades))).values() if each.loss]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(VARIANTS), action="append")
    parser.add_argument("--hands", type=int, default=100, help="of each game; at least 2")
    parser.add_argument(
        "--seed", type=int, default=100_000, help="the first; the rules were tuned below 5000"
    )
    asked, worst = parser.parse_args(), 0.0
    for game in asked.game or VARIANTS:
        hands = [faults_in(game, asked.seed + number) for number in range(asked.hands)]
        counts = [sum(fault.costly for fault in hand) for hand in hands]
        slips = fmean(map(len, hands)) - fmean(counts)
        print(
            f"{game}: {sum(counts)} mistakes and blunders in {len(hands)} hands, "
            f"{fmean(counts):.2f} ± {stdev(counts) / sqrt(len(hands)):.2f} a hand; {slips:.2f} slips a hand"
        )
        advised = (advice_for(fault.view) for hand in hands for fault in hand if fault.costly)
        for name, count in Counter(each.rule.name for each in advised if each).most_common():
            print(f"  {count} by “{name}”")
        worst = max(worst, fmean(counts))
    return int(worst > MOST_IN_A_HAND)


if __name__ == "__main__":
    sys.exit(main())
