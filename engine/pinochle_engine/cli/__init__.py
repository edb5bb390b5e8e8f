"""`pinochle-cli`. Each command is a module here with `add_arguments(parser)` and `run(arguments)`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

_COMMANDS = {
    "replay": ("replay", "replay a record and show its score sheet"),
    "advise": ("advise", "show a computer's choice for the seat to act"),
    "hint": ("hint", "show the coach's hint for the seat to act"),
    "review": ("review", "grade a seat's decisions in the finished hands of a record"),
    "meld": ("count_hand", "count the meld in some cards, and advise a bid on a whole hand"),
    "players": ("players", "list the club's regulars, with their ratings"),
    "match": ("match", "play two computers against each other on duplicate deals"),
    "bench": ("bench", "measure how fast the computers think"),
}
"""Each with its module and its help."""


def _parser(asked: Sequence[str]) -> argparse.ArgumentParser:
    """Only the command that is asked for is imported, since some are slow to load."""
    parser = argparse.ArgumentParser(
        prog="pinochle-cli", description="Pinochle records and computer players."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module_name, purpose) in _COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument("--json", action="store_true", help="print one line of JSON")
        if name in asked:
            module = importlib.import_module(f"{__name__}.{module_name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The status is 0, 1 for a record that cannot be used, or 2 for a wrong call."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = _parser(sys.argv[1:] if argv is None else argv).parse_args(argv)
        status = int(arguments.run(arguments))
        print(end="", flush=True)
        return status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"error: {error.strerror or error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        return 1
