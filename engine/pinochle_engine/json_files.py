"""Reads the JSON files that people open. pydantic finds what is wrong, and the words for it are ours."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from pinochle_engine.language import later, tr
from pinochle_engine.rules.checks import quoted

Model = TypeVar("Model", bound=BaseModel)

_FAULTS = {
    "missing": later("it is missing"),
    "too_short": later("there must be at least one"),
    "int_type": later("it should be a whole number, not {value}"),
    "bool_type": later("it should be true or false, not {value}"),
    "string_type": later("it should be text in quotes, not {value}"),
    "list_type": later("it should be a list in square brackets, not {value}"),
    "dict_type": later("it should be a JSON object, not {value}"),
    "model_type": later("it should be a JSON object, not {value}"),
}
_NUMBERED = {"hands": later("hand {number}"), "actions": later("action {number}")}
"""The lists whose entries are named by their number, from 1."""


class Unreadable(ValueError):
    """Its text names the place and the cause."""


def decoded(text: bytes | bytearray | str) -> object:
    """From text, or from a file's bytes in UTF-8, 16 or 32. Raises `Unreadable`."""
    if not text.strip():
        raise Unreadable(tr("the file is empty"))
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        where = tr("line {line}, column {column}", line=error.lineno, column=error.colno)
        raise Unreadable(tr("this is not JSON: {why} ({where})", why=error.msg, where=where)) from None
    except UnicodeDecodeError:
        raise Unreadable(tr("this is not text in UTF-8 or UTF-16: save the file as UTF-8")) from None
    except (ValueError, RecursionError):
        raise Unreadable(tr("the file holds an endless number, or is nested too deeply")) from None


def checked(model: type[Model], data: object) -> Model:
    """Raises `Unreadable` for the first thing in `data` that does not fit."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
    place: list[str] = []
    for step in fault["loc"]:
        if isinstance(step, int) and place and place[-1] in _NUMBERED:
            place[-1] = tr(_NUMBERED[place[-1]], number=step + 1)
        elif isinstance(step, str) and step != "[key]":
            place.append(step)
    cause = tr(_FAULTS.get(fault["type"], later("it cannot be {value}")), value=quoted(fault["input"]))
    raise Unreadable(f"{', '.join(place)}: {cause}" if place else cause)
