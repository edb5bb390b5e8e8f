"""A taught rule, and what it says of one turn."""

from dataclasses import dataclass

from pinochle_engine.language import tr
from pinochle_engine.rules import Action
from pinochle_engine.tactics.ideas import Idea


@dataclass(frozen=True)
class TaughtRule:
    """The texts are still to go through `tr`."""

    title: str
    idea: Idea

    @property
    def name(self) -> str:
        """A few words that give an order, with a capital and no full stop: “Draw trump”."""
        return tr(self.title)


@dataclass(frozen=True)
class Advice:
    rule: TaughtRule
    actions: tuple[Action, ...]
    """Any of them keeps to the rule. The first is its own choice."""
    reason: str
    """Why the rule applies here, in a sentence or two."""
