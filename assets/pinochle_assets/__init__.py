"""Where to find the cards, sounds and icon. The `artwork` package beside this one draws them."""

from collections.abc import Collection
from itertools import product
from pathlib import Path

__all__ = ["BACKS", "SOUNDS", "back", "face", "icon", "jumbo_face", "missing", "sound", "suit", "tick"]

BACKS = ("blue", "red", "green")
SOUNDS = ("deal", "card", "trick", "meld", "turn", "refuse", "win", "lose")

_ROOT = Path(__file__).parent
_SUITS = ("S", "H", "D", "C")
_CODES = tuple(rank + letter for letter in _SUITS for rank in "ATKQJ9")
_ICONS = ("svg", "png", "ico", "icns")


def _require(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise ValueError(f"there is no {kind} {name!r}: choose from {', '.join(known)}")


def face(code: str, *, big_index: bool = False, four_colours: bool = False) -> Path:
    """The SVG of a card such as "AS" or "TD", 250 by 350 units."""
    _require("card", code, _CODES)
    # Spades and hearts look the same in both colourings, so they share a file.
    colouring = "-four" if four_colours and code[1] in "DC" else ""
    return _ROOT / "faces" / ("big" if big_index else "standard") / f"{code}{colouring}.svg"


def jumbo_face(code: str, *, four_colours: bool = False) -> Path:
    """Like `face`, but with one index only, of twice the standard size."""
    return _ROOT / "faces" / "jumbo" / face(code, four_colours=four_colours).name


def back(name: str) -> Path:
    """The SVG of one of `BACKS`, 250 by 350 units."""
    _require("back", name, BACKS)
    return _ROOT / "backs" / f"{name}.svg"


def suit(letter: str) -> Path:
    """The SVG of a lone pip, 100 units square. Replace its one "#000000" to recolour it."""
    _require("suit", letter, _SUITS)
    return _ROOT / "suits" / f"{letter}.svg"


def icon(extension: str = "svg") -> Path:
    """The application's icon as "svg", "png" (256 pixels), "ico" or "icns"."""
    _require("icon format", extension, _ICONS)
    return _ROOT / "icons" / f"pinochle.{extension}"


def tick() -> Path:
    """The SVG of the dark mark in a checked box."""
    return _ROOT / "icons" / "tick.svg"


def sound(name: str) -> Path:
    """The WAV of one of `SOUNDS`."""
    _require("sound", name, SOUNDS)
    return _ROOT / "sounds" / f"{name}.wav"


def missing() -> list[Path]:
    """Every file that should have been installed and is absent."""
    styles = product(_CODES, (False, True), (False, True))
    expected = {face(code, big_index=big, four_colours=four) for code, big, four in styles}
    expected.update(jumbo_face(code, four_colours=four) for code, four in product(_CODES, (False, True)))
    expected.update(map(back, BACKS), map(suit, _SUITS), map(icon, _ICONS), map(sound, SOUNDS), [tick()])
    return sorted(path for path in expected if not path.is_file())
