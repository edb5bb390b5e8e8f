"""The three computers, and what is raised when one is told to stop thinking."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Cancelled(Exception):
    """The `cancel` event was set before a choice was made."""
