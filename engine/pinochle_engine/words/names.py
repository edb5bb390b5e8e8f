"""What to call the seats and sides."""

from collections.abc import Mapping, Sequence
from typing import Any

from pinochle_engine.language import isolated
from pinochle_engine.rules import Rules, Side
from pinochle_engine.words.seating import Seating

MAX_NAME = 24

Names = Sequence[str]
"""By seat."""


def compass_names(rules: Rules) -> tuple[str, ...]:
    return Seating(rules).compass_names


def tidy_name(name: str) -> str:
    """A name on one line, of printable characters, and short enough for the table."""
    kept = (c if c.isprintable() or c in "\u200c\u200d" else " " for c in name)  # joiners spell Persian words
    return " ".join("".join(kept).split())[:MAX_NAME].strip()


def short_name(name: str, most: int = 12) -> str:
    """For a tight place: the whole name, or its first word, or else its first letters."""
    first = name.replace("-", " ").partition(" ")[0] or name
    return name if len(name) <= most else first if len(first) <= most else name[: most - 1] + "…"


def short_names(names: Names, most: int = 12) -> list[str]:
    """Those that would shorten alike lose the words that they share: two Grandmas go by their own names."""
    short = [short_name(name, most) for name in names]

    def apart(name: str, brief: str) -> str:
        words = name.split()
        pairs = zip(names, short, strict=True)
        alike = [
            other.split() for other, its in pairs if other != name and its.split()[:1] == brief.split()[:1]
        ]
        shared = max(
            (at for at in range(len(words)) for other in alike if other[:at] == words[:at]), default=0
        )
        return brief if name == brief else short_name(" ".join(words[shared:]), most)

    return list(map(apart, names, short))


def initials(names: Names) -> list[str]:
    """Each name's first letter; where that is shared, with the first later letter that tells them apart."""

    def initial(name: str) -> str:
        alike = [other for other in names if other != name and other[:1].upper() == name[:1].upper()]
        telling = (c for at, c in enumerate(name) if at and all(other[at : at + 1] != c for other in alike))
        return name[:1].upper() + (next(telling, "").strip() if alike else "")

    return list(map(initial, names))


def names_in(extras: Mapping[str, Any], rules: Rules) -> tuple[str, ...]:
    """The names in a record's optional `names`, with compass points for those that it lacks."""
    given, names = extras.get("names"), list(compass_names(rules))
    if isinstance(given, list):
        for seat, name in enumerate(given[: rules.seats]):
            names[seat] = (tidy_name(name) if isinstance(name, str) else "") or names[seat]
    return tuple(names)


def side_name(rules: Rules, names: Names, side: Side) -> str:
    return " & ".join(isolated(names[seat]) for seat in rules.seats_of(side))
