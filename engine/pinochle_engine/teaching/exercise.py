"""One thing for the player to do, with the answer and with a reply to every wrong try."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.review.wording import action_name, choice_name
from pinochle_engine.rules import Action, Bury, Cards, Give, Held, LayMeld, MeldKind, Phase, Play
from pinochle_engine.rules.laying import places
from pinochle_engine.view import View
from pinochle_engine.words.events import spoken
from pinochle_engine.words.names import Names
from pinochle_engine.words.seating import Seating

Answer = Action | Cards | str
"""A move, some cards pointed out, or the words on a button."""


@dataclass(frozen=True)
class Reply:
    right: bool
    text: str
    refused: bool = False
    """The rules forbid the move, so it was no try at the question."""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    view: View
    teaching: str = ""
    """What to know before the question."""
    question: str = ""
    """An exercise without one is only to be looked at."""
    right: tuple[Answer, ...] = ()
    """The first is the exercise's own answer: the hint gives it, and the hand goes on with it."""
    reason: str = ""
    """Why that answer is right."""
    why_not: Callable[[Any], str] = str
    """For any answer that is allowed but not right."""
    buttons: Mapping[Answer, str] = field(default_factory=dict)
    picks: int = 0
    """How many of the player's cards make an answer; none where the buttons do."""
    sequel: tuple[View, ...] = ()
    """What the player sees next, move by move, beginning with the answer."""
    shows_last_trick: bool = False
    from_memory: bool = False
    """The earlier tricks may not be looked up."""
    played_on_from: Game | None = None
    """The hand, if the learner may play any card and go on. `right` are then the plan's cards."""
    weigh: "Callable[[Action, threading.Event | None], Exercise] | None" = None
    """A search that asks the verdict about a move, and gives the exercise in which that move is `known`."""
    known: frozenset[Answer] = frozenset()
    spared: frozenset[Answer] = frozenset()
    """Moves that a lesson did not ask for, but that the verdict does not fault."""

    @property
    def own_cards(self) -> tuple[Held, ...]:
        return (*map(Held, self.view.cards), *places(self.view.table.spreads[self.view.seat]))

    def answer_with(self, picked: Sequence[Held]) -> Answer:
        """The answer that picking these cards amounts to."""
        cards, table = tuple(sorted(held.card for held in picked)), self.view.table
        if table.to_act != self.view.seat:
            return cards
        if table.phase is Phase.PLAY:
            return Play(*picked[0])
        return Bury(cards) if table.phase is Phase.BURYING else Give(cards)

    def tries(self) -> Iterator[Answer]:
        """Every answer that a player can give, whether the rules allow it or not."""
        yield from self.buttons
        if self.picks:
            yield from dict.fromkeys(map(self.answer_with, combinations(self.own_cards, self.picks)))

    def must_weigh(self, answer: Answer) -> bool:
        """Whether `weigh` must be asked before there can be a reply."""
        return bool(self.weigh) and answer not in self.known and answer in self.view.legal

    def reply_to(self, answer: Answer) -> Reply:
        own = self.right[0]
        if answer in self.right:
            if answer == own or not (self.sequel and isinstance(own, Action)):
                return Reply(True, self.reason)
            also = tr("We go on with {choice}, which is as good.", choice=choice_name(self.view, own))
            return Reply(True, f"{self.reason} {also}")
        if answer in self.spared and isinstance(own, Action):
            text = tr(
                "The coach would not mark that down here. We go on with {choice}.",
                choice=choice_name(self.view, own),
            )
            return Reply(True, f"{text} {self.reason}")
        if isinstance(answer, Action) and (refusal := self.view.refusal(answer)):
            return Reply(False, refusal, refused=True)
        return Reply(False, self.why_not(answer))

    @property
    def hint(self) -> str:
        """The exercise's own answer, in words."""
        answer = self.right[0]
        if isinstance(answer, Action) and self.played_on_from:
            return tr("{action}. {reason}", action=action_name(self.view, answer), reason=self.reason)
        if isinstance(answer, Action):
            return tr("{action}.", action=action_name(self.view, answer))
        if isinstance(answer, str):
            return tr("The answer is: {answer}.", answer=answer)
        return tr("Pick the {cards}.", cards=spoken(answer))

    def name_of(self, answer: Answer) -> str:
        if answer in self.buttons:
            return self.buttons[answer].partition("\n")[0]
        if isinstance(answer, Action):
            return choice_name(self.view, answer)
        return spoken(answer) if isinstance(answer, tuple) else answer


def names_for(view: View) -> Names:
    """The player is “You”, and the others are called after where they sit."""
    names = list(Seating(view.rules, view.seat).compass_names)
    names[view.seat] = tr("You")
    return names


def picks_in(view: View) -> int:
    """How many cards the seat's decision takes; none for a call, a trump or a meld."""
    counts = {Phase.PLAY: 1, Phase.PASSING: view.rules.passing, Phase.BURYING: view.rules.widow}
    return counts.get(view.table.phase, 0)


def buttons_for(view: View, actions: Sequence[Answer]) -> dict[Answer, str]:
    """In the rules' own order, so that the order gives nothing away."""
    if picks_in(view):
        return {}
    return {action: _on_button(view, action) for action in view.legal if action in actions}


def _on_button(view: View, action: Action) -> str:
    """A meld's full name would be too long. Two ways to lay one meld differ in their table cards."""
    if not isinstance(action, LayMeld):
        return action_name(view, action)
    meld, offers = view.meld_offers[action], list(view.meld_offers.values())
    name = meld.name
    if meld.kind is MeldKind.MARRIAGE:
        name = tr("{meld} in {suit}", meld=name, suit=meld.cards[0].suit.spoken)
    text = f"{name}, {view.rules.show(meld.points)}"
    laid = [held.card for held in action.cards if held.place]
    return (
        tr("{meld}\nwith {count} from the table", meld=text, count=len(laid))
        if offers.count(meld) > 1 and laid
        else text
    )


def quiz(view: View, teaching: str, question: str, answers: Mapping[str, str], right: str) -> Exercise:
    """`answers` gives each button's words with the reply to it."""
    return Exercise(
        view=view,
        teaching=teaching,
        question=question,
        right=(right,),
        reason=answers[right],
        why_not=lambda answer: answers[answer],
        buttons={answer: answer for answer in answers},
        shows_last_trick=view.table.result is not None,
    )
