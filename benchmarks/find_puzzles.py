"""Finds the puzzles that ship with the program, in seeded self-play, and writes them into the package.

A position is kept if, from its seat's view alone, one choice beats every other by a clear margin in a quick
search, and again in a search many times as long on other deals.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import count, islice
from typing import Any

from pinochle_engine.ai import Level, choose, evaluate
from pinochle_engine.game import Game
from pinochle_engine.review.explanation import compare
from pinochle_engine.review.grading import Grade
from pinochle_engine.review.ideas import Idea
from pinochle_engine.rules import VARIANTS, Action, Bid, Phase, make_rules, parse_action
from pinochle_engine.teaching.positions import script_of
from pinochle_engine.teaching.puzzles import PUZZLE_FILE, Costs, Difficulty, Puzzle, all_puzzles
from pinochle_engine.view import View

QUICK_EFFORT, LONG_EFFORT = 8, 200  # in percent of Hard's budget
LEAST_GAP = 0.04  # of a hand's counters: 10 points of 250
LEAST_ERRORS = 3
MOST_GAP_BEFORE_PLAY = 0.6  # a call or a trump that is better by more than this is too plain to be a puzzle
FOR_EACH_GAME = 88
MOST_OF_AN_IDEA = 12
MOST_OF_A_DIFFICULTY = 36
MOST_FROM_A_HAND = 3
MOST_BY_PHASE = {Phase.BIDDING: 12, Phase.TRUMP: 5, Phase.SURRENDER: 4}
_WITH_PASSING_EVERY = 4  # hands of a game with partners, so that there are puzzles on the pass


def clear_best(view: View, seed: int, effort: int) -> Costs | None:
    """What each choice costs, if just one is best. In the auction the choice is a pass or the best bid."""
    found = evaluate(view, seed, effort=effort)
    best = Grade(view, found.best, found)
    rivals = [
        each
        for each in found.estimates[1:]
        if not (isinstance(each.action, Bid) and isinstance(found.choice, Bid))
    ]
    if found.choice != found.best.action or not rivals:
        return None
    too_plain = found.best.margin - rivals[0].margin > MOST_GAP_BEFORE_PLAY * view.rules.total_counters
    if too_plain and view.table.phase in MOST_BY_PHASE:
        return None
    for rival in (replace(best, played=each) for each in rivals):
        if rival.gap < max(LEAST_GAP * view.rules.total_counters, LEAST_ERRORS * rival.error):
            return None
    if view.table.phase is Phase.BIDDING:  # three bids beside one pass would give the answer away
        del rivals[1:]
    return {str(each.action): round(found.best.margin - each.margin, 1) for each in (found.best, *rivals)}


def idea_in(view: View, costs: Costs) -> Idea | None:
    best, runner_up, *_ = map(parse_action, costs)
    return compare(view, best, runner_up).idea


def difficulty_of(view: View, answer: Action) -> Difficulty:
    def finds_it(level: Level, seed: int) -> bool:
        choice = choose(view, level, seed)
        return choice == answer or (isinstance(choice, Bid) and isinstance(answer, Bid))

    if not finds_it(Level.MEDIUM, 0):
        return Difficulty.HARD
    return Difficulty.EASY if all(finds_it(Level.EASY, seed) for seed in range(3)) else Difficulty.MEDIUM


def checked_again(puzzle: Puzzle) -> Puzzle | None:
    """By today's search and today's ideas; None if its answer is no longer clearly best."""
    view = puzzle.view()
    costs = clear_best(view, 2, LONG_EFFORT)
    if not costs or next(iter(costs)) != next(iter(puzzle.costs)):
        return None
    idea = idea_in(view, costs)
    difficulty = difficulty_of(view, parse_action(next(iter(costs))))
    return replace(puzzle, costs=costs, idea=idea, difficulty=difficulty) if idea else None


def positions(game: str, seed: int, house_rules: dict[str, Any]) -> Iterator[Game]:
    """The decisions in one hand of Medium against itself."""
    state = Game.from_seed(make_rules(game, house_rules), seed)
    while state.to_act is not None:
        if len(state.legal) > 1:
            yield state
        state = state.apply(choose(state.view(state.to_act), Level.MEDIUM))


def puzzles_in(game: str) -> Iterator[Puzzle]:
    """Without end. No idea, difficulty or kind of decision may crowd out the others."""
    found: Counter[object] = Counter()
    for seed in count(1):
        passing = make_rules(game).has_partners and not seed % _WITH_PASSING_EVERY
        house_rules = {"passing": 3} if passing else {}
        states = list(positions(game, seed, house_rules))
        start = seed * 7 % len(states)  # or else the early decisions would fill every hand's share
        for state in states[start:] + states[:start]:
            assert state.to_act is not None
            view, phase = state.view(state.to_act), state.table.phase
            if found[seed] == MOST_FROM_A_HAND or found["phase", phase] == MOST_BY_PHASE.get(phase):
                continue
            if passing != (phase is Phase.PASSING) or not (quick := clear_best(view, 1, QUICK_EFFORT)):
                continue
            answer = next(iter(quick))
            difficulty = difficulty_of(view, parse_action(answer))
            if found[difficulty] == MOST_OF_A_DIFFICULTY:
                continue
            idea = idea_in(view, quick)
            if (
                idea is None or found[idea] >= MOST_OF_AN_IDEA + seed // 20
            ):  # slowly raised, lest it never fill
                continue
            candidate = Puzzle(
                game, house_rules, seed, script_of(state.hand.actions), idea, difficulty, quick
            )
            if puzzle := checked_again(candidate):
                found.update([seed, ("phase", phase), difficulty, puzzle.idea])
                yield puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=FOR_EACH_GAME, help="puzzles for each game")
    parser.add_argument(
        "--check", action="store_true", help="look for none, but check those that there are again"
    )
    options = parser.parse_args()
    if options.check:
        puzzles = list(filter(None, map(checked_again, all_puzzles())))
    else:
        puzzles = []
        for game in VARIANTS:
            puzzles += islice(puzzles_in(game), options.count)
            print(f"{game}: from {puzzles[-1].seed} hands", flush=True)
    lines = (json.dumps(asdict(puzzle), separators=(",", ":")) + "\n" for puzzle in puzzles)
    PUZZLE_FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
    for game in VARIANTS:
        own = [puzzle for puzzle in puzzles if puzzle.game == game]
        print(
            game,
            dict(Counter(each.difficulty.value for each in own)),
            dict(Counter(each.idea.value for each in own)),
        )


if __name__ == "__main__":
    main()
