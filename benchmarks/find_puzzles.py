"""Finds the puzzles that ship with the program, in seeded self-play, and writes them into the package.

A position is kept if the coach's verdict accepts one choice, and charges a clear loss for every other.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import count, islice, takewhile
from typing import Any

from pinochle_engine.ai import Level, choose, evaluate
from pinochle_engine.game import Game
from pinochle_engine.review.explanation import compare
from pinochle_engine.review.verdict import verdict_on
from pinochle_engine.rules import VARIANTS, Action, Bid, Phase, make_rules, parse_action
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.teaching.positions import script_of
from pinochle_engine.teaching.puzzles import PUZZLE_FILE, Costs, Difficulty, Puzzle, all_puzzles
from pinochle_engine.view import View

QUICK_EFFORT = 8  # in percent of a hint
LEAST_GAP = 0.04  # of a hand's counters: 10 points of 250
MOST_GAP_BEFORE_PLAY = 0.6  # a call or a trump that is better by more than this is too plain to be a puzzle
FOR_EACH_GAME = 88
MOST_OF_AN_IDEA = 12
MOST_OF_A_DIFFICULTY = 36
MOST_FROM_A_HAND = 3
MOST_BY_PHASE = {Phase.BIDDING: 12, Phase.TRUMP: 5, Phase.SURRENDER: 4}
EXCHANGES = Phase.PASSING, Phase.BURYING
EXCHANGES_FOR_EACH_GAME = 16
_FIRST_EXCHANGE_SEED = 1001  # above those of the other puzzles, so that no two have the same key


def looks_clear(view: View) -> Costs | None:
    """By a quick search, which spares the verdict most positions: the best choice and its nearest rival."""
    best, *others = evaluate(view, effort=QUICK_EFFORT).estimates
    rivals = [each for each in others if not (isinstance(each.action, Bid) and isinstance(best.action, Bid))]
    if not rivals or best.margin - rivals[0].margin < LEAST_GAP * view.rules.total_counters:
        return None
    return {str(each.action): best.margin - each.margin for each in (best, rivals[0])}


def clear_best(view: View) -> Costs | None:
    """What each choice costs, if just one is right. In the auction the choice is a pass or the best bid."""
    verdict, counters = verdict_on(view), view.rules.total_counters
    rivals = [
        each
        for each in verdict.choices
        if each != verdict.hint and not (isinstance(each, Bid) and isinstance(verdict.hint, Bid))
    ]
    if view.table.phase is Phase.BIDDING:  # three bids beside one pass would give the answer away
        del rivals[1:]
    if not rivals or any(verdict.grade(each).cost < LEAST_GAP * counters for each in rivals):
        return None
    costs = {each: verdict.grade(each).cost for each in rivals}
    if view.table.phase in MOST_BY_PHASE and min(costs.values()) > MOST_GAP_BEFORE_PLAY * counters:
        return None
    return {str(verdict.hint): 0.0} | {
        str(each): round(costs[each], 1) for each in sorted(costs, key=costs.__getitem__)
    }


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
    """By today's verdict and today's ideas; None if its answer is no longer clearly best."""
    view = puzzle.view()
    costs = clear_best(view)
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
        states = list(positions(game, seed, {}))
        start = seed * 7 % len(states)  # or else the early decisions would fill every hand's share
        for state in states[start:] + states[:start]:
            assert state.to_act is not None
            view, phase = state.view(state.to_act), state.table.phase
            if found[seed] == MOST_FROM_A_HAND or found["phase", phase] == MOST_BY_PHASE.get(phase):
                continue
            if phase in EXCHANGES or not (quick := looks_clear(view)):
                continue
            answer = next(iter(quick))
            difficulty = difficulty_of(view, parse_action(answer))
            if found[difficulty] == MOST_OF_A_DIFFICULTY:
                continue
            idea = idea_in(view, quick)
            most = MOST_OF_AN_IDEA + seed // 20  # it rises, or a game with few ideas would never have enough
            if idea is None or found[idea] >= most:
                continue
            candidate = Puzzle(game, {}, seed, script_of(state.hand.actions), idea, difficulty, quick)
            if puzzle := checked_again(candidate):
                found.update([seed, ("phase", phase), difficulty, puzzle.idea])
                yield puzzle


def exchanges_in(game: str) -> Iterator[Puzzle]:
    """Puzzles on passing or burying, without end. With partners, the pass and the pass back take turns."""
    rules = make_rules(game)
    house_rules = {"passing": 3} if rules.has_partners else {}
    by_bidder = not rules.has_partners
    for seed in count(_FIRST_EXCHANGE_SEED) if rules.has_auction else ():
        hand = positions(game, seed, house_rules)
        for state in takewhile(lambda state: state.table.phase is not Phase.PLAY, hand):
            assert state.to_act is not None
            if state.table.phase not in EXCHANGES or by_bidder != (state.to_act == state.table.bidder):
                continue
            if not (quick := looks_clear(state.view(state.to_act))):
                continue
            so_far = script_of(state.hand.actions)
            unnamed = Puzzle(game, house_rules, seed, so_far, Idea.EITHER_WILL_DO, Difficulty.EASY, quick)
            if puzzle := checked_again(unnamed):
                by_bidder ^= rules.has_partners
                yield puzzle
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=FOR_EACH_GAME, help="puzzles for each game")
    parser.add_argument(
        "--check", action="store_true", help="look for none, but check again those that there are"
    )
    options = parser.parse_args()
    if options.check:
        puzzles = list(filter(None, map(checked_again, all_puzzles())))
    else:
        puzzles = []
        for game in VARIANTS:
            puzzles += islice(puzzles_in(game), options.count)
            puzzles += islice(exchanges_in(game), EXCHANGES_FOR_EACH_GAME)
            print(f"{game}: up to deal {puzzles[-1].seed}", flush=True)
    lines = (json.dumps(asdict(puzzle), separators=(",", ":")) + "\n" for puzzle in puzzles)
    PUZZLE_FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{len(puzzles)} puzzles")


if __name__ == "__main__":
    main()
