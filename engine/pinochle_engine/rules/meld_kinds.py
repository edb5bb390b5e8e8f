"""The kinds of meld, and what players call one copy of each or several."""

from collections.abc import Mapping
from enum import StrEnum, auto

from pinochle_engine.language import later, plural, tr


class MeldKind(StrEnum):
    RUN = auto()
    ROYAL_MARRIAGE = auto()
    MARRIAGE = auto()
    DIX = auto()
    ACES = auto()
    KINGS = auto()
    QUEENS = auto()
    JACKS = auto()
    PINOCHLE = auto()


SEQUENCES = frozenset({MeldKind.RUN, MeldKind.ROYAL_MARRIAGE, MeldKind.MARRIAGE})

MeldValues = Mapping[MeldKind, tuple[int, ...]]
"""By kind, the worth of one copy, two copies, and so on."""

_NAMES = {
    MeldKind.RUN: (later("Run"), later("Double run"), later("Triple run"), later("Quadruple run")),
    MeldKind.ROYAL_MARRIAGE: (
        later("Royal marriage"),
        plural("{count} royal marriage", "{count} royal marriages"),
    ),
    MeldKind.MARRIAGE: (later("Marriage"), plural("{count} marriage", "{count} marriages")),
    MeldKind.DIX: (later("Dix"), later("Both dixes")),
    MeldKind.ACES: (later("Aces around"), later("Double aces"), later("Triple aces"), later("All the aces")),
    MeldKind.KINGS: (
        later("Kings around"),
        later("Double kings"),
        later("Triple kings"),
        later("All the kings"),
    ),
    MeldKind.QUEENS: (
        later("Queens around"),
        later("Double queens"),
        later("Triple queens"),
        later("All the queens"),
    ),
    MeldKind.JACKS: (
        later("Jacks around"),
        later("Double jacks"),
        later("Triple jacks"),
        later("All the jacks"),
    ),
    MeldKind.PINOCHLE: (
        later("Pinochle"),
        later("Double pinochle"),
        later("Triple pinochle"),
        later("Quadruple pinochle"),
    ),
}


def meld_name(kind: MeldKind, copies: int = 1) -> str:
    names = _NAMES[kind]
    return tr(names[min(copies, len(names)) - 1], count=copies)
