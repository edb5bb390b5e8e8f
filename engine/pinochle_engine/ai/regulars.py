"""The club's twelve regulars: one for each court card, each with a style."""

from dataclasses import dataclass

from pinochle_engine.ai.levels import Computer, Level, Regular
from pinochle_engine.ai.styles import Style
from pinochle_engine.language import later

_NEVER = -40
"""A leaning that no rating outweighs."""


@dataclass(frozen=True)
class Character:
    name: str
    portrait: str
    """A court card, such as "QH"."""
    manner: str
    """A line on how they play, for `tr`."""
    level: Level
    """The nearest in strength, under which the statistics count a game against them."""
    style: Style


REGULARS = {
    Regular.BENNY: Character(
        "Benny", "JC", later("New to the game. He sits on his aces, and forgets a trick once it is turned."),
        Level.EASY, Style(boldness=10, hand_error=30, memory=0, by_rote=16, ace_leads=-20),
    ),
    Regular.LOU: Character(
        "Lou", "JH", later("Overbids. He would rather be set than let you name trump."),
        Level.EASY, Style(boldness=15, hand_error=14, memory=0, by_rote=8),
    ),
    Regular.EDDIE: Character(
        "Eddie", "JS", later("Leads trump at every chance, whoever has the bid."),
        Level.EASY, Style(boldness=4, hand_error=22, memory=3, by_rote=2, trump_leads=8),
    ),
    Regular.GUS: Character(
        "Gus", "KD", later("Cashes every ace at once, and worries afterwards."),
        Level.EASY, Style(boldness=7, hand_error=24, memory=2, by_rote=3, ace_leads=-_NEVER),
    ),
    Regular.WALT: Character(
        "Walt", "KC", later("Never leads trump while he has another card."),
        Level.EASY, Style(boldness=2, hand_error=24, memory=2, by_rote=4, trump_leads=_NEVER),
    ),
    Regular.DOTTIE: Character(
        "Dottie", "QD", later("Comes for the company. She hardly ever bids, and plays by the old sayings."),
        Level.EASY, Style(boldness=-30, hand_error=20, memory=1, by_rote=20),
    ),
    Regular.SAL: Character(
        "Sal", "JD", later("Pushes the bidding, and plays well enough to get away with it."),
        Level.MEDIUM, Style(boldness=13, hand_error=10, memory=6),
    ),
    Regular.HAZEL: Character(
        "Hazel", "QH", later("Careful to a fault. When she bids, she has it."),
        Level.MEDIUM, Style(boldness=-20, hand_error=10, memory=4, by_rote=2),
    ),
    Regular.OTTO: Character(
        "Otto", "KH", later("Bids what the hand is worth and plays by the book, every time."),
        Level.MEDIUM, Style(),
    ),
    Regular.VERA: Character(
        "Vera", "QC", later("Bids softly, and then makes the most of her cards."),
        Level.HARD, Style(boldness=-8, effort=5),
    ),
    Regular.STAN: Character(
        "Stan", "KS", later("Bids hard, to push you one too high, and then sets you."),
        Level.HARD, Style(boldness=8, effort=40),
    ),
    Regular.IRENE: Character(
        "Irene", "QS", later("Counts every card, and remembers every call. The club champion."),
        Level.HARD, Style(),
    ),
}  # fmt: skip
"""Weakest first."""

CHAMPION = Regular.IRENE
"""She is Hard itself."""


def level_of(computer: Computer) -> Level:
    return computer if isinstance(computer, Level) else REGULARS[computer].level
