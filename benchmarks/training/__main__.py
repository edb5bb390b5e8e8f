"""Train a network, or fit the judgement tables, and write the result into pinochle_engine/ai/learned."""

import argparse

from benchmarks.training import judgement, nets


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.training", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("judgement", help="fit hand strength, bidding and two-handed keeping")
    commands.add_parser("maxims", help="distil the quick player from the networks")
    net = commands.add_parser("net", help="train one network")
    net.add_argument("name", choices=nets.GAMES)
    net.add_argument("--hands", type=int, default=500_000)
    net.add_argument("--pace", type=float, default=0.004)
    net.add_argument("--seed", type=int, default=1)
    net.add_argument("--afresh", action="store_true", help="start from random weights")
    arguments = parser.parse_args()
    if arguments.command == "judgement":
        judgement.fit()
    elif arguments.command == "maxims":
        judgement.distil()
    else:
        nets.train(arguments.name, arguments.hands, arguments.pace, arguments.seed, afresh=arguments.afresh)


main()
