"""Hints and warnings during play. Both get only the view of the seat to act."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass

from pinochle_engine.ai import ContractChances, contract_chances, evaluate
from pinochle_engine.analysis.grading import Grade, grade_from
from pinochle_engine.rules import Action, Give, Held, LayMeld, Phase, Play, Suit
from pinochle_engine.view import View


@dataclass(frozen=True)
class Hint:
    grade: Grade
    """Of the action that Hard would take."""
    chances: Mapping[Suit, ContractChances]


def hint_for(view: View, cancel: threading.Event) -> Hint:
    evaluation = evaluate(view, 0, cancel)
    before_trump = view.table.phase in (Phase.BIDDING, Phase.TRUMP)
    return Hint(
        grade_from(view, evaluation.choice, evaluation),
        contract_chances(view, 0, cancel) if before_trump else {},
    )


def cards_in(action: Action) -> tuple[Held, ...]:
    """The cards to light for an action."""
    if isinstance(action, Play):
        return (Held(action.card, action.place),)
    if isinstance(action, Give):
        return tuple(map(Held, action.cards))
    return action.cards if isinstance(action, LayMeld) else ()
