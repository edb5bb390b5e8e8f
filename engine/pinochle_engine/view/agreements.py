"""What two partners have agreed that their calls and cards mean. `ai/conventions` acts on it."""

from dataclasses import dataclass, fields

from pinochle_engine.language import tr
from pinochle_engine.rules.checks import quoted


@dataclass(frozen=True, kw_only=True)
class Agreements:
    """One side's agreements, which the whole table may know. They never change what is legal.

    The defaults are the standard ones. An agreement that a game has no use for is ignored in it.
    """

    bold: bool = False
    """Whether a computer bids on hope. If not, it is steady."""
    save: bool = True
    meld_bids: bool = True
    aces_opening: bool = False
    jack_asks: bool = False
    meld_jumps: bool = False

    def __post_init__(self) -> None:
        for key, value in vars(self).items():
            if not isinstance(value, bool):
                text = tr("{key} should be true or false, not {value}", key=key, value=quoted(value))
                raise ValueError(text)

    @classmethod
    def read(cls, written: dict[str, bool]) -> "Agreements":
        """From a record's spelling, in which a key that is left out is standard. Raises `ValueError`."""
        keys = [field.name for field in fields(cls)]
        for key in written:
            if key not in keys:
                text = tr("{key} is none of {keys}", key=quoted(key), keys=", ".join(keys))
                raise ValueError(text)
        return cls(**written)


STANDARD_AGREEMENTS = Agreements()
