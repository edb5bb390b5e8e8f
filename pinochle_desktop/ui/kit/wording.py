"""Names for things that several screens mention."""

from pinochle_desktop.sitting import Kind
from pinochle_engine.ai import Level, Regular
from pinochle_engine.ai.levels import Computer
from pinochle_engine.ai.regulars import REGULARS, level_of
from pinochle_engine.language import later, tr
from pinochle_engine.rules import VARIANTS, Rules, Side
from pinochle_engine.words.names import Names, side_name

COPIES = later("One"), later("Two"), later("Three"), later("Four")
"""The headings of a table of melds, for one copy of a meld, two copies, and so on."""
KINDS = {
    Kind.DAILY: later("daily"),
    Kind.CLUB: later("club night"),
    Kind.PRACTICE: later("practice"),
    Kind.LESSON: later("lesson"),
}
_LEVELS = {Level.EASY: later("Easy"), Level.MEDIUM: later("Medium"), Level.HARD: later("Hard")}
_SKILLS = {
    Level.EASY: later("a pleasant beginner"),
    Level.MEDIUM: later("a good club player"),
    Level.HARD: later("an expert"),
}


def level_name(computer: Computer) -> str:
    return tr(_LEVELS[level_of(computer)])


def manner_of(computer: Computer | None) -> str:
    """The line on how a regular plays. Nobody else has one."""
    return tr(REGULARS[computer].manner) if isinstance(computer, Regular) else ""


def level_choices() -> list[tuple[Level, str]]:
    return [(level, f"{level_name(level)}: {tr(_SKILLS[level])}") for level in Level]


def game_title(game: str) -> str:
    return tr(VARIANTS[game].title)


def side_titles(rules: Rules, names: Names, own: Side) -> dict[Side, str]:
    """Short headings for the sides, the player's own first. Several other sides need their names."""
    others = [side for side in range(rules.sides) if side != own]
    theirs = {side: side_name(rules, names, side) if len(others) > 1 else tr("Theirs") for side in others}
    return {own: tr("Yours"), **theirs}
