"""Answers each record of a file, or of standard input, for the commands that take one."""

import argparse
import errno
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pinochle_engine.game.record import MAX_BYTES, Record, RecordError, parse_record
from pinochle_engine.language import tr, without_isolates


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a game record, or - for one record a line on standard input"
    )


def json_line(answer: object) -> str:
    """An answer for another program, which wants names without the marks that keep their direction."""
    return json.dumps(json.loads(without_isolates(json.dumps(answer, ensure_ascii=False))))


def print_error(error: Exception, arguments: argparse.Namespace) -> None:
    if arguments.json:
        print(json_line({"error": str(error)}), flush=True)
    else:
        print(f"error: {error}", file=sys.stderr, flush=True)


def _lines() -> Iterator[bytes]:
    if sys.stdin is None:
        raise OSError(errno.EBADF, tr("standard input is closed"))
    stdin = sys.stdin.buffer
    while line := stdin.readline(MAX_BYTES + 1):
        rest = line
        while len(line) > MAX_BYTES and rest and not rest.endswith(b"\n"):
            rest = stdin.readline(MAX_BYTES)
        if line.removeprefix(b"\xef\xbb\xbf").strip():
            yield line


def _file(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(tr("cannot read {name}: {why}", name=name, why=error.strerror)) from None


def answer_each(
    arguments: argparse.Namespace, as_json: Callable[[Record], Any], as_text: Callable[[Record], str]
) -> int:
    """Print an answer, or the `RecordError`, for each record. Gives the exit status."""
    status = 0
    for line in _lines() if arguments.file == "-" else [None]:
        try:
            record = parse_record(_file(arguments.file) if line is None else line)
            print(json_line(as_json(record)) if arguments.json else as_text(record), flush=True)
        except RecordError as error:
            status = 1
            print_error(error, arguments)
    return status
