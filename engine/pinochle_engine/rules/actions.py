"""What a player can do. `str(action)` is its spelling in the record.

An action checks what it is made of, so one that exists can be written and read back.
"""

from dataclasses import dataclass

from pinochle_engine.language import tr
from pinochle_engine.rules.cards import Card, Cards, Held, Suit, as_card, as_cards, as_place, as_suit, written
from pinochle_engine.rules.checks import as_count, is_list, quoted


class IllegalAction(ValueError):
    """An action that the rules refuse. Its text is the reason, in words for a player."""


@dataclass(frozen=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class PassWithHelp(Pass):
    """A pass that tells the table of help for partner."""

    def __str__(self) -> str:
        return "pass_help"


@dataclass(frozen=True)
class Bid:
    amount: int

    def __post_init__(self) -> None:
        if type(self.amount) is not int or self.amount < 0:
            object.__setattr__(self, "amount", as_count(self.amount, "amount", error=IllegalAction))

    def __str__(self) -> str:
        return f"bid {self.amount}"


@dataclass(frozen=True)
class Redeal:
    def __str__(self) -> str:
        return "redeal"


@dataclass(frozen=True)
class NameTrump:
    suit: Suit

    def __post_init__(self) -> None:
        object.__setattr__(self, "suit", as_suit(self.suit, IllegalAction))

    def __str__(self) -> str:
        return f"trump {self.suit.letter}"


@dataclass(frozen=True)
class Give:
    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(as_cards(self.cards, IllegalAction))))

    def __str__(self) -> str:
        return f"give {written(self.cards)}"


@dataclass(frozen=True)
class Bury:
    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(as_cards(self.cards, IllegalAction))))

    def __str__(self) -> str:
        return f"bury {written(self.cards)}"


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

    def __post_init__(self) -> None:
        as_card(self.card, IllegalAction)
        object.__setattr__(self, "place", as_place(self.place, IllegalAction))

    def __str__(self) -> str:
        return f"play {Held(self.card, self.place)}"


@dataclass(frozen=True)
class LayMeld:
    cards: tuple[Held, ...]

    def __post_init__(self) -> None:
        cards = list(self.cards) if is_list(self.cards) else [self.cards]
        if not all(isinstance(held, Held) for held in cards):
            raise IllegalAction(tr("{value} is not a list of Held cards", value=quoted(self.cards)))
        object.__setattr__(self, "cards", tuple(sorted(cards)))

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


Action = (
    Pass | Bid | Redeal | NameTrump | Give | Bury | PlayOn | Surrender | Moon | Play | LayMeld | Dix | Draw
)


def check_action(value: object) -> None:
    if not isinstance(value, Action):
        raise IllegalAction(tr("{value} is not an action; parse_action reads one", value=quoted(value)))


def cards_in(choice: object) -> tuple[Held, ...]:
    """The cards that an action uses; or those of a plain choice of cards."""
    match choice:
        case Play(card, place):
            return (Held(card, place),)
        case Give(cards) | Bury(cards) | (tuple() as cards):
            return tuple(map(Held, cards))
    return choice.cards if isinstance(choice, LayMeld) else ()
