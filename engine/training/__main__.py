"""Trains a network, or fits the smaller tables, for pinochle_engine/ai/weights."""

import argparse
import sys
from pathlib import Path

from training import build

NETWORKS = "single_pack", "double_pack", "three_handed", "with_stock", "open_hands"


def _count(text: str) -> int:
    if int(text) < 2:
        raise argparse.ArgumentTypeError(f"{text} is too few")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--seed", type=int, default=1)
    common.add_argument("--folder", type=Path, help="of the weights to replace (the shipped ones)")
    commands = parser.add_subparsers(dest="command", required=True)
    network = commands.add_parser("network", parents=[common], help="replaces the old one if it wins a match")
    network.add_argument("name", choices=NETWORKS)
    network.add_argument("--hands", type=_count, default=500_000, help="to learn from (500000)")
    network.add_argument("--pace", type=float, default=0.008, help="of learning, at its height (0.008)")
    network.add_argument("--batch", type=_count, default=2048, help="decisions for each step (2048)")
    network.add_argument("--resume", action="store_true", help="start from the old network, not from nothing")
    network.add_argument("--deals", type=_count, default=40_000, help="in the match (40000)")
    tables = commands.add_parser("tables", parents=[common], help="fit the tables that go with a network")
    tables.add_argument("name", choices=[name for name in NETWORKS if name != "open_hands"])
    tables.add_argument("--replace", action="store_true", help="even those that fit the present layout")
    arguments = parser.parse_args()
    if arguments.folder and not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")

    build.load_trainers_kernel()  # before anything imports the kernel
    from pinochle_engine.ai import weights
    from training import networks, small_tables

    folder = arguments.folder or weights.FOLDER
    if arguments.command == "tables":
        small_tables.fit(arguments.name, arguments.seed, folder, replace=arguments.replace)
        return 0
    recipe = networks.Recipe(
        arguments.name, arguments.hands, arguments.pace, arguments.batch, arguments.seed, arguments.resume
    )
    networks.train_and_challenge(recipe, arguments.deals, folder)
    return 0


sys.exit(main())
