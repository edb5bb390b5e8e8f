"""The kinds of argument that several commands take."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pinochle_engine.ai.levels import COMPUTERS
from pinochle_engine.json_files import Unreadable, decoded
from pinochle_engine.rules import VARIANTS
from pinochle_engine.rules.variants import DEFAULT_GAME


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return read


def add_level(parser: argparse.ArgumentParser, name: str, **more: Any) -> None:
    parser.add_argument(name, type=str.lower, choices=[computer.value for computer in COMPUTERS], **more)


def _house_rules(text: str) -> dict[str, object]:
    with suppress(Unreadable):
        if isinstance(rules := decoded(text), dict):
            return rules
    raise argparse.ArgumentTypeError('must be a JSON object, such as {"passing": 3}')


def add_game_and_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=str.lower, choices=list(VARIANTS), default=DEFAULT_GAME)
    parser.add_argument("--rules", type=_house_rules, help="house rules, as JSON: '{\"passing\": 3}'")
