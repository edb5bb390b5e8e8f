"""Rates the regulars by the sum that rates a person, and tells how far a rating can be trusted.

Each regular plays every seat of the same deals, with Medium in the others, and is graded.
The order of their ratings is set against their order in duplicate matches with Medium, on other deals.
"""

import argparse
import json
import random
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import correlation, fmean
from typing import Any

from pinochle_engine.ai import Level, Regular, choose, compiled
from pinochle_engine.arena.duplicate import computer, margins
from pinochle_engine.club.rating import (
    LADDER_FILE,
    WHOLE_GAME,
    Demerits,
    Ladder,
    Yardstick,
    demerits,
    is_call,
    is_rated,
)
from pinochle_engine.game import Game
from pinochle_engine.review.verdict import charged_once, verdict_on
from pinochle_engine.rules import VARIANTS, Outcome, Rules, make_rules

_FIRST_DEAL = 7_000_000
_SHORT_RUN, _DRAWS = 20, 1000

Graded = dict[str, Any]
"""One regular's part in one hand, as a line of `--keep` has it."""


def graded_hands(rules: Rules, number: int) -> list[Graded]:
    """Each regular in turn, with the same cards. Those who meet one position share its verdict."""
    deal, seat = divmod(number, rules.seats)
    verdict, found = cache(verdict_on), []
    for regular in Regular:
        game, grades = Game.from_seed(rules, _FIRST_DEAL + deal), {}
        while (turn := game.to_act) is not None:
            action = choose(view := game.view(turn), regular if turn == seat else Level.MEDIUM)
            if turn == seat and len(view.legal) > 1:
                grades[len(game.hand.actions)] = verdict(view).grade(action)
            game = game.apply(action)
        assert game.table.result is not None
        place = {"game": rules.game, "number": number, "regular": regular, "seat": seat}
        faults = [(is_call(each.action), each.loss) for each in charged_once(grades).values() if each.loss]
        result = {"bidder": game.table.bidder, "outcome": game.table.result.outcome}
        found.append(place | result | {"decisions": len(grades), "faults": faults})
    return found


def gathered(rules: Rules, count: int, keep: Path | None) -> dict[Regular, list[Demerits]]:
    """Hands that are in the file `keep` are not played again, and new ones are added to it."""
    kept = map(json.loads, keep.read_text().splitlines()) if keep and keep.exists() else ()
    graded = [each for each in kept if each["game"] == rules.game and each["number"] < count]
    for number in sorted(set(range(count)) - {each["number"] for each in graded}):
        graded += (new := graded_hands(rules, number))
        if keep:
            with keep.open("a") as file:
                file.writelines(json.dumps(each) + "\n" for each in new)
    hands: dict[Regular, list[Demerits]] = {regular: [] for regular in Regular}
    for each in graded:
        if is_rated(outcome := Outcome(each["outcome"]), each["decisions"]):
            found = demerits(rules, each["seat"], each["bidder"], outcome, each["faults"])
            hands[Regular(each["regular"])].append(found)
    return hands


def ladder_of(hands: Mapping[Regular, Sequence[Demerits]]) -> Ladder:
    skills = dict.fromkeys(skill for own in hands.values() for hand in own for skill in hand)
    yardsticks = {
        skill: Yardstick.of([[hand[skill] for hand in own if skill in hand] for own in hands.values()])
        for skill in skills
    }
    rate = yardsticks[WHOLE_GAME].rate
    return Ladder(yardsticks, {each: rate([hand[WHOLE_GAME] for hand in own]) for each, own in hands.items()})


def short_runs(ladder: Ladder, hands: Mapping[Regular, Sequence[Demerits]]) -> tuple[float, float, float]:
    """How often a short run's margin holds the long run's rating; and that margin, in points and places.

    The runs are drawn with replacement. The places are half the other regulars that the margin takes in.
    """
    chance, found = random.Random(0), []
    for regular, own in hands.items():
        long_run = ladder.regulars[regular].value
        others = [rating.value for each, rating in ladder.regulars.items() if each is not regular]
        for _ in range(_DRAWS):
            short = ladder.rate(chance.choices(own, k=_SHORT_RUN))
            assert short is not None
            within = sum(abs(other - short.value) <= short.margin for other in others)
            found.append((abs(short.value - long_run) <= short.margin, short.margin, within / 2))
    held, points, places = map(fmean, zip(*found, strict=True))
    return held, points, places


def rank_correlation(one: Sequence[float], other: Sequence[float]) -> float:
    """Spearman's. Equal values share their ranks."""

    def ranks(values: Sequence[float]) -> list[float]:
        return [sum(each < value for each in values) + values.count(value) / 2 for value in values]

    return correlation(ranks(one), ranks(other))


def _duplicate(rules: Rules, deals: int) -> list[float]:
    return [fmean(margins(rules, computer(each), computer(Level.MEDIUM), deals)) for each in Regular]


def _write(game: str, ladder: Ladder) -> None:
    """A line for each game."""
    games = json.loads(LADDER_FILE.read_text()) if LADDER_FILE.exists() else {}
    yardsticks = {skill: [round(figure, 4) for figure in each] for skill, each in ladder.yardsticks.items()}
    games[game] = {"yardsticks": yardsticks, "regulars": ladder.regulars}
    lines = (f'"{name}": {json.dumps(each)}' for name, each in games.items())
    LADDER_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(VARIANTS), action="append", help="default: all")
    parser.add_argument("--hands", type=int, default=240, help="graded, for each regular (default 240)")
    parser.add_argument(
        "--deals", type=int, default=400, help="in each duplicate match; 0 for none (default 400)"
    )
    parser.add_argument(
        "--margins", type=Path, help="JSON: by game, the twelve margins of matches already played"
    )
    parser.add_argument(
        "--keep", type=Path, help="a file for the graded hands, which a later run goes on from"
    )
    parser.add_argument(
        "--write", action="store_true", help=f"put the result in the engine's {LADDER_FILE.name}"
    )
    arguments = parser.parse_args()
    if not compiled():
        parser.error("the kernel is not compiled, so its grades are too rough")
    if arguments.hands < 1:
        parser.error("--hands must be 1 or more")
    known = json.loads(arguments.margins.read_text()) if arguments.margins else {}
    for game in arguments.game or VARIANTS:
        hands = gathered(rules := make_rules(game), arguments.hands, arguments.keep)
        try:
            ladder = ladder_of(hands)
        except ValueError as error:
            parser.error(f"{error}: ask for more --hands")
        if arguments.write:
            _write(game, ladder)
        print(f"{game}, {arguments.hands} hands each")
        print(
            " ",
            ", ".join(f"{each} {value} ± {margin}" for each, (value, margin, _) in ladder.regulars.items()),
        )
        held, points, places = short_runs(ladder, hands)
        print(
            f"  from {_SHORT_RUN} hands: ± {points:.0f}, or {places:.1f} places, holds {held:.1%} of the time"
        )
        values = [rating.value for rating in ladder.regulars.values()]
        print(f"  rank correlation with the listed order: {rank_correlation(values, range(len(values))):.2f}")
        if game in known or arguments.deals > 0:
            duplicate = known.get(game) or _duplicate(rules, arguments.deals)
            print("  duplicate, against Medium:", ", ".join(f"{each:+.1f}" for each in duplicate))
            print(f"  rank correlation with duplicate: {rank_correlation(values, duplicate):.2f}")


if __name__ == "__main__":
    main()
