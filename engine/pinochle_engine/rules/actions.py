"""What a player can do. `str(action)` is its spelling in the record."""

from dataclasses import dataclass

from pinochle_engine.rules.cards import Card, Cards, Held, Suit, written


class IllegalAction(ValueError):
    """An action that the rules refuse. Its text is the reason, in words for a player."""


@dataclass(frozen=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Bid:
    amount: int

    def __str__(self) -> str:
        return f"bid {self.amount}"


@dataclass(frozen=True)
class Redeal:
    def __str__(self) -> str:
        return "redeal"


@dataclass(frozen=True)
class NameTrump:
    suit: Suit

    def __str__(self) -> str:
        return f"trump {self.suit.letter}"


@dataclass(frozen=True)
class Give:
    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))

    def __str__(self) -> str:
        return f"give {written(self.cards)}"


@dataclass(frozen=True)
class PlayOn:
    def __str__(self) -> str:
        return "play_on"


@dataclass(frozen=True)
class Surrender:
    def __str__(self) -> str:
        return "surrender"


@dataclass(frozen=True)
class Moon:
    def __str__(self) -> str:
        return "moon"


@dataclass(frozen=True)
class Play:
    card: Card
    place: int = 0

    def __str__(self) -> str:
        return f"play {Held(self.card, self.place)}"


@dataclass(frozen=True)
class LayMeld:
    cards: tuple[Held, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))

    def __str__(self) -> str:
        return f"meld {written(self.cards)}"


@dataclass(frozen=True)
class Dix:
    def __str__(self) -> str:
        return "dix"


@dataclass(frozen=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


Action = Pass | Bid | Redeal | NameTrump | Give | PlayOn | Surrender | Moon | Play | LayMeld | Dix | Draw
