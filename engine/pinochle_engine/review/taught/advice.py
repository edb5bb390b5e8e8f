"""A taught rule, and what it says of one turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from pinochle_engine.language import tr
from pinochle_engine.rules import Action
from pinochle_engine.tactics.ideas import Idea


@dataclass(frozen=True)
class TaughtRule:
    """The texts are still to go through `tr`."""

    idea: Idea
    title: str
    text: str
    """When and how, in a sentence or two that follow the title."""

    @property
    def name(self) -> str:
        """A few words that give an order, with a capital and no full stop: “Draw trump”."""
        return tr(self.title)

    def in_full(self, **figures: object) -> str:
        return f"{self.name}. {tr(self.text, **figures)}"

    def picks(self, actions: Iterable[Action], facts: str = "", **figures: object) -> "Advice":
        return Advice(self, tuple(actions), f"{tr(self.text, **figures)} {facts}".strip())


@dataclass(frozen=True)
class Advice:
    rule: TaughtRule
    actions: tuple[Action, ...]
    """Any of them keeps to the rule. The first is its own choice."""
    reason: str
    """The rule's text, and for a call what the hand counts to."""
