"""`pinochle-cli players`: the club's regulars, weakest first, with their ratings."""

import argparse
import json

from pinochle_engine.ai.regulars import REGULARS
from pinochle_engine.club.rating import ladder
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none but `--json`."""


def run(arguments: argparse.Namespace) -> int:
    ratings = {each: {game: ladder(game).regulars[each].value for game in VARIANTS} for each in REGULARS}
    if arguments.json:
        players = [
            {"id": each, "name": character.name, "style": tr(character.manner), "ratings": ratings[each]}
            for each, character in REGULARS.items()
        ]
        print(json.dumps({"players": players}))
        return 0
    print(" " * 6, *VARIANTS, sep="  ")
    for each, character in REGULARS.items():
        figures = (f"{value:{len(game)}}" for game, value in ratings[each].items())
        print(f"{character.name:6}", *figures, tr(character.manner), sep="  ")
    return 0
