"""`pinochle-cli review`: one seat's decisions graded, and its luck, for each finished hand of a record."""

import argparse
import sys
from collections.abc import Iterator
from typing import Any

from pinochle_engine.ai.levels import COMPUTERS, Computer
from pinochle_engine.cli.records import add_file_argument, answer_each
from pinochle_engine.club.rating import demerits_in, ladder
from pinochle_engine.game import Record, RecordError
from pinochle_engine.language import isolated, tr
from pinochle_engine.review import commentary
from pinochle_engine.review.examples import Example
from pinochle_engine.review.explanation import Explanation, explain
from pinochle_engine.review.hand_review import Review, margin_of, outlook, review, steps_of, with_hard
from pinochle_engine.review.verdict import Grade
from pinochle_engine.review.wording import action_name, moment_name
from pinochle_engine.rules.cards import written
from pinochle_engine.words.names import Names, names_in
from pinochle_engine.words.results import headline


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seat", type=int, default=0, help="whose decisions to grade, from 0 (default 0)")
    parser.add_argument("--hand", type=int, help="only this hand, from 1 (default: every finished hand)")
    add_file_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    def report(record: Record) -> dict[str, Any]:
        return _report(record, arguments.seat, arguments.hand)

    return answer_each(arguments, report, lambda record: "\n".join(_lines(report(record))).replace("−", "-"))


def _numbers(record: Record, hand: int | None) -> list[int]:
    finished = [number for number, each in enumerate(record.game.hands) if each.table.result]
    if hand is not None and hand - 1 not in finished:
        raise RecordError(tr("the record has no finished hand {number}", number=hand))
    if not finished:
        raise RecordError(tr("hand 1 is not finished, so there is nothing to review yet"))
    return finished if hand is None else [hand - 1]


def _levels(record: Record) -> list[Computer | None]:
    given, seats = record.extras.get("levels"), record.game.rules.seats
    if not isinstance(given, list) or len(given) != seats:
        return [None] * seats
    return [next((level for level in COMPUTERS if level == name), None) for name in given]


def _report(record: Record, seat: int, hand: int | None) -> dict[str, Any]:
    rules = record.game.rules
    if seat not in range(rules.seats):
        raise RecordError(
            tr("this game has the seats 0 to {last}, not {seat}", last=rules.seats - 1, seat=seat)
        )
    reviews = {number: _review(record, number, seat) for number in _numbers(record, hand)}
    rated = (demerits_in(each.table, seat, each.grades.values()) for each in reviews.values())
    rating = ladder(rules.game).rate(filter(None, rated))
    return {
        "seat": seat,
        "name": names_in(record.extras, rules)[seat],
        "rating": rating and rating.value,
        "rating_error": rating and rating.margin,
        "hands": [_hand(record, number, found) for number, found in reviews.items()],
    }


def _review(record: Record, number: int, seat: int) -> Review:
    def progress(done: int, in_all: int) -> None:
        if sys.stderr.isatty():
            print(f"Hand {number + 1}: {done / in_all:4.0%}", end="\r", file=sys.stderr, flush=True)

    return review(record.game, number, seat, progress=progress)


def _hand(record: Record, number: int, found: Review) -> dict[str, Any]:
    game, seat, names = record.game, found.seat, names_in(record.extras, record.game.rules)
    par = with_hard(game, number, seat, _levels(record))
    graph = outlook(steps_of(game, number), found.grades, seat)
    return {
        "hand": number + 1,
        "result": headline(found.table, names),
        "margin": margin_of(found.table, found.side),
        "hard_result": headline(par, names),
        "hard_margin": margin_of(par, found.side),
        "decisions": found.decisions,
        "loss": round(found.loss, 1),
        "summary": [commentary.skill(found), " ".join(commentary.luck(found))],
        "costliest": found.costliest,
        "graph": [[step, round(value, 3)] for step, value in graph],
        "actions": [
            {"number": step, **_graded(grade, explain(grade), names)} for step, grade in found.grades.items()
        ],
    }


def _graded(grade: Grade, explanation: Explanation, names: Names) -> dict[str, Any]:
    played = action_name(grade.view, grade.played.action)
    advice, *figures = explanation.paragraphs(names)
    better = [commentary.better_choice(grade) + "."] if grade.cost else []
    return {
        "action": str(grade.played.action),
        "mark": grade.mark,
        "loss": round(grade.loss, 1),
        "error": round(grade.error, 1),
        "better": str(grade.advised.action) if grade.cost else None,
        "text": f"{moment_name(grade.view)}: {played}. {commentary.verdict(grade)}.",
        "reasons": [advice, *better, *figures],
        "idea": explanation.idea,
        "example": explanation.example and _example(explanation.example, explanation.names(names)),
    }


def _example(example: Example, names: Names) -> dict[str, Any]:
    def line(index: int) -> dict[str, Any]:
        return {
            "actions": [str(turn.action) for turn in example.turns(index)],
            "text": [row.spoken(names) for row in example.rows(index, names)],
            "ending": example.ending(index, names),
            "points": example.trial.play_outs[index].points,
        }

    return {
        "cards": [written(cards) for cards in example.trial.hands],
        "aside": written(example.trial.aside),
        "better": line(0),
        "worse": line(1),
    }


def _lines(report: dict[str, Any]) -> Iterator[str]:
    yield f"Review for {isolated(report['name'])}"
    for hand in report["hands"]:
        yield f"\nHand {hand['hand']}: {hand['result']}"
        for action in hand["actions"]:
            if action["mark"] != "forced":
                yield f"  {action['text']}"
                yield from (f"      {line}" for line in action["reasons"] if action["loss"])
        yield from (f"  {line}" for line in hand["summary"])
        yield f"  With Hard in this seat: {hand['hard_result']}"
    if report["rating"] is not None:
        yield f"\nRating for this play: {report['rating']}, give or take {report['rating_error']}"
