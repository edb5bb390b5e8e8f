"""`pinochle-cli advise`: what a computer would do in the seat to act."""

import argparse

from pinochle_engine.ai import choose
from pinochle_engine.ai.levels import as_computer
from pinochle_engine.cli.arguments import add_level
from pinochle_engine.cli.records import add_file_argument, answer_each
from pinochle_engine.game import Record, RecordError
from pinochle_engine.language import tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, "--level", required=True, help="the computer to ask")
    parser.add_argument("--seed", type=int, default=0, help="for the computer's sampling (default 0)")
    add_file_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    def advice(record: Record) -> str:
        game = record.game
        if game.to_act is None:
            raise RecordError(tr("hand {number} is over, so nobody is to act", number=len(game.hands)))
        return str(choose(game.view(game.to_act), as_computer(arguments.level), arguments.seed))

    return answer_each(arguments, lambda record: {"action": advice(record)}, advice)
