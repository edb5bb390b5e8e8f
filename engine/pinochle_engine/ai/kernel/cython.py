"""The few names of Cython's pure mode that the kernel uses, for mypy and for running it uncompiled.

Cython itself is then needed only to build. `join.py` swaps this module for the real one.
"""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any, Generic, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Class = TypeVar("_Class", bound=type)
_Number = TypeVar("_Number")

sshort = int
sint = int
nogil = nullcontext()


class _Element(Generic[_Number]):
    """A C type, of which `short[96]` is an array."""

    def __init__(self, zero: _Number) -> None:
        self.zero = zero

    def __getitem__(self, size: int) -> list[_Number]:
        return [self.zero] * size


short = longlong = _Element(0)
double = _Element(0.0)


def declare(array: list[_Number], values: Iterable[_Number] | None = None) -> list[_Number]:
    """A C array, of zeros unless `values` fills it."""
    return array if values is None else list(values)


def cast(kind: type[int], number: float) -> int:
    return kind(number)


def cfunc(function: _Function) -> _Function:
    """Compiled, a C function that runs without the GIL and cannot be called from Python."""
    return function


def ccall(function: _Function) -> _Function:
    """As `cfunc`, but Python can call it too."""
    return function


def cclass(cls: _Class) -> _Class:
    """Compiled, a C structure. Each instance starts with its numbers at zero and arrays of its own."""
    sizes = {name: len(value) for name, value in vars(cls).items() if isinstance(value, list)}
    numbers = [name for name, kind in cls.__annotations__.items() if kind is int]
    initialise = vars(cls).get("__init__", object.__init__)

    def start(self: object, *arguments: object) -> None:
        for name in numbers:
            setattr(self, name, 0)
        for name, size in sizes.items():
            setattr(self, name, [0] * size)
        initialise(self, *arguments)

    cls.__init__ = start  # type: ignore[misc]
    return cls
