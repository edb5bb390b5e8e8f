"""Reads stored values of which each has a default, so that a bad one costs only itself."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from pinochle_engine.json_files import Model
from pinochle_engine.rules import RulesError


def sound_part(model: type[Model], values: dict[str, Any]) -> tuple[Model, list[str]]:
    """The model without whatever it refuses in `values`, and the keys under which something was refused."""
    refused: dict[str, None] = {}
    while True:
        try:
            return model.model_validate(values), [key for key in model.model_fields if key in refused]
        except ValidationError as error:
            fault = error.errors()[0]
        place, cause = [*fault["loc"]], fault.get("ctx", {}).get("error")
        if isinstance(cause, RulesError):  # it knows which rule of a game is at fault
            place += [cause.game, cause.rule] if place == ["rules"] else [cause.rule]
        refused[str(place[0])] = None
        values = _without(values, place)


def _without(values: dict[Any, Any], place: Sequence[object]) -> dict[Any, Any]:
    """Less the innermost entry on the way to `place`. A bad name in a list becomes an empty one."""
    key, *deeper = place
    match values[key], deeper:
        case dict(inner), [step, *_] if step in inner:
            return values | {key: _without(inner, deeper)}
        case list(names), [int(index)] if index < len(names) and names[index] != "":
            return values | {key: [*names[:index], "", *names[index + 1 :]]}
    return {other: value for other, value in values.items() if other != key}
