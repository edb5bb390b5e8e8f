"""The keys of a record and the JSON type of each. What their values mean is checked by replaying them."""

from typing import Any, NamedTuple, TypeVar

from pinochle_engine.language import later, tr
from pinochle_engine.rules.notation import quoted

T = TypeVar("T")

_SHOULD_BE = {
    int: later("it should be a whole number, not {value}"),
    bool: later("it should be true or false, not {value}"),
    str: later("it should be text in quotes, not {value}"),
    list: later("it should be a list in square brackets, not {value}"),
    dict: later("it should be a JSON object, not {value}"),
}
_MISSING = object()


class Misshapen(ValueError):
    """Its text names the place and what should be there."""


class HandShape(NamedTuple):
    dealer: int
    cards: list[str]
    stock: str
    widow: str
    actions: list[str]


class RecordShape(NamedTuple):
    format: int
    game: str
    rules: dict[str, Any]
    start_scores: list[int]
    agreements: list[dict[str, Any]]
    ended_by_agreement: bool
    hands: list[HandShape]


def _one(value: object, kind: type[T], where: str) -> T:
    if value is _MISSING:
        raise Misshapen(f"{where}: {tr('it is missing')}")
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Misshapen(f"{where}: {tr(_SHOULD_BE[kind], value=quoted(value))}")
    return value


def _list(value: object, kind: type[T], where: str) -> list[T]:
    return [_one(item, kind, where) for item in _one(value, list, where)]


def _named_values(value: object, where: str) -> dict[str, Any]:
    return {_one(key, str, where): item for key, item in _one(value, dict, where).items()}


def _hand(value: object, number: int) -> HandShape:
    where = tr("hand {number}", number=number)
    hand = _one(value, dict, where)
    return HandShape(
        _one(hand.get("dealer", _MISSING), int, f"{where}, dealer"),
        _list(hand.get("cards", _MISSING), str, f"{where}, cards"),
        _one(hand.get("stock", ""), str, f"{where}, stock"),
        _one(hand.get("widow", ""), str, f"{where}, widow"),
        [
            _one(action, str, tr("hand {hand}, action {action}", hand=number, action=count))
            for count, action in enumerate(_one(hand.get("actions", []), list, f"{where}, actions"), 1)
        ],
    )


def shape_of(data: dict[str, Any]) -> RecordShape:
    """Raises `Misshapen`."""
    shape = RecordShape(
        _one(data.get("format", _MISSING), int, "format"),
        _one(data.get("game", _MISSING), str, "game"),
        _named_values(data.get("rules", {}), "rules"),
        _list(data.get("start_scores", []), int, "start_scores"),
        [_named_values(side, "agreements") for side in _one(data.get("agreements", []), list, "agreements")],
        _one(data.get("ended_by_agreement", False), bool, "ended_by_agreement"),
        [_hand(hand, at) for at, hand in enumerate(_one(data.get("hands", _MISSING), list, "hands"), 1)],
    )
    if not shape.hands:
        raise Misshapen(f"hands: {tr('there must be at least one')}")
    return shape
