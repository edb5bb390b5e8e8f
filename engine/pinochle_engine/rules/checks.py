"""Checks on the values that a program passes in, which type annotations alone would let through."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from types import UnionType
from typing import Any, SupportsIndex, TypeVar, get_args, get_origin, get_type_hints

from pinochle_engine.language import tr

T = TypeVar("T")

_LONGEST_QUOTE = 40


def quoted(text: object) -> str:
    """A value for an error message: cut short, on one line, and safe to print."""
    shown = repr(text)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[: _LONGEST_QUOTE - 4] + "…"


def as_whole(value: object, error: type[ValueError] = ValueError) -> int:
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise error(tr("{value} is not a whole number", value=quoted(value)))
    return value.__index__()


def as_count(value: object, name: str, least: int = 0, error: type[ValueError] = ValueError) -> int:
    if (number := as_whole(value, error)) < least:
        raise error(tr("{name} must be {least} or more, not {value}", name=name, least=least, value=number))
    return number


def as_seat(value: object, seats: int) -> int:
    if not 0 <= (seat := as_whole(value)) < seats:
        raise ValueError(tr("this game has the seats 0 to {last}, not {seat}", last=seats - 1, seat=seat))
    return seat


def as_side(value: object, sides: int) -> int:
    if not 0 <= (side := as_whole(value)) < sides:
        raise ValueError(tr("this game has the sides 0 to {last}, not {side}", last=sides - 1, side=side))
    return side


def as_index(value: object, name: str, count: int) -> int:
    """A place among so many things, which may count from the end as Python's do."""
    if not -count <= (index := as_whole(value)) < count:
        raise ValueError(tr("there is no {name} {index} among {count}", name=name, index=index, count=count))
    return index


def is_list(values: object) -> bool:
    """Whether these are several things in a row, and not text or a table."""
    if type(values) is tuple or type(values) is list:
        return True
    return isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping)


def as_tuple_of(kind: type[T], values: Iterable[T]) -> tuple[T, ...]:
    if not is_list(values):
        raise ValueError(tr("{value} is not a list of {kind}", value=quoted(values), kind=kind.__name__))
    for value in (values := tuple(values)):
        if not isinstance(value, kind):
            raise ValueError(tr("{value} is no {kind}", value=quoted(value), kind=kind.__name__))
    return values


def check_length(values: tuple[object, ...], name: str, length: int) -> None:
    if len(values) != length:
        text = tr(
            "{name} needs {length} entries, not {value}", name=name, length=length, value=quoted(values)
        )
        raise ValueError(text)


def check_fields(made: object, error: type[ValueError] = ValueError) -> None:
    """Raise `error` unless each field of a dataclass fits its annotation. A list becomes a tuple."""
    kind: type = type(made)
    for name, fits in _field_tests(kind):
        value = getattr(made, name)
        if type(value) is list:
            object.__setattr__(made, name, tuple(value))
        if not fits(getattr(made, name)):
            raise error(
                tr("{kind}.{name} cannot be {value}", kind=kind.__name__, name=name, value=quoted(value))
            )


@cache
def _field_tests(kind: type) -> list[tuple[str, Callable[[Any], bool]]]:
    return [(name, _test_for(annotation)) for name, annotation in get_type_hints(kind).items()]


def _test_for(annotation: Any) -> Callable[[Any], bool]:
    if annotation is Any:
        return lambda _: True
    kind = get_origin(annotation) or annotation
    parts = [_test_for(part) for part in get_args(annotation) if part is not ...]
    if kind is UnionType:
        return lambda value: any(fits(value) for fits in parts)
    if kind is Mapping:
        return lambda value: (
            isinstance(value, kind) and all(map(parts[0], value)) and all(map(parts[1], value.values()))
        )
    if len(parts) == 1:
        return lambda value: isinstance(value, kind) and all(map(parts[0], value))
    if parts:
        return lambda value: (
            isinstance(value, kind)
            and len(value) == len(parts)
            and all(fits(item) for fits, item in zip(parts, value, strict=True))
        )
    if kind in (int, float):
        return lambda value: isinstance(value, (int, kind)) and not isinstance(value, bool)
    return lambda value: isinstance(value, kind)


def unchecked(kind: type[T], /, **fields: Any) -> T:
    """A dataclass made without its checks, of values that the engine worked out: this runs for every move."""
    made = object.__new__(kind)
    made.__dict__.update(fields)
    return made


def changed(original: T, /, **changes: Any) -> T:
    """`dataclasses.replace` without the checks. It copies cached properties too, so is not for a `View`."""
    made = object.__new__(type(original))
    made.__dict__.update(original.__dict__, **changes)
    return made
