"""`pinochle-cli match`: two computers on duplicate deals."""

import argparse
import json
import os
import signal
import sys
from contextlib import closing

from pinochle_engine.ai import compiled
from pinochle_engine.ai.levels import as_computer
from pinochle_engine.arena.duplicate import MatchResult, computer, margins
from pinochle_engine.arena.workers import answering
from pinochle_engine.cli.arguments import add_game_and_rules, add_level, whole_number
from pinochle_engine.rules import RulesError, make_rules

_BAR_WIDTH = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, "first", help="the computer whose margin is given")
    add_level(parser, "second", help="its opponent")
    add_game_and_rules(parser)
    parser.add_argument(
        "--deals", type=whole_number(2, 10**6), default=100, help="each played from every side (100)"
    )
    parser.add_argument("--seed", type=whole_number(0, 10**9), default=1, help="picks the deals (1)")
    parser.add_argument(
        "--play-only", action="store_true", help="same contract at both tables; count counters"
    )
    parser.add_argument("--jobs", type=whole_number(1, 60), help="processes to use (one for each core)")


def _show_progress(done: int, deals: int) -> None:
    if sys.stderr.isatty():
        filled = _BAR_WIDTH * done // deals
        line = f"[{'#' * filled}{'-' * (_BAR_WIDTH - filled)}] {done} of {deals} deals"
        print(f"\r{line}" if done < deals else f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)


def run(arguments: argparse.Namespace) -> int:
    try:
        rules = make_rules(arguments.game, arguments.rules)
    except RulesError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    players = computer(as_computer(arguments.first)), computer(as_computer(arguments.second))
    workers = arguments.jobs or min(os.cpu_count() or 1, 60)
    played: list[float] = []
    _show_progress(0, arguments.deals)
    match = margins(
        rules, *players, arguments.deals, arguments.seed, play_only=arguments.play_only, workers=workers
    )
    # SIGTERM leaves by an exception, as Ctrl-C does, so the match's processes are stopped on the way out.
    with answering(signal.SIGTERM, lambda number, frame: sys.exit(128 + number)), closing(match):
        for margin in match:
            played.append(margin)
            _show_progress(len(played), arguments.deals)
    result = MatchResult(tuple(played))
    if arguments.json:
        asked = {
            key: getattr(arguments, key) for key in ("game", "first", "second", "deals", "seed", "play_only")
        }
        found = {"margin": result.mean, "error": result.error, "interval": result.interval}
        print(json.dumps(asked | found | {"compiled": compiled()}))
        return 0
    unit, (low, high) = "counter points" if arguments.play_only else "points", result.interval
    print(
        f"{arguments.game}: {arguments.first} over {arguments.second} by {result.mean:+.1f} {unit} a hand"
        f" (standard error {result.error:.1f}, 95% interval {low:+.1f} to {high:+.1f},"
        f" {arguments.deals} deals)"
    )
    return 0
