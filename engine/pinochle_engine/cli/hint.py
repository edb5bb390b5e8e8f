"""`pinochle-cli hint`: the table's hint for the seat to act."""

import argparse
from typing import Any

from pinochle_engine.cli.records import add_file_argument, answer_each
from pinochle_engine.game import Record, RecordError
from pinochle_engine.language import tr
from pinochle_engine.review.explanation import hint_for
from pinochle_engine.review.wording import action_name
from pinochle_engine.words.names import names_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_each(arguments, _hint, _text)


def _hint(record: Record) -> dict[str, Any]:
    game = record.game
    if game.to_act is None:
        raise RecordError(tr("hand {number} is over, so nobody is to act", number=len(game.hands)))
    grade, explanation = hint_for(game.view(game.to_act))
    return {
        "action": str(grade.action),
        "as_good": [str(action) for action in explanation.as_good],
        "text": action_name(grade.view, grade.action),
        "reasons": explanation.paragraphs(names_in(record.extras, game.rules)),
        "idea": explanation.idea,
    }


def _text(record: Record) -> str:
    hint = _hint(record)
    return "\n  ".join([hint["text"], *hint["reasons"]]).replace("−", "-")
