"""`pinochle-cli bench`: the computers' speed, and a signature of their choices."""

import argparse
import json
from dataclasses import asdict

from pinochle_engine.ai import compiled
from pinochle_engine.ai.levels import as_computer
from pinochle_engine.arena.speed import bench_level, play_outs_a_second, solver_nodes_a_second
from pinochle_engine.cli.arguments import add_level, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, "--level", default="hard")
    parser.add_argument("--hands", type=whole_number(1, 1000), default=2, help="of each game (2)")


def run(arguments: argparse.Namespace) -> int:
    play_outs = round(play_outs_a_second())
    nodes = round(solver_nodes_a_second())
    result = bench_level(as_computer(arguments.level), arguments.hands)
    if arguments.json:
        speeds = {
            "compiled": compiled(),
            "play_outs_a_second": play_outs,
            "solver_nodes_a_second": nodes,
        }
        print(json.dumps(speeds | {"level": arguments.level, "hands": arguments.hands} | asdict(result)))
        return 0
    print(f"Kernel: {'compiled' if compiled() else 'interpreted'}")
    print(f"Play-outs a second, on one core: {play_outs:,}")
    print(f"Solver nodes a second, on one core: {nodes:,}")
    print(f"{f'Milliseconds a decision, {arguments.level}':32}{'median':>8}{'p95':>8}{'longest':>8}")
    for title, thinking in result.thinking.items():
        print(f"  {title:30}" + "".join(f"{1000 * seconds:8.1f}" for seconds in asdict(thinking).values()))
    print(f"Signature: {result.signature}")
    return 0
